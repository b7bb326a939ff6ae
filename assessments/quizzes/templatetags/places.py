"""The grid of an attempt's questions. As a template loop it cost more than all the rest of a mock's page."""

from collections.abc import Iterable
from html import escape

from django import template
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from assessments.quizzes.models import Attempt
from assessments.quizzes.sitting import Place

register = template.Library()


@register.simple_tag
def place_links(attempt: Attempt, places: Iterable[Place], current: int = 0) -> SafeString:
    folder = f"{attempt.get_absolute_url()}questions/"
    labels = {
        "answered hit": escape(_("Question {number}, right")),
        "answered miss": escape(_("Question {number}, wrong")),
        "answered": escape(_("Question {number}, answered")),
        "blank": escape(_("Question {number}, not answered")),
    }
    flagged = escape(_("{question}, flagged"))
    links = []
    for place in places:
        number, look = place.number, _look(place)
        label = labels[look].format(number=number)
        if place.flagged:
            look, label = f"{look} flagged", flagged.format(question=label)
        here = ' aria-current="page"' if number == current else ""
        links.append(f'<a href="{folder}{number}/" class="{look}" aria-label="{label}"{here}>{number}</a>')
    return SafeString("".join(links))


def _look(place: Place) -> str:
    if place.correct is None:
        return "answered" if place.answered else "blank"
    return "answered hit" if place.correct else "answered miss"
