"""The short messages that this app sends to learners and their leads."""

from datetime import datetime

from django.utils.translation import gettext as _

from eightseats.accounts.models import Person, Team
from eightseats.foundation.addresses import address
from eightseats.notices.models import Section
from eightseats.notices.outbox import notify


def tell(person: Person, subject: str, *lines: str, key: str, link: tuple[str, str], now: datetime) -> None:
    """`link` is the button's label and path. Write it all inside `person.reading()`."""
    action, path = link
    sections = [Section(subject, tuple(filter(None, lines)))]
    notify(person=person, key=key, subject=subject, sections=sections, action=action, path=path, now=now)


def leads_of(team: Team) -> list[Person]:
    return list(Person.objects.filter(memberships__team=team, memberships__leads=True, is_active=True))


def leads_over(learner: Person) -> list[tuple[Team, Person]]:
    """Each team that they learn in, with each of its leads."""
    teams = Team.objects.filter(memberships__person=learner, memberships__learns=True)
    return [(team, lead) for team in teams for lead in leads_of(team)]


def own_credentials() -> tuple[str, str]:
    return _("Open your seats and certificates"), address("own-credentials")


def team_credentials(team: Team) -> tuple[str, str]:
    return _("Open the team's credentials"), address("team-credentials", team.slug)
