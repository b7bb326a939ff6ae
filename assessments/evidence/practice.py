"""Practice exams that a learner took elsewhere."""

from datetime import date, datetime

from django.utils.translation import gettext as _

from assessments.evidence import forecasts
from assessments.evidence.core.records import STALE
from assessments.evidence.models import PracticeExam
from blueprints.enrolments import enrol
from blueprints.models import Exam
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal


def record(
    *, person: Person, exam: Exam, provider: str, taken_on: date, questions: int, percent: float, now: datetime
) -> PracticeExam:
    """Recording the same one again adds nothing."""
    today = person.today(now)
    if taken_on > today:
        raise Refusal(_("that date is still to come; record the practice exam once you have taken it"))
    if today - taken_on >= STALE:
        cause = _("a practice exam counts for {days} days, and this one is older; take a new one")
        raise Refusal(cause.format(days=STALE.days))
    row, _made = PracticeExam.objects.get_or_create(
        person=person, exam=exam, provider=provider, taken_on=taken_on, questions=questions, percent=percent
    )
    enrol(person=person, exam=exam)
    forecasts.refresh(person=person, exam=exam, now=now)
    return row


def remove(*, practice: PracticeExam, now: datetime) -> None:
    practice.delete()
    forecasts.refresh(person=practice.person, exam=practice.exam, now=now)
