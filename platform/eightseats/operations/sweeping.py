"""Deleting sessions and sign-in counts that have expired, which Django leaves in their tables."""

from datetime import datetime

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection


def sweep(*, now: datetime) -> None:
    Session.objects.filter(expire_date__lt=now).delete()
    table = connection.ops.quote_name(str(settings.CACHES["default"]["LOCATION"]))
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {table} WHERE expires < %s", [connection.ops.adapt_datetimefield_value(now)])
