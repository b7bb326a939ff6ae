"""Queries that are built and compiled once.

Django spends several times longer turning a queryset into SQL than the database spends on it. The busiest pages write
their querysets as usual, in a function marked `@compiled`. Only the SQL is kept: each call reads the rows afresh.
"""

from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from typing import Any, Generic, TypeVar, TypeVarTuple

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet, Value

Row = TypeVar("Row")
T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


def compiled(build: Callable[[*Arguments], QuerySet[Any, Row]]) -> Callable[[*Arguments], list[Row]]:
    """`build` runs once, with a placeholder for each argument, so it may only hand them to the queryset.

    An argument is one number, text, date, instant or UUID, and never None. `build` must not branch on one, nor read
    the clock or the current time zone.
    """
    statement: _Statement[Row] | None = None

    @wraps(build)
    def run(*arguments: *Arguments) -> list[Row]:
        nonlocal statement
        values: tuple[object, ...] = arguments
        if None in values:
            raise TypeError(f"{build.__name__} was given None, which equals nothing in SQL")
        if statement is None:
            slots: Any = [_Slot(place, Value(each).output_field) for place, each in enumerate(values)]
            statement = _Statement(build(*slots))
        return statement.rows(values)

    return run


class _Slot(Expression):
    def __init__(self, place: int, kind: Field[Any, Any]) -> None:
        super().__init__(kind)
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]

    def get_group_by_cols(self) -> list[Any]:
        return []


class _Statement(Generic[Row]):
    def __init__(self, queryset: QuerySet[Any, Row]) -> None:
        self.queryset = queryset
        self.compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        self.converters = self.compiler.get_converters([each[0] for each in self.compiler.select])

    def rows(self, arguments: tuple[Any, ...]) -> list[Row]:
        connection = connections[DEFAULT_DB_ALIAS]
        parameters = tuple(
            each.output_field.get_db_prep_value(arguments[each.place], connection) if isinstance(each, _Slot) else each
            for each in self.parameters
        )
        # Threads share the originals. These shallow copies hand Django its own SQL, and it builds the rows as ever.
        compiler = _copy(
            self.compiler,
            connection=connection,
            as_sql=lambda: (self.sql, parameters),
            get_converters=lambda _: self.converters,
        )
        query = _copy(self.queryset.query, get_compiler=lambda *_, **__: compiler)
        with getattr(connection, "preparing", nullcontext)():
            return list(_copy(self.queryset, _query=query))


def _copy(original: T, **changes: object) -> T:
    """`copy.copy` is several times slower, and would run a queryset."""
    twin = object.__new__(type(original))
    vars(twin).update(vars(original), **changes)
    return twin
