"""A course's page: its lessons in order, how far a learner is, and what it covers."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from typing import Any

from django.db.models import QuerySet

from blueprints.enrolments import revision_for
from blueprints.models import Exam, Revision
from courses.coverage import Coverage, coverage_of
from courses.editions import Edition, current_edition
from courses.labs.benches import equipment_of
from courses.labs.rehearsal import Rehearsal, rehearsal_of
from courses.models import Course, Lesson, LessonDraft, Progress
from courses.outline import numbered
from courses.studying import segment_titled
from eightseats.accounts.models import Person
from eightseats.foundation.core.markdown import Segment
from eightseats.foundation.queries import compiled

COURSES_KEPT = 50
BENCHES_KEPT = 200


@dataclass(frozen=True)
class LessonRow:
    lesson: Lesson
    number: str
    started: bool
    finished: bool
    updated_since: bool


@dataclass(frozen=True)
class ModuleRow:
    title: str
    lessons: list[LessonRow]


@dataclass(frozen=True)
class Measured:
    exam: Exam
    percent: float


@dataclass(frozen=True)
class CourseContent:
    """What the page shows to everyone alike."""

    course: Course
    minutes: int
    coverage: Coverage
    other_exams: list[Measured]


@dataclass(frozen=True)
class CoursePage:
    """`resume_at` is the anchor in `up_next` where they left off."""

    content: CourseContent
    modules: list[ModuleRow]
    lessons: int
    finished: int
    up_next: Lesson | None
    resume_at: str
    rehearsal: Rehearsal
    drafts: list[LessonDraft]


@dataclass(frozen=True)
class _Entry:
    """A lesson of the course. Learners in the same state share one row, whose markup is then rendered once."""

    lesson: Lesson
    number: str
    segments: list[Segment]
    rows: dict[tuple[bool, bool, bool], LessonRow] = field(default_factory=dict)

    def row(self, started: bool, finished_in: int) -> LessonRow:
        state = started, finished_in > 0, 0 < finished_in < self.lesson.changed_in
        return self.rows.get(state) or self.rows.setdefault(state, LessonRow(self.lesson, self.number, *state))


def course_page(slug: str, person: Person, *, now: datetime) -> CoursePage:
    """Everyone may read every course."""
    edition = current_edition()
    course, entries = _course(slug, edition)
    revisions = tuple(revision_for(person, exam, now=now) for exam in course.exams)
    own = [each for each in _progress(person.pk, course.pk) if each[0] in entries]
    finished_in = {lesson: version or 0 for lesson, version, _, _ in own}
    rows = [entry.row(key in finished_in, finished_in.get(key, 0)) for key, entry in entries.items()]
    up_next, place = next((row.lesson for row in rows if not row.finished), None), None
    if reading := [(read_at, key, segment) for key, version, read_at, segment in own if read_at and not version]:
        _, key, segment = max(reading)
        up_next, place = entries[key].lesson, segment_titled(segment, entries[key].segments)
    equipment = equipment_of(person)
    return CoursePage(
        content=_content(slug, edition, revisions),
        modules=[ModuleRow(title, list(its)) for title, its in groupby(rows, lambda row: row.lesson.module.title)],
        lessons=len(rows),
        finished=sum(row.finished for row in rows),
        up_next=up_next,
        resume_at=place.anchor if place else "",
        rehearsal=_rehearsal(edition, revisions[0], None if equipment is None else frozenset(equipment)),
        drafts=list(course.drafts.visible_to(person).select_related("lesson")) if person.can_author else [],
    )


@compiled
def _progress(person: int, course: int) -> QuerySet[Progress, tuple[Any, ...]]:
    own = Progress.objects.filter(person=person, lesson__module__course=course)
    return own.values_list("lesson", "finished_version__number", "read_at", "segment")


@lru_cache(COURSES_KEPT)
def _course(slug: str, edition: Edition) -> tuple[Course, dict[int, _Entry]]:
    course = Course.objects.select_related("exam").get(slug=slug)
    numbers = numbered(course)
    segments = dict(Lesson.objects.filter(module__course=course).values_list("pk", "published__html__segments"))
    return course, {
        lesson.pk: _Entry(lesson, number, [Segment(**each) for each in segments[lesson.pk]])
        for lesson, number in numbers.items()
    }


@lru_cache(COURSES_KEPT)
def _content(slug: str, edition: Edition, revisions: tuple[Revision, ...]) -> CourseContent:
    course, entries = _course(slug, edition)
    coverage, *others = (coverage_of(each, Lesson.objects.filter(module__course=course)) for each in revisions)
    return CourseContent(
        course=course,
        minutes=sum(entry.lesson.minutes for entry in entries.values()),
        coverage=coverage,
        other_exams=[Measured(exam, each.percent) for exam, each in zip(course.exams[1:], others, strict=True)],
    )


@lru_cache(BENCHES_KEPT)
def _rehearsal(edition: Edition, revision: Revision, equipment: frozenset[str] | None) -> Rehearsal:
    return rehearsal_of(revision, equipment)
