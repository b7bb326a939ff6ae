"""Erasing a person for good. Their own row goes last, so an erasure that was cut off can be asked for again."""

import json
from datetime import datetime
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import FileField, QuerySet
from django.utils.translation import gettext as _

from eightseats.accounts import audit
from eightseats.accounts.models import Invitation, Person, RosterLine
from eightseats.foundation.core.refusal import Refusal
from home.privacy import mentions
from home.privacy.graph import own_rows, own_tables
from readiness.models import Seat

BATCH = 500


def erase(*, person: Person, email: str, by: Person, now: datetime) -> None:
    """`email` is their address, typed again. The log keeps their UUID, to erase them again after a restore."""
    if person.is_active:
        raise Refusal(_("deactivate {name} first").format(name=person))
    if email.lower() != person.email:
        raise Refusal(_("that is not their address, so nothing was erased"))
    mentions.take_out(person)
    _return_seats(person, by, now)
    for table in own_tables():
        _delete(own_rows(table, person))
    _delete_sessions(person)
    with transaction.atomic():
        Invitation.objects.filter(email=person.email).delete()
        RosterLine.objects.filter(email=person.email).delete()
        audit.record(by, "erased a person", person.uuid, now=now)
        person.delete()


@transaction.atomic
def _return_seats(person: Person, by: Person, now: datetime) -> None:
    """A spent seat stays on the books, with no holder."""
    held = Seat.objects.held().filter(holder=person)
    for seat in held:
        audit.record(by, "returned the seat of an erased person", seat, now=now)
    held.update(state=Seat.State.RETURNED, holder=None, sitting=None)


def _delete(rows: QuerySet[Any]) -> None:
    files = [field for field in rows.model._meta.fields if isinstance(field, FileField)]
    while keys := list(rows.values_list("pk", flat=True)[:BATCH]):
        batch = rows.model._base_manager.filter(pk__in=keys)
        for field in files:
            for name in filter(None, batch.values_list(field.name, flat=True)):
                field.storage.delete(name)
        batch.delete()


def _delete_sessions(person: Person) -> None:
    """They no longer work, but they hold the address that was signed in with."""
    decoded = ((each.pk, each.get_decoded()) for each in Session.objects.iterator())
    address = json.dumps(person.email)
    theirs = [key for key, data in decoded if data.get(SESSION_KEY) == str(person.pk) or address in json.dumps(data)]
    Session.objects.filter(pk__in=theirs).delete()
