"""A lesson as one learner meets it: what everyone reads, and what they have left in it."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db.models import FilteredRelation, Q, QuerySet

from courses import studying
from courses.checks import Check, check_of
from courses.models import Explanation, Lesson
from courses.presenting import LessonContent, lesson_content
from courses.scenarios.index import Companion, companions_of
from eightseats.accounts.models import Person
from eightseats.foundation.core.markdown import Segment, render
from eightseats.foundation.queries import compiled

_render = lru_cache(2000)(render)


@dataclass(frozen=True)
class Point:
    html: str
    made: bool


@dataclass(frozen=True)
class TeachingBack:
    """The author's `points` are empty until the learner has written their own `text`."""

    prompt: str
    text: str
    points: list[Point]
    shared: bool
    shared_with_me: int

    @property
    def made(self) -> int:
        return sum(point.made for point in self.points)


@dataclass(frozen=True)
class LessonPage:
    content: LessonContent
    companions: list[Companion]
    check: Check
    teach_back: TeachingBack | None
    in_deck: int
    note: str
    left_off: Segment | None
    finished_at: datetime | None
    updated_since: bool


def lesson_page(uuid: UUID, person: Person, *, now: datetime) -> LessonPage:
    content = lesson_content(uuid, person, now=now)
    lesson = content.lesson
    ((segment, finished_at, finished_in, note, *explained),) = _left_in(lesson.pk, person.pk)
    return LessonPage(
        content=content,
        companions=companions_of(content.practicals, person),
        check=check_of(lesson, person, now=now),
        teach_back=_teaching_back(lesson, person, *explained),
        in_deck=studying.flashcards_in_deck(lesson, person),
        note=note or "",
        left_off=None if finished_at else studying.segment_titled(segment, content.document.segments),
        finished_at=finished_at,
        updated_since=0 < (finished_in or 0) < lesson.changed_in,
    )


@compiled
def _left_in(lesson: int, person: int) -> QuerySet[Lesson, tuple[Any, ...]]:
    own = Lesson.objects.filter(pk=lesson).annotate(
        read=FilteredRelation("progress", condition=Q(progress__person=person)),
        noted=FilteredRelation("notes", condition=Q(notes__person=person)),
        explained=FilteredRelation("explanations", condition=Q(explanations__person=person)),
    )
    progress = "read__segment", "read__finished_at", "read__finished_version__number"
    return own.order_by().values_list(
        *progress, "noted__text", "explained__text", "explained__made", "explained__shared"
    )


def _teaching_back(
    lesson: Lesson, person: Person, text: str | None, made: list[str], shared: bool | None
) -> TeachingBack | None:
    asked = lesson.version.content.teach_back
    if asked is None:
        return None
    others = 0
    if person.is_lead or person.is_admin:
        others = Explanation.objects.visible_to(person).filter(lesson=lesson).exclude(person=person).count()
    points = [Point(_render(point), point in made) for point in asked.points] if text else []
    return TeachingBack(_render(asked.prompt), text or "", points, bool(shared), others)
