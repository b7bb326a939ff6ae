"""Saving answers, and grading them into evidence exactly once."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet
from django.utils.translation import gettext as _

from assessments.evidence import forecasts
from assessments.evidence.models import Observation
from assessments.quizzes import misses
from assessments.quizzes.core import grading
from assessments.quizzes.keys import withheld
from assessments.quizzes.models import Attempt, Response
from eightseats.foundation.core.refusal import Refusal

_SAVED = ["answer", "flagged", "answered_at", "sequence", "correct"]


def sequence_at(now: datetime) -> int:
    """Saves are numbered by the server's clock, so that those from two devices compare."""
    return int(now.timestamp() * 1000)


def answer(
    *, response: Response, answer: Sequence[str], now: datetime, sequence: int | None = None, flagged: bool = False
) -> None:
    """Of two saves the one with the higher `sequence` stands, whichever arrives last. Without one, this one does."""
    attempt = response.attempt
    sequence = sequence or max(sequence_at(now), response.sequence + 1)
    # A retry whose first try did arrive is no fault, even once the attempt is over.
    if sequence > response.sequence:
        grading.check(response.version.content, answer)
        given = {"answer": list(answer), "flagged": flagged, "answered_at": now if any(answer) else None}
        (_mark_at_once if attempt.gives_feedback else _keep)(response, given, sequence, now)
    if attempt.gives_feedback and not attempt.responses.filter(correct=None).exists():
        finish(attempt=attempt, now=now)


def finish(*, attempt: Attempt, now: datetime) -> None:
    _finish(attempt, Attempt.objects.all(), now)


def finish_if_overdue(*, attempt: Attempt, now: datetime) -> None:
    if attempt.finished_at is None and attempt.deadline and attempt.deadline <= now:
        # Extra time may have moved the deadline since it was read.
        _finish(attempt, Attempt.objects.filter(deadline__lte=now), now)


def finish_overdue(*, now: datetime) -> None:
    for attempt in Attempt.objects.filter(finished_at=None, deadline__lte=now).select_related("person"):
        finish_if_overdue(attempt=attempt, now=now)


def count_marks(attempt: int) -> None:
    """Store a finished attempt's totals."""
    totals = Response.objects.filter(attempt=attempt).aggregate(
        right=Count("pk", filter=Q(correct=True, void=False)), voided=Count("pk", filter=Q(void=True))
    )
    Attempt.objects.filter(pk=attempt).exclude(finished_at=None).update(**totals)


def hold(attempts: QuerySet[Attempt]) -> int:
    """Write to their rows, so that marking, finishing and regrading take turns until the transaction ends."""
    return attempts.update(size=F("size"))


def _finish(attempt: Attempt, among: QuerySet[Attempt], now: datetime) -> None:
    finished_at = min(now, attempt.deadline or now)
    with transaction.atomic():
        if mine := among.filter(pk=attempt.pk, finished_at=None).update(finished_at=finished_at):
            _grade(attempt, attempt.responses.filter(correct=None), finished_at)
            count_marks(attempt.pk)
    attempt.refresh_from_db(fields=["deadline", "finished_at", "right", "voided"])
    if mine:
        forecasts.refresh(person=attempt.person, exam=attempt.revision.exam, now=now)


def _keep(response: Response, given: dict[str, object], sequence: int, now: datetime) -> None:
    """One statement. Grading locks and marks every row of a test, so a save is either graded or refused."""
    deadline = response.attempt.deadline
    if deadline and deadline <= now:
        raise _too_late()
    if _write(response, given, sequence):
        vars(response).update(given, sequence=sequence)
        return
    response.refresh_from_db(fields=_SAVED)
    if response.sequence < sequence:
        raise _too_late()


def _mark_at_once(response: Response, given: dict[str, object], sequence: int, now: datetime) -> None:
    attempt = response.attempt
    if not given["answered_at"]:
        raise Refusal(_("give an answer first"))
    if why := withheld(attempt, [response], attempt.person).get(response.number):
        raise Refusal(why)
    with transaction.atomic():
        if not hold(Attempt.objects.filter(pk=attempt.pk, finished_at=None)):
            raise _too_late()
        if _write(response, given, sequence):
            _grade(attempt, attempt.responses.filter(pk=response.pk), now)
    response.refresh_from_db(fields=_SAVED)


def _write(response: Response, given: dict[str, object], sequence: int) -> int:
    row = Response.objects.filter(pk=response.pk, correct=None, sequence__lt=sequence)
    return row.update(sequence=sequence, **given)


def _too_late() -> Refusal:
    return Refusal(_("this attempt is over, so the answer was not saved"))


def _grade(attempt: Attempt, rows: QuerySet[Response], now: datetime) -> None:
    """A blank is a miss in a test, as in the exam. Skipping a practice question says nothing."""
    locked = rows.select_for_update(of=["self"]).select_related("version__question", "corrected")
    graded = [each for each in locked if each.answered_at or not attempt.gives_feedback]
    for response in graded:
        response.correct = response.is_right()
    counted = [response for response in graded if not response.void]
    observations = Observation.objects.bulk_create(
        Observation(
            person_id=attempt.person_id,
            item_id=response.version.question.item_id,
            score=float(bool(response.correct)),
            at=response.answered_at or now,
        )
        for response in counted
    )
    for response, observation in zip(counted, observations, strict=True):
        response.observation = observation
        if attempt.lesson and not response.correct:
            misses.add_card(response=response, now=now)
    # An upsert, because bulk_update spends several times as long on building its CASE.
    Response.objects.bulk_create(
        graded, update_conflicts=True, unique_fields=["id"], update_fields=["correct", "observation"]
    )
