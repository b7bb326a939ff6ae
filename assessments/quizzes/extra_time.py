"""More time in timed attempts, for a learner who will have it in the real exam."""

from datetime import datetime, timedelta
from math import ceil

from django.db import transaction
from django.utils.translation import gettext as _

from assessments.quizzes.models import Attempt, ExtraTime
from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal


@transaction.atomic
def grant(*, person: Person, percent: int, by: Person, now: datetime) -> ExtraTime:
    if person == by and not by.is_admin:
        raise Refusal(_("ask another lead or an admin for extra time of your own"))
    granted = ExtraTime.objects.update_or_create(
        person=person, defaults={"percent": percent, "granted_by": by, "granted_at": now}
    )[0]
    for attempt in Attempt.objects.filter(person=person, finished_at=None, deadline__gt=now):
        _lengthen(attempt, percent)
    audit.record(by, f"granted {percent}% extra time to", person, now=now)
    return granted


@transaction.atomic
def withdraw(*, granted: ExtraTime, by: Person, now: datetime) -> None:
    """An attempt under way keeps its time."""
    granted.delete()
    audit.record(by, "withdrew the extra time of", granted.person, now=now)


def percent_for(person: Person) -> int:
    return ExtraTime.objects.filter(person=person).values_list("percent", flat=True).first() or 0


def on_top_of(minutes: int, percent: int) -> int:
    return ceil(minutes * percent / 100)


def _lengthen(attempt: Attempt, percent: int) -> None:
    assert attempt.deadline
    own = (attempt.deadline - attempt.started_at) // timedelta(minutes=1) - attempt.extra_minutes
    extra = on_top_of(own, percent)
    Attempt.objects.filter(pk=attempt.pk, finished_at=None, extra_minutes__lt=extra).update(
        deadline=attempt.started_at + timedelta(minutes=own + extra), extra_minutes=extra
    )
