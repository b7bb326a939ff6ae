"""Several teams on one page."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from blueprints.core.blueprint import WeightedDomain
from blueprints.models import Exam
from eightseats.accounts.models import Membership, Team
from readiness.dashboard import Summary, summary_of
from readiness.lookups import Ids
from readiness.members import Member, Roll


@dataclass(frozen=True)
class TeamRow:
    """`mastery` is the mean in each domain of those who have answered in it, from 0 to 1."""

    team: Team
    summary: Summary
    mastery: list[float | None]


@dataclass(frozen=True)
class Comparison:
    exam: Exam
    domains: tuple[WeightedDomain, ...]
    teams: list[TeamRow]


def learners_of(teams: Sequence[Team]) -> Ids:
    return Membership.objects.filter(team__in=teams, learns=True).values("person")


def members_by_team(teams: Sequence[Team], exam: Exam, *, now: datetime) -> dict[Team, list[Member]]:
    """The likeliest to pass first."""
    memberships = Membership.objects.filter(team__in=teams, learns=True).order_by()
    by_id: dict[int, list[Member]] = {team.pk: [] for team in teams}
    teams_of = defaultdict(list)
    for person, team in memberships.values_list("person", "team"):
        teams_of[person].append(team)
    for person, member in Roll(learners_of(teams), exam, now=now).members.items():
        for team in teams_of[person]:
            by_id[team].append(member)
    return {team: by_id[team.pk] for team in teams}


def compare(teams: Sequence[Team], exam: Exam, *, now: datetime) -> Comparison:
    domains, by_team = exam.revision_on(now.date()).blueprint.domains, members_by_team(teams, exam, now=now)
    return Comparison(exam, domains, [_row(team, members, len(domains)) for team, members in by_team.items()])


def _row(team: Team, members: list[Member], domains: int) -> TeamRow:
    columns = ([at for each in members if (at := each.mastery[index]) is not None] for index in range(domains))
    return TeamRow(team, summary_of(members), [fmean(column) / 100 if column else None for column in columns])
