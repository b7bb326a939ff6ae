"""Choosing an exam, and which revision that puts a learner on."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Any

from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from blueprints.models import Enrolment, Exam, Revision
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal


def enrol(*, person: Person, exam: Exam, exam_date: date | None = None) -> Enrolment:
    """Without a date, one that they gave earlier stays."""
    enrolment, _made = Enrolment.objects.update_or_create(
        person=person, exam=exam, defaults={"exam_date": exam_date} if exam_date else {}
    )
    return enrolment


def drop(*, person: Person, exam: Exam) -> None:
    if Enrolment.objects.filter(person=person, exam=exam).exclude(exam_date=None).exists():
        raise Refusal(_("you have a plan for {exam}; end the plan first").format(exam=exam))
    Enrolment.objects.filter(person=person, exam=exam).delete()


def clear_date(*, person: Person, exam: Exam) -> None:
    Enrolment.objects.filter(person=person, exam=exam).update(exam_date=None)


def takers(people: QuerySet[Any, Any] | list[int]) -> QuerySet[Any, tuple[int, int]]:
    """Each exam's id, with how many of them have chosen it."""
    return Enrolment.objects.filter(person__in=people).order_by().values_list("exam").annotate(Count("exam"))


def most_chosen(exams: Iterable[Exam], counts: Iterable[tuple[int, int]]) -> Exam | None:
    """By the counts of `takers`. Of equals it is the first."""
    by_exam = dict(counts)
    return max(exams, key=lambda exam: by_exam.get(exam.pk, 0), default=None)


def revision_for(person: Person, exam: Exam, *, now: datetime) -> Revision:
    if exam.revision_on(person.today(now)) == exam.latest:
        return exam.latest
    exam_date = Enrolment.objects.filter(person=person, exam=exam).values_list("exam_date", flat=True).first()
    return revision_at(exam, exam_date, person.today(now))


def revision_at(exam: Exam, exam_date: date | None, today: date) -> Revision:
    """The one in effect on the day of their exam. With no date, or one that has passed, today's."""
    return exam.revision_on(max(exam_date or today, today))
