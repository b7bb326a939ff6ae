"""A lesson as its author edits it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from uuid import UUID, uuid4

from django.db.models import QuerySet

from assessments.quizzes.models import Question
from blueprints.core.blueprint import WeightedObjective
from blueprints.models import Exam
from courses import authoring
from courses.core import lesson as core
from courses.core.changes import Change, changes
from courses.linking import links_of
from courses.models import Course, Lesson, LessonDraft, LessonMapping, LessonVersion
from courses.outline import numbered
from eightseats.accounts.models import Person
from eightseats.foundation.core.markdown import Document
from eightseats.foundation.core.plain import from_plain

QUESTIONS_OFFERED = 25


@dataclass(frozen=True)
class MappingRow:
    """`flagged` marks one that a revision copied here after a split or a merge."""

    position: int
    objective: WeightedObjective
    exam: Exam
    domain: str
    cover: str
    missing: str
    flagged: bool


@dataclass(frozen=True)
class Option:
    uuid: UUID
    text: str
    chosen: bool


@dataclass(frozen=True)
class CheckOptions:
    questions: list[Option]


@dataclass(frozen=True)
class Preview:
    story: core.Story | None
    document: Document


@dataclass(frozen=True)
class Conflict:
    """What was published since the draft was begun."""

    published: LessonVersion
    changes: list[Change]


@dataclass(frozen=True)
class Editor:
    """It shows the author's draft where they have one. `draft_id` is what a new lesson's draft is saved under."""

    course: Course
    lesson: Lesson | None
    draft: LessonDraft | None
    draft_id: UUID
    version: int
    conflict: Conflict | None
    other_drafts: int
    module: str
    modules: list[str]
    content: core.Lesson
    preview: Preview
    objectives: list[MappingRow]
    builds_on: list[Option]
    check: CheckOptions


@dataclass(frozen=True)
class History:
    """`changes` are those that `shown` made."""

    lesson: Lesson
    versions: list[LessonVersion]
    shown: LessonVersion
    changes: list[Change]


def new_editor(course: Course, *, draft: LessonDraft | None = None, objectives: Collection[UUID] = ()) -> Editor:
    """Without a draft, the lesson starts out teaching `objectives`."""
    return _editor(course, None, draft, core.Lesson("", ""), core.Links(dict.fromkeys(map(str, objectives), "")))


def editor_for(lesson: Lesson, person: Person) -> Editor:
    draft = lesson.drafts.visible_to(person).first()
    return _editor(lesson.module.course, lesson, draft, lesson.version.content, links_of(lesson))


def preview_of(content: core.Lesson) -> Preview:
    document, story = authoring.rendered(content)
    return Preview(story, document)


def check_options(course: Course, links: core.Links, *, search: str = "") -> CheckOptions:
    """The chosen questions, then some more: those with the words searched for, or else those on its objectives."""
    bank = Question.objects.in_use().filter(exam__in=course.exams, reserved=False).order_by("pk")
    more = bank.exclude(uuid__in=links.check)
    for word in search.split():
        more = more.filter(current__source__stem__icontains=word)
    if not search:
        more = more.filter(item__mappings__objective__in=links.taught).distinct()
    chosen = _options(bank.filter(uuid__in=links.check), chosen=True)
    return CheckOptions(chosen + _options(more[:QUESTIONS_OFFERED], chosen=False))


def history_of(lesson: Lesson, number: int = 0) -> History:
    """By default it shows the published version."""
    shown = lesson.versions.filter(number=number).first() or lesson.version
    before = lesson.versions.filter(number=shown.number - 1).first()
    versions = lesson.versions.select_related("created_by").defer("source", "html").order_by("-number")
    return History(lesson, list(versions), shown, changes(before.content if before else None, shown.content))


def _editor(
    course: Course, lesson: Lesson | None, draft: LessonDraft | None, content: core.Lesson, links: core.Links
) -> Editor:
    numbers = numbered(course)
    modules = list(dict.fromkeys(each.module.title for each in numbers))
    version, module = (lesson.version.number, lesson.module.title) if lesson else (0, "".join(modules[-1:]))
    if draft:
        content, links = draft.content, _links_today(draft)
        version, module = draft.based_on, draft.module or module
    nearby = Lesson.objects.in_use().filter(module__course__exam__in=course.exams)
    earlier = (nearby | Lesson.objects.filter(uuid__in=links.builds_on)).exclude(pk=lesson.pk if lesson else 0)
    return Editor(
        course=course,
        lesson=lesson,
        draft=draft,
        draft_id=draft.uuid if draft else uuid4(),
        version=version,
        conflict=_conflict(lesson, version) if lesson else None,
        other_drafts=lesson.drafts.count() - bool(draft) if lesson else 0,
        module=module,
        modules=modules,
        content=content,
        preview=preview_of(content),
        objectives=_mapping_rows(course, lesson, links),
        builds_on=[
            Option(each.uuid, f"{numbers.get(each, '')} {each.title}".strip(), str(each.uuid) in links.builds_on)
            for each in sorted(earlier, key=lambda each: (str(each.uuid) not in links.builds_on, each not in numbers))
        ],
        check=check_options(course, links),
    )


def _links_today(draft: LessonDraft) -> core.Links:
    """With the mappings that a revision has copied since it was saved, which publishing it would otherwise drop."""
    links = from_plain(core.Links, draft.links)
    copied = LessonMapping.objects.filter(lesson=draft.lesson, copied_by__published_at__gte=draft.saved_at)
    return replace(links, taught={str(each.objective_id): each.missing for each in copied} | links.taught)


def _conflict(lesson: Lesson, version: int) -> Conflict | None:
    base = None if version == lesson.version.number else lesson.versions.filter(number=version).first()
    return Conflict(lesson.version, changes(base.content, lesson.version.content)) if base else None


def _mapping_rows(course: Course, lesson: Lesson | None, links: core.Links) -> list[MappingRow]:
    flagged = set(lesson.mappings.filter(flagged=True).values_list("objective", flat=True)) if lesson else set()
    rows: list[MappingRow] = []
    for exam in course.exams:
        for domain in exam.latest.blueprint.domains:
            for each in domain.objectives:
                missing = links.taught.get(str(each.id))
                cover = "none" if missing is None else "partly" if missing else "fully"
                note = (missing or "").strip()
                rows.append(MappingRow(len(rows), each, exam, domain.title, cover, note, each.id in flagged))
    return rows


def _options(questions: QuerySet[Question], *, chosen: bool) -> list[Option]:
    return [Option(each.uuid, each.content.stem[:200], chosen) for each in questions.select_related("current")]
