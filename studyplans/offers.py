"""Why a replan is offered: how what a plan was made from differs from today's."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from assessments.evidence.outlook import Outlook
from blueprints.enrolments import revision_at
from courses.labs.benches import equipment_of
from eightseats.foundation.core.wording import long_date
from studyplans.core.plan import TaskKind
from studyplans.models import Leave, Plan
from studyplans.plans import card_minutes, standings

BEHIND = 4  # overdue tasks
NEW_RESULTS = 3  # objectives whose standing has changed
MORE_CARDS = 30  # minutes a week


def main_reasons(
    plan: Plan, *, today: date, chosen_date: date, late: int, leave: Iterable[Leave], outlook: Outlook
) -> Iterator[str]:
    """Those that need nothing more looked up. `late` counts the overdue tasks that a replan would move."""
    if plan.ended_at is None and chosen_date != plan.exam_date:
        yield _("Your exam is now on {day}.").format(day=long_date(chosen_date))
    if not plan.is_under_way(today):
        return
    if late >= BEHIND:
        yield ngettext("{n} task is overdue.", "{n} tasks are overdue.", late).format(n=late)
    if revision_at(plan.exam, plan.exam_date, today).pk != plan.revision_id:
        yield _("The exam guide has been revised since this plan was made.")
        return
    planned_leave = {day for day in map(date.fromisoformat, plan.leave) if today <= day <= plan.exam_date}
    if planned_leave != {day for each in leave for day in each.days(today, plan.exam_date)}:
        yield _("Your leave has changed.")
    changed = {key for key, standing in standings(outlook).items() ^ plan.standings.items()}
    if len(changed) >= NEW_RESULTS and not plan.template_id:  # a template's tasks are the author's, whatever is known
        yield ngettext(
            "Your answers have changed where you stand on {n} objective.",
            "Your answers have changed where you stand on {n} objectives.",
            len(changed),
        ).format(n=len(changed))


def further_reasons(plan: Plan, *, now: datetime) -> Iterator[str]:
    if not plan.is_under_way(plan.person.today(now)):
        return
    if card_minutes(plan, now=now) >= plan.card_minutes + MORE_CARDS:
        yield _("Your cards need more time than is set aside.")
    labs = plan.tasks.filter(kind=TaskKind.LAB, practical__isnull=False)
    if plan.equipment != equipment_of(plan.person) and labs.to_do().exists():
        yield _("Your bench has changed.")
