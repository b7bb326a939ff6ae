"""The lead's part of the weekly message: who needs attention."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import Count
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from blueprints.models import Exam
from eightseats.accounts.models import Membership, Team
from eightseats.notices.models import Section
from readiness.members import Member, Roll, all_exams, usual_exam
from readiness.side_by_side import members_by_team

MOST_PEOPLE = 10


def section(team: Team, *, now: datetime) -> Section | None:
    exam = usual_exam(team)
    members = list(Roll(team, exam, now=now).members.values()) if exam else []
    return _section(team, exam, members) if exam and members else None


def sections(teams: Sequence[Team], *, now: datetime) -> dict[Team, Section]:
    """For those that have learners, in a number of queries that follows their exams and not the teams."""
    if len(teams) < 2:
        return {team: only for team in teams if (only := section(team, now=now))}
    learners = Membership.objects.filter(team__in=teams, learns=True).order_by()
    takers = learners.values_list("team", "person__enrolments__exam").annotate(Count("pk"))
    counts, exams = {(team, exam): count for team, exam, count in takers}, all_exams()

    def most_chosen(team: Team) -> Exam:
        return max(exams, key=lambda exam: counts.get((team.pk, exam.pk), 0))

    usual = {team: most_chosen(team) for team in teams if exams}
    found = {}
    for exam in set(usual.values()):
        theirs = [team for team in usual if usual[team] == exam]
        for team, members in members_by_team(theirs, exam, now=now).items():
            if members:
                found[team] = _section(team, exam, members)
    return {team: found[team] for team in teams if team in found}


def _section(team: Team, exam: Exam, members: list[Member]) -> Section:
    concerned = [member for member in members if member.concerns]
    lines = [f"{member.name}. {' '.join(member.concerns)}" for member in concerned[:MOST_PEOPLE]]
    if len(concerned) > MOST_PEOPLE:
        lines.append(_("And {count} more.").format(count=len(concerned) - MOST_PEOPLE))
    heading = ngettext(
        "{team}: {count} of {people} needs attention for {exam}",
        "{team}: {count} of {people} need attention for {exam}",
        len(concerned),
    ).format(team=team, count=len(concerned), people=len(members), exam=exam)
    return Section(heading, tuple(lines or [_("Nobody is stalled, behind their plan or waiting for you.")]))
