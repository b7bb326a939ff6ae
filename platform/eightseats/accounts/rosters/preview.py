"""Reading a roster, and saying what each row would do. A second import of it adds nobody."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Q
from django.utils.translation import gettext as _

from eightseats.accounts import invitations
from eightseats.accounts.core.parsing import roster_as_json
from eightseats.accounts.core.roster import Entry, Roster
from eightseats.accounts.models import Invitation, Membership, Person, Role, RosterImport, RosterLine, Site, Team
from eightseats.foundation.core.isolation import isolated
from eightseats.foundation.core.plain import from_plain
from eightseats.jobs.models import Job

BATCH = 500
Outcome = RosterLine.Outcome


@dataclass(frozen=True)
class RosterSummary:
    """The counts say what the rows will do and, once the job is done, what they did.

    `open` counts the invitations that can still be accepted, and `unmailed` those of them that no mail has carried.
    """

    roster: RosterImport
    job: Job | None
    rows: int
    changes: int
    invited: int
    joined: int
    skipped: int
    open: int
    unmailed: int
    new_teams: list[str]
    warnings: list[str]


def preview(*, data: bytes, team: Team | None, now: datetime) -> RosterImport:
    """`team` is for the rows that name none."""
    read = from_plain(Roster, json.loads(isolated(roster_as_json, data)))
    roster = RosterImport.objects.create(warnings=list(read.warnings), created_at=now)
    known = teams_by_name()
    named: dict[str, str] = {}
    for start in range(0, len(read.entries), BATCH):
        lines = [_line(entry, roster, team) for entry in read.entries[start : start + BATCH]]
        decide(lines, known, now=now)
        RosterLine.objects.bulk_create(lines)
        for line in lines:
            if line.team and line.outcome != Outcome.SKIP:
                named.setdefault(line.team.casefold(), line.team)
    roster.new_teams = [name for key, name in named.items() if key not in known]
    roster.save(update_fields=["new_teams"])
    return roster


def summary(roster: RosterImport, *, now: datetime) -> RosterSummary:
    each = {outcome: Count("pk", filter=Q(outcome=outcome)) for outcome in Outcome.values}
    counts = roster.lines.aggregate(rows=Count("pk"), **each)
    usable = Invitation.objects.usable(now).values("email")
    waiting = roster.lines.filter(outcome=Outcome.INVITE, done=True, email__in=usable).aggregate(
        open=Count("pk"), by_hand=Count("pk", filter=Q(unmailed=True))
    )
    has_links = waiting["open"] if roster.job else counts[Outcome.INVITE]
    return RosterSummary(
        roster=roster,
        job=roster.job,
        rows=counts["rows"],
        changes=counts["rows"] - counts[Outcome.SKIP],
        invited=counts[Outcome.INVITE],
        joined=counts[Outcome.JOIN],
        skipped=counts[Outcome.SKIP],
        open=waiting["open"],
        unmailed=waiting["by_hand"],
        new_teams=roster.new_teams,
        warnings=[*roster.warnings, *(invitations.delivery_warnings(Site.load()) if has_links else [])],
    )


def teams_by_name() -> dict[str, Team]:
    return {team.name.casefold(): team for team in Team.objects.all()}


def decide(lines: Sequence[RosterLine], teams: dict[str, Team], *, now: datetime) -> None:
    """Set the outcome of one batch from who is here already. A row that is skipped stays so."""
    lines = [line for line in lines if line.outcome != Outcome.SKIP]
    emails, site = [line.email for line in lines], Site.load()
    active = dict(Person.objects.filter(email__in=emails).order_by().values_list("email", "is_active"))
    invited = set(Invitation.objects.usable(now).filter(email__in=emails).values_list("email", flat=True))
    members = set(Membership.objects.filter(person__email__in=emails).order_by().values_list("person__email", "team"))
    for line in lines:
        team = teams.get(line.team.casefold())
        line.outcome, line.remark = Outcome.SKIP, ""
        if active.get(line.email) is False:
            line.remark = _("is deactivated here")
        elif line.email in active and line.team and (line.email, team and team.pk) not in members:
            line.outcome, line.remark = Outcome.JOIN, _("has an account")
        elif line.email in active:
            line.remark = _("already has an account")
        elif line.email in invited:
            line.remark = _("already invited")
        elif not site.allows(line.email):
            line.remark = _("not in an allowed domain")
        elif line.role == Role.LEAD and not line.team:
            line.remark = _("a lead needs a team")
        else:
            line.outcome = Outcome.INVITE


def discard_old(*, now: datetime) -> None:
    """Periodic. A roster is kept while its invitations may last."""
    RosterImport.objects.filter(created_at__lt=now - 2 * invitations.VALID_FOR).delete()


def _line(entry: Entry, roster: RosterImport, usual: Team | None) -> RosterLine:
    person = entry.person
    return RosterLine(
        roster=roster,
        where=entry.where,
        email=person.email[:300],
        name=person.name[:300],
        team=(person.team or (usual.name if usual else ""))[:300],
        role=person.role,
        outcome=Outcome.SKIP if entry.skipped else Outcome.INVITE,
        remark=entry.skipped,
    )
