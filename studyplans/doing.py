"""Starting, ticking, moving, skipping and adding a plan's tasks."""

from collections import Counter
from datetime import date, datetime, timedelta
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import F, Max
from django.urls import reverse
from django.utils.translation import gettext as _

from assessments.quizzes.starting import PRACTICE_SIZE, Start
from assessments.scoresheets.sheets import start_sheet
from blueprints.models import Exam
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import long_date
from studyplans.core.gaps import MINUTES_A_QUESTION
from studyplans.core.plan import TaskKind
from studyplans.models import Leave, Plan, Task, Week
from studyplans.models.tasks import TASK_PURPOSE

USUAL_MINUTES = 30


def start_task(*, task: Task, now: datetime) -> str:
    """The address where the task is done. An attempt or a score sheet is begun if need be."""
    person, exam = task.plan.person, task.plan.exam
    if task.lesson:
        return task.lesson.get_absolute_url()
    if task.practical:
        return task.practical.get_absolute_url()
    if task.kind == TaskKind.REFETCH:
        return reverse("exam-history", args=[exam.slug])
    if task.kind == TaskKind.SCORE_SHEET:
        sheet = start_sheet(person=person, exam=exam, now=now)
        _change(task, sheet=sheet)
        return sheet.get_absolute_url()
    if task.attempt:
        return task.attempt.resume_url()
    start = Start(person=person, exam=exam, now=now, purpose=f"{TASK_PURPOSE}{task.uuid}")
    if task.kind == TaskKind.MOCK:
        task.attempt = start.mock()
    elif task.kind == TaskKind.MISSES:
        task.attempt = start.misses()
    elif task.kind == TaskKind.PRACTICE:
        size = min(max(3, task.minutes // MINUTES_A_QUESTION), 3 * PRACTICE_SIZE)
        task.attempt = start.practice([task.objective_id] if task.objective_id else [], size=size)
    else:
        raise Refusal(_("this task is done away from the site; tick it when you have finished"))
    _change(task, attempt=task.attempt)
    return task.attempt.resume_url()


def tick(*, task: Task, done: bool, now: datetime) -> None:
    _change(task, ticked_at=now if done else None, skipped=False)


def skip(*, task: Task, skipped: bool) -> None:
    """A skipped task is never overdue, gives its minutes back, and is not planned again."""
    _check_open(task)
    _change(task, skipped=skipped)


def move(*, task: Task, day: date, now: datetime) -> None:
    _check_open(task)
    week = _week_of(task.plan, day, now)
    _change(task, date=day, week=task.week if task.kind == TaskKind.REFETCH else week, pinned=True, skipped=False)


@transaction.atomic
def add_task(
    *,
    person: Person,
    exam: Exam,
    text: str,
    now: datetime,
    minutes: int = USUAL_MINUTES,
    day: date | None = None,
    objective: UUID | None = None,
) -> Task:
    """Without a day it goes where there is room, and a text that is still to do is not added again."""
    plan = Plan.objects.editable_by(person).filter(exam=exam).first()
    if plan is None:
        raise Refusal(_("you have no plan for {exam} to add it to; make one under Plans").format(exam=exam))
    if objective and objective not in plan.revision.blueprint.by_id:
        raise Refusal(_("that objective is not in the guide that your plan is built on; replan first"))
    mark_changed(plan)
    same = plan.tasks.to_do().filter(kind=TaskKind.OWN, text=text)
    if earlier := (same.filter(date=day) if day else same).first():
        return earlier
    day = day or _day_with_room(plan, minutes, now)
    return plan.tasks.create(
        week=_week_of(plan, day, now),
        key=f"own:{uuid4()}",
        position=(plan.tasks.aggregate(last=Max("position"))["last"] or 0) + 1,
        kind=TaskKind.OWN,
        date=day,
        minutes=minutes,
        text=text,
        objective_id=objective,
        shows=[str(objective)] if objective else [],
        pinned=True,
    )


@transaction.atomic
def remove_task(*, task: Task) -> None:
    mark_changed(task.plan)
    if task.kind != TaskKind.OWN:
        raise Refusal(_("only a task that you added can be removed; skip this one instead"))
    if task.hand_ins.exists():
        raise Refusal(_("you have handed this task in, so it stays"))
    task.delete()


def mark_changed(plan: Plan) -> None:
    """A replan that is being worked out then gives way, and calendars take the new events."""
    Plan.objects.filter(pk=plan.pk).update(version=F("version") + 1)


@transaction.atomic
def _change(task: Task, **fields: object) -> None:
    mark_changed(task.plan)
    if not Task.objects.filter(pk=task.pk).update(**fields):
        raise Refusal(_("the plan changed meanwhile; open it again"))


def _check_open(task: Task) -> None:
    if not task.minutes or task.kind == TaskKind.CARDS:
        raise Refusal(_("this follows from your exam date and your hours; replan to change it"))
    if not Task.objects.filter(pk=task.pk).undone().exists():
        raise Refusal(_("this task is done, so it stays as it is"))


def _week_of(plan: Plan, day: date, now: datetime) -> Week:
    first = _first_day(plan, now)
    week = plan.weeks.filter(number__gt=0, starts_on__lte=day).last()
    if week is None or not first <= day <= plan.exam_date:
        cause = _("choose a day from {first} to {last}, or replan for a later exam")
        raise Refusal(cause.format(first=long_date(first), last=long_date(plan.exam_date)))
    return week


def _first_day(plan: Plan, now: datetime) -> date:
    today = plan.person.today(now)
    if today > plan.exam_date:
        raise Refusal(_("the exam date has passed; replan for a new one first"))
    return max(today, plan.starts_on)


def _day_with_room(plan: Plan, minutes: int, now: datetime) -> date:
    """The lightest study day of the first week that has room or, failing that, of the week that is least full."""
    first = _first_day(plan, now)
    leave = Leave.objects.filter(person=plan.person).days(first, plan.exam_date)
    ahead = (first + timedelta(days=n) for n in range((plan.exam_date - first).days - 1))
    days = [day for day in ahead if day.weekday() in plan.study_days and day not in leave]

    def week(day: date) -> int:
        return (day - plan.starts_on).days // 7

    by_day: Counter[date] = Counter()
    by_week: Counter[int] = Counter()
    planned = Task.objects.filter(plan__person=plan.person, plan__ended_at=None, skipped=False)
    for day, taken in planned.values_list("date", "minutes"):
        by_day[day] += taken
        by_week[week(day)] += taken
    room = plan.hours * 60 - minutes
    return min(days, key=lambda day: (max(room, by_week[week(day)]), week(day), by_day[day]), default=first)
