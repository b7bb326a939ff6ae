"""Telling a service that is away, or a full disk, from a fault in the code, and waiting one out."""

import errno
import sqlite3
from collections.abc import Callable
from shutil import disk_usage
from time import monotonic, sleep
from typing import TypeVar

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.utils.translation import gettext as _

from eightseats.foundation.core.files import MEGABYTE

T = TypeVar("T")

PATIENCE_SECONDS = 120


class StorageDown(OSError):
    """The store for uploads did not answer, or would not do as it was asked."""


def is_outage(error: BaseException) -> bool:
    """Whether the same work may well succeed later."""
    if isinstance(cause := error.__cause__, sqlite3.Error):  # SQLite's errors are "operational" for bad SQL too
        return _sqlite_code(cause) == sqlite3.SQLITE_BUSY
    return isinstance(error, OperationalError | InterfaceError | StorageDown)


def is_disk_full(error: BaseException) -> bool:
    cause = error.__cause__
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    if isinstance(cause, sqlite3.Error):
        # A quota fails as a plain write, and so does growing the index of the write-ahead log.
        if _sqlite_code(cause) == sqlite3.SQLITE_FULL or getattr(cause, "sqlite_errorname", "") == "SQLITE_IOERR_WRITE":
            return True
        unwritten = _sqlite_code(cause) in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
        return unwritten and has_no_room()
    return getattr(cause, "sqlstate", "") == "53100"  # PostgreSQL's disk_full


def has_no_room() -> bool:
    return disk_usage(settings.DATA_FOLDER).free < MEGABYTE


def no_room() -> str:
    return _("The server's disk is full, so this was not saved. Ask an admin to make room, then try again.")


def insist(write: Callable[[], T]) -> T:
    """Record what can't be undone, such as a mail that has left, even across a restart of the database."""
    deadline = monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return write()
        except (OperationalError, InterfaceError) as error:
            if connection.in_atomic_block or monotonic() > deadline or not (is_outage(error) or is_disk_full(error)):
                raise
            connection.close()
            sleep(1)


def _sqlite_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
