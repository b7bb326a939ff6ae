"""A question as plain data: what packs and question banks give, and what a stored version holds. Text is Markdown."""

from dataclasses import dataclass
from enum import StrEnum

from eightseats.foundation.core.language import gettext as _


class Kind(StrEnum):
    SINGLE = "single"
    MULTIPLE = "multiple"
    TRUE_FALSE = "true_false"
    SHORT = "short"
    NUMERIC = "numeric"
    MATCHING = "matching"
    ORDERING = "ordering"


CHOICE_KINDS = (Kind.SINGLE, Kind.MULTIPLE, Kind.TRUE_FALSE)


@dataclass(frozen=True, slots=True)
class Choice:
    text: str
    correct: bool = False
    why: str = ""


@dataclass(frozen=True, slots=True)
class Pair:
    """With an empty `left`, `right` is a distractor."""

    left: str
    right: str


@dataclass(frozen=True, slots=True)
class Question:
    """Only the fields of its kind are filled."""

    kind: Kind
    stem: str
    choices: tuple[Choice, ...] = ()
    accepted: tuple[str, ...] = ()  # short
    case_sensitive: bool = False  # short: true for commands
    value: float | None = None  # numeric
    tolerance: float = 0.0  # numeric
    pairs: tuple[Pair, ...] = ()  # matching
    steps: tuple[str, ...] = ()  # ordering, in the right order
    explanation: str = ""
    source: str = ""

    def fault(self) -> str:
        """Why it can't be asked and graded, or nothing."""
        if not self.stem.strip():
            return _("the question has no text")
        if self.kind in CHOICE_KINDS:
            return self._choice_fault()
        if self.kind is Kind.SHORT and not any(answer.strip() for answer in self.accepted):
            return _("no answer is accepted")
        if self.kind is Kind.NUMERIC and (self.value is None or self.tolerance < 0):
            return _("a numeric question needs a value, and a tolerance of zero or more")
        if self.kind is Kind.MATCHING and sum(bool(pair.left and pair.right) for pair in self.pairs) < 2:
            return _("a matching question needs at least two pairs")
        if self.kind is Kind.ORDERING and len(set(self.steps)) < 2:
            return _("an ordering question needs at least two different steps")
        return ""

    def _choice_fault(self) -> str:
        right = sum(choice.correct for choice in self.choices)
        if len(self.choices) < 2:
            return _("a choice question needs at least two choices")
        if not right:
            return _("no choice is marked as right")
        if right > 1 and self.kind is not Kind.MULTIPLE:
            return _("several choices are marked as right, but only one can be picked")
        return ""
