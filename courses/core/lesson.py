"""A lesson's content as plain data: what a pack gives, and what a stored version holds."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Self

from assessments.quizzes.core.question import Question
from eightseats.foundation.core.wording import WORDS_A_MINUTE

OUTSIDE_MINUTES = 30  # assumed for an outside resource whose length nobody gave


class Bloom(StrEnum):
    REMEMBER = "remember"
    UNDERSTAND = "understand"
    APPLY = "apply"
    ANALYZE = "analyze"
    EVALUATE = "evaluate"
    CREATE = "create"


@dataclass(frozen=True)
class Source:
    title: str
    url: str = ""
    fetched: date | None = None
    note: str = ""


@dataclass(frozen=True)
class TeachBack:
    """The learner answers `prompt` in their own words, and only then sees `points`."""

    prompt: str
    points: tuple[str, ...] = ()


@dataclass(frozen=True)
class Flashcard:
    front: str
    back: str


@dataclass(frozen=True)
class Story:
    """`opening` comes before the lesson's text, and `ending` after it. Both are Markdown, and may cite."""

    opening: str
    ending: str = ""
    title: str = ""
    setting: str = ""  # where and when, in a line

    def rewritten(self, change: Callable[[str], str]) -> Self:
        return replace(self, opening=change(self.opening), ending=change(self.ending))


class Medium(StrEnum):
    COURSE = "course"
    VIDEO = "video"
    BOOK = "book"
    ARTICLE = "article"


@dataclass(frozen=True)
class OutsideResource:
    """Someone else's material that stands as the lesson. A book may have no address."""

    medium: Medium = Medium.COURSE
    url: str = ""
    provider: str = ""
    part: str = ""  # such as "chapter 4"


@dataclass(frozen=True)
class Image:
    """`name` is what the Markdown calls it, as in `![A rack](name)`. `digest` is the SHA-256 of its bytes."""

    name: str
    digest: str


@dataclass(frozen=True)
class Lesson:
    """`body` is Markdown, in which `[^1]` cites the first of `sources`. With a `resource` it may be empty."""

    title: str
    body: str
    summary: str = ""
    bloom: Bloom = Bloom.UNDERSTAND
    minutes: int = 0
    outcomes: tuple[str, ...] = ()
    pretest: tuple[Question, ...] = ()
    teach_back: TeachBack | None = None
    sources: tuple[Source, ...] = ()
    flashcards: tuple[Flashcard, ...] = ()
    story: Story | None = None
    resource: OutsideResource | None = None
    images: tuple[Image, ...] = ()
    checked: date | None = None  # when its facts were last checked against the sources

    @property
    def text(self) -> str:
        """All of its Markdown, in reading order."""
        parts = (self.story.opening, self.body, self.story.ending) if self.story else (self.body,)
        return "\n\n".join(filter(None, parts))

    @property
    def likely_minutes(self) -> int:
        """For a lesson whose author gave none."""
        return max(1, round(len(self.text.split()) / WORDS_A_MINUTE) + (OUTSIDE_MINUTES if self.resource else 0))

    @property
    def checked_on(self) -> date | None:
        """Where the author gave no date, a lesson is as old as its oldest source."""
        return self.checked or min((source.fetched for source in self.sources if source.fetched), default=None)

    def rewritten(self, change: Callable[[str], str]) -> Self:
        """With its body and its story changed."""
        return replace(self, body=change(self.body), story=self.story and self.story.rewritten(change))


@dataclass(frozen=True)
class Links:
    """What ties a lesson to the rest of one installation. Each is named by its UUID."""

    taught: dict[str, str] = field(default_factory=dict)  # each objective's id, with what is missing of it
    builds_on: tuple[str, ...] = ()
    check: tuple[str, ...] = ()
