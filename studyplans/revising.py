"""What a new revision of the guide does to plans."""

from datetime import date

from django.utils.translation import gettext as _

from blueprints.impact import Proposal, Touched
from blueprints.mappings import copy_along_lineage
from blueprints.models import Revision
from eightseats.foundation.core.wording import plain_date
from studyplans.models import DeliverableMapping, Plan, WeekMapping


def impact(proposal: Proposal, *, today: date) -> list[Touched]:
    plans = Plan.objects.open().filter(exam=proposal.previous.exam, exam_date__gte=today, person__is_active=True)
    return [
        Touched(
            plan.person.name,
            plan.get_absolute_url(),
            _("sits the exam on {day}").format(day=plain_date(plan.exam_date)),
        )
        for plan in plans.select_related("person")
    ]


def carry_over(revision: Revision) -> None:
    """A plan itself is the learner's: it keeps its tasks, and offers them a replan."""
    copy_along_lineage(DeliverableMapping.objects.all(), revision)
    copy_along_lineage(WeekMapping.objects.all(), revision)
