"""Whether the services that the site stands on answer, and what to fix when one does not."""

from collections.abc import Callable
from dataclasses import dataclass
from shutil import disk_usage

from django.conf import settings
from django.core import checks
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.mail import get_connection
from django.db import connection

from eightseats.foundation.core.files import MEGABYTE
from eightseats.foundation.core.refusal import Refusal
from eightseats.operations import keys, schema

LEAST_FREE = 200 * MEGABYTE

_SQLITE_REMEDY = "Check that this user can write to the data folder. If the file is damaged, restore a backup."
_POSTGRESQL_REMEDY = "Check DATABASE_URL, and that the server is running."
_FOLDER_REMEDY = "Check that this user can write to the data folder, and that its disk has room."
_BUCKET_REMEDY = "Check S3_URL: the bucket must exist, and its key must be allowed to read, write, list and delete."


@dataclass(frozen=True)
class Finding:
    part: str
    sound: bool
    text: str


def examine() -> list[Finding]:
    on_sqlite, in_bucket = connection.vendor == "sqlite", "OPTIONS" in settings.STORAGES["default"]
    database = _try("Database", _database, _SQLITE_REMEDY if on_sqlite else _POSTGRESQL_REMEDY)
    findings = [
        database,
        _try("Redis", _redis, "Check REDIS_URL, and that Redis is running. Jobs wait until it is back."),
        _try("Mail", _mail, "Check the host, port, user and password in EMAIL_URL."),
        _try("Storage", _storage, _BUCKET_REMEDY if in_bucket else _FOLDER_REMEDY),
    ]
    if database.sound:
        findings.append(_try("Secret key", _secret_key, "Check SECRET_KEY."))
    if settings.PRODUCTION:
        findings.append(_try("Settings", _deployment, "Check the environment."))
    return findings


def reach_database() -> None:
    """Round the pool, which would say only that it waited, and not why."""
    if connection.vendor == "postgresql":
        import psycopg  # the embedded default never loads it

        with connection.wrap_database_errors:
            psycopg.connect(**connection.get_connection_params()).close()
    connection.introspection.table_names()


def _try(part: str, probe: Callable[[], str], remedy: str) -> Finding:
    try:
        return Finding(part, True, probe())
    except Refusal as refusal:
        return Finding(part, False, str(refusal))
    except Exception as error:  # each client has errors of its own, and any of them is the finding
        return Finding(part, False, f"{remedy} ({' '.join(str(error).split())})")


def _database() -> str:
    reach_database()
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            if cursor.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Refusal("The file is damaged. Load a backup with `eightseats restore --force`.")
    if not schema.is_current():
        raise Refusal("It is not up to date. Run `eightseats migrate`.")
    return f"{connection.display_name} answers, and is up to date."


def _redis() -> str:
    if not settings.CELERY_BROKER_URL:
        return "Not used: the server runs its own jobs."
    from redis import Redis  # the embedded default never loads it

    with Redis.from_url(settings.CELERY_BROKER_URL, socket_connect_timeout=3, socket_timeout=3) as client:
        client.ping()
    return "It answers."


def _mail() -> str:
    if not settings.MAIL_ENABLED:
        return "Off: messages reach only the inbox on the site. Set EMAIL_URL to turn it on."
    with get_connection(timeout=5):
        return "The mail server answers."


def _storage() -> str:
    name = default_storage.save("probe", ContentFile(b"probe"))
    try:
        default_storage.open(name).close()
    finally:
        default_storage.delete(name)
    free = disk_usage(settings.DATA_FOLDER).free
    if free < LEAST_FREE:
        raise Refusal(f"Only {free // MEGABYTE} MB are free in the data folder. Make room.")
    return f"Uploads can be written, and {free / 1024 / MEGABYTE:.1f} GB are free in the data folder."


def _secret_key() -> str:
    if trouble := keys.trouble():
        raise Refusal(trouble)
    return "It opens every sealed secret."


def _deployment() -> str:
    if found := checks.run_checks(include_deployment_checks=True, tags=[checks.Tags.security]):
        remedy = "" if settings.HTTPS else "Put a TLS proxy in front, and unset EIGHTSEATS_HTTPS. "
        raise Refusal(f"{remedy}Django's deployment checks report {', '.join(sorted(str(each.id) for each in found))}.")
    return "Django's deployment checks pass."
