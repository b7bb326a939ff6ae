"""Making teams and saying who is in them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from eightseats.accounts import audit
from eightseats.accounts.models import AuditEntry, Membership, Person, Team
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.slugs import free_slug


def create_team(*, name: str) -> Team:
    with _unique(name):
        return Team.objects.create(name=name, slug=free_slug(name, Team.objects.all(), fallback="team"))


def rename_team(*, team: Team, name: str) -> None:
    team.name = name
    with _unique(name):
        team.save(update_fields=["name"])


@transaction.atomic
def set_member(*, team: Team, person: Person, leads: bool, learns: bool, by: Person | None, now: datetime) -> None:
    """Someone who neither leads nor learns leaves the team."""
    if leads or learns:
        Membership.objects.update_or_create(team=team, person=person, defaults={"leads": leads, "learns": learns})
    else:
        Membership.objects.filter(team=team, person=person).delete()
    Person.objects.filter(pk=person.pk).update(
        is_lead=Exists(Membership.objects.filter(person=OuterRef("pk"), leads=True)),
        **({"is_learner": True} if learns else {}),
    )
    person.refresh_from_db(fields=["is_lead", "is_learner"])
    _entry(Membership(team=team, person=person, leads=leads, learns=learns), by, now).save()


@transaction.atomic
def add_members(members: Sequence[Membership], *, by: Person | None, now: datetime) -> None:
    """Many at once, none of whom is in that team yet."""
    Membership.objects.bulk_create(members)
    Person.objects.filter(pk__in=[each.person_id for each in members if each.leads]).update(is_lead=True)
    Person.objects.filter(pk__in=[each.person_id for each in members if each.learns]).update(is_learner=True)
    AuditEntry.objects.bulk_create(_entry(each, by, now) for each in members)


def _entry(member: Membership, by: Person | None, now: datetime) -> AuditEntry:
    part = " and ".join(word for word, given in (("lead", member.leads), ("learner", member.learns)) if given)
    action = f"made {part} in {member.team}" if part else f"removed from {member.team}"
    return audit.entry(by, action, member.person.email, about=member.person, now=now)


@contextmanager
def _unique(name: str) -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        raise Refusal(_("there is already a team named {name}").format(name=name)) from None
