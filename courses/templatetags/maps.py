"""The blueprint as a map whose areas are the weights, coloured by coverage, by mastery or by a bench's reach."""

from django import template
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from assessments.evidence.outlook import Outlook
from blueprints.core.blueprint import WeightedObjective
from blueprints.models import Exam
from courses.coverage import Cover, Coverage
from courses.labs.rehearsal import Reach, Rehearsal
from courses.measuring import CoveragePage
from eightseats.foundation.addresses import address
from eightseats.foundation.core.wording import percent
from eightseats.foundation.templatetags.charts import Tile, heat, weight_map

register = template.Library()

_COVERS = {
    Cover.COVERED: gettext_noop("covered"),
    Cover.PARTLY: gettext_noop("partly covered"),
    Cover.GAP: gettext_noop("content gap"),
}


@register.simple_tag
def coverage_map(coverage: Coverage, exam: Exam) -> SafeString:
    groups = [
        [_tile(exam, each.objective, f"cover-{each.cover}", _(_COVERS[each.cover])) for each in domain.objectives]
        for domain in coverage.domains
    ]
    return weight_map(groups, _("{share} of the exam is covered").format(share=percent(coverage.percent)))


@register.simple_tag
def measured_map(page: CoveragePage) -> SafeString:
    """What is taught but not counted here is paler than a content gap."""
    groups = [
        [
            _tile(page.exam, each.objective, "heat-2", _("not counted here"))
            if each.others and not each.credit
            else _tile(page.exam, each.objective, f"cover-{each.cover}", _(_COVERS[each.cover]))
            for each in domain.objectives
        ]
        for domain in page.domains
    ]
    return weight_map(groups, _("{share} of the exam is covered").format(share=percent(page.percent)))


@register.simple_tag
def mastery_map(outlook: Outlook, exam: Exam) -> SafeString:
    groups = [
        [
            _tile(
                exam,
                each.objective,
                heat(each.mastery),
                _("no answers") if each.mastery is None else f"{each.mastery:.0%}",
            )
            for each in domain.objectives
        ]
        for domain in outlook.domains
    ]
    return weight_map(groups, _("The objectives by weight, coloured by mastery"))


@register.simple_tag
def rehearsal_map(rehearsal: Rehearsal, exam: Exam) -> SafeString:
    looks = {
        Reach.HANDS_ON: ("cover-covered", _("hands-on")),
        Reach.LACKS_EQUIPMENT: ("cover-gap", _("reading only, for lack of equipment")),
        Reach.NO_LAB: ("no-lab", _("reading only, since it has no lab")),
    }
    groups = [
        [_tile(exam, each.objective, *looks[each.reach]) for each in domain.objectives] for domain in rehearsal.domains
    ]
    return weight_map(groups, _("{share} of the exam can be rehearsed").format(share=percent(rehearsal.percent)))


def _tile(exam: Exam, objective: WeightedObjective, tone: str, state: str) -> Tile:
    title = _("{objective} ({share} of the exam; {state})").format(
        objective=objective, share=percent(objective.share), state=state
    )
    return Tile(objective.share, objective.code, title, tone, address("objective-detail", exam.slug, objective.id))
