"""Making a learner's plan, making it again, and ending it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from assessments.evidence.core.records import Standing
from assessments.evidence.outlook import Outlook, outlook_on
from assessments.flashcards import decks
from blueprints.enrolments import clear_date, enrol, revision_at
from blueprints.models import Exam, Revision
from courses.labs.benches import equipment_of
from courses.labs.planning import finished_by
from courses.models import Lesson
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import to_plain
from eightseats.foundation.core.refusal import Refusal
from studyplans.core import plan as core
from studyplans.core.plan import TaskKind
from studyplans.core.planner import make_plan
from studyplans.core.request import MAX_WEEKS, WORKDAYS, PlanRequest
from studyplans.core.stretching import natural_end, stretch_template
from studyplans.material import mapped_weeks, request_for
from studyplans.models import Leave, Plan, PlanTemplate, Task
from studyplans.storing import write_weeks

DEFAULT_WEEKS = 8
DEFAULT_HOURS = 8
HORIZON = timedelta(days=2 * 365)


@dataclass(frozen=True)
class Terms:
    """What the learner chooses. Without a date, a plan takes eight weeks, or as long as its template needs."""

    exam_date: date | None
    hours: float = DEFAULT_HOURS
    study_days: Collection[int] = WORKDAYS


@dataclass(frozen=True)
class Sketch:
    """A plan that is worked out and not yet saved."""

    request: PlanRequest
    revision: Revision
    outlook: Outlook
    plan: core.Plan
    kept: list[Task]


@dataclass(frozen=True)
class Preview:
    """The counts are of tasks, against the plan as it stands."""

    plan: core.Plan
    exam_date: date
    kept: int
    moved: int
    added: int
    dropped: int
    after_the_exam: int  # of the learner's own, which a replan does not move


def default_exam_date(today: date) -> date:
    return today + timedelta(weeks=DEFAULT_WEEKS, days=-1)


def new_plan(
    *,
    person: Person,
    exam: Exam,
    terms: Terms,
    now: datetime,
    starts_on: date | None = None,
    template: PlanTemplate | None = None,
) -> Plan:
    """Unsaved. It starts today unless they say otherwise, or the exam is further off than a plan can be long."""
    today = person.today(now)
    if max(terms.exam_date or today, starts_on or today) > today + HORIZON:
        raise Refusal(_("a date is more than two years away; check the year"))
    if starts_on and starts_on < today:
        raise Refusal(_("the plan can't start in the past; choose today or later"))
    if template and not (template.in_use and template.exam_id == exam.pk):
        raise Refusal(
            _("“{template}” is not on offer for {exam}; choose another template").format(template=template, exam=exam)
        )
    earliest = max(terms.exam_date or today, today) - timedelta(weeks=MAX_WEEKS, days=-1)
    return Plan(
        person=person, exam=exam, template=template, starts_on=starts_on or max(today, earliest), created_at=now
    )


def start_plan(
    *,
    person: Person,
    exam: Exam,
    terms: Terms,
    now: datetime,
    starts_on: date | None = None,
    template: PlanTemplate | None = None,
    assigned_by: Person | None = None,
) -> Plan:
    plan = new_plan(person=person, exam=exam, terms=terms, now=now, starts_on=starts_on, template=template)
    plan.assigned_by = assigned_by
    sketched = sketch(plan, terms, now=now)
    if earlier := Plan.objects.open().filter(person=person, exam=exam, exam_date__lt=person.today(now)).first():
        end_plan(plan=earlier, now=now)
    try:
        _save(plan, sketched)
    except IntegrityError:
        raise Refusal(_("you already have a plan for {exam}; replan it, or end it first").format(exam=exam)) from None
    return plan


def replan(*, plan: Plan, terms: Terms, now: datetime) -> None:
    """Finished work and the learner's own edits stay where they are. Everything else is planned again from today."""
    plan.refresh_from_db(fields=["version"])
    sketched = sketch(plan, terms, now=now)
    with transaction.atomic():
        if not Plan.objects.open().filter(pk=plan.pk, version=plan.version).update(version=plan.version + 1):
            raise Refusal(_("the plan changed meanwhile; open it again"))
        plan.version += 1
        _save(plan, sketched)


