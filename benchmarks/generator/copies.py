"""Multiplying people in SQL, with every row that hangs on them. The models say which rows those are."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.backends.utils import CursorWrapper

Table = type[models.Model]

# A person's rows lie in runs of this length among other people's, as they do when many study at once.
RUN = 10


def owned_by(roots: Collection[Table]) -> list[Table]:
    """The roots, and every table whose rows can't exist without a row of one of these."""
    owned = list(roots)
    for owner in owned:
        owned += [
            table
            for table in apps.get_models(include_auto_created=True)
            if table not in owned and any(f.related_model is owner and not f.null for f in table._meta.concrete_fields)
        ]
    return owned


@transaction.atomic
def multiply(roots: Collection[Table], times: int) -> None:
    """Afterwards there are `times` as many. A copy refers to its own copies, and shares everything else."""
    if times == 1:
        return
    highest = {
        table: top for table in owned_by(roots) if (top := table._base_manager.aggregate(top=models.Max("pk"))["top"])
    }
    numbers = ", ".join(f"({n})" for n in range(times - 1))
    quote = connection.ops.quote_name
    with connection.cursor() as cursor, _in_bulk(cursor, [table._meta.db_table for table in highest]):
        for table in highest:
            name, key = quote(table._meta.db_table), _copied(table._meta.pk, highest, times)
            values = {
                quote(str(field.column)): _copied(field, highest, times, key, named=table in roots)
                for field in table._meta.concrete_fields
                if not field.generated
            }
            cursor.execute(
                f"WITH copies (copy_number) AS (VALUES {numbers}) INSERT INTO {name} ({', '.join(values)}) "
                f"SELECT {', '.join(values.values())} FROM {name}, copies ORDER BY {key}"
            )
        for statement in connection.ops.sequence_reset_sql(no_style(), list(highest)):
            cursor.execute(statement)


@contextmanager
def _in_bulk(cursor: CursorWrapper, tables: list[str]) -> Iterator[None]:
    """On PostgreSQL, foreign keys go unchecked and plain indexes are built afterwards, for speed."""
    plain = []
    if connection.vendor == "postgresql":
        cursor.execute("SET LOCAL session_replication_role = replica")
        cursor.execute("SET LOCAL work_mem = '256MB'; SET LOCAL maintenance_work_mem = '256MB'")
        cursor.execute("SELECT indexname, indexdef FROM pg_indexes WHERE tablename = ANY(%s)", [tables])
        plain = [(name, definition) for name, definition in cursor.fetchall() if "UNIQUE" not in definition]
    for name, _ in plain:
        cursor.execute(f"DROP INDEX {connection.ops.quote_name(name)}")
    yield
    for _, definition in plain:
        cursor.execute(definition)


def _copied(
    field: "models.Field[Any, Any]", highest: dict[Table, int], times: int, key: str = "", *, named: bool = False
) -> str:
    """The SQL for a column's value in a copy. `key` is that for the copy's primary key."""
    column = connection.ops.quote_name(str(field.column))
    target = field.related_model or (field.model if field.primary_key else None)
    if isinstance(target, type) and target in highest:
        return f"{highest[target] + 1} + ({column} / {RUN} * {times - 1} + copy_number) * {RUN} + {column} % {RUN}"
    if isinstance(field, models.UUIDField) and field.unique:
        return "gen_random_uuid()" if connection.vendor == "postgresql" else "lower(hex(randomblob(16)))"
    if isinstance(field, models.CharField) and (field.unique or field.name == "email"):
        return f"({key}) || '-' || {column}"
    if named and field.name == "name":
        return f"{column} || ' ' || ({key})"
    return column
