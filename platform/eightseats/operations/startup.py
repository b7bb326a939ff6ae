"""Bringing Django up on a data folder, for the commands that work on an installation."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from eightseats.foundation.core.output import warn
from eightseats.foundation.core.refusal import Refusal
from eightseats.operations.core.progress import printed
from eightseats.operations.folder import data_folder


def add_data_argument(parser: argparse.ArgumentParser, default: str = "$EIGHTSEATS_DATA or ~/.eightseats") -> None:
    parser.add_argument("--data", metavar="DIR", help=f"the folder for the database and uploads (default: {default})")


def open_installation(data: str | None) -> None:
    set_up(data)
    connect()
    migrate()


def set_up(data: str | None) -> None:
    """The choices go into the environment, where child processes find them too."""
    if data:
        os.environ["EIGHTSEATS_DATA"] = data
    os.environ["EIGHTSEATS_DATA"] = str(data_folder())
    os.environ["DJANGO_SETTINGS_MODULE"] = "eightseats.settings"

    import django
    from django.core.exceptions import ImproperlyConfigured

    from eightseats.operations.production import check_settings

    try:
        check_settings()
    except ImproperlyConfigured as error:
        raise Refusal(str(error)) from error
    django.setup()


def connect() -> None:
    from django.db import DatabaseError, connection

    from eightseats.operations.checks import reach_database

    with _saying_why():
        try:
            reach_database()
        except DatabaseError as error:
            if connection.vendor == "sqlite":
                raise
            raise Refusal(f"the database does not answer; check DATABASE_URL ({error})") from error


def migrate(*, back_up: bool = True) -> None:
    from django.conf import settings
    from django.core.management import call_command
    from django.db import connection

    from eightseats.operations import backups, keys, schema

    with _saying_why():
        if not schema.is_current():
            print("Preparing the database...", flush=True)
            if not schema.applied():
                schema.create_at(schema.known())
            else:
                if back_up and connection.vendor == "sqlite":
                    saved = backups.keep_backup("before-migrating", now=datetime.now(UTC), report=printed())
                    print(f"Saved {saved}", flush=True)
                call_command("migrate", verbosity=0, skip_checks=True)
        call_command("createcachetable", verbosity=0)
        if settings.SECRET_KEY_FALLBACKS:
            keys.seal_again()
        warn(filter(None, [keys.trouble()]))


def announce_first_admin() -> None:
    from eightseats.accounts.invitations import first_admin_path
    from eightseats.accounts.models import Site

    with _saying_why():
        path = first_admin_path(now=datetime.now(UTC))
    if path:
        print(f"Open this one-time link to create the first admin:\n\n    {Site.load().link(path)}\n", flush=True)


@contextmanager
def _saying_why() -> Iterator[None]:
    """For what goes wrong with the SQLite file."""
    from django.db import DatabaseError, connection

    from eightseats.jobs.outages import is_disk_full

    try:
        yield
    except DatabaseError as error:
        file = str(connection.settings_dict["NAME"])
        if is_disk_full(error):
            raise Refusal("the disk is full; make room, and start again", file=file) from error
        if (name := getattr(error.__cause__, "sqlite_errorname", "")) in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            raise Refusal("the database is damaged; load a backup with `eightseats restore`", file=file) from error
        if name.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_IOERR", "SQLITE_BUSY")):
            raise Refusal(f"the database can't be written ({error})", file=file) from error
        raise
