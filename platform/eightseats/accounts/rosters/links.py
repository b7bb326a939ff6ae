"""Getting a roster's invitations to its people: by mail, or as a file for the admin to pass on."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from eightseats.accounts import audit, invitations
from eightseats.accounts.models import Invitation, Person, RosterImport, RosterLine, Site
from eightseats.accounts.rosters.preview import BATCH
from eightseats.accounts.tokens import digest
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.spreadsheet import to_csv
from eightseats.jobs import queue

FAILURES_IN_A_ROW = 20  # then it is the mail server, and not the addresses


def secret_for(roster: RosterImport, email: str) -> str:
    """Derived from SECRET_KEY, so that a link can be given again though the database holds only its hash."""
    return salted_hmac("eightseats.roster", f"{roster.uuid}:{email}", algorithm="sha256").hexdigest()[:48]


def as_csv(roster: RosterImport, *, by: Person, now: datetime) -> bytes:
    """The links that still work."""
    audit.record(by, "downloaded the invitation links", roster, now=now)
    lines = _open(roster, roster.lines.filter(outcome=RosterLine.Outcome.INVITE), now)
    rows = [[line.email, line.name, line.team, line.link] for line, _invitation in lines]
    return to_csv([["email", "name", "team", "link"], *rows]).encode()


def mail_all(roster: RosterImport, *, now: datetime) -> None:
    unmailed = roster.lines.filter(unmailed=True)
    total, failed, in_a_row, cause = unmailed.count(), 0, 0, ""
    for tried, (line, invitation) in enumerate(_open(roster, unmailed, now)):
        queue.report(_("{done} of {total} invitations mailed").format(done=tried - failed, total=total))
        try:
            invitations.mail_invitation(invitation, line.link)
        except Refusal as refusal:
            failed, in_a_row, cause = failed + 1, in_a_row + 1, refusal.cause
            if in_a_row == FAILURES_IN_A_ROW:
                raise Refusal(_("mailing was stopped, because {cause}").format(cause=cause)) from refusal
        else:
            in_a_row = 0
            unmailed.filter(pk=line.pk).update(unmailed=False)
    if failed:
        said = ngettext(
            "{n} invitation was not mailed, because {cause}", "{n} invitations were not mailed, because {cause}", failed
        )
        raise Refusal(said.format(n=failed, cause=cause))


def attach(roster: RosterImport, lines: Sequence[RosterLine], *, now: datetime) -> list[tuple[RosterLine, Invitation]]:
    """Give a `link` to each line whose invitation is still open."""
    site, secrets = Site.load(), [secret_for(roster, line.email) for line in lines]
    usable = Invitation.objects.usable(now).select_related("team", "invited_by")
    found, pairs = usable.in_bulk([digest(secret) for secret in secrets], field_name="digest"), []
    for line, secret in zip(lines, secrets, strict=True):
        if invitation := found.get(digest(secret)):
            line.link = site.link(reverse("join", args=[secret]))
            pairs.append((line, invitation))
    return pairs


def _open(roster: RosterImport, lines: QuerySet[RosterLine], now: datetime) -> Iterator[tuple[RosterLine, Invitation]]:
    last = 0
    while batch := list(lines.filter(pk__gt=last)[:BATCH]):
        yield from attach(roster, batch, now=now)
        last = batch[-1].pk
