"""What a forecast is made from and what it says, as plain data."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum

from assessments.evidence.core.chances import GAP_PRIOR
from blueprints.core.guide import Domain
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.wording import listed

ASSUMED_MARK = 0.7
ASSUMED_QUESTIONS = 60
LOW_MARK, HIGH_MARK = 0.65, 0.75
ENOUGH_ANSWERS = 40
# By then an answer no longer vouches for anyone, and a question left alone for as long is new again.
STALE = timedelta(days=180)
NEEDS_LABS = 0.5  # the hands-on share from which questions alone can't make anyone ready


@dataclass(frozen=True)
class Exam:
    """`pass_mark` is a share of the questions. A scaled mark is not one: leave the assumed mark in its place."""

    domains: tuple[Domain, ...]
    questions: int = ASSUMED_QUESTIONS
    pass_mark: float = ASSUMED_MARK
    has_bank: bool = True  # one that can give enough answers


@dataclass(frozen=True, slots=True)
class Answer:
    """One sight of an item, scored from 0 to 1. `objectives` are the codes that the item is mapped to today."""

    item: str
    objectives: tuple[str, ...]
    score: float
    at: datetime


@dataclass(frozen=True)
class PracticeExam:
    """A practice exam taken elsewhere. `score` is the share of right answers."""

    questions: int
    score: float
    at: datetime


@dataclass(frozen=True)
class Calibration:
    """What everyone's answers and results say about one exam, in logits. The defaults serve until the first fit.

    `Calibration(**json.loads(json.dumps(asdict(calibration))))` gives it back. A forecast reads only the `items` that
    its learner has answered.
    """

    items: dict[str, list[float]] = field(default_factory=dict)  # key: [difficulty, variance of that estimate]
    domain_means: dict[str, float] = field(default_factory=dict)  # by title
    mean: float = 0.5
    mean_variance: float = 0.6**2
    general_variance: float = 0.8**2
    domain_variance: float = 0.35**2
    item_variance: float = 1.0
    gap_weights: list[float] = field(default_factory=lambda: list(GAP_PRIOR))  # one for each of chances.GAPS
    results: int = 0  # how many real results the gap rests on


class Standing(StrEnum):
    SHOWN = "shown"
    PARTLY = "partly"
    GAP = "gap"


@dataclass(frozen=True)
class DomainMastery:
    """`share` is a percentage of the exam; `mastery` is the share of unseen bank questions expected to be right."""

    title: str
    share: float
    mastery: float
    answers: int


@dataclass(frozen=True)
class ObjectiveMastery:
    code: str
    share: float
    mastery: float
    answers: int
    standing: Standing


@dataclass(frozen=True)
class Gain:
    """An objective to study next, and the chance of passing once it alone is mastered."""

    code: str
    chance: float


@dataclass(frozen=True)
class Forecast:
    """One learner's outlook if they sat the exam now. Chances and scores run from 0 to 1; answers are first sights."""

    chance: float
    score: float
    score_low: float
    score_high: float
    chance_at_65: float
    chance_at_75: float
    chance_by_gap: tuple[float, ...]  # one for each of chances.GAPS
    enough: bool
    answers: int
    level: float  # the expected score on our bank, in logits
    spread: float  # the standard deviation of `level`
    practised: int | None = None  # the questions of recent practice exams, where those stand in for a bank
    domains: tuple[DomainMastery, ...] = ()
    objectives: tuple[ObjectiveMastery, ...] = ()
    gains: tuple[Gain, ...] = ()

    @property
    def shortfall(self) -> str:
        """Empty when there is enough evidence."""
        untouched = (domain.title for domain in self.domains if domain.share and not domain.answers)
        return "" if self.enough else shortfall(self.answers, self.practised, untouched)

    @property
    def personal_gaps(self) -> list[ObjectiveMastery]:
        """The objectives not yet shown, the one with the most of the exam to win first."""
        gaps = [objective for objective in self.objectives if objective.standing != Standing.SHOWN]
        return sorted(gaps, key=lambda gap: -gap.share * (1 - gap.mastery))


def shortfall(answers: int = 0, practised: int | None = None, untouched: Iterable[str] = ()) -> str:
    """What evidence is missing, as a phrase."""
    if practised is not None:
        return _("{count} of the {needed} practice exam questions needed").format(
            count=practised, needed=ENOUGH_ANSWERS
        )
    if answers >= ENOUGH_ANSWERS:
        return _("no answers yet in {domains}").format(domains=listed(untouched))
    if answers:
        return _("{count} of the {needed} first-sight answers needed").format(count=answers, needed=ENOUGH_ANSWERS)
    return _("no answers yet")


@dataclass(frozen=True)
class Result:
    """A real sitting. `forecast` is the one frozen at booking; without it, the result says nothing about the gap."""

    passed: bool
    at: datetime
    forecast: Forecast | None = None
    score: float | None = None
    scaled: bool = False

    @property
    def share_right(self) -> float | None:
        """A scaled score, such as 720 of 1,000, is no share of the questions: only pass or fail counts."""
        return None if self.scaled or self.score is None or not 0 <= self.score <= 1 else self.score
