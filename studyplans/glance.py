"""A learner's plans at a glance, for Today and the weekly message.

Today is the busiest page, so a plan's tasks are only counted, and just the few that are shown are loaded.
"""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from assessments.evidence.outlook import Outlook, outlook_for
from blueprints.core.blueprint import WeightedObjective
from blueprints.models import Enrolment
from eightseats.accounts.models import Person
from eightseats.foundation.queries import compiled
from studyplans.models import Leave, Plan, Task, Week
from studyplans.models.tasks import may_be_done_elsewhere
from studyplans.offers import main_reasons

MOST_OVERDUE = 3


@dataclass(frozen=True)
class ThisWeek:
    week: Week
    gaps: list[WeightedObjective]
    making: Task | None  # the task under which its deliverable is handed in


@dataclass(frozen=True)
class Glance:
    plan: Plan
    days_left: int
    current: ThisWeek | None  # before the plan starts, its first week; after the exam, none
    next_week: Week | None
    overdue: int
    oldest_overdue: list[Task]
    due_today: list[Task]
    coming: Task | None  # the first that is still to do, from today on
    done: int
    total: int
    replan_reasons: list[str]
    outlook: Outlook

    @property
    def up_next(self) -> Task | None:
        return self.oldest_overdue[0] if self.oldest_overdue else self.coming

    @property
    def others(self) -> list[Task]:
        return [task for task in (*self.oldest_overdue, *self.due_today) if task is not self.up_next]


@dataclass(frozen=True)
class Glances:
    plans: list[Glance]
    on_leave: bool


def glances(person: Person, *, now: datetime) -> Glances:
    today = person.today(now)
    plans = _open_plans(person.pk, today)
    leave = _coming_leave(person.pk, today) if any(plan.has_leave for plan in plans) else []
    return Glances(
        [_glance(plan, person, leave, now) for plan in plans], any(each.starts_on <= today for each in leave)
    )


def _glance(plan: Any, person: Person, leave: list[Leave], now: datetime) -> Glance:
    plan.person, today = person, person.today(now)
    plan.revision = next((each for each in plan.exam.standing if each.pk == plan.revision_id), None) or plan.revision
    weeks, states = _weeks_from(plan.pk, today), _quick_states(plan.pk, person.pk)
    if any(not state.done and may_be_done_elsewhere(state.kind, state.date, today=today) for state in states):
        states = _full_states(plan.pk, person.pk)
    to_do = [state for state in states if not state.done and not state.skipped]
    overdue = [state for state in to_do if state.date < today]
    coming = next((state.pk for state in to_do if state.date >= today), 0)
    making = next((state.pk for state in states if weeks and weeks[0].deliverable == state.deliverable != ""), 0)
    oldest = [state.pk for state in overdue[:MOST_OVERDUE]]
    shown = {
        task.pk: task for task in _tasks(plan.pk, today, coming, making, *oldest, *[0] * (MOST_OVERDUE - len(oldest)))
    }
    _mark(shown, states)
    outlook = outlook_for(person, plan.exam, now=now)
    late = sum(not state.pinned and not state.handed_in for state in overdue)
    chosen = plan.chosen_date or plan.exam_date
    total = sum(not state.skipped for state in states)
    return Glance(
        plan=plan,
        days_left=(plan.exam_date - today).days,
        current=ThisWeek(weeks[0], weeks[0].gaps_in(plan.revision), shown.get(making)) if weeks else None,
        next_week=weeks[1] if weeks[1:] else None,
        overdue=len(overdue),
        oldest_overdue=[shown[pk] for pk in oldest if pk in shown],
        due_today=[task for task in shown.values() if task.date == today and not task.skipped],
        coming=shown.get(coming),
        done=total - len(to_do),
        total=total,
        replan_reasons=[*main_reasons(plan, today=today, chosen_date=chosen, late=late, leave=leave, outlook=outlook)],
        outlook=outlook,
    )


def _mark(tasks: dict[int, Task], states: list[Any]) -> None:
    """As `with_done` would."""
    for task in tasks.values():
        task.done, task.handed_in = False, None
    for state in states:
        if state.pk in tasks:
            tasks[state.pk].done, tasks[state.pk].handed_in = state.done, state.handed_in


@compiled
def _open_plans(person: int, today: date) -> QuerySet[Plan, Any]:
    chosen = Enrolment.objects.filter(person=person, exam=OuterRef("exam")).values("exam_date")
    plans = Plan.objects.open().filter(person=person).select_related("exam")
    leave = Leave.objects.filter(person=person, ends_on__gte=today)
    return plans.annotate(chosen_date=Subquery(chosen.order_by()), has_leave=Exists(leave))


@compiled
def _coming_leave(person: int, today: date) -> QuerySet[Leave]:
    return Leave.objects.filter(person=person, ends_on__gte=today)


@compiled
def _weeks_from(plan: int, today: date) -> QuerySet[Week]:
    return Week.objects.filter(plan=plan, number__gt=0, ends_on__gte=today)[:2]


def _states(plan: int, person: int, *, elsewhere: bool) -> QuerySet[Task, Any]:
    names = ["pk", "kind", "date", "skipped", "pinned", "deliverable", "done", "handed_in"]
    return (
        Task.objects.filter(plan=plan)
        .doable()
        .with_done(owner=person, elsewhere=elsewhere)
        .values_list(*names, named=True)
    )


@compiled
def _quick_states(plan: int, person: int) -> QuerySet[Task, Any]:
    return _states(plan, person, elsewhere=False)


@compiled
def _full_states(plan: int, person: int) -> QuerySet[Task, Any]:
    return _states(plan, person, elsewhere=True)


@compiled
def _tasks(plan: int, today: date, *others: int) -> QuerySet[Task]:
    return Task.objects.filter(Q(date=today) | Q(pk__in=others), plan=plan)
