"""A lead starting plans for other people. Each gets their own, round their gaps, leave and bench."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime

from django.db import transaction
from django.utils.translation import gettext as _

from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import long_date
from eightseats.jobs import queue
from eightseats.jobs.models import Job
from eightseats.notices.models import Section
from eightseats.notices.outbox import notify
from studyplans import plans
from studyplans.core.availability import check_time
from studyplans.core.prose import hours_a_week
from studyplans.core.request import PlanRequest
from studyplans.models import Assignment, Plan, PlanTemplate
from studyplans.plans import Terms


@dataclass(frozen=True)
class LeftOut:
    name: str
    cause: str


@dataclass(frozen=True)
class Assigned:
    started: list[Plan]
    left_out: list[LeftOut]


@dataclass(frozen=True)
class MemberPlans:
    person: Person
    plans: list[Plan]


@dataclass(frozen=True)
class Outcome:
    exam: Exam
    at: datetime
    job: Job | None
    started: int
    left_out: list[LeftOut]


@dataclass(frozen=True)
class TeamPlans:
    team: Team
    members: list[MemberPlans]
    without: int
    last: Outcome | None


def assign_plans(
    *,
    people: Iterable[Person],
    exam: Exam,
    terms: Terms,
    by: Person,
    now: datetime,
    template: PlanTemplate | None = None,
    starts_on: date | None = None,
) -> Assigned:
    """A plan that is under way is the learner's and is left alone, so this is safe to repeat."""
    assigned = Assigned([], [])
    for person in people:
        queue.report(_("Planning for {person}").format(person=person))
        today = person.today(now)
        try:
            if Plan.objects.open().filter(person=person, exam=exam, exam_date__gte=today).exists():
                raise Refusal(_("they already have a plan for {exam}").format(exam=exam))
            with person.reading():
                plan = plans.start_plan(
                    person=person,
                    exam=exam,
                    terms=terms,
                    now=now,
                    starts_on=starts_on and max(starts_on, today),  # the lead's today may be their yesterday
                    template=template,
                    assigned_by=by,
                )
        except Refusal as refusal:
            assigned.left_out.append(LeftOut(person.name, str(refusal)))
        else:
            assigned.started.append(plan)
            audit.record(by, f"assigned a plan for {exam}", person, now=now)
            with person.reading():
                _tell(plan, by, now)
    return assigned


@transaction.atomic
def assign_to_team(
    *,
    team: Team,
    exam: Exam,
    terms: Terms,
    by: Person,
    now: datetime,
    template: PlanTemplate | None = None,
    starts_on: date | None = None,
) -> Assignment:
    """Terms that would suit nobody are refused at once. The plans are made by a job."""
    if not team.learners().exists():
        raise Refusal(_("nobody is learning in {team} yet; invite them first").format(team=team))
    start = plans.new_plan(person=by, exam=exam, terms=terms, now=now, starts_on=starts_on, template=template).starts_on
    exam_date, days = terms.exam_date or plans.default_exam_date(start), frozenset(terms.study_days)
    check_time(PlanRequest(exam.latest.guide, start, exam_date, terms.hours, days, today=by.today(now)))
    assignment = Assignment.objects.create(team=team, exam=exam, template=template, by=by, created_at=now)
    assignment.job = queue.enqueue(
        carry_out,
        assignment=assignment.pk,
        exam_date=to_plain(terms.exam_date),
        hours=terms.hours,
        study_days=sorted(days),
        starts_on=to_plain(starts_on),
        now=now,
    )
    assignment.save(update_fields=["job"])
    return assignment


def carry_out(
    *, assignment: int, exam_date: str | None, hours: float, study_days: list[int], starts_on: str | None, now: datetime
) -> None:
    """The job."""
    row = Assignment.objects.get(pk=assignment)
    made = Plan.objects.filter(exam=row.exam, assigned_by=row.by, created_at__gt=row.created_at)
    earlier = row.team.learners().filter(plans__in=made)  # by a run that was cut off
    assigned = assign_plans(
        people=list(row.team.learners().exclude(pk__in=earlier)),
        exam=row.exam,
        terms=Terms(date.fromisoformat(exam_date) if exam_date else None, hours, study_days),
        by=row.by,
        now=now,
        template=row.template,
        starts_on=date.fromisoformat(starts_on) if starts_on else None,
    )
    row.started, row.left_out = row.team.learners().count() - len(assigned.left_out), to_plain(assigned.left_out)
    row.save(update_fields=["started", "left_out"])


def team_plans(team: Team) -> TeamPlans:
    members = {person.pk: MemberPlans(person, []) for person in team.learners()}
    for plan in Plan.objects.open().filter(person__in=members).select_related("person", "exam", "template"):
        members[plan.person_id].plans.append(plan)
    last = None
    if row := Assignment.objects.filter(team=team).select_related("exam", "job").first():
        last = Outcome(row.exam, row.created_at, row.job, row.started, from_plain(list[LeftOut], row.left_out))
    return TeamPlans(team, list(members.values()), sum(not member.plans for member in members.values()), last)


def _tell(plan: Plan, by: Person, now: datetime) -> None:
    if plan.person == by:
        return
    subject = _("{lead} has started a plan for your {exam} exam").format(lead=by, exam=plan.exam)
    lines = (
        _("It runs from {first} to {last}, at {hours}.").format(
            first=long_date(plan.starts_on), last=long_date(plan.exam_date), hours=hours_a_week(plan.hours)
        ),
        _("It is yours to change: replan it with your own hours, days and leave."),
    )
    notify(
        person=plan.person,
        key=f"assigned:{plan.uuid}",
        subject=subject,
        sections=[Section(subject, lines)],
        action=_("Open your plan"),
        path=plan.get_absolute_url(),
        now=now,
    )
