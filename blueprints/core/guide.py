"""An exam guide as plain data: what every reader gives, and what the planner, the diff and the tables take."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal


@dataclass(frozen=True)
class Objective:
    code: str
    text: str
    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class Domain:
    """The weights are as printed: equal for one figure, and None where the guide prints none."""

    title: str
    weight_min: float | None = None
    weight_max: float | None = None
    objectives: tuple[Objective, ...] = ()


@dataclass(frozen=True)
class Facts:
    """What the guide says about the exam itself. Whatever it leaves out stays empty."""

    document: str = ""
    dated: str = ""  # as precise as the guide is: 2026, 2026-05 or 2026-05-14
    minutes: int | None = None
    questions_min: int | None = None
    questions_max: int | None = None
    unscored: int | None = None
    pass_mark: float | None = None  # a percentage, unless scale_max is set
    scale_min: int | None = None
    scale_max: int | None = None
    price: Decimal | None = None
    currency: str = ""
    valid_months: int | None = None
    prerequisites: str = ""


@dataclass(frozen=True)
class Reading:
    """Something that the guide suggests to read or take."""

    title: str
    url: str = ""
    domain: int | None = None  # index of the domain that lists it
    superseded_by: str = ""


@dataclass(frozen=True)
class Doubt:
    """A reason to think that the guide was misread, and where to look."""

    message: str
    domain: int | None = None
    code: str = ""


@dataclass(frozen=True)
class SourceLine:
    """One line of the file, and the part of the outline that it became, if any."""

    text: str
    page: int | None = None
    domain: int | None = None
    code: str = ""


@dataclass(frozen=True)
class Guide:
    domains: tuple[Domain, ...]
    exam_code: str = ""
    title: str = ""
    facts: Facts = field(default_factory=Facts)
    responsibilities: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    warnings: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    source: tuple[SourceLine, ...] = ()

    @property
    def confident(self) -> bool:
        return not self.doubts

    @property
    def objectives(self) -> list[Objective]:
        return [objective for domain in self.domains for objective in domain.objectives]


def still_superseded(readings: Iterable[Reading], before: Iterable[Reading]) -> tuple[Reading, ...]:
    """A reading keeps its mark for as long as it keeps its title or its address."""
    marks = {
        name: each.superseded_by for each in before if each.superseded_by for name in (each.title, each.url) if name
    }
    return tuple(
        replace(each, superseded_by=each.superseded_by or marks.get(each.title) or marks.get(each.url, ""))
        for each in readings
    )
