"""The rows of the team's heat map. A template would spend more on a thousand of them than all the rest of the page."""

from functools import lru_cache
from html import escape
from uuid import UUID

from django import template
from django.utils.safestring import SafeString

from assessments.evidence.core.chances import in_words
from eightseats.foundation.addresses import address
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.templatetags.charts import heat
from readiness.dashboard import Dashboard
from readiness.members import Member

register = template.Library()

_CELLS = {None: '<td class="heat">–</td>'} | {at: f'<td class="heat {heat(at / 100)}">{at}%</td>' for at in range(101)}
_ANYONE = UUID(int=0)


@register.simple_tag
def heat_rows(page: Dashboard) -> SafeString:
    """Every text that goes in is escaped here."""
    before, after = f"{address('person-readiness', _ANYONE)}?exam={escape(page.exam.slug)}".split(str(_ANYONE))
    badges = "", f' <span class="badge">{escape(_("simulated"))}</span>'
    label, mark = escape(_("{low} to {high}")), round(100 * page.pass_mark)
    words = [escape(in_words(tenths / 10)) for tenths in range(11)]
    rows = []
    for member in page.rows:
        if member.chance is None or member.certified:
            standing = escape(_standing(member, page))
        else:
            standing = words[int(10 * member.chance + 0.5)]
        rows.append(
            f'<tr><th scope="row"><a href="{before}{member.uuid}{after}">{escape(member.name)}</a>'
            f"{badges[member.simulated]}</th><td>{standing}</td>"
            f"<td>{_interval(member.score_low, round(member.score or 0, 2), member.score_high, mark, label)}</td>"
            f"{''.join([_CELLS[each] for each in member.mastery])}</tr>"
        )
    return SafeString("".join(rows))


def _standing(member: Member, page: Dashboard) -> str:
    if member.certified:
        return _("certified")
    if page.exam.hands_on_share == 100:
        return _("{count} of {all} domains confirmed").format(count=member.confirmed_domains, all=len(page.domains))
    return _("sits {exam}").format(exam=member.other_exam) if member.other_exam else _("no forecast")


@lru_cache(maxsize=4096)
def _interval(low: float | None, score: float, high: float | None, mark: int, label: str) -> str:
    """The shared chart in a third of its bytes: the style sheet draws the track."""
    if low is None or high is None:
        return ""
    text = label.format(low=f"{low:.0%}", high=f"{high:.0%}")
    return (
        f'<svg role="img" aria-label="{text}">'
        f'<rect x="{low:.0%}" y="7" width="{high - low:.0%}" height="8" rx="4"/>'
        f'<circle cx="{score:.0%}" cy="11" r="4.5"/><line x1="{mark}%" x2="{mark}%" y2="22"/></svg>'
    )
