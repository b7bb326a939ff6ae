"""A plan's own page: its weeks as they stand today, and whether to replan."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from django.db.models import Count

from assessments.evidence.outlook import Outlook, outlook_for
from blueprints.core.blueprint import WeightedObjective
from blueprints.history import CheckPage, check_page
from blueprints.models import GuideCheck
from eightseats.foundation.core.plain import from_plain
from studyplans.core.plan import NotFitting
from studyplans.models import Leave, Plan, Task, Week
from studyplans.offers import further_reasons, main_reasons


class State(StrEnum):
    DONE = "done"
    BEHIND = "behind"
    CURRENT = "current"
    AHEAD = "ahead"


@dataclass(frozen=True)
class WeekRow:
    week: Week
    state: State
    gaps: list[WeightedObjective]
    tasks: list[Task]
    minutes: int
    done: int
    making: Task | None  # the task under which its deliverable is handed in
    over: int  # the minutes by which the learner's own edits take it past their hours


@dataclass(frozen=True)
class PlanPage:
    plan: Plan
    today: date
    weeks: list[WeekRow]
    current_week: int | None  # before the plan starts, the first
    overdue: list[Task]
    done: int
    total: int
    not_fitting: list[NotFitting]
    replan_reasons: list[str]
    outlook: Outlook
    chosen_date: date  # of the exam, which may have been moved since the plan was made
    last_check: CheckPage | None
    leave: list[Leave]
    milestones: list[str]
    self_checks: list[str]


def plan_page(plan: Plan, *, now: datetime) -> PlanPage:
    person, today = plan.person, plan.person.today(now)
    tasks = list(plan.tasks.with_done())
    work = [task for task in tasks if task.is_work]
    weeks = [_row(plan, week, tasks, today) for week in plan.weeks.all()]
    overdue = [task for task in work if task.date < today and not task.done]
    outlook = outlook_for(person, plan.exam, now=now)
    chosen = person.enrolments.filter(exam=plan.exam).values_list("exam_date", flat=True).first() or plan.exam_date
    leave = list(person.leave.filter(ends_on__gte=today, starts_on__lte=plan.exam_date))
    late = sum(not task.kept for task in overdue)
    check = GuideCheck.objects.filter(revision__exam=plan.exam).select_related("revision__exam", "job", "draft").first()
    return PlanPage(
        plan=plan,
        today=today,
        weeks=weeks,
        current_week=next((row.week.number for row in weeks if row.week.number and row.week.ends_on >= today), None),
        overdue=overdue,
        done=sum(task.done for task in work),
        total=len(work),
        not_fitting=from_plain(list[NotFitting], plan.not_fitting),
        replan_reasons=[
            *main_reasons(plan, today=today, chosen_date=chosen, late=late, leave=leave, outlook=outlook),
            *further_reasons(plan, now=now),
        ],
        outlook=outlook,
        chosen_date=chosen,
        last_check=check_page(check) if check else None,
        leave=leave,
        milestones=list(plan.template.content.milestones) if plan.template else [],
        self_checks=list(plan.template.content.self_checks) if plan.template else [],
    )


def overdue_counts(plans: Iterable[Plan], *, today: date) -> dict[int, int]:
    """By person's id, for a whole team in one query."""
    late = Task.objects.filter(plan__in=plans, date__lt=today).to_do()
    return dict(late.order_by().values_list("plan__person").annotate(Count("id")))


def _row(plan: Plan, week: Week, all_tasks: list[Task], today: date) -> WeekRow:
    tasks = [task for task in all_tasks if task.week_id == week.pk]
    work = [task for task in tasks if task.is_work]
    done = sum(task.done for task in work)
    if done == len(work) and (work or week.ends_on < today):
        state = State.DONE
    else:
        state = State.BEHIND if week.ends_on < today else State.CURRENT if week.starts_on <= today else State.AHEAD
    making = next((task for task in (*tasks, *all_tasks) if week.deliverable == task.deliverable != ""), None)
    minutes = sum(task.minutes for task in tasks if not task.skipped)
    over = max(0, minutes - round(plan.hours * 60))
    return WeekRow(week, state, week.gaps_in(plan.revision), tasks, minutes, done, making, over)
