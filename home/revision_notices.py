"""Telling each learner, once, that the blueprint for their exam has changed."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from blueprints.models import Enrolment, Revision
from eightseats.accounts.models import Person
from eightseats.jobs import queue
from eightseats.notices.models import Section
from eightseats.notices.outbox import notify
from studyplans.models import Plan

BATCH = 200
_LAST_TIME_ZONE = timedelta(hours=12)
_TOO_LATE = timedelta(days=7)


def announce(revision: Revision, *, now: datetime) -> None:
    """After it is published, and again after it is withdrawn."""
    if revision.exam.enrolments.exists():
        queue.enqueue(tell_learners, revision=revision.pk, now=now)


def announce_those_in_effect(*, now: datetime) -> None:
    """A learner with no exam date moves to a dated revision only when its day comes."""
    today = (now - _LAST_TIME_ZONE).date()
    for revision in Revision.objects.filter(withdrawn_at=None, effective_on__range=(today - _TOO_LATE, today)):
        queue.enqueue(tell_learners, key=f"in-effect:{revision.uuid}", revision=revision.pk, late=True, now=now)


def tell_learners(*, revision: int, now: datetime, late: bool = False) -> None:
    """The job. `late` leaves out those whose exam date had put them on the revision already."""
    row = Revision.objects.select_related("exam").get(pk=revision)
    enrolments = row.exam.enrolments.filter(person__is_active=True).select_related("person").order_by("pk")
    if late:
        enrolments = enrolments.filter(Q(exam_date=None) | Q(exam_date__lt=row.effective_on))
    total, done, last = enrolments.count(), 0, 0
    while batch := list(enrolments.filter(pk__gt=last)[:BATCH]):
        _tell_batch(row, batch, now)
        done, last = done + len(batch), batch[-1].pk
        queue.report(_("Told {done} of {total} learners").format(done=done, total=total))


@transaction.atomic
def _tell_batch(revision: Revision, batch: list[Enrolment], now: datetime) -> None:
    open_plans: QuerySet[Plan] = Plan.objects.open().filter(exam=revision.exam)
    plans = dict(open_plans.filter(person__in=[each.person_id for each in batch]).values_list("person", "uuid"))
    for enrolment in batch:
        person, today = enrolment.person, enrolment.person.today(now)
        if revision.effective_on is None or revision.effective_on <= max(enrolment.exam_date or today, today):
            plan = plans.get(person.pk)
            with person.reading():
                _tell(person, revision, reverse("plan-detail", args=[plan]) if plan else "", now)


def _tell(person: Person, revision: Revision, plan: str, now: datetime) -> None:
    if revision.withdrawn_at:
        key, subject = "restored", _("The {exam} blueprint has been restored")
        news = _("Revision {number} has been withdrawn, and the one before applies again. Nothing is lost.")
    else:
        key, subject = "revised", _("The {exam} blueprint has been revised")
        news = _("The vendor's guide has a new revision. Your answers and progress have followed their topics into it.")
    lines = (news.format(number=revision.number), *([_("Your plan stays until you replan.")] if plan else []))
    notify(
        person=person,
        key=f"{key}:{revision.uuid}",
        subject=subject.format(exam=revision.exam),
        sections=[Section(_("What it means for you"), lines)],
        action=_("See the replan") if plan else _("See the blueprint"),
        path=plan or revision.exam.get_absolute_url(),
        now=now,
    )
