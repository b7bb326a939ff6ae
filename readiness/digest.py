"""The lead's part of the weekly message: who needs attention."""

from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from eightseats.accounts.models import Team
from eightseats.notices.models import Section
from readiness.members import Roll, usual_exam

MOST_PEOPLE = 10


def section(team: Team, *, now: datetime) -> Section | None:
    exam = usual_exam(team)
    members = Roll(team, exam, now=now).members.values() if exam else ()
    if not members:
        return None
    concerned = [member for member in members if member.concerns]
    lines = [f"{member.name}. {' '.join(member.concerns)}" for member in concerned[:MOST_PEOPLE]]
    if len(concerned) > MOST_PEOPLE:
        lines.append(_("And {count} more.").format(count=len(concerned) - MOST_PEOPLE))
    heading = ngettext(
        "{team}: {count} of {people} needs attention for {exam}",
        "{team}: {count} of {people} need attention for {exam}",
        len(concerned),
    ).format(team=team, count=len(concerned), people=len(members), exam=exam)
    return Section(heading, tuple(lines or [_("Everyone is on track.")]))
