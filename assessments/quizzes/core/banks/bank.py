"""A question bank as it was read, and the collector that every format's reader fills."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from assessments.quizzes.core.listing import Skipped
from assessments.quizzes.core.question import Question
from eightseats.foundation.core.refusal import Refusal

MAX_QUESTIONS = 50_000
MAX_OPTIONS = 100
OBJECTIVE_TAG = "objective:"

_PLACES_NAMED = 5
_OBJECTIVE = re.compile(r"(?:obj(?:ective)?[ :_-]*)?(\d+(?:\.\w+)+)|objective: ?(.+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Entry:
    """A question with what the bank says about it. `name` is a title; `identifier` is meant to stay the same."""

    question: Question
    where: str = ""
    category: str = ""
    name: str = ""
    identifier: str = ""
    objectives: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Bank:
    """A text shows one of `images` as `![alt](name)`."""

    format: str
    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[str, ...] = ()
    images: Mapping[str, bytes] = field(default_factory=dict)


class Unusable(Exception):
    """One question can't be read or graded. The rest of the bank goes on."""


def check_count(count: int) -> None:
    if count > MAX_QUESTIONS:
        raise Refusal(f"the bank holds more than the limit of {MAX_QUESTIONS:,} questions; split it")


def check_options(count: int) -> None:
    if count > MAX_OPTIONS:
        raise Unusable(f"it has more than the limit of {MAX_OPTIONS} options")


class Collector:
    """Inside `with collector.at(place)`, a reader adds one question or raises `Unusable`.

    For a text bank in an archive, `file` is its name there, and `find` gives the files beside it.
    """

    def __init__(self) -> None:
        self.file = ""
        self.find: Callable[[str], bytes | None] = lambda _: None
        self._entries: list[Entry] = []
        self._skipped: list[Skipped] = []
        self._warnings: dict[str, list[str]] = {}
        self._images: dict[str, bytes] = {}
        self._where = ""
        self._notes: list[str] = []
        self._shown: dict[str, bytes] = {}

    def __len__(self) -> int:
        return len(self._entries) + len(self._skipped)

    @contextmanager
    def at(self, where: str) -> Iterator[None]:
        self._where, self._notes, self._shown = f"{self.file} {where}".strip(), [], {}
        try:
            yield
        except Unusable as fault:
            self.skip(self._where, str(fault))

    def add(self, entry: Entry) -> None:
        question = entry.question
        check_options(len(question.choices) + len(question.pairs) + len(question.steps))
        if fault := question.fault():
            raise Unusable(fault)
        if not all([*(choice.text for choice in question.choices), *(pair.right for pair in question.pairs)]):
            raise Unusable("one of its options has no text")
        codes = {tag: found[1] or found[2] for tag in entry.tags if (found := _OBJECTIVE.fullmatch(tag))}
        objectives = tuple(dict.fromkeys([*entry.objectives, *codes.values()]))
        tags = tuple(tag for tag in entry.tags if tag and tag not in codes)
        self._entries.append(replace(entry, where=self._where, objectives=objectives, tags=tags))
        self._images |= self._shown
        for note in dict.fromkeys(self._notes):
            self.warn(self._where, note)
        check_count(len(self))

    def note(self, message: str) -> None:
        """A warning about the question at hand, which is given only if the question is kept."""
        self._notes.append(message)

    def show(self, name: str, image: bytes) -> None:
        self._shown[name] = image

    def skip(self, where: str, reason: str) -> None:
        self._skipped.append(Skipped(where, reason))
        check_count(len(self))

    def warn(self, where: str, message: str) -> None:
        self._warnings.setdefault(message, []).append(where)

    def bank(self, form: str) -> Bank:
        warnings = tuple(f"{_some(places)}: {message}" for message, places in self._warnings.items())
        return Bank(form, tuple(self._entries), tuple(self._skipped), warnings, self._images)


def _some(places: list[str]) -> str:
    more = len(places) - _PLACES_NAMED
    return ", ".join(places[:_PLACES_NAMED]) + (f" and {more:,} more" if more > 0 else "")
