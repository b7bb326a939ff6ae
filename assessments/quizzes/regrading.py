"""Marking past answers again by a corrected key, or voiding a question, with the effect worked out first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from assessments.evidence import forecasts, items
from assessments.evidence.models import Observation
from assessments.quizzes import attempts, misses
from assessments.quizzes.core import grading
from assessments.quizzes.models import Attempt, Question, QuestionVersion, Regrade, Response
from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import queue
from eightseats.notices.models import Section
from eightseats.notices.outbox import notify


@dataclass(frozen=True)
class Effect:
    """Counts only, since an author may not see anyone's results.

    `gain` are wrong marks that go, and `lose` right ones. `waiting` are in attempts that are still open. `reworded`
    were asked in other words than today's, and `left` with other options, which today's key can't mark.
    """

    version: int
    void: bool
    gain: int
    lose: int
    same: int
    waiting: int
    learners: int
    reworded: int
    left: int

    @property
    def answers(self) -> int:
        return self.gain + self.lose + self.same + self.waiting


def effect_of(question: Question, *, void: bool = False) -> Effect:
    version = question.version
    rows = list(_responses(question).select_related("attempt"))
    touched = list(_touched(rows, version, void))
    graded = [each for each in touched if each.correct is not None]
    changed = [each for each in graded if void or _is_right(each, version) != each.correct]
    return Effect(
        version=version.pk,
        void=void,
        gain=sum(not each.correct for each in changed),
        lose=sum(bool(each.correct) for each in changed),
        same=len(graded) - len(changed),
        waiting=sum(each.correct is None and not each.attempt.finished_at for each in touched),
        learners=len({each.attempt.person_id for each in changed}),
        reworded=0 if void else sum(each.version.content.stem != version.content.stem for each in touched),
        left=0 if void else sum(each.correct is not None and _order(each, version) is None for each in rows),
    )


@transaction.atomic
def regrade(*, question: Question, version: int, void: bool, reason: str, by: Person, now: datetime) -> Regrade:
    """`version` is the one whose effect the author saw."""
    if not Question.objects.filter(pk=question.pk, current=version).update(doubt=""):
        raise Refusal(_("the question was changed meanwhile; load the page again to see the effect"))
    if void:
        Question.objects.filter(pk=question.pk, voided_at=None).update(voided_at=now)
        items.retire(item=question.item, now=now)
    record = question.regrades.create(version_id=version, void=void, reason=reason, by=by, at=now)
    record.job = queue.enqueue(mark_again, regrade=record.pk, now=now)
    record.save(update_fields=["job"])
    action = "voided a question" if void else "regraded a question"
    audit.record(by, f"{action} ({reason[:170]})", question.audit_name, now=now)
    return record


def mark_again(*, regrade: int, now: datetime) -> None:
    """The job. Each learner has a transaction of their own, so that nobody's answers wait long for it."""
    record = Regrade.objects.select_related("question__exam", "version").get(pk=regrade)
    people = list(Person.objects.filter(attempts__responses__version__question=record.question).distinct())
    for done, person in enumerate(people):
        if not done % 20:
            queue.report(_("{done} of {total} learners").format(done=done, total=len(people)))
        if _mark_for(person, record, now):
            forecasts.refresh(person=person, exam=record.question.exam, now=now)
    if record.void:
        misses.suspend_cards(question=record.question)
    else:
        misses.correct_cards(version=record.version, now=now)


@transaction.atomic
def _mark_for(person: Person, record: Regrade, now: datetime) -> bool:
    """Whether a mark of theirs changed."""
    theirs = _responses(record.question).filter(attempt__person=person)
    attempts.hold(Attempt.objects.filter(pk__in=theirs.values("attempt")))
    changed = []
    for response in _touched(theirs, record.version, record.void):
        row, observation = (
            Response.objects.filter(pk=response.pk),
            Observation.objects.filter(pk=response.observation_id or 0),
        )
        if record.void:
            row.update(void=True)
            observation.delete()
        else:
            row.update(corrected=record.version)
        right = _is_right(response, record.version)
        if response.correct is not None and (record.void or right != response.correct):
            changed.append(response)
            if not record.void:
                row.update(correct=right)
                observation.update(score=float(right))
        attempts.count_marks(response.attempt_id)
    if changed:
        Regrade.objects.filter(pk=record.pk).update(changed=F("changed") + len(changed))
        with person.reading():
            _tell(person, changed[-1], record, now)
    return bool(changed)


def _tell(person: Person, response: Response, record: Regrade, now: datetime) -> None:
    """Without the author's reason, which may name the key."""
    if record.void:
        line = _("Question {number} of “{attempt}” was voided, so it no longer counts.")
    else:
        line = _("Question {number} of “{attempt}” had a wrong key, and has been marked again.")
    what = line.format(number=response.number, attempt=response.attempt.title)
    notify(
        person=person,
        key=f"regrade:{record.pk}",
        subject=_("A mark of yours in {exam} has changed").format(exam=record.question.exam.code),
        sections=[Section(_("What changed"), (what, _("Your forecast takes that in.")))],
        action=_("See the question"),
        path=response.get_absolute_url(),
        now=now,
    )


def _responses(question: Question) -> QuerySet[Response]:
    rows = Response.objects.filter(version__question=question, void=False)
    return rows.prefetch_related("version", "corrected").order_by("pk")


def _touched(responses: Iterable[Response], version: QuestionVersion, void: bool) -> Iterator[Response]:
    """Of a corrected key: those that an older and different key marks, if this one can."""
    for response in responses:
        marking, order = response.marking
        if void or (marking.pk < version.pk and grading.key_differs(marking.content, order, version.content)):
            yield response


def _order(response: Response, version: QuestionVersion) -> list[int] | None:
    return grading.reorder(response.version.content, response.order, version.content)


def _is_right(response: Response, version: QuestionVersion) -> bool:
    order = _order(response, version)
    return order is not None and grading.is_right(version.content, order, response.answer)
