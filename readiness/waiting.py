"""The work that waits for a lead: deliverables to review, and lab scores to confirm."""

from dataclasses import dataclass
from datetime import datetime

from eightseats.accounts.models import Person
from eightseats.foundation.addresses import address
from eightseats.foundation.core.language import gettext as _
from readiness import lookups
from readiness.members import Roll

MOST_LISTED = 6


@dataclass(frozen=True)
class Work:
    name: str
    kind: str
    title: str
    since: datetime
    url: str


@dataclass(frozen=True)
class Waiting:
    count: int
    oldest: list[Work]


def waiting_for(viewer: Person, roll: Roll) -> Waiting:
    """Nobody vouches for their own work."""
    deliverable, lab = _("Deliverable"), _("Lab scores")
    found = [(at, pk, deliverable, name or text, "task-detail", task) for at, pk, task, name, text in roll.hand_ins]
    found += [(at, pk, lab, title, "lab-run-detail", run) for at, pk, run, title in roll.look_up(lookups.labs)]
    found = sorted(each for each in found if each[1] != viewer.pk and each[1] in roll.members)
    oldest = [
        Work(roll.members[pk].name, kind, title, at, address(route, key))
        for at, pk, kind, title, route, key in found[:MOST_LISTED]
    ]
    return Waiting(len(found), oldest)