def preview(plan: Plan, terms: Terms, *, now: datetime) -> Preview:
    sketched = sketch(plan, terms, now=now)
    exam_date, kept = sketched.request.exam, sketched.kept
    replaced = Task.objects.filter(plan__uuid=plan.uuid).to_do().exclude(pk__in=[task.pk for task in kept])
    before = dict(replaced.values_list("key", "date"))
    after = {task.key: task.date for task in sketched.plan.tasks if task.minutes and task.kind != TaskKind.CARDS}
    return Preview(
        plan=sketched.plan,
        exam_date=exam_date,
        kept=len(kept),
        moved=sum(before[key] != after[key] for key in before.keys() & after.keys()),
        added=len(after.keys() - before.keys()),
        dropped=len(before.keys() - after.keys()),
        after_the_exam=sum(task.is_work and not task.done and task.date >= exam_date for task in kept),
    )


def sketch(plan: Plan, terms: Terms, *, now: datetime) -> Sketch:
    person, today = plan.person, plan.person.today(now)
    exam_date = terms.exam_date or default_exam_date(plan.starts_on)
    revision = revision_at(plan.exam, exam_date, today)
    outlook = outlook_on(person, revision, now=now)
    tasks = list(Task.objects.filter(plan__person=person, plan__ended_at=None).select_related("plan").with_done())
    kept = [task for task in tasks if task.plan_id == plan.pk and task.kept]
    taken: Counter[date] = Counter()
    for task in (*kept, *(task for task in tasks if task.plan.exam_id != plan.exam_id)):
        taken[task.date] += 0 if task.skipped else task.minutes
    read = Lesson.objects.filter(progress__person=person, progress__finished_at__isnull=False)
    finished = map(str, (*read.values_list("uuid", flat=True), *finished_by(person)))
    request = replace(
        request_for(revision, start=plan.starts_on, exam_date=exam_date, person=person),
        hours=terms.hours,
        study_days=frozenset(terms.study_days),
        known=outlook.codes(Standing.SHOWN),
        partly=outlook.codes(Standing.PARTLY),
        leave=Leave.objects.filter(person=person).days(today, today + HORIZON),
        taken=taken,
        card_minutes=card_minutes(plan, now=now),
        today=today,
        kept=frozenset([*(task.key for task in kept), *finished]),
    )
    if plan.template is None:
        return Sketch(request, revision, outlook, make_plan(request), kept)
    if terms.exam_date is None:
        return sketch(plan, replace(terms, exam_date=natural_end(plan.template.content, request)), now=now)
    stretched = stretch_template(plan.template.content, request, mapped_weeks(plan.template, revision))
    return Sketch(request, revision, outlook, stretched, kept)


@transaction.atomic
def end_plan(*, plan: Plan, now: datetime) -> None:
    Plan.objects.open().filter(pk=plan.pk).update(ended_at=now)
    clear_date(person=plan.person, exam=plan.exam)


def standings(outlook: Outlook) -> dict[str, str]:
    return {str(each.objective.id): each.standing.value for each in outlook.objectives if each.standing != Standing.GAP}


def card_minutes(plan: Plan, *, now: datetime) -> int:
    """A learner has one deck, so only one of their plans sets time aside for it."""
    others = (
        Plan.objects.open().filter(person=plan.person, exam_date__gt=plan.person.today(now)).exclude(exam=plan.exam)
    )
    return 0 if others.filter(card_minutes__gt=0).exists() else decks.minutes_a_week(plan.person, now=now)


@transaction.atomic
def _save(plan: Plan, sketched: Sketch) -> None:
    asked, made = sketched.request, sketched.plan
    plan.exam_date, plan.hours, plan.study_days = asked.exam, asked.hours, sorted(asked.study_days)
    plan.revision, plan.standings = sketched.revision, standings(sketched.outlook)
    plan.leave, plan.card_minutes = sorted(map(str, asked.leave)), asked.card_minutes
    plan.equipment = equipment_of(plan.person)
    plan.not_fitting, plan.notes = to_plain(made.not_fitting), list(made.notes)
    plan.save()
    enrol(person=plan.person, exam=plan.exam, exam_date=plan.exam_date)
    write_weeks(plan, made.weeks, kept=sketched.kept)
