"""All that a memo says, as plain values, so that it reads the same for ever."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.wording import listed, long_date, percent
from readiness.core.decision import Decision

PEOPLE_ON_THE_PAGE = 25
MOST_NAMED = 6


@dataclass(frozen=True)
class NamedGap:
    week: int
    title: str
    codes: tuple[str, ...]
    share: float
    deliverable: str

    @property
    def name(self) -> str:
        return f"{self.title}: {listed(self.codes, most=MOST_NAMED)}"


@dataclass(frozen=True)
class Tally:
    """The people who share a verdict and a seat."""

    verdict: str
    seat: str
    count: int
    names: str


@dataclass(frozen=True)
class MemoText:
    """The two shares are percentages of the exam."""

    team: str
    exam_code: str
    exam_title: str
    issued_on: date
    issued_by: str
    question: str
    decision: Decision
    courses_carry: float
    team_has_shown: float
    gaps: tuple[NamedGap, ...]
    assumptions: tuple[str, ...]
    guide: str
    ask_again_on: date
    simulated: bool = False
    sit_by: date | None = None
    in_stock: tuple[str, ...] = ()  # a sentence for each exam of which the team has unused vouchers

    @property
    def notes(self) -> str:
        return " ".join([*self.in_stock, *self.decision.notes])

    @property
    def byline(self) -> str:
        parts = [self.team, self.exam_title, f"{self.issued_by}, {long_date(self.issued_on)}"]
        return " · ".join([*parts, _("The people in this memo are simulated.")] if self.simulated else parts)

    @property
    def coverage(self) -> str:
        text = _("Our courses carry {carried} of the blueprint. On average, the team has shown {shown}.")
        return text.format(carried=percent(self.courses_carry), shown=percent(self.team_has_shown))

    @property
    def ask_again(self) -> str:
        return _("Ask again on {day}.").format(day=long_date(self.ask_again_on))

    @property
    def has_appendix(self) -> bool:
        """Then the page has only the `tallies`."""
        return len(self.decision.people) > PEOPLE_ON_THE_PAGE

    @property
    def tallies(self) -> list[Tally]:
        groups = defaultdict(list)
        for each in self.decision.people:
            groups[each.verdict.label, each.seat_label].append(each.name)
        return [Tally(*group, len(names), listed(names, most=MOST_NAMED)) for group, names in groups.items()]
