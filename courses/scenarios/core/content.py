"""What case studies, drills and labs share as plain data: scored parts, Markdown texts, and faults with their place."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from typing import ClassVar, Protocol, Self

from courses.core.faults import reference_faults
from courses.core.lesson import Image, Source
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.plain import from_plain, to_plain

MAX_PARTS = 60
MAX_CHOICES = 8
MAX_TITLE_LENGTH = 200
MAX_TEXT_LENGTH = 20_000

_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,59}")

Path = tuple[str | int, ...]  # fields and positions, such as ("steps", 2, "choices", 0, "next")


@dataclass(frozen=True)
class Fault:
    path: Path
    cause: str


class Part(Protocol):
    """A stage or a step. Its id ties learners' evidence to it, through every edit and reordering."""

    @property
    def id(self) -> str: ...

    @property
    def objectives(self) -> tuple[str, ...]: ...


class Content(ABC):
    kind: ClassVar[str]
    title: str
    summary: str
    sources: tuple[Source, ...]
    images: tuple[Image, ...]

    @property
    @abstractmethod
    def parts(self) -> Sequence[Part]: ...

    @property
    @abstractmethod
    def minutes(self) -> int: ...

    @abstractmethod
    def texts(self) -> Iterator[tuple[Path, str]]:
        """Every field that is Markdown, in which `[^1]` cites the first of `sources`."""

    @abstractmethod
    def remapped(self, codes_of: Callable[[Part], tuple[str, ...]]) -> Self: ...

    @abstractmethod
    def _faults(self, codes: Collection[str] | None) -> Iterator[Fault]: ...

    @property
    def words(self) -> int:
        """Marks that stand alone, such as a table's bars and a list's dashes, are not words."""
        return sum(any(map(str.isalnum, word)) for _path, text in self.texts() for word in text.split())

    def rewritten(self, change: Callable[[str], str]) -> Self:
        """With each of its `texts` changed."""
        plain = to_plain(self)
        for (*holder, field), text in self.texts():
            reduce(getitem, holder, plain)[field] = change(text)
        return from_plain(type(self), plain)

    def faults(self, codes: Collection[str] | None = None) -> list[Fault]:
        """All that keeps it from being published. Objectives are checked when the exam's `codes` are given."""
        return [
            *title_faults(("title",), self.title, _("it needs a title")),
            *self._faults(codes),
            *self._text_faults(),
        ]

    def _text_faults(self) -> Iterator[Fault]:
        for path, text in self.texts():
            if len(text) > MAX_TEXT_LENGTH:
                yield Fault(
                    path,
                    _("the text is longer than the limit of {MAX_TEXT_LENGTH:,} characters").format(
                        MAX_TEXT_LENGTH=MAX_TEXT_LENGTH
                    ),
                )
            else:
                yield from (Fault(path, cause) for _line, cause in reference_faults(text, self.sources, self.images))


def required(path: Path, text: str, cause: str) -> Iterator[Fault]:
    if not text.strip():
        yield Fault(path, cause)


def title_faults(path: Path, title: str, cause: str) -> Iterator[Fault]:
    yield from required(path, title, cause)
    if len(title) > MAX_TITLE_LENGTH:
        yield Fault(
            path,
            _("this is longer than the limit of {MAX_TITLE_LENGTH} characters").format(
                MAX_TITLE_LENGTH=MAX_TITLE_LENGTH
            ),
        )


def id_faults(named: Iterable[tuple[Path, str]]) -> Iterator[Fault]:
    seen = set()
    for path, name in named:
        if not _ID.fullmatch(name):
            yield Fault(path, _("an id is up to 60 small letters, digits and hyphens, such as first-reply"))
        elif name in seen:
            yield Fault(path, _('the id "{name}" is used twice').format(name=name))
        seen.add(name)


def part_faults(field: str, parts: Sequence[Part], codes: Collection[str] | None) -> Iterator[Fault]:
    if not 1 <= len(parts) <= MAX_PARTS:
        cause = (
            _("there must be from 1 to {most} stages")
            if field == "stages"
            else _("there must be from 1 to {most} steps")
        )
        yield Fault((field,), cause.format(most=MAX_PARTS))
    for index, part in enumerate(parts):
        for code in part.objectives:
            if codes is not None and code not in codes:
                yield Fault((field, index, "objectives"), _('the exam has no objective "{code}"').format(code=code))


def choice_faults(path: Path, texts: Sequence[str]) -> Iterator[Fault]:
    if not 2 <= len(texts) <= MAX_CHOICES:
        yield Fault(path, _("a decision has from 2 to {MAX_CHOICES} choices").format(MAX_CHOICES=MAX_CHOICES))
    for index, text in enumerate(texts):
        yield from required((*path, index, "text"), text, _("the choice has no text"))
