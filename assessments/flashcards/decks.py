"""A learner's deck as other apps use it: adding cards from an origin, and how much work the deck holds."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.db.models import Case, Count, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from assessments.flashcards.core import workload
from assessments.flashcards.core.queue import Counts, Held, days_queue, left_today
from assessments.flashcards.core.scheduling import Pace, Phase
from assessments.flashcards.models import IMPORTED, MEMORY, Card, Limits, memory_from
from blueprints.models import Enrolment
from eightseats.accounts.models import Person
from eightseats.foundation.queries import compiled


@dataclass(frozen=True)
class Origin:
    """Where cards come from. `key` never changes, such as `lesson:<uuid>`; `title` and `link` are shown on a card."""

    key: str
    title: str = ""
    link: str = ""


@dataclass(frozen=True)
class NewCard:
    """Both sides are Markdown. Within an origin a card is known by its `key`, or else by its front."""

    front: str
    back: str
    key: str = ""

    @property
    def digest(self) -> str:
        return digest_of(self.key or self.front)


def digest_of(identity: str) -> str:
    return sha256(" ".join(identity.split()).encode()).hexdigest()


@transaction.atomic
def add_cards(*, person: Person, origin: Origin, cards: Iterable[NewCard], now: datetime) -> int:
    """How many were added. One that they already have keeps its schedule, and takes any corrected wording."""
    given = {card.digest: card for card in cards}
    held = Card.objects.filter(person=person, origin=origin.key)
    about = {"topic": origin.title[:200], "link": origin.link}
    for row in held.filter(key__in=list(given)):
        card = given.pop(row.key)
        if not row.edited and (row.front, row.back) != (card.front, card.back):
            held.filter(pk=row.pk, edited=False).update(front=card.front, back=card.back)
    held.exclude(**about).update(**about)
    rows = [
        Card(person=person, origin=origin.key, key=key, front=card.front, back=card.back, added_at=now, **about)
        for key, card in given.items()
    ]
    Card.objects.bulk_create(rows, ignore_conflicts=True)
    return len(rows)


def due_today(person: Person, *, now: datetime) -> int:
    """How many cards are left in today's queue, new ones included."""
    days = Pace(person.zone)
    today = days.day(now)
    rows = _figures(person.pk, today, days.start(today), days.start(today + timedelta(days=1)))
    if not rows:
        return 0
    *counts, exam_on, daily_cap, new_a_day = rows[0]
    pace = Pace(person.zone, exam_on, daily_cap, new_a_day)
    if (left := left_today(Counts(*counts), today=today, pace=pace)) is not None:
        return left
    return len(days_queue(held_by(person, new=pace.new_a_day), now=now, pace=pace, look_ahead=False).keys)


@compiled
def _figures(person: int, today: date, start: datetime, end: datetime) -> QuerySet[Card, tuple[Any, ...]]:
    """The fields of `Counts`, and then the exam's date and the two limits."""
    seen, resting = Q(last_review__gte=start), Q(last_review__lt=start, suspended=False)
    kinds = (
        seen,
        seen & Q(first_review__gte=start),
        seen & Q(suspended=False, phase__in=[Phase.LEARNING, Phase.RELEARNING]),
        resting,
        resting & Q(due__lt=end),
        Q(reviews=0, suspended=False),
    )
    limits = Limits.objects.filter(person=person)
    figures = {f"count{place}": Count("person", filter=kind) for place, kind in enumerate(kinds)} | {
        "exam_on": Subquery(_exam_dates(person, today)[:1]),
        "cap": Coalesce(Subquery(limits.values("daily_cap")), Pace.daily_cap),
        "new": Coalesce(Subquery(limits.values("new_a_day")), Pace.new_a_day),
    }
    deck = Card.objects.filter(person=person, added_at__isnull=False).order_by()
    return deck.values("person").annotate(**figures).values_list(*figures)


def _exam_dates(person: int, today: date) -> QuerySet[Enrolment, date | None]:
    ahead = Enrolment.objects.filter(person=person, exam_date__gt=today)
    return ahead.order_by("exam_date").values_list("exam_date", flat=True)


def minutes_a_week(person: Person, *, now: datetime) -> int:
    """What the coming week's cards need, in quarters of an hour. Nothing for an empty deck."""
    pace = pace_of(person, now=now)
    return workload.minutes_a_week(held_by(person, new=7 * pace.new_a_day), now=now, pace=pace)


def limits_of(person: Person) -> Limits:
    return Limits.objects.filter(person=person).first() or Limits(person=person)


def pace_of(person: Person, *, now: datetime) -> Pace:
    """The whole deck is aimed at their next exam."""
    limits = limits_of(person)
    return Pace(person.zone, _exam_dates(person.pk, person.today(now)).first(), limits.daily_cap, limits.new_a_day)


def held_by(person: Person, *, new: int) -> list[Held]:
    """Every card that they have seen, and that many new ones: from lessons, misses and their own before imports."""
    cards = Card.objects.visible_to(person)
    seen = cards.filter(reviews__gt=0).order_by("pk").values_list("pk", "suspended", *MEMORY)
    imported = Case(When(origin=IMPORTED, then=1), default=0)
    unseen = cards.filter(reviews=0, suspended=False).order_by(imported, "pk").values_list("pk", flat=True)
    return [Held(pk, memory_from(*memory), suspended) for pk, suspended, *memory in seen] + [*map(Held, unseen[:new])]
