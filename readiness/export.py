"""The team's page as rows for a spreadsheet."""

from collections.abc import Iterator
from datetime import datetime
from itertools import chain

from django.utils.translation import gettext as _

from blueprints.models import Exam
from eightseats.accounts.models import Team
from readiness.dashboard import Selection, selected
from readiness.members import Member, Roll


def as_table(team: Team, exam: Exam, selection: Selection, *, now: datetime) -> Iterator[list[object]]:
    """The selected people under a header, with every figure as a whole percentage. Rows are made as they are read."""
    roll = Roll(team, exam, now=now)
    domains = [domain.title for domain in roll.revision.blueprint.domains]
    figures = [_("Chance"), _("Score"), _("Score from"), _("Score to"), *domains, _("Shown")]
    header: list[object] = [_("Name"), _("E-mail"), _("Exam"), _("Certified"), _("Ready"), _("Answers")]
    header += [*(f"{each}, %" for each in figures), _("Attention")]
    no_or_yes = _("no"), _("yes")

    def row(member: Member) -> list[object]:
        forecast = (member.chance, member.score, member.score_low, member.score_high)
        return [
            *(member.name, member.email, exam.code, no_or_yes[member.certified], no_or_yes[member.ready]),
            member.answers,
            *(None if each is None else round(100 * each) for each in forecast),
            *member.mastery,
            round(member.shown),
            " ".join(member.concerns),
        ]

    return chain([header], map(row, selected(list(roll.members.values()), selection, now)))
