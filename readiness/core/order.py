"""What a seat decision is made from: the order as drafted, and the people who might sit."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from assessments.evidence.core.chances import GAP_PRIOR
from assessments.evidence.core.records import Forecast
from blueprints.core.levels import Level
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.refusal import Refusal


@dataclass(frozen=True)
class Offer:
    """An exam that seats can be bought for. `gap_weights` come from its calibration."""

    code: str
    price: Decimal
    currency: str = "USD"
    level: Level = Level.PROFESSIONAL
    experience_years: float = 0
    hands_on: float = 0  # the share of the score, from 0 to 1
    requires: tuple[str, ...] = ()  # the codes of certificates that must be held first
    domains: tuple[str, ...] = ()  # titles; a wholly hands-on exam needs them, and forecasts supply them otherwise
    gap_weights: tuple[float, ...] = GAP_PRIOR
    has_bank: bool = True  # one that can give enough answers


@dataclass(frozen=True)
class Target:
    """So many people should hold an exam: by default the one drafted. Candidates who hold it already count."""

    headcount: int
    exam: str = ""
    other_holders: int = 0  # holders who are not among the candidates


@dataclass(frozen=True)
class Order:
    """Give `seats` or `budget`. The first associate exam among `others` is the one offered instead of a harder one."""

    exam: Offer
    today: date
    seats: int | None = None
    budget: Decimal | None = None
    others: tuple[Offer, ...] = ()
    sit_by: date | None = None
    least_chance: float = 0.7
    target: Target | None = None

    @property
    def offers(self) -> tuple[Offer, ...]:
        return (self.exam, *(other for other in self.others if other.code != self.exam.code))

    def offer(self, code: str) -> Offer:
        """The exam with this code or, for none, the one drafted."""
        for offer in (self.exam, *self.others):
            if code in ("", offer.code):
                return offer
        raise Refusal(_("{code} is not among the exams on offer; add it with its price").format(code=code))


@dataclass(frozen=True)
class Evidence:
    """What is known of one person for one exam."""

    forecast: Forecast | None = None
    gaps: tuple[str, ...] = ()  # personal gaps by name, heaviest first; by default the forecast's objective codes
    confirmed_domains: tuple[str, ...] = ()  # titles with a confirmed lab result or deliverable
    wait_until: date | None = None  # the first day on which a retake is allowed
    failed_on: date | None = None  # the day of their last real attempt, if they failed it
    has_seat: bool = False  # a voucher or a booking, from before this order


_NO_EVIDENCE = Evidence()


@dataclass(frozen=True)
class Candidate:
    """`key` is the caller's own handle on the person, and comes back in the decision."""

    name: str
    evidence: Mapping[str, Evidence] = field(default_factory=dict)  # by exam code
    key: str = ""
    exam: str = ""  # the code that suits their job; by default the exam drafted
    experience_years: float | None = None
    certificates: tuple[str, ...] = ()  # codes that are still valid on the date to sit by
    pinned: str = ""  # the lead's reason for giving them a seat whatever the forecast
    excluded: str = ""  # the lead's reason for leaving them out

    def evidence_for(self, offer: Offer) -> Evidence:
        return self.evidence.get(offer.code) or _NO_EVIDENCE
