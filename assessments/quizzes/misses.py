"""Missed questions as flashcards. A learner has at most one card for a question."""

from collections.abc import Iterable
from datetime import datetime

from django.utils.translation import gettext as _

from assessments.flashcards import decks
from assessments.flashcards.models import Card
from assessments.quizzes import exhibits
from assessments.quizzes.core import cards
from assessments.quizzes.core.exhibits import with_addresses
from assessments.quizzes.keys import withheld
from assessments.quizzes.models import Question, QuestionVersion, Response
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal


def add_card(*, response: Response, now: datetime) -> None:
    attempt = response.attempt
    if response.correct is not False or response.void:
        raise Refusal(_("only a missed question can become a flashcard"))
    if why := withheld(attempt, [response], attempt.person).get(response.number):
        raise Refusal(why)
    topic = _("A miss in {exam}").format(exam=attempt.revision.exam.code)
    origin = decks.Origin(_origin(response.version.question), topic, response.get_absolute_url())
    decks.add_cards(person=attempt.person, origin=origin, cards=[_card(response.marking[0])], now=now)


def in_deck(person: Person, responses: Iterable[Response]) -> set[int]:
    """The numbers of those that the person has a card for."""
    numbers = {_origin(response.version.question): response.number for response in responses}
    return {
        numbers[key]
        for key in Card.objects.visible_to(person).filter(origin__in=numbers).values_list("origin", flat=True)
    }


def correct_cards(*, version: QuestionVersion, now: datetime) -> None:
    """So that nobody goes on learning a wrong key."""
    for held in Card.objects.filter(origin=_origin(version.question)).select_related("person"):
        origin = decks.Origin(held.origin, held.topic, held.link)
        decks.add_cards(person=held.person, origin=origin, cards=[_card(version)], now=now)


def suspend_cards(*, question: Question) -> None:
    Card.objects.filter(origin=_origin(question)).update(suspended=True)


def _origin(question: Question) -> str:
    return f"question:{question.uuid}"


def _card(version: QuestionVersion) -> decks.NewCard:
    front, back = (with_addresses(side(version.content), exhibits.folder()) for side in (cards.front, cards.back))
    return decks.NewCard(front, back, key="miss")
