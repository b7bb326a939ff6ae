"""The vendor's rules on who may sit: required certificates, retake waits and caps."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime

from django.db import transaction
from django.utils.translation import gettext as _

from assessments.evidence.models import Sitting
from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import listed, long_date
from readiness.core.calendar import next_attempt
from readiness.lookups import Ids
from readiness.models import Certificate, Prerequisite


@dataclass(frozen=True)
class Rules:
    exam: Exam
    required: list[Exam]
    retake_wait_days: int | None
    attempts_a_year: int | None


def rules_of(exam: Exam) -> Rules:
    return Rules(exam, required_for(exam), exam.retake_wait_days, exam.attempts_a_year)


def required_for(exam: Exam) -> list[Exam]:
    return [each.required for each in exam.prerequisites.select_related("required")]


def set_required(*, exam: Exam, required: Collection[Exam], by: Person, now: datetime) -> None:
    for other in required:
        if exam in _chain(other):
            raise Refusal(
                _("{exam} would then be needed to sit itself; leave out {other}").format(exam=exam, other=other)
            )
    with transaction.atomic():
        exam.prerequisites.all().delete()
        Prerequisite.objects.bulk_create(Prerequisite(exam=exam, required=other) for other in set(required))
        audit.record(by, f"set the required certificates to {', '.join(map(str, required)) or 'none'}", exam, now=now)


def retake_days(people: Ids, exam: Exam) -> dict[int, date]:
    """By person's id, the first day on which they may sit again."""
    attempts = defaultdict(list)
    for sitting in Sitting.objects.sat().filter(exam=exam, person__in=people).defer("frozen"):
        attempts[sitting.person_id].append((sitting.day, sitting.passed))
    days = {pk: next_attempt(each, exam.retake_wait_days, exam.attempts_a_year) for pk, each in attempts.items()}
    return {pk: day for pk, day in days.items() if day}


def check_may_sit(person: Person, exam: Exam, day: date) -> None:
    held = set(Certificate.objects.valid_on(day).filter(person=person).values_list("exam", flat=True))
    if missing := [other.code for other in required_for(exam) if other.pk not in held]:
        raise Refusal(
            _("{exam} requires {missing}, which {person} won't hold on {day}").format(
                exam=exam, missing=listed(missing), person=person, day=long_date(day)
            )
        )
    if (allowed := retake_days([person.pk], exam).get(person.pk, day)) > day:
        raise Refusal(
            _("{person} can't retake {exam} before {allowed}").format(
                person=person, exam=exam, allowed=long_date(allowed)
            )
        )


def _chain(exam: Exam) -> set[Exam]:
    """The exam and all that it requires, however indirectly."""
    found, waiting = {exam}, [exam]
    while waiting:
        fresh = set(required_for(waiting.pop())) - found
        found |= fresh
        waiting += fresh
    return found
