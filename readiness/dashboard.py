"""The team's page: who is ready, and who needs their lead."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from django.db.models import Count, QuerySet, Sum
from django.utils.translation import gettext_lazy as _

from assessments.evidence import terms
from assessments.evidence.core.records import ASSUMED_MARK
from assessments.evidence.models import WeeklyForecast
from blueprints.core.blueprint import WeightedDomain, WeightedObjective
from blueprints.models import Exam
from courses.coverage import percent_taught
from eightseats.accounts.models import Person, Team
from eightseats.foundation.queries import compiled
from readiness.chasing import Diagnostic, diagnostic_of
from readiness.core.trend import TrendPoint, WeekTotals, trend
from readiness.lookups import learner_ids
from readiness.members import Member, Roll, mean_shown
from readiness.models import Memo
from readiness.waiting import Waiting, waiting_for

WEAKEST = 6
MOST_CONCERNS = 12
LATEST_MEMOS = 5
TREND = timedelta(weeks=12)

FILTERS: dict[str, tuple[Any, Callable[[Member], object]]] = {
    "all": (_("Everyone"), bool),
    "attention": (_("Needs attention"), lambda member: member.concerns),
    "ready": (_("Ready"), lambda member: member.ready and not member.certified),
    "not_ready": (_("Not ready"), lambda member: not member.ready and not member.certified),
    "unknown": (_("No forecast"), lambda member: member.chance is None),
    "certified": (_("Certified"), lambda member: member.certified),
}
SORTS = {"chance": _("Likeliest first"), "name": _("Name"), "quiet": _("Quiet for longest")}


@dataclass(frozen=True)
class Selection:
    """`sort` is one of SORTS, or a domain's number, which puts its strongest first."""

    name: str = ""
    show: str = "all"
    sort: str = "chance"


@dataclass(frozen=True)
class TeamGap:
    objective: WeightedObjective
    shown_by: int


@dataclass(frozen=True)
class SoleKnowledge:
    """Objectives that nobody else in the team has shown, and the percentage of the exam that they make."""

    name: str
    objectives: list[WeightedObjective]
    share: float


@dataclass(frozen=True)
class Summary:
    """`ready` leaves out those who are certified."""

    people: int
    ready: int
    certified: int
    with_forecast: int
    needing_attention: int
    team_has_shown: float


@dataclass(frozen=True)
class Dashboard:
    """`rows` follow the selection. `needing_attention` has the first few, or all when the selection shows only them."""

    team: Team
    exam: Exam
    domains: tuple[WeightedDomain, ...]
    summary: Summary
    selection: Selection
    rows: list[Member]
    needing_attention: list[Member]
    waiting: Waiting
    pass_mark: float
    pass_mark_assumed: bool
    courses_carry: float
    weakest: list[TeamGap]
    only_one_knows: list[SoleKnowledge]
    trend: list[TrendPoint]
    diagnostic: Diagnostic | None
    memos: list[Memo]


def dashboard_of(team: Team, exam: Exam, selection: Selection, viewer: Person, *, now: datetime) -> Dashboard:
    roll = Roll(team, exam, now=now)
    members, mark = list(roll.members.values()), terms.pass_mark(roll.revision)
    gaps = [TeamGap(objective, count) for objective, count in roll.shown_by() if count < len(members)]
    weeks = map(WeekTotals._make, _weeks(team.pk, exam.pk, roll.today - TREND))
    concerned = [member for member in members if member.concerns]
    return Dashboard(
        team=team,
        exam=exam,
        domains=roll.revision.blueprint.domains,
        summary=summary_of(members),
        selection=selection,
        rows=selected(members, selection, now),
        needing_attention=concerned if selection.show == "attention" else concerned[:MOST_CONCERNS],
        waiting=waiting_for(viewer, roll),
        pass_mark=mark or ASSUMED_MARK,
        pass_mark_assumed=mark is None,
        courses_carry=percent_taught(roll.revision),
        weakest=sorted(gaps, key=lambda gap: -gap.objective.share * (len(members) - gap.shown_by))[:WEAKEST],
        only_one_knows=_sole_knowledge(roll, gaps),
        trend=trend(weeks, [member.score for member in members if member.score is not None]),
        diagnostic=None if roll.all_measured else diagnostic_of(team, exam, today=viewer.today(now), now=now),
        memos=_memos(team.pk, exam.pk),
    )


def summary_of(members: list[Member]) -> Summary:
    return Summary(
        people=len(members),
        ready=sum(member.ready and not member.certified for member in members),
        certified=sum(member.certified for member in members),
        with_forecast=sum(member.chance is not None for member in members),
        needing_attention=sum(bool(member.concerns) for member in members),
        team_has_shown=mean_shown(members),
    )


def selected(members: list[Member], selection: Selection, now: datetime) -> list[Member]:
    """They arrive with the likeliest first, which settles every tie."""
    name, sort = selection.name.casefold(), selection.sort
    rows = [member for member in filter(FILTERS[selection.show][1], members) if name in member.name.casefold()]
    if sort == "name":
        rows.sort(key=lambda member: member.name.casefold())
    elif sort == "quiet":
        rows.sort(key=lambda member: (bool(member.last_answer_at), member.last_answer_at or now))
    elif sort.isdecimal() and rows and int(sort) <= len(rows[0].mastery):
        rows.sort(key=lambda member: -(member.mastery[int(sort) - 1] or 0))
    return rows


def _sole_knowledge(roll: Roll, gaps: list[TeamGap]) -> list[SoleKnowledge]:
    known = defaultdict(list)
    for gap in gaps:
        if gap.shown_by == 1:
            known[roll.first_to_show(gap.objective)].append(gap.objective)
    found = [
        SoleKnowledge(roll.members[pk].name, objectives, sum(each.share for each in objectives))
        for pk, objectives in known.items()
    ]
    return sorted(found, key=lambda each: -each.share)


@compiled
def _weeks(team: int, exam: int, since: date) -> QuerySet[Any, Any]:
    rows = WeeklyForecast.objects.filter(person__in=learner_ids(team), exam=exam, monday__gte=since).order_by()
    return rows.values_list("monday").annotate(people=Count("*"), returning=Count("change"), total=Sum("change"))


@compiled
def _memos(team: int, exam: int) -> QuerySet[Memo]:
    return Memo.objects.listed().filter(team=team, revision__exam=exam)[:LATEST_MEMOS]
