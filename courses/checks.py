"""A lesson's retrieval check. It is a practice attempt, so answers are evidence and misses become flashcards."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from assessments.evidence.models import ItemMapping
from assessments.quizzes import attempts
from assessments.quizzes.models import Attempt, Question, Response
from assessments.quizzes.sitting import Sitting, sitting_at
from assessments.quizzes.starting import Start
from blueprints.enrolments import revision_for
from courses.models import Lesson, LessonMapping
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.queries import compiled

DRAWN_SIZE = 5


@dataclass(frozen=True)
class Check:
    """`attempt` is their latest, finished or not."""

    questions: int
    attempt: Attempt | None


def check_of(lesson: Lesson, person: Person, *, now: datetime) -> Check:
    attempt = next(iter(_latest(person.pk, _purpose(lesson))), None)
    if attempt and not attempt.finished_at:
        return Check(attempt.size, attempt)
    exam = lesson.module.course.exam
    size = len(_chosen(lesson.pk)) or len(_drawable(lesson.pk, exam.pk, revision_for(person, exam, now=now).pk))
    return Check(size, attempt)


def go_on(*, lesson: Lesson, person: Person, now: datetime, after: int = 0) -> Sitting:
    """The next unanswered question of their open check, or else the first of a new one."""
    attempt = _attempts(lesson, person).filter(finished_at=None).first() or _start(lesson, person, now)
    waiting = list(_responses(attempt).filter(answered_at=None)) or [_responses(attempt).latest("number")]
    return sitting_at(next((each for each in waiting if each.number > after), waiting[0]), viewer=person, now=now)


def answer(
    *, lesson: Lesson, person: Person, attempt: UUID, number: int, answer: Sequence[str], now: datetime
) -> Sitting:
    """It is marked at once. A question that was answered already, as in another tab, keeps its first answer."""
    own = _attempts(lesson, person).filter(uuid=attempt).first()
    response = own and _responses(own).filter(number=number).first()
    if not response:
        raise Refusal(_("the check has no such question; reload the page"))
    if response.answered_at is None:
        attempts.answer(response=response, answer=answer, now=now)
    return sitting_at(response, viewer=person, now=now)


def _start(lesson: Lesson, person: Person, now: datetime) -> Attempt:
    """The author's questions or, where they chose none, some on the lesson's objectives."""
    start = Start(person=person, exam=lesson.module.course.exam, now=now, purpose=_purpose(lesson))
    title = _("Check: {lesson}").format(lesson=lesson.title)
    if chosen := _chosen(lesson.pk):
        return start.these(list(Question.objects.filter(pk__in=chosen).order_by("pk")), title=title)
    if objectives := list(lesson.mappings.values_list("objective", flat=True)):
        return start.practice(objectives, size=DRAWN_SIZE, title=title)
    raise Refusal(_("this lesson is not mapped to an objective, so it has no questions"))


def _purpose(lesson: Lesson) -> str:
    return f"lesson:{lesson.uuid}"


def _attempts(lesson: Lesson, person: Person) -> QuerySet[Attempt]:
    own = Attempt.objects.editable_by(person).filter(purpose=_purpose(lesson))
    return own.select_related("revision__exam", "person")


def _responses(attempt: Attempt) -> QuerySet[Response]:
    return attempt.responses.select_related("version__question", "corrected")


@compiled
def _latest(person: int, purpose: str) -> QuerySet[Attempt]:
    return Attempt.objects.filter(person=person, purpose=purpose)[:1]


@compiled
def _chosen(lesson: int) -> QuerySet[Question, int]:
    askable = Question.objects.filter(checked_lessons=lesson, reserved=False, item__retired_at=None)
    return askable.order_by().values_list("pk", flat=True)


@compiled
def _drawable(lesson: int, exam: int, revision: int) -> QuerySet[ItemMapping, int]:
    taught = LessonMapping.objects.filter(lesson=lesson, objective__wordings__revision=revision).values("objective")
    askable = ItemMapping.objects.filter(
        objective__in=taught, item__retired_at=None, item__question__exam=exam, item__question__reserved=False
    )
    return askable.values_list("item", flat=True).distinct()[:DRAWN_SIZE]
