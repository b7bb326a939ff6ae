"""Adding people and changing their roles."""

from collections.abc import Collection
from datetime import datetime

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils.translation import gettext as _

from eightseats.accounts import audit
from eightseats.accounts.models import Person, Role
from eightseats.foundation.core.refusal import Refusal

MAX_FORMER_NAMES = 20


def add_person(
    *,
    email: str,
    name: str,
    password_hash: str,
    roles: Collection[str],
    now: datetime,
    time_zone: str = "UTC",
    locale: str = "",
    simulated: bool = False,
) -> Person:
    """The lead's role is not given here: it comes with leading a team."""
    try:
        with transaction.atomic():
            person: Person = Person.objects.create(
                email=email.lower(),
                name=name,
                password=password_hash,
                time_zone=time_zone,
                locale=locale,
                is_learner=Role.LEARNER in roles,
                is_author=Role.AUTHOR in roles,
                is_admin=Role.ADMIN in roles,
                simulated=simulated,
                joined_at=now,
            )
    except IntegrityError:
        raise Refusal(_("the address {email} already has an account").format(email=email)) from None
    return person


@transaction.atomic
def change_person(*, person: Person, by: Person, now: datetime, **changes: object) -> None:
    # Locked on PostgreSQL, so that two admins can't each remove the other. SQLite has one writer anyway.
    admins = set(Person.objects.select_for_update().filter(is_admin=True, is_active=True).values_list("pk", flat=True))
    changes = {field: value for field, value in changes.items() if getattr(person, field) != value}
    if "name" in changes and person.name not in person.former_names:
        changes["former_names"] = [*person.former_names, person.name][-MAX_FORMER_NAMES:]
    for field, value in changes.items():
        setattr(person, field, value)
    if admins == {person.pk} and not (person.is_admin and person.is_active):
        raise Refusal(_("this is the last admin; make someone else an admin first"))
    person.save(update_fields=list(changes))
    for field, value in changes.items():
        if field.startswith("is_"):
            action = f"turned {field.removeprefix('is_')} {'on' if value else 'off'}"
            if field == "is_active":
                action = "reactivated" if value else "deactivated"
            audit.record(by, action, person.email, about=person, now=now)


def end_sessions(person: Person) -> None:
    """Also ends their password reset links."""
    Person.objects.filter(pk=person.pk).update(session_epoch=F("session_epoch") + 1)
    person.refresh_from_db(fields=["session_epoch"])
