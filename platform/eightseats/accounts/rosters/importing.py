"""Carrying out a roster as a job, in short batches. A job that was cut off goes on where it stopped."""

from collections.abc import Sequence
from datetime import datetime

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from eightseats.accounts import audit, invitations, teams
from eightseats.accounts.models import AuditEntry, Invitation, Membership, Person, Role, RosterImport, RosterLine, Team
from eightseats.accounts.rosters import links
from eightseats.accounts.rosters.preview import BATCH, Outcome, decide, teams_by_name
from eightseats.accounts.tokens import digest
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import queue
from eightseats.jobs.models import Job


@transaction.atomic
def confirm(*, roster: RosterImport, by: Person, now: datetime) -> None:
    """After a failure, confirming again does what is left."""
    row = RosterImport.objects.select_for_update().get(pk=roster.pk)
    if row.job and row.job.state != Job.State.FAILED:
        raise Refusal(_("this roster has been imported already"))
    roster.confirmed_by, roster.job = by, queue.enqueue(carry_out, roster=roster.pk, now=now)
    roster.save(update_fields=["confirmed_by", "job"])


def carry_out(*, roster: int, now: datetime) -> None:
    found = RosterImport.objects.select_related("confirmed_by").get(pk=roster)
    waiting = found.lines.filter(done=False).exclude(outcome=Outcome.SKIP)
    known, total, done, last = teams_by_name(), waiting.count(), 0, 0
    while lines := list(waiting.filter(pk__gt=last)[:BATCH]):
        queue.report(_("{done} of {total} rows").format(done=done, total=total))
        _write(lines, found, known, now)
        done, last = done + len(lines), lines[-1].pk
    if settings.MAIL_ENABLED:
        links.mail_all(found, now=now)


@transaction.atomic
def _write(lines: Sequence[RosterLine], roster: RosterImport, known: dict[str, Team], now: datetime) -> None:
    previewed = [(line.outcome, line.remark) for line in lines]
    decide(lines, known, now=now)  # someone may have joined since the preview
    changed = [line for line, was in zip(lines, previewed, strict=True) if was != (line.outcome, line.remark)]
    RosterLine.objects.bulk_update(changed, ["outcome", "remark"])
    for line in lines:
        if line.team and line.outcome != Outcome.SKIP and line.team.casefold() not in known:
            known[line.team.casefold()] = teams.create_team(name=line.team)
    _invite([line for line in lines if line.outcome == Outcome.INVITE], roster, known, now)
    joining = [line for line in lines if line.outcome == Outcome.JOIN]
    people = Person.objects.in_bulk([line.email for line in joining], field_name="email")
    members = [
        Membership(
            team=known[line.team.casefold()],
            person=people[line.email],
            leads=line.role == Role.LEAD,
            learns=line.role != Role.LEAD,
        )
        for line in joining
    ]
    teams.add_members(members, by=roster.confirmed_by, now=now)
    RosterLine.objects.filter(pk__in=[line.pk for line in lines]).update(done=True)


def _invite(lines: Sequence[RosterLine], roster: RosterImport, known: dict[str, Team], now: datetime) -> None:
    by = roster.confirmed_by
    Invitation.objects.filter(email__in=[line.email for line in lines], accepted_at=None).delete()  # the expired ones
    Invitation.objects.bulk_create(
        Invitation(
            digest=digest(links.secret_for(roster, line.email)),
            email=line.email,
            name=line.name,
            roles=[line.role],
            team=known.get(line.team.casefold()),
            invited_by=by,
            expires_at=now + invitations.VALID_FOR,
        )
        for line in lines
    )
    AuditEntry.objects.bulk_create(audit.entry(by, f"invited as {line.role}", line.email, now=now) for line in lines)
    RosterLine.objects.filter(pk__in=[line.pk for line in lines]).update(unmailed=True)
