"""An attempt, one question at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from assessments.evidence import forecasts
from assessments.quizzes import attempts
from assessments.quizzes.asking import Asked, Feedback, all_asked
from assessments.quizzes.models import Attempt, Response
from eightseats.accounts.models import Person
from eightseats.foundation.queries import compiled


@dataclass(frozen=True)
class Place:
    number: int
    answered: bool
    flagged: bool
    correct: bool | None


@dataclass(frozen=True)
class Sitting:
    """`sequence` is the number for a save made now. It grows by one a millisecond."""

    attempt: Attempt
    question: Asked
    places: list[Place]
    seconds_left: int | None
    sequence: int
    can_answer: bool

    @property
    def following(self) -> str:
        """The next question's address, if there is one."""
        number = self.question.number + 1
        return self.attempt.question_url(number) if number <= self.attempt.size else ""


@dataclass(frozen=True)
class Saved:
    """What stands after a save, which is another's if that was newer. `feedback` is empty until it is due."""

    answer: list[str]
    sequence: int
    flagged: bool
    feedback: Feedback | None


@compiled
def own_response(person: int, attempt: UUID, number: int) -> QuerySet[Response]:
    """With what saving an answer reads."""
    return _own(person, attempt, number).select_related("attempt", "version").defer("version__html")


@compiled
def own_response_to_show(person: int, attempt: UUID, number: int) -> QuerySet[Response]:
    rows = _own(person, attempt, number).select_related("attempt__revision__exam", "version")
    return rows.defer(*(f"attempt__revision__{name}" for name in ("stated_readings", "responsibilities")))


def sitting_at(response: Response, *, viewer: Person, now: datetime) -> Sitting:
    attempt = response.attempt
    (asked,) = all_asked(attempt, [response], viewer)
    is_open = not attempt.finished_at and response.correct is None and not asked.withheld
    return Sitting(
        attempt,
        asked,
        places_in(attempt, viewer),
        attempt.seconds_left(now),
        attempts.sequence_at(now),
        can_answer=is_open and viewer.pk == attempt.person_id,
    )


def save(
    *, response: Response, answer: Sequence[str], now: datetime, sequence: int | None = None, flagged: bool = False
) -> Saved:
    attempt = response.attempt
    attempts.answer(response=response, answer=answer, now=now, sequence=sequence, flagged=flagged)
    if not attempt.gives_feedback and not attempt.finished_at:
        return Saved(response.answer, response.sequence, response.flagged, None)
    # Practice is often left half done, and what was marked is evidence already.
    if not attempt.finished_at:
        forecasts.refresh(person=attempt.person, exam=attempt.revision.exam, now=now)
    (asked,) = all_asked(attempt, [response], attempt.person)
    return Saved(asked.answer, asked.sequence, asked.flagged, asked.feedback)


def places_in(attempt: Attempt, viewer: Person) -> list[Place]:
    marked = attempt.finished_at or viewer.pk == attempt.person_id
    return [
        Place(number, at is not None, flagged, correct if marked and not void else None)
        for number, at, flagged, correct, void in _places(attempt.pk)
    ]


@compiled
def _places(attempt: int) -> QuerySet[Response, tuple[Any, ...]]:
    return Response.objects.filter(attempt=attempt).values_list("number", "answered_at", "flagged", "correct", "void")


def _own(person: int, attempt: UUID, number: int) -> QuerySet[Response]:
    return Response.objects.filter(attempt__person=person, attempt__uuid=attempt, number=number).order_by()
