"""The database's rows as lines of JSON, which either database can load.

The models come from the applied migrations and not from today's code. So a database can be saved before it is migrated,
and an old backup is loaded into the tables that it was made from.
"""

import json
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Field, Model

from eightseats.operations import schema

BATCH = 500
# Migrating or signing in makes these again, and the record of backups belongs to the installation that made them.
_LEFT_OUT = {"auth", "contenttypes", "sessions", "operations"}


def saved_models(migrations: schema.Migrations) -> dict[str, type[Model]]:
    models = schema.models_at(migrations)
    return {model._meta.label_lower: model for model in models if model._meta.app_label not in _LEFT_OUT}


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees the same moment, and holds up no writer."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql":
        with transaction.atomic(), database.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    database.ensure_connection()
    usual, database.transaction_mode = database.transaction_mode, "DEFERRED"  # IMMEDIATE would take the write lock
    try:
        with transaction.atomic():
            yield
    finally:
        database.transaction_mode = usual


def dump(model: type[Model]) -> Iterator[bytes]:
    """The names of the columns, then a row a line."""
    columns = [field.attname for field in model._meta.concrete_fields if not field.generated]
    encode = json.JSONEncoder(default=_as_text).encode
    yield f"{encode(columns)}\n".encode()
    for row in model._base_manager.order_by("pk").values_list(*columns).iterator(BATCH):
        yield f"{encode(row)}\n".encode()


def load(model: type[Model], lines: Iterable[bytes], *, warn: Callable[[str], None]) -> None:
    """Straight to the database, a row at a time, since building a model for each would take most of the time."""
    database = connections[DEFAULT_DB_ALIAS]
    lines = iter(lines)
    by_column = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_column[column] for column in json.loads(next(lines))]
    steps = [(place, step) for place, field in enumerate(fields) if (step := _preparer(field, warn))]

    def rows() -> Iterator[list[Any]]:
        for line in lines:
            row = json.loads(line.decode())
            if b"\\u0000" in line and database.vendor == "postgresql" and (clean := _without_nul(row)) != row:
                warn(f"{model._meta.label_lower}: a NUL character was dropped, since PostgreSQL can't store one")
                row = clean
            for place, step in steps:
                if row[place] is not None or not fields[place].null:
                    row[place] = step(row[place])
            yield row

    quoted = database.ops.quote_name
    table = f"{quoted(model._meta.db_table)} ({', '.join(quoted(str(field.column)) for field in fields)})"
    with database.cursor() as cursor, database.wrap_database_errors:
        if database.vendor == "postgresql":
            with cursor.cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in rows():
                    copy.write_row(row)
        else:  # past Django's cursor, which would keep every row in memory
            database.connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(fields))})", rows())
        for statement in database.ops.sequence_reset_sql(no_style(), [model]):
            cursor.execute(statement)


def _preparer(field: "Field[Any, Any]", warn: Callable[[str], None]) -> Callable[[Any], Any] | None:
    """What turns a column's JSON into what the database takes, or None where they are the same."""
    database = connections[DEFAULT_DB_ALIAS]
    kind = getattr(field, "target_field", field).get_internal_type()
    if kind.endswith(("AutoField", "IntegerField", "FloatField", "BooleanField", "TextField")):
        return None
    if kind not in ("CharField", "SlugField", "FileField"):
        return lambda value: field.get_db_prep_save(field.to_python(value), database)
    if database.vendor == "sqlite" or not (most := field.max_length):
        return None

    def fitted(text: str) -> str:
        if len(text) > most:  # SQLite lets a text be longer than its column
            warn(f"{str(field).lower()}: a text was cut to the {most} characters that its column holds")
        return text[:most]

    return fitted


def _without_nul(value: Any) -> Any:
    if isinstance(value, dict):
        return {_without_nul(key): _without_nul(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_without_nul(inner) for inner in value]
    return value.replace("\x00", "") if isinstance(value, str) else value


def _as_text(value: Any) -> str:
    """What the field's `to_python` reads back. Django's own encoder would cut times to milliseconds."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)
