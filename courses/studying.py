"""What a learner does in a lesson."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from assessments.evidence import activity
from assessments.flashcards import decks
from assessments.flashcards.models import Card
from courses.core import pretest
from courses.models import Explanation, Lesson, Note, Progress
from eightseats.accounts.models import Person
from eightseats.foundation.core.markdown import Segment
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.queries import compiled


def set_finished(*, lesson: Lesson, person: Person, finished: bool, now: datetime) -> None:
    Progress.objects.update_or_create(
        person=person,
        lesson=lesson,
        defaults={"finished_at": now if finished else None, "finished_version": lesson.published if finished else None},
    )
    activity.note(person.pk)


def set_place(*, lesson: Lesson, person: Person, anchor: str, now: datetime) -> None:
    """Remember the segment that they are reading. An unknown anchor is the lesson's start."""
    title = next((each.title for each in lesson.version.document.segments if each.anchor == anchor), "")
    Progress.objects.update_or_create(person=person, lesson=lesson, defaults={"segment": title, "read_at": now})


def segment_titled(title: str | None, segments: Iterable[Segment]) -> Segment | None:
    """Where they left off, if the lesson still has it."""
    return next((each for each in segments if title and each.title == title), None)


def save_note(*, lesson: Lesson, person: Person, text: str, now: datetime) -> None:
    if text:
        Note.objects.update_or_create(person=person, lesson=lesson, defaults={"text": text, "saved_at": now})
    else:
        Note.objects.filter(person=person, lesson=lesson).delete()


def explain(*, lesson: Lesson, person: Person, text: str, made: Collection[int], shared: bool, now: datetime) -> None:
    """Save their teach-back. `made` numbers the author's points that they made, from 1."""
    teach_back = lesson.version.content.teach_back
    if teach_back is None:
        raise Refusal(_("this lesson has no teach-back"))
    points = [point for number, point in enumerate(teach_back.points, 1) if number in made]
    Explanation.objects.update_or_create(
        person=person, lesson=lesson, defaults={"text": text, "made": points, "shared": shared, "saved_at": now}
    )


def try_pretest(lesson: Lesson, number: int, answer: Sequence[str]) -> pretest.Marked:
    questions = lesson.version.content.pretest
    if not 1 <= number <= len(questions):
        raise Refusal(_("the pre-test has no such question; reload the page"))
    return pretest.mark(questions[number - 1], answer)


def add_flashcards(*, lesson: Lesson, person: Person, now: datetime) -> int:
    """How many were new to their deck."""
    return decks.add_cards(person=person, origin=_origin(lesson), cards=_cards(lesson), now=now)


def flashcards_in_deck(lesson: Lesson, person: Person) -> int:
    """Cards that the lesson has since dropped don't count."""
    held = _held(person.pk, _origin(lesson).key) if lesson.version.content.flashcards else []
    return len({card.digest for card in _cards(lesson)}.intersection(held)) if held else 0


@compiled
def _held(person: int, origin: str) -> QuerySet[Card, str]:
    return Card.objects.filter(person=person, origin=origin).order_by().values_list("key", flat=True)


def _origin(lesson: Lesson) -> decks.Origin:
    return decks.Origin(f"lesson:{lesson.uuid}", lesson.title, lesson.get_absolute_url())


def _cards(lesson: Lesson) -> list[decks.NewCard]:
    return [decks.NewCard(card.front, card.back) for card in lesson.version.content.flashcards]
