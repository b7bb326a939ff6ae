"""What a new installation still needs."""

from dataclasses import dataclass

from django.conf import settings

from blueprints.models import Exam
from eightseats.accounts.models import Invitation, Person, Site, Team


@dataclass(frozen=True)
class Checklist:
    site: Site
    mail_enabled: bool
    has_address: bool
    mail_tested: bool
    has_exam: bool
    has_team: bool
    has_invited: bool

    @property
    def steps(self) -> int:
        return 5 if self.mail_enabled else 4

    @property
    def done(self) -> int:
        return sum((self.has_address, self.mail_tested, self.has_exam, self.has_team, self.has_invited))

    @property
    def usable(self) -> bool:
        """Mail is optional, since the inbox works without it."""
        return self.site.demo or (self.has_address and self.has_exam and self.has_team and self.has_invited)


def checklist() -> Checklist:
    site = Site.load()
    return Checklist(
        site=site,
        mail_enabled=settings.MAIL_ENABLED,
        has_address=bool(site.address),
        mail_tested=settings.MAIL_ENABLED and site.mail_tested_at is not None,
        has_exam=Exam.objects.exists(),
        has_team=Team.objects.exists(),
        has_invited=Invitation.objects.exclude(email="").exists() or Person.objects.count() > 1,
    )
