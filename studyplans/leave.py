"""Days off, which every plan of a learner goes round."""

from datetime import date, datetime

from django.utils.translation import gettext as _

from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from studyplans.models import Leave
from studyplans.plans import HORIZON


def add_leave(*, person: Person, starts_on: date, ends_on: date | None, now: datetime) -> Leave:
    """No task moves until they accept a replan."""
    today, ends_on = person.today(now), ends_on or starts_on
    if ends_on < starts_on:
        raise Refusal(_("the last day is before the first; swap them"))
    if ends_on < today:
        raise Refusal(_("that leave is over; replan to catch up on what you missed"))
    if ends_on > today + HORIZON or starts_on < today - HORIZON:
        raise Refusal(_("that leave is more than two years away; check the year"))
    days = {"person": person, "starts_on": starts_on, "ends_on": ends_on}
    return Leave.objects.filter(**days).first() or Leave.objects.create(**days)
