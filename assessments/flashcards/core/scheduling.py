"""When a card comes back: its memory, a grade and the time in, its new memory out. FSRS does the arithmetic."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import IntEnum
from functools import lru_cache

import fsrs

from eightseats.foundation.core.language import ngettext
from eightseats.foundation.core.wording import duration


class Grade(IntEnum):
    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


class Phase(IntEnum):
    LEARNING = 1
    REVIEW = 2
    RELEARNING = 3


@dataclass(frozen=True)
class Pace:
    """A learner's settings. The cap counts different cards, new ones included.

    A card comes back when its chance of recall falls to `target`, and before the exam if it would be under
    `exam_target` on the day.
    """

    time_zone: tzinfo = UTC
    exam_on: date | None = None
    daily_cap: int = 100
    new_a_day: int = 15
    target: float = 0.9
    exam_target: float = 0.95

    def day(self, instant: datetime) -> date:
        return instant.astimezone(self.time_zone).date()

    def start(self, day: date) -> datetime:
        return datetime.combine(day, time(), self.time_zone).astimezone(UTC)


@dataclass(frozen=True)
class Memory:
    """What a learner's reviews of one card come to. A new card has none; to undo a review, keep the one before.

    Nothing here depends on the exam's date, so moving the exam rewrites no card.
    """

    phase: Phase
    step: int | None
    stability: float
    difficulty: float
    due: datetime
    first_review: datetime
    last_review: datetime
    reviews: int
    lapses: int


@dataclass(frozen=True)
class Option:
    """A grade's button. `wait` is in whole days once the card is learnt, and allows for the exam."""

    grade: Grade
    wait: timedelta

    @property
    def label(self) -> str:
        days = self.wait.days
        if not days:
            return duration(round(self.wait.total_seconds() / 60))
        if days < 60:
            return ngettext("{count} day", "{count} days", days).format(count=days)
        if days < 730:
            return ngettext("{count} month", "{count} months", days // 30).format(count=days // 30)
        return ngettext("{count} year", "{count} years", days // 365).format(count=days // 365)


def review(memory: Memory | None, grade: Grade, *, now: datetime, pace: Pace) -> Memory:
    # A review that arrives late must not turn the card's clock back.
    now = max(now, memory.last_review if memory else now).astimezone(UTC)
    today = pace.day(now)
    before = _card(memory, now, today, pace)
    card, _ = _scheduler(pace.target).review_card(before, fsrs.Rating(grade), now)
    assert card.stability is not None
    assert card.difficulty is not None
    forgotten = memory is not None and memory.phase == Phase.REVIEW and grade == Grade.AGAIN
    return Memory(
        phase=Phase(card.state),
        step=card.step,
        stability=card.stability,
        difficulty=card.difficulty,
        due=pace.start(today + (card.due - now)) if card.state == fsrs.State.Review else card.due,
        first_review=memory.first_review if memory else now,
        last_review=now,
        reviews=(memory.reviews if memory else 0) + 1,
        lapses=(memory.lapses if memory else 0) + forgotten,
    )


def options(memory: Memory | None, *, now: datetime, pace: Pace) -> list[Option]:
    found = []
    for grade in Grade:
        after = review(memory, grade, now=now, pace=pace)
        days = due_on(after, pace) - pace.day(after.last_review)
        found.append(Option(grade, days if after.phase == Phase.REVIEW else after.due - after.last_review))
    return found


def recall(memory: Memory, day: date, pace: Pace) -> float:
    """The chance of recalling the card on that day, if it is not seen before."""
    now = pace.start(day)
    return float(_scheduler(pace.target).get_card_retrievability(_card(memory, now, day, pace), now))


def needs_last_look(memory: Memory, pace: Pace) -> bool:
    """Whether the card would be under target at the exam, and a later day before the exam is left to see it on."""
    if pace.exam_on is None or (pace.exam_on - pace.day(memory.last_review)).days < 2:
        return False
    return recall(memory, pace.exam_on, pace) < pace.exam_target


def due_on(memory: Memory, pace: Pace) -> date:
    """The last day on which the card should next be seen."""
    day = pace.day(memory.due)
    if pace.exam_on and day >= pace.exam_on and needs_last_look(memory, pace):
        return pace.exam_on - timedelta(days=1)
    return day


def _card(memory: Memory | None, now: datetime, today: date, pace: Pace) -> fsrs.Card:
    """Without an id, fsrs reads the clock and sleeps."""
    if memory is None:
        return fsrs.Card(card_id=0, due=now)
    # fsrs counts spans of 24 hours, which would make an evening and the next morning the same day.
    last_review = now - max(today - pace.day(memory.last_review), timedelta())
    return fsrs.Card(0, fsrs.State(memory.phase), memory.step, memory.stability, memory.difficulty, now, last_review)


@lru_cache(maxsize=16)
def _scheduler(target: float) -> fsrs.Scheduler:
    return fsrs.Scheduler(desired_retention=target, enable_fuzzing=False)
