"""What a seat decision says. An issued memo stores one as JSON, so every field is a plain value."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum

from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import gettext_noop


class Verdict(StrEnum):
    BOOK_NOW = "book_now"
    SIT_ASSOCIATE = "sit_associate"
    NO_SEAT_LEFT = "no_seat_left"
    CLOSE_GAPS = "close_gaps"
    TAKE_DIAGNOSTIC = "take_diagnostic"
    CANNOT_SIT_YET = "cannot_sit_yet"
    HAS_SEAT = "has_seat"
    CERTIFIED = "certified"
    EXCLUDED = "excluded"

    @property
    def label(self) -> str:
        return _(_LABELS[self])


_LABELS = {
    Verdict.BOOK_NOW: gettext_noop("Book now"),
    Verdict.SIT_ASSOCIATE: gettext_noop("Sit the associate exam instead"),
    Verdict.NO_SEAT_LEFT: gettext_noop("Ready, but no seat is left"),
    Verdict.CLOSE_GAPS: gettext_noop("Book after closing gaps"),
    Verdict.TAKE_DIAGNOSTIC: gettext_noop("Take the diagnostic first"),
    Verdict.CANNOT_SIT_YET: gettext_noop("Can't sit yet"),
    Verdict.HAS_SEAT: gettext_noop("Already has a seat"),
    Verdict.CERTIFIED: gettext_noop("Already certified"),
    Verdict.EXCLUDED: gettext_noop("Left out"),
}


class Seat(StrEnum):
    BUY = "buy"
    HOLD = "hold"
    NONE = "none"


@dataclass(frozen=True)
class Advice:
    """One person's verdict. `chance` is for `exam`, and None where the evidence supports no figure."""

    key: str
    name: str
    verdict: Verdict
    reason: str
    exam: str
    seat: Seat = Seat.NONE
    chance: float | None = None
    gaps: tuple[str, ...] = ()
    warning: str = ""
    pinned: bool = False

    @property
    def seat_label(self) -> str:
        text = (
            _("Buy {exam}") if self.seat == Seat.BUY else _("Hold {exam}") if self.seat == Seat.HOLD else _("No seat")
        )
        return text.format(exam=self.exam)


@dataclass(frozen=True)
class Seats:
    exam: str
    count: int
    cost: Decimal


@dataclass(frozen=True)
class Line:
    """One of the order's three lines. `text` says all of it in a sentence."""

    text: str
    count: int
    cost: Decimal
    by_exam: tuple[Seats, ...] = ()


@dataclass(frozen=True)
class Outlook:
    """What a purchase should bring. `passes_low` and `passes_high` bound the central 80%.

    The passes, and the cost for each, leave out the `unforecast` seats: those for a wholly hands-on exam or for someone
    with too little evidence. They are None when no seat has a forecast.
    """

    seats: int
    cost: Decimal
    passes: float | None = None
    passes_low: int | None = None
    passes_high: int | None = None
    cost_per_pass: Decimal | None = None
    unforecast: int = 0
    target_chance: float | None = None


@dataclass(frozen=True)
class MarkChange:
    """A verdict that would differ if the pass mark were `mark` percent."""

    mark: int
    key: str
    name: str
    verdict: Verdict
    becomes: Verdict


class Destination(StrEnum):
    TEAM = "team"
    SPECIALIST = "specialist"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Route:
    """Where customer conversations about one domain of the drafted exam should go."""

    domain: str
    to: Destination
    people: tuple[str, ...]  # names, the strongest first
    evidence: str

    @property
    def goes_to(self) -> str:
        return ", ".join(self.people) or (_("A specialist") if self.to == Destination.SPECIALIST else _("Undecided"))


@dataclass(frozen=True)
class Decision:
    """`provisional` means that nobody who might sit has enough evidence yet, so the order is undecided."""

    recommendation: str
    provisional: bool
    currency: str
    buy: Line
    hold: Line
    dont_buy: Line
    recheck_on: date
    advised: Outlook
    drafted: Outlook
    people: tuple[Advice, ...]  # those with a seat first
    mark_changes: tuple[MarkChange, ...]
    routes: tuple[Route, ...]
    notes: tuple[str, ...]  # sentences on the target and on what the figures leave out
