"""Suggested objectives for the lessons and questions that have none, and accepting many at once."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from uuid import UUID

from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from assessments.evidence.models import ItemMapping
from assessments.quizzes.core.question import Question as QuestionContent
from assessments.quizzes.models import Question
from assessments.quizzes.questions import map_question
from blueprints.core.blueprint import WeightedObjective
from blueprints.models import Exam
from courses import authoring
from courses.core.lesson import Lesson as LessonContent
from courses.models import Course, Lesson, LessonMapping
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal

PAGE_SIZE = 25
MOST_EXAMPLES = 1500  # of each kind, the newest first; more would slow the page and teach little
MOST_CHARACTERS = 6000

Suggest = Callable[[str, str], list[WeightedObjective]]


class Sort(StrEnum):
    LESSONS = "lessons"
    QUESTIONS = "questions"


@dataclass(frozen=True)
class Unmapped:
    """`suggestions` has the likeliest first, and is empty when nothing fits."""

    uuid: UUID
    title: str
    detail: str
    url: str
    suggestions: list[WeightedObjective]


@dataclass(frozen=True)
class MappingPage:
    """`lessons` and `questions` count all that are unmapped, and `rows` are one page of one sort."""

    exam: Exam
    sort: Sort
    lessons: int
    questions: int
    number: int
    pages: int
    rows: list[Unmapped]
    objectives: list[WeightedObjective]


@dataclass(frozen=True)
class Suggested:
    objectives: list[WeightedObjective]


def mapping_page(exam: Exam, *, sort: Sort | None = None, page: int = 1) -> MappingPage:
    lessons, questions = unmapped_lessons(exam), unmapped_questions(exam)
    counts = lessons.count(), questions.count()
    sort = sort or (Sort.QUESTIONS if counts[1] and not counts[0] else Sort.LESSONS)
    waiting = lessons.select_related("published") if sort is Sort.LESSONS else questions.select_related("current")
    shown = Paginator[Lesson | Question](waiting, PAGE_SIZE).get_page(page)
    rows = []
    if shown:
        suggest = _suggester(exam)
        rows = [_row(each, suggest) for each in shown]
    objectives = list(exam.latest.blueprint.objectives)
    return MappingPage(exam, sort, *counts, shown.number, shown.paginator.num_pages, rows, objectives)


def suggest_for(exam: Exam, lesson: LessonContent) -> Suggested:
    return Suggested(_suggester(exam)(_lesson_text(lesson), ""))


@transaction.atomic
def accept(*, exam: Exam, sort: Sort, chosen: Mapping[UUID, Collection[UUID]], by: Person, now: datetime) -> int:
    """Map each to its objectives, and say how many were. What someone else has mapped meanwhile is left alone."""
    if not chosen:
        raise Refusal(_("tick at least one objective"))
    if sort is Sort.LESSONS:
        lessons = unmapped_lessons(exam).filter(uuid__in=chosen).select_related("published", "module__course__exam")
        for lesson in lessons:
            authoring.map_lesson(lesson=lesson, exam=exam, objectives=chosen[lesson.uuid], by=by, now=now)
        return len(lessons)
    questions = unmapped_questions(exam).filter(uuid__in=chosen).select_related("item")
    for question in questions:
        question.exam = exam  # whose newest revision is then read only once
        map_question(question, chosen[question.uuid])
    return len(questions)


def unmapped_lessons(exam: Exam) -> QuerySet[Lesson]:
    mapped = LessonMapping.objects.filter(lesson=OuterRef("pk"), objective__in=exam.latest.blueprint.by_id)
    return Lesson.objects.in_use().filter(~Exists(mapped), module__course__in=Course.objects.measured_against(exam))


def unmapped_questions(exam: Exam) -> QuerySet[Question]:
    mapped = ItemMapping.objects.filter(item=OuterRef("item"), objective__in=exam.latest.blueprint.by_id)
    return Question.objects.in_use().filter(~Exists(mapped), exam=exam).order_by("pk")


def _row(each: Lesson | Question, suggest: Suggest) -> Unmapped:
    if isinstance(each, Lesson):
        found = suggest(_lesson_text(each.version.content), "")
        return Unmapped(each.uuid, each.title, each.summary, each.get_edit_url(), found)
    found = suggest(_question_text(each.content), each.category)
    return Unmapped(each.uuid, each.content.stem[:400], each.category, each.get_edit_url(), found)


def _suggester(exam: Exam) -> Suggest:
    from blueprints.core.suggesting import Mapped, Suggester  # numpy is loaded only where it is needed

    suggester = Suggester(exam.latest.guide, (Mapped(*example) for example in _examples(exam)))
    by_code = exam.latest.blueprint.by_code
    return lambda text, category: [by_code[each.code] for each in suggester.suggest(text, category=category)]


def _examples(exam: Exam) -> Iterator[tuple[str, tuple[str, ...], str]]:
    """What people have mapped, as text, codes and category. A copy that nobody has checked teaches nothing."""
    by_id = exam.latest.blueprint.by_id

    def codes(mappings: QuerySet[LessonMapping] | QuerySet[ItemMapping], owner: str) -> dict[int, tuple[str, ...]]:
        found: dict[int, tuple[str, ...]] = defaultdict(tuple)
        newest = mappings.filter(objective__in=by_id, flagged=False).order_by("-pk")[:MOST_EXAMPLES]
        for key, objective in newest.values_list(owner, "objective"):
            found[key] += (by_id[objective].code,)
        return found

    taught = codes(LessonMapping.objects.all(), "lesson")
    for lesson in Lesson.objects.in_use().filter(pk__in=taught).select_related("published"):
        yield _lesson_text(lesson.version.content), taught[lesson.pk], ""
    asked = codes(ItemMapping.objects.all(), "item")
    for question in Question.objects.in_use().filter(item__in=asked).select_related("current"):
        yield _question_text(question.content), asked[question.item_id], question.category


def _lesson_text(lesson: LessonContent) -> str:
    return "\n".join([lesson.title, lesson.summary, *lesson.outcomes, lesson.body])[:MOST_CHARACTERS]


def _question_text(question: QuestionContent) -> str:
    """Wrong choices count too: more often than not they are on the same topic."""
    choices = [f"{choice.text} {choice.why}" for choice in question.choices]
    pairs = [f"{pair.left} {pair.right}" for pair in question.pairs]
    parts = [question.stem, *choices, *question.accepted, *pairs, *question.steps, question.explanation]
    return "\n".join(parts)[:MOST_CHARACTERS]
