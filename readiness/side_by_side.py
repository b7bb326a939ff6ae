"""Several teams on one page."""

from collections import defaultdict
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


def learners_of(teams: list[Team]) -> Ids:
    return Membership.objects.filter(team__in=teams, learns=True).order_by().values_list("person")


def compare(teams: list[Team], exam: Exam, *, now: datetime) -> Comparison:
    roll, by_team = Roll(learners_of(teams), exam, now=now), defaultdict(list)
    for person, team in Membership.objects.filter(team__in=teams, learns=True).order_by().values_list("person", "team"):
        if person in roll.members:
            by_team[team].append(roll.members[person])
    domains = roll.revision.blueprint.domains
    return Comparison(exam, domains, [_row(team, by_team[team.pk], len(domains)) for team in teams])


def _row(team: Team, members: list[Member], domains: int) -> TeamRow:
    columns = ([at for each in members if (at := each.mastery[index]) is not None] for index in range(domains))
    return TeamRow(team, summary_of(members), [fmean(column) / 100 if column else None for column in columns])
