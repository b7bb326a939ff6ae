"""The two reads that every request starts with, as compiled queries: the session, and the person it names."""

from datetime import datetime
from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from eightseats.accounts.models import Person
from eightseats.foundation.queries import compiled


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        found = _session_data(self.session_key or "", timezone.now())
        return self.decode(found[0]) if found else super().load()  # which forgets a key that is unknown or expired


class Backend(AuthenticationBackend):  # type: ignore[misc]  # allauth has no types
    def get_user(self, user_id: int) -> Person | None:
        return next(iter(_active_person(user_id)), None)


@compiled
def _session_data(key: str, now: datetime) -> QuerySet[Session, str]:
    return Session.objects.filter(session_key=key, expire_date__gt=now).values_list("session_data", flat=True)


@compiled
def _active_person(pk: int) -> QuerySet[Person]:
    people: QuerySet[Person] = Person.objects.filter(pk=pk, is_active=True).order_by()
    return people
