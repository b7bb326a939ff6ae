"""Filters for the pages that show a blueprint or a diff."""

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from blueprints.core.blueprint import Blueprint, WeightedDomain
from blueprints.core.diff.changes import Diff, Kind
from blueprints.core.guide import Domain, Guide
from blueprints.names import CHANGES, FACTS
from eightseats.foundation.core.wording import listed

register = template.Library()

_TONES = {Kind.ADDED: "good", Kind.REMOVED: "bad", Kind.UNCHANGED: ""}


@register.filter
def size(outline: Guide | Blueprint) -> str:
    domains, objectives = len(outline.domains), len(outline.objectives)
    return listed(
        [
            ngettext("{number} domain", "{number} domains", domains).format(number=domains),
            ngettext("{number} objective", "{number} objectives", objectives).format(number=objectives),
        ]
    )


@register.filter
def weight(domain: Domain | WeightedDomain | None) -> str:
    """As the guide prints it."""
    if domain is None:
        return _("absent")
    ends = dict.fromkeys(f"{end:g}" for end in (domain.weight_min, domain.weight_max) if end is not None)
    return f"{'–'.join(ends)}%" if ends else _("no weight")


@register.filter
def tally(diff: Diff) -> list[tuple[Kind, int]]:
    return [(kind, count) for kind in Kind if (count := len(diff.of_kind(kind)))]


@register.filter
def tone(kind: Kind) -> str:
    return _TONES.get(kind, "accent")


@register.filter
def kind_name(kind: Kind) -> str:
    return str(CHANGES[kind])


@register.filter
def fact_name(field: str) -> str:
    return str(FACTS[field])
