"""Writing the planner's weeks and tasks as a plan's rows."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from courses.models import Lesson
from studyplans.core import plan as core
from studyplans.core.prose import links_in, without_links
from studyplans.core.written import deliverable_title
from studyplans.models import Plan, Task, Week


def write_weeks(plan: Plan, weeks: Sequence[core.Week], *, kept: Sequence[Task]) -> None:
    """They take the place of all but the `kept` tasks. One that is planned again keeps its row."""
    replaced = plan.tasks.exclude(pk__in=[task.pk for task in kept])
    earlier = {task.key: task for task in replaced}
    replaced.delete()
    ids = {each.code: each.id for each in plan.revision.blueprint.objectives}
    mapped = Lesson.objects.filter(mappings__objective__in=ids.values())
    lessons = {str(uuid): pk for uuid, pk in mapped.values_list("uuid", "pk")}
    practicals = {str(uuid): pk for uuid, pk in plan.exam.practicals.values_list("uuid", "pk")}
    tasks: list[Task] = []
    for week in weeks:
        row = _write_week(plan, week, ids)
        for each in week.tasks:
            task = earlier.get(each.key) or Task(plan=plan, key=each.key)
            task.week, task.position, task.kind, task.date = row, len(tasks), each.kind, each.date
            task.minutes, task.text, task.note = each.minutes, without_links(each.text), without_links(each.note)
            task.links, task.objective_id = links_in(f"{each.text} {each.note}"), ids.get(each.objective or "")
            task.lesson_id, task.practical_id = lessons.get(each.material), practicals.get(each.material)
            task.deliverable, codes = _made_by(each, week)
            task.shows = [str(ids[code]) for code in codes]
            tasks.append(task)
    Task.objects.bulk_create(tasks)
    plan.weeks.filter(tasks=None).exclude(number__in=[week.number for week in weeks]).delete()


def _write_week(plan: Plan, week: core.Week, ids: Mapping[str, UUID]) -> Week:
    row, _ = Week.objects.update_or_create(
        plan=plan,
        number=week.number,
        defaults={
            "starts_on": week.starts,
            "ends_on": week.ends,
            "title": without_links(week.title),
            "why": without_links(week.why),
            "gaps": [str(ids[code]) for code in week.gaps],
            "share": week.share,
            "deliverable": week.deliverable.title if week.deliverable else "",
            "brief": week.deliverable.brief if week.deliverable else "",
        },
    )
    return row


def _made_by(task: core.Task, week: core.Week) -> tuple[str, Sequence[str]]:
    """The name of the deliverable that the task makes, and the codes that handing it in is evidence of."""
    if task.kind is core.TaskKind.DELIVERABLE and task.key.startswith("template:"):
        return without_links(deliverable_title(task)), week.gaps  # a written week may have several
    if week.deliverable and task.kind in (core.TaskKind.DELIVERABLE, core.TaskKind.REFETCH):
        return week.deliverable.title, week.deliverable.objectives
    if week.deliverable and task.kind in (core.TaskKind.MISSES, core.TaskKind.SELF_TEST):
        # A closing week's deliverable takes its brief from the task that makes it.
        return week.deliverable.title if week.deliverable.brief == task.note else "", ()
    return "", week.gaps if task.kind is core.TaskKind.LAB and not task.material else ()
