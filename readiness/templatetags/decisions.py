"""Tags for the lead's pages."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from assessments.evidence.core.chances import in_words
from eightseats.foundation.addresses import address
from eightseats.foundation.core.wording import listed, short_date
from eightseats.foundation.templatetags.charts import trend
from readiness.core import figures
from readiness.core.decision import Advice, Decision, MarkChange, Verdict
from readiness.dashboard import Dashboard
from readiness.models import Seat

register = template.Library()
register.filter(in_words)

MOST_NAMED = 12

_TONES: dict[str, str] = {
    Verdict.BOOK_NOW: "good",
    Verdict.SIT_ASSOCIATE: "accent",
    Verdict.NO_SEAT_LEFT: "accent",
    Verdict.HAS_SEAT: "accent",
    Verdict.CERTIFIED: "good",
    Verdict.CLOSE_GAPS: "warn",
    Seat.State.AWARDED: "accent",
    Seat.State.BOOKED: "accent",
    Seat.State.PASSED: "good",
    Seat.State.FAILED: "bad",
    Seat.State.NO_SHOW: "bad",
    Seat.State.EXPIRED: "warn",
}


@register.inclusion_tag("readiness/comparison.html")
def comparison(decision: Decision) -> dict[str, object]:
    """Turned on its side, so that it fits a phone."""
    header, *rows = zip(figures.header(), *figures.comparison(decision), strict=True)
    return {"header": header, "rows": rows}


@register.simple_tag
def score_trend(dashboard: Dashboard) -> SafeString:
    return trend([(short_date(week.monday), week.score) for week in dashboard.trend], dashboard.pass_mark)


@register.filter
def names(people: Iterable[object]) -> str:
    return listed(people, most=MOST_NAMED)


@register.filter
def grouped_changes(decision: Decision) -> list[MarkChange]:
    """One for each mark and change of verdict, which names all whom it touches."""
    groups = defaultdict(list)
    for change in decision.mark_changes:
        groups[replace(change, key="", name="")].append(change.name)
    return [replace(change, name=names(people)) for change, people in groups.items()]


@register.filter
def tone(verdict: str) -> str:
    """The colour of a badge for a verdict, a seat's state or a sitting's outcome."""
    return _TONES.get(verdict, "")


@register.simple_tag
def verdict_rows(decision: Decision, exam: str = "") -> SafeString:
    """Built here, since a template is slow over a thousand people. With an exam's slug, names are links."""
    row = (
        '<li><strong>{}</strong><span><span class="badge {}">{}</span></span>'
        '<span class="small seat {}">{}</span><span class="small">{} {}</span></li>'
    )
    return format_html_join(
        "",
        row,
        (
            (
                _linked(each, exam) if exam else each.name,
                *(tone(each.verdict), each.verdict.label, each.seat, each.seat_label, each.reason, each.warning),
            )
            for each in decision.people
        ),
    )


def _linked(advice: Advice, exam: str) -> SafeString:
    return format_html(
        '<a class="plain-link" href="{}?exam={}">{}</a>', address("person-readiness", advice.key), exam, advice.name
    )
