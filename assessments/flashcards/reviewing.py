"""A day's review: the card to show, grading it, and taking a grade back."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from assessments.flashcards.core import scheduling
from assessments.flashcards.core.queue import LAST_LOOK_DAYS, Held, Queue, days_queue
from assessments.flashcards.core.scheduling import Grade, Memory, Pace
from assessments.flashcards.decks import held_by, pace_of
from assessments.flashcards.models import Card, Review, memory_columns
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.core.refusal import Refusal

GRADES = {
    Grade.AGAIN: gettext_noop("Again"),
    Grade.HARD: gettext_noop("Hard"),
    Grade.GOOD: gettext_noop("Good"),
    Grade.EASY: gettext_noop("Easy"),
}


@dataclass(frozen=True)
class Button:
    grade: int
    name: str
    interval: str


@dataclass(frozen=True)
class Desk:
    """The card to show, and what is left of today. `last` is the review that can be undone."""

    card: Card | None
    buttons: list[Button]
    due: int
    new: int
    learning: int
    seen_today: int
    next_on: date | None
    last: Review | None

    @property
    def left(self) -> int:
        return self.due + self.new + self.learning

    @property
    def total(self) -> int:
        return self.seen_today + self.due + self.new


@dataclass(frozen=True)
class ReviewPage:
    """While there is a `backlog`, new cards pause. `beyond_exam` counts the last looks that the cap has no room for."""

    desk: Desk
    cards: int
    daily_cap: int
    exam_on: date | None
    backlog: int
    catch_up_on: date | None
    beyond_exam: int


def review_page(person: Person, *, now: datetime) -> ReviewPage:
    pace = pace_of(person, now=now)
    held = held_by(person, new=pace.new_a_day)
    queue = days_queue(held, now=now, pace=pace)
    return ReviewPage(
        desk=_desk(person, held, queue, pace, now, None),
        cards=Card.objects.visible_to(person).count(),
        daily_cap=pace.daily_cap,
        exam_on=pace.exam_on,
        backlog=queue.backlog,
        catch_up_on=queue.catch_up_on,
        beyond_exam=queue.beyond_exam,
    )


def desk_of(person: Person, *, now: datetime, first: Card | None = None) -> Desk:
    """`first` goes ahead of today's other cards."""
    pace = pace_of(person, now=now)
    held = held_by(person, new=pace.new_a_day)
    return _desk(person, held, days_queue(held, now=now, pace=pace, look_ahead=False), pace, now, first)


@transaction.atomic
def grade_card(*, card: Card, grade: int, reviews: int, now: datetime) -> None:
    """`reviews` is how many the card had when it was shown, so a repeat or a stale tab changes nothing."""
    if card.suspended:
        raise Refusal(_("this card is suspended; resume it to review it"))
    before = card.memory
    after = scheduling.review(before, Grade(grade), now=now, pace=pace_of(card.person, now=now))
    if reviews == card.reviews and Card.objects.filter(pk=card.pk, reviews=reviews).update(**memory_columns(after)):
        Review.objects.create(
            person=card.person, card=card, number=after.reviews, grade=grade, before=to_plain(before), reviewed_at=now
        )


@transaction.atomic
def undo(*, review: Review) -> None:
    before = from_plain(Memory, review.before) if review.before else None
    if not Card.objects.filter(pk=review.card_id, reviews=review.number).update(**memory_columns(before)):
        raise Refusal(_("the card has been reviewed since; undo that review first"))
    review.delete()


def _desk(person: Person, held: list[Held], queue: Queue, pace: Pace, now: datetime, first: Card | None) -> Desk:
    keys = (first.pk,) if first and first.pk in queue.keys else queue.keys[:1]
    card = Card.objects.filter(pk__in=keys).first()
    options = scheduling.options(card.memory, now=now, pace=pace) if card else []
    todays = Review.objects.visible_to(person).filter(reviewed_at__gte=pace.start(pace.day(now)))
    return Desk(
        card=card,
        buttons=[Button(each.grade.value, _(GRADES[each.grade]), each.label) for each in options],
        due=len(queue.due),
        new=len(queue.new),
        learning=len(queue.learning) + len(queue.waiting),
        seen_today=queue.seen_today,
        next_on=None if card else _next_on(held, pace, pace.day(now) + timedelta(days=1)),
        last=todays.first(),
    )


def _next_on(held: list[Held], pace: Pace, tomorrow: date) -> date | None:
    """The first day with a card in its queue. Last looks begin before the day on which they are due."""
    held = [card for card in held if not card.suspended]
    days = [scheduling.due_on(card.memory, pace) if card.memory else tomorrow for card in held]
    if not days:
        return None
    day = max(min(days), tomorrow)
    if pace.exam_on and any(card.memory and scheduling.needs_last_look(card.memory, pace) for card in held):
        day = min(day, max(pace.exam_on - timedelta(days=LAST_LOOK_DAYS), tomorrow))
    return day
