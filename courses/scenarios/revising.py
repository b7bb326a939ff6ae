"""What a new revision of the guide does to case studies, drills and labs, and what it leaves their authors to check."""

from collections import defaultdict

from django.utils.translation import gettext as _

from assessments.evidence.models import ItemMapping
from blueprints.impact import Proposal, Touched
from blueprints.models import Exam
from courses.scenarios.models import Practical


def impact(proposal: Proposal) -> list[Touched]:
    changed = defaultdict(set)
    mappings = ItemMapping.objects.filter(objective__in=proposal.changed, item__retired_at=None)
    for practical, objective in mappings.exclude(item__part=None).values_list("item__part__practical", "objective"):
        changed[practical].add(objective)
    return [
        Touched(_named(each), each.get_absolute_url(), proposal.why(changed[each.pk]))
        for each in Practical.objects.in_use().filter(pk__in=changed)
    ]


def to_check(exam: Exam) -> list[Touched]:
    practicals = Practical.objects.in_use().filter(exam=exam)
    mappings = ItemMapping.objects.filter(objective__in=exam.latest.blueprint.by_id, item__retired_at=None)
    mappings = mappings.exclude(item__part=None)
    copied = practicals.filter(pk__in=mappings.filter(flagged=True).values("item__part__practical"))
    unmapped = practicals.exclude(pk__in=mappings.values("item__part__practical"))
    return [
        Touched(_named(each), each.get_edit_url(), why)
        for why, rows in (
            (_("Copied after a split or a merge"), copied),
            (_("Mapped to no objective of this revision"), unmapped),
        )
        for each in rows
    ]


def _named(practical: Practical) -> str:
    return f"{practical.title} ({practical.get_kind_display()})"
