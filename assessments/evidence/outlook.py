"""A learner's forecast and mastery as screens show them."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from assessments.evidence import forecasts, terms
from assessments.evidence.bank import Bank, bank_of
from assessments.evidence.core.chances import in_words
from assessments.evidence.core.records import ASSUMED_MARK, ENOUGH_ANSWERS, NEEDS_LABS, Standing, shortfall
from assessments.evidence.models import Forecast
from blueprints.core.blueprint import WeightedObjective
from blueprints.enrolments import revision_for
from blueprints.models import Exam, Revision
from eightseats.accounts.models import Person
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext

READY = 0.7


@dataclass(frozen=True)
class Chance:
    """The chance of passing today, and the 80% range of the score."""

    value: float
    words: str
    score: float
    score_low: float
    score_high: float


@dataclass(frozen=True)
class ObjectiveOutlook:
    """`mastery` is empty where they have answered nothing."""

    objective: WeightedObjective
    standing: Standing
    answers: int
    mastery: float | None


@dataclass(frozen=True)
class DomainOutlook:
    title: str
    share: float
    answers: int
    mastery: float | None
    objectives: list[ObjectiveOutlook]
    confirmed: bool = False  # whether a lead has confirmed hands-on work in it


@dataclass(frozen=True)
class Lift:
    """The chance of passing once this objective alone is mastered."""

    objective: WeightedObjective
    chance: float
    points: int  # added to the chance, of 100


@dataclass(frozen=True)
class Outlook:
    """With too little evidence there is no `chance`, and `shortfall` says what is missing."""

    chance: Chance | None
    shortfall: str
    answers: int
    last_answer_at: datetime | None
    pass_mark: float
    pass_mark_assumed: bool
    hands_on_share: int
    shown: float  # the percentage of the exam that they have shown that they know
    domains: list[DomainOutlook]
    lifts: list[Lift] = field(default_factory=list)  # what would raise the chance most, the best first
    bank: Bank = Bank.FULL  # looked up only for one learner who has no chance yet

    @property
    def basis(self) -> str:
        """What the chance rests on, in two or three sentences."""
        if not self.chance:
            return ""
        from_answers = ngettext(
            "From {count} first-sight answer, the score would be {low} to {high} in 8 cases of 10.",
            "From {count} first-sight answers, the score would be {low} to {high} in 8 cases of 10.",
            self.answers,
        )
        from_elsewhere = _("From practice exams taken elsewhere, the score would be {low} to {high} in 8 cases of 10.")
        assumed, known = _("The pass mark of {mark} is assumed."), _("The pass mark of {mark} is the vendor's.")
        parts = [from_answers if self.answers >= ENOUGH_ANSWERS else from_elsewhere]
        parts.append(assumed if self.pass_mark_assumed else known)
        if self.hands_on_share:
            parts.append(_("This covers the questions only; {share} of the exam is hands-on."))
        shares = {"low": self.chance.score_low, "high": self.chance.score_high, "mark": self.pass_mark}
        percents = {name: f"{share:.0%}" for name, share in shares.items()}
        return " ".join(parts).format(count=self.answers, share=f"{self.hands_on_share}%", **percents)

    @property
    def lacks_labs(self) -> bool:
        """Whether confirmed hands-on work is still needed before a booking is advised."""
        return lacks_labs(self.hands_on_share, sum(domain.confirmed for domain in self.domains), len(self.domains))

    @property
    def ready(self) -> bool:
        likely = self.chance is not None and self.chance.value >= READY
        return (likely or self.hands_on_share == 100) and not self.lacks_labs

    @property
    def objectives(self) -> list[ObjectiveOutlook]:
        return [objective for domain in self.domains for objective in domain.objectives]

    @property
    def gaps(self) -> list[ObjectiveOutlook]:
        """The personal gaps, the one with the most of the exam to win first."""
        gaps = [each for each in self.objectives if each.standing is not Standing.SHOWN]
        return sorted(gaps, key=lambda gap: -gap.objective.share * (1 - (0.5 if gap.mastery is None else gap.mastery)))

    def codes(self, standing: Standing) -> frozenset[str]:
        return frozenset(each.objective.code for each in self.objectives if each.standing is standing)


def lacks_labs(hands_on_share: int, confirmed_domains: int, domains: int) -> bool:
    return confirmed_domains < (domains if hands_on_share == 100 else hands_on_share >= 100 * NEEDS_LABS)


def outlook_for(person: Person, exam: Exam, *, now: datetime) -> Outlook:
    forecast = forecasts.latest(person, exam, now=now)
    revision = forecast.revision if forecast else revision_for(person, exam, now=now)
    outlook = outlook_from(forecast, revision)
    return outlook if outlook.chance else replace(outlook, bank=bank_of(revision))


def outlook_on(person: Person, revision: Revision, *, now: datetime) -> Outlook:
    """Worked out afresh, for a revision that they may not be on yet."""
    return outlook_from(forecasts.compute(person, revision, now=now), revision)


def outlook_from(forecast: Forecast | None, revision: Revision) -> Outlook:
    result = forecast.result if forecast else None
    by_code = {each.code: each for each in result.objectives} if result else {}
    confirmed = forecast.confirmed_domains if forecast else []
    domains = []
    for index, domain in enumerate(revision.blueprint.domains):
        objectives = [
            ObjectiveOutlook(each, known.standing, known.answers, known.mastery if known.answers else None)
            if (known := by_code.get(each.code))
            else ObjectiveOutlook(each, Standing.GAP, 0, None)
            for each in domain.objectives
        ]
        answers = result.domains[index].answers if result else 0
        mastery = result.domains[index].mastery if result and answers else None
        domains.append(
            DomainOutlook(domain.title, domain.share, answers, mastery, objectives, domain.title in confirmed)
        )

    chance, lifts = None, []
    if result and result.enough and revision.exam.hands_on_share < 100:
        chance = Chance(result.chance, in_words(result.chance), result.score, result.score_low, result.score_high)
        lifts = [
            Lift(revision.blueprint.by_code[gain.code], gain.chance, points)
            for gain in result.gains
            if (points := round(100 * (gain.chance - result.chance))) > 0
        ]
    mark = terms.pass_mark(revision)
    return Outlook(
        chance=chance,
        shortfall=result.shortfall if result else shortfall(),
        answers=result.answers if result else 0,
        last_answer_at=forecast.last_answer_at if forecast else None,
        pass_mark=mark or ASSUMED_MARK,
        pass_mark_assumed=mark is None,
        hands_on_share=revision.exam.hands_on_share,
        shown=forecast.shown if forecast else 0,
        domains=domains,
        lifts=lifts,
    )
