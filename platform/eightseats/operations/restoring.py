"""Restoring a backup. What was there stays until the whole backup has loaded."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from io import BufferedReader, RawIOBase
from pathlib import Path
from typing import cast
from zipfile import ZipFile

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import DatabaseError, OperationalError, connection, transaction

from eightseats.foundation.core.refusal import Refusal
from eightseats.operations import backups, schema, tables, uploads
from eightseats.operations.core.archive import KEY_MEMBER, UPLOADS, Manifest, open_archive, table_member
from eightseats.operations.core.progress import FILES_A_STEP, ROWS_A_STEP, Report, counting
from eightseats.operations.folder import store_secret

_CONTENT = ("accounts.person", "blueprints.exam")  # an installation with neither holds nothing worth keeping
_MISFITS = (DatabaseError, ValidationError, LookupError, ValueError, TypeError, StopIteration)
_IN_USE = "the site is running on this database; stop it first"


@dataclass
class Restored:
    replaced: Path | None = None  # where the data that was there is kept
    warnings: set[str] = field(default_factory=set)


def restore(path: Path, *, overwrite: bool, now: datetime, report: Report) -> Restored:
    """It leaves the tables as the backup had them, to be migrated next."""
    with open_archive(path, report) as (archive, manifest):
        if not set(manifest.migrations) <= set(schema.known()):
            raise Refusal("it was made by a newer version of Eight Seats; upgrade first")
        restored, old_files = Restored(), set[str]()
        if _is_damaged():
            if not overwrite:
                raise Refusal("the database that is there is damaged; add --force to set it aside")
            restored.replaced = _set_aside(now)
        models = tables.saved_models(schema.applied())
        holds_data = any(models[label]._base_manager.exists() for label in _CONTENT if label in models)
        if holds_data and not overwrite:
            raise Refusal("the installation already holds data; add --force to replace it")
        _refuse_if_in_use()
        if holds_data:
            restored.replaced = backups.keep_backup("before-restore", now=now, report=report)
            old_files = uploads.named_by(models.values())
        try:
            with _in_new_file() if connection.vendor == "sqlite" else _in_one_transaction():
                schema.create_at(manifest.migrations)
                _load_rows(archive, manifest, restored, report)
                new_files = _load_files(archive, manifest, report)
            for name in old_files - new_files:
                default_storage.delete(name)
        except (OSError, OperationalError) as error:
            raise Refusal(f"the restored data can't be written ({error})") from error
        except _MISFITS as error:
            raise Refusal(f"its rows do not fit their tables, so nothing was changed ({error!r:.300})") from error
        if KEY_MEMBER in manifest.members:
            _take_key(archive.read(KEY_MEMBER).decode().strip())
    return restored


def _load_rows(archive: ZipFile, manifest: Manifest, restored: Restored, report: Report) -> None:
    with transaction.atomic():  # foreign keys are checked at its end, so the tables' order does not matter
        for label, model in tables.saved_models(manifest.migrations).items():
            if table_member(label) not in manifest.members:
                raise Refusal(f"it is damaged: it lacks the table {label}")
            with archive.open(table_member(label)) as member:
                buffered = BufferedReader(cast(RawIOBase, member))  # a member splits its own lines slowly
                lines = counting(buffered, report, f"Loading {label}", every=ROWS_A_STEP)
                tables.load(model, lines, warn=restored.warnings.add)
        if connection.vendor == "postgresql":  # there, the outer transaction would put it off until after the files
            connection.check_constraints()


def _load_files(archive: ZipFile, manifest: Manifest, report: Report) -> set[str]:
    names = {name.removeprefix(UPLOADS) for name in manifest.members if name.startswith(UPLOADS)}
    storage = uploads.overwriting()
    for name in counting(sorted(names), report, "Loading the uploads", every=FILES_A_STEP):
        with archive.open(UPLOADS + name) as member:
            storage.save(name, File(member))
    return names


def _take_key(key: str) -> None:
    """It becomes the stored key. Beside one from the environment, it serves once, to seal the secrets again."""
    if backups.holds_key():
        store_secret(settings.DATA_FOLDER, key)
        settings.SECRET_KEY = key
    else:
        settings.SECRET_KEY_FALLBACKS = [*settings.SECRET_KEY_FALLBACKS, key]


def _is_damaged() -> bool:
    if connection.vendor != "sqlite":
        return False
    try:
        with connection.cursor() as cursor:
            return bool(cursor.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except OperationalError as error:
        raise Refusal(f"the database can't be opened ({error})") from error
    except DatabaseError:
        return True


def _set_aside(now: datetime) -> Path:
    connection.close()
    database = Path(connection.settings_dict["NAME"])
    aside = database.with_name(f"damaged-{now:%Y-%m-%d-%H%M%S}.sqlite3")
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{database}{suffix}").replace(f"{aside}{suffix}")
    return aside


def _refuse_if_in_use() -> None:
    """A running server would go on with what it keeps in memory, and on SQLite with the old file."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            try:
                cursor.execute("PRAGMA journal_mode=DELETE")  # which needs the file to itself
            except OperationalError:
                raise Refusal(_IN_USE) from None
            return
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND application_name LIKE 'eightseats %%' AND application_name <> current_setting('application_name')",
            [],
        )
        if cursor.fetchone():
            raise Refusal(_IN_USE)


@contextmanager
def _in_new_file() -> Iterator[None]:
    database = Path(connection.settings_dict["NAME"])
    draft = database.with_name(f".restoring-{os.getpid()}.sqlite3")
    connection.close()
    connection.settings_dict["NAME"] = draft
    try:
        yield
        connection.close()  # which moves the write-ahead log into the file
        if Path(f"{draft}-wal").exists():
            raise OSError("the disk is full")
        draft.replace(database)
    finally:
        connection.close()
        connection.settings_dict["NAME"] = database
        for suffix in ("", "-wal", "-shm"):
            Path(f"{draft}{suffix}").unlink(missing_ok=True)


@contextmanager
def _in_one_transaction() -> Iterator[None]:
    with transaction.atomic():
        schema.drop_all()
        yield
