"""A person's rows, found from the models' relations, so that a new table is included without anyone saying so."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from django.db import models
from django.db.models import ForeignObjectRel, Model, Q, QuerySet

from eightseats.accounts.models import Person


@cache
def own_tables() -> dict[type[Model], list[str]]:
    """Each table whose rows go when a person goes, with its paths to them. Those that hang on others come first."""
    tables: dict[type[Model], list[str]] = {}

    def follow(model: type[Model], path: str, above: frozenset[type[Model]]) -> None:
        for relation in _pointing_at(model, models.CASCADE):
            if (table := relation.field.model) not in above:
                longer = f"{relation.field.name}__{path}"
                follow(table, longer, above | {table})
                tables.setdefault(table, []).append(longer)

    follow(Person, "pk", frozenset([Person]))
    return tables


def own_rows(table: type[Model], person: Person) -> QuerySet[Any]:
    """Where a row names its person, that decides. A lead's comment on a sheet is the sheet's owner's."""
    paths = own_tables()[table]
    nearest = min(path.count("__") for path in paths)
    theirs = Q(*((path, person.pk) for path in paths if path.count("__") == nearest), _connector=Q.OR)
    return table._base_manager.filter(theirs).order_by("pk")


def parts() -> Iterator[tuple[type[Model], str]]:
    """The fields by which a row that outlives a person says what they did: who wrote it, confirmed it or holds it."""
    return ((relation.field.model, relation.field.name) for relation in _pointing_at(Person, models.SET_NULL))


def _pointing_at(model: type[Model], on_delete: object) -> Iterator[ForeignObjectRel]:
    for field in model._meta.get_fields(include_hidden=True):
        if isinstance(field, ForeignObjectRel) and field.on_delete is on_delete:
            yield field
