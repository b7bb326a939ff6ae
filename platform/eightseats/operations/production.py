"""What production refuses to start on. The web server, the workers, beat and the commands all ask here."""

import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection

from eightseats.foundation.core.refusal import Refusal

SHORTEST_KEY = 50  # with five different characters, as `check --deploy` asks
_FAILED_TO_BOOT = 3  # gunicorn stops on this status, where it would start a worker again after any other


def check_settings() -> None:
    if not settings.PRODUCTION:
        return
    try:
        key = str(settings.SECRET_KEY)
    except ImproperlyConfigured:  # how Django says that it is empty
        key = ""
    faults = {
        "set SECRET_KEY, such as to the output of `openssl rand -hex 32`": not key,
        f"SECRET_KEY needs {SHORTEST_KEY} random characters or more; the old one can go in SECRET_KEY_FALLBACKS": (
            key and (len(key) < SHORTEST_KEY or len(set(key)) < 5 or key.startswith("django-insecure-"))
        ),
        "set EIGHTSEATS_HOSTS to the site's host name": "*" in settings.HOSTS,
        "EIGHTSEATS_DEBUG must be off": settings.DEBUG,
    }
    if found := [fault for fault, present in faults.items() if present]:
        raise Refusal(f"production will not start: {'; '.join(found)}")


def check_data() -> None:
    from eightseats.accounts.models import Site  # models load only once Django is set up

    if not settings.PRODUCTION:
        return
    try:
        if Site._meta.db_table not in connection.introspection.table_names():
            raise Refusal("production will not start: the database is empty; run `eightseats migrate` first")
        if Site.objects.filter(demo=True).exists():
            raise Refusal("production will not start on demo data, whose passwords are public; use an empty database")
    except DatabaseError as error:
        raise Refusal(f"production will not start: the database does not answer ({error})") from error


def check_or_exit() -> None:
    """For gunicorn and Celery, which go on to fork, so it leaves no connection open."""
    try:
        if settings.PRODUCTION:
            check_settings()
            django.setup()
            check_data()
            connection.close()
            getattr(connection, "close_pool", lambda: None)()
    except (Refusal, ImproperlyConfigured) as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(_FAILED_TO_BOOT)
