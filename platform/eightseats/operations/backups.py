"""Backing up an installation while it runs."""

from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import DatabaseError, connection
from django.db.models import Model

from eightseats.accounts.models import Person, Site
from eightseats.foundation.core.files import MEGABYTE
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import queue
from eightseats.operations import schema, tables, uploads
from eightseats.operations.core.archive import KEY_MEMBER, UPLOADS, table_member, write_archive
from eightseats.operations.core.progress import FILES_A_STEP, ROWS_A_STEP, Report, counting
from eightseats.operations.folder import SECRET_FILE
from eightseats.operations.models import Backup

KEPT = 7  # of each kind of automatic backup
TRIES = 3


class _FileDeleted(Exception):
    """Since the moment that the rows are of, so a later moment is needed."""


def back_up(path: Path, *, now: datetime, report: Report = queue.report) -> list[str]:
    """Returns the uploads that rows name but that could not be found."""
    migrations = schema.applied()
    if not migrations:
        raise Refusal("there is no installation to back up; name its folder with --data")
    if path.is_dir() or path.resolve() == Path(connection.settings_dict["NAME"]).resolve():
        raise Refusal("name a new file for the backup, such as seats.zip", file=str(path))
    models, missing = tables.saved_models(migrations), set[str]()
    for tries_left in reversed(range(TRIES)):
        try:
            with closing(_members(models, missing, report, may_start_again=bool(tries_left))) as members:
                write_archive(path, members, migrations, now)
            break
        except _FileDeleted:
            continue
        except OSError as error:
            raise Refusal(f"the backup can't be written ({error.strerror or error})", file=str(path)) from error
    with suppress(DatabaseError):  # the backup is whole even if the database's own disk is full
        Backup.objects.create(made_at=now, size=path.stat().st_size)
    return sorted(missing)


def keep_backup(kind: str, *, now: datetime, report: Report = queue.report) -> Path:
    """In the data folder, where the oldest of its kind make way."""
    folder: Path = settings.DATA_FOLDER / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    for draft in folder.glob(f".{kind}-*"):  # left by a process that was killed
        draft.unlink(missing_ok=True)
    path = folder / f"{kind}-{now:%Y-%m-%d-%H%M%S}.zip"
    back_up(path, now=now, report=report)
    for old in sorted(folder.glob(f"{kind}-*.zip"))[:-KEPT]:
        old.unlink()
    return path


def is_automatic() -> bool:
    """Only on SQLite: whoever runs PostgreSQL decides where and when to back up."""
    return connection.vendor == "sqlite" and not Site.load().demo


def schedule_daily(*, now: datetime) -> None:
    if is_automatic() and Person.objects.exists():
        queue.enqueue(daily, key=f"backup:{now.date()}", now=now)


def daily(*, now: datetime) -> None:
    """The job."""
    keep_backup("daily", now=now)


def holds_key() -> bool:
    """A key from the environment is the operator's to keep."""
    stored: Path = settings.DATA_FOLDER / SECRET_FILE
    return stored.is_file() and stored.read_text().strip() == settings.SECRET_KEY


def _members(
    models: dict[str, type[Model]], missing: set[str], report: Report, *, may_start_again: bool
) -> Generator[tuple[str, Iterable[bytes]], None, None]:
    with tables.snapshot():
        # Files first, so that there is little time for one to be deleted, and little to do again if one is.
        names, known = sorted(uploads.named_by(models.values())), set(missing)
        missing.clear()
        for name in counting(names, report, "Saving the uploads", every=FILES_A_STEP):
            try:
                file = default_storage.open(name)
            except FileNotFoundError:
                missing.add(name)
                continue
            with file:
                yield UPLOADS + name, file.chunks(MEGABYTE)
        if missing - known and may_start_again:
            raise _FileDeleted
        for label, model in models.items():
            yield table_member(label), counting(tables.dump(model), report, f"Saving {label}", every=ROWS_A_STEP)
    if holds_key():
        yield KEY_MEMBER, [settings.SECRET_KEY.encode()]
