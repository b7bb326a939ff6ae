"""What a lesson's page shows to everyone alike. It is worked out once for each edition of the catalogue."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import lru_cache, partial
from uuid import UUID

from django.db.models import Case, Count, When
from django.utils.translation import gettext as _

from blueprints.core.blueprint import WeightedObjective
from blueprints.enrolments import revision_for
from blueprints.models import Exam, Revision
from courses.core import pretest
from courses.core.freshness import Freshness, freshness
from courses.core.lesson import Bloom, OutsideResource, Source, Story
from courses.core.references import with_lesson_links
from courses.editions import Edition, current_edition
from courses.labs.core.lab import Lab
from courses.models import Course, Lesson
from courses.outline import numbered
from courses.scenarios.models import Practical
from eightseats.accounts.models import Person
from eightseats.foundation.core.markdown import Document

MOST_ELSEWHERE = 5
LESSONS_KEPT = 200


@dataclass(frozen=True)
class Taught:
    exam: Exam
    objective: WeightedObjective
    missing: str


@dataclass(frozen=True)
class Checked:
    state: Freshness
    on: date | None
    revision: Revision

    @property
    def guide(self) -> str:
        document = self.revision.facts.document
        words = _("guide {document}") if document else _("revision {number} of the guide")
        return words.format(document=document, number=self.revision.number)


@dataclass(frozen=True)
class Elsewhere:
    lesson: Lesson
    course: Course
    codes: list[str]


@dataclass(frozen=True)
class LessonContent:
    """`number` is its module's and its own, such as 5.4, and `place` counts from 1. A retired lesson has neither."""

    lesson: Lesson
    course: Course
    module: str
    number: str
    place: int | None
    lessons: int
    bloom: Bloom
    checked: Checked
    outcomes: tuple[str, ...]
    builds_on: list[Lesson]
    objectives: list[Taught]
    pretest: list[pretest.Posed]
    story: Story | None
    resource: OutsideResource | None
    document: Document
    practicals: list[Practical]
    changes_hardware: bool
    flashcards: int
    sources: tuple[Source, ...]
    elsewhere: list[Elsewhere]
    previous: Lesson | None
    following: Lesson | None


def lesson_content(uuid: UUID, person: Person, *, now: datetime) -> LessonContent:
    """Everyone may read every lesson. The person only decides the day, and the revision of each guide."""
    edition = current_edition()
    lesson = _lesson(uuid, edition)
    revisions = tuple(revision_for(person, exam, now=now) for exam in lesson.module.course.exams)
    return _content(uuid, edition, revisions, person.today(now))


def checked(lesson: Lesson, exam: Exam, *, today: date) -> Checked:
    on, revision = lesson.version.content.checked_on, lesson.version.revision
    return Checked(freshness(on, today=today, newer_revision=exam.latest.number > revision.number), on, revision)


@lru_cache(LESSONS_KEPT)
def _lesson(uuid: UUID, edition: Edition) -> Lesson:
    return Lesson.objects.select_related("published__revision", "module__course__exam").get(uuid=uuid)


@lru_cache(LESSONS_KEPT)
def _content(uuid: UUID, edition: Edition, revisions: tuple[Revision, ...], today: date) -> LessonContent:
    lesson = _lesson(uuid, edition)
    course, content = lesson.module.course, lesson.version.content
    numbers = numbered(course)
    siblings = list(numbers)
    place = siblings.index(lesson) + 1 if lesson in numbers else None
    objectives = _objectives(lesson, revisions)
    practicals = Practical.objects.in_use().filter(lesson=lesson).select_related("exam")
    labs = practicals.filter(kind=Lab.kind).select_related("published")
    document, story = _linked(lesson)
    return LessonContent(
        lesson=lesson,
        course=course,
        module=lesson.module.title,
        number=numbers.get(lesson, ""),
        place=place,
        lessons=len(siblings),
        bloom=content.bloom,
        checked=checked(lesson, course.exam, today=today),
        outcomes=content.outcomes,
        builds_on=list(lesson.builds_on.filter(retired_at=None)),
        objectives=objectives,
        pretest=[pretest.pose(question, number) for number, question in enumerate(content.pretest, 1)],
        story=story,
        resource=content.resource,
        document=document,
        practicals=list(practicals),
        changes_hardware=any(lab.version.content(Lab).changes_hardware for lab in labs),
        flashcards=len(content.flashcards),
        sources=content.sources,
        elsewhere=_elsewhere(lesson, objectives),
        previous=siblings[place - 2] if place and place > 1 else None,
        following=siblings[place] if place and place < len(siblings) else None,
    )


def _linked(lesson: Lesson) -> tuple[Document, Story | None]:
    document, story = lesson.version.document, lesson.version.story
    named = Lesson.objects.filter(module__course__exam=lesson.module.course.exam).exclude(key="")
    addresses = {each.key: each.get_absolute_url() for each in named} if ".md" in lesson.version.content.text else {}
    linked = partial(with_lesson_links, addresses=addresses, segments=document.segments)
    return replace(document, html=linked(document.html)), story and story.rewritten(linked)


def _objectives(lesson: Lesson, revisions: tuple[Revision, ...]) -> list[Taught]:
    missing = dict(lesson.mappings.values_list("objective", "missing"))
    return [
        Taught(exam, each, missing[each.id])
        for exam, revision in zip(lesson.module.course.exams, revisions, strict=True)
        for each in revision.blueprint.objectives
        if each.id in missing
    ]


def _elsewhere(lesson: Lesson, objectives: list[Taught]) -> list[Elsewhere]:
    """Those that share most objectives come first, and of these the ones with another course's angle."""
    codes = {each.objective.id: each.objective.code for each in objectives}
    own_course = Case(When(module__course=lesson.module.course, then=1), default=0)
    sharing = Lesson.objects.in_use().filter(mappings__objective__in=codes).exclude(pk=lesson.pk)
    ranked = sharing.annotate(shared=Count("mappings")).order_by("-shared", own_course, "pk")
    rows = []
    for other in ranked.select_related("module__course__exam").prefetch_related("mappings")[:MOST_ELSEWHERE]:
        mapped = {mapping.objective_id for mapping in other.mappings.all()}
        rows.append(Elsewhere(other, other.module.course, [code for each, code in codes.items() if each in mapped]))
    return rows
