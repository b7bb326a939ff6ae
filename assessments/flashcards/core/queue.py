"""Which cards a learner sees today, and which they find hardest."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from math import ceil

from assessments.flashcards.core.scheduling import Grade, Memory, Pace, Phase, due_on, needs_last_look, recall, review

LAST_LOOK_DAYS = 7
CATCH_UP_WITHIN_DAYS = 180
# On FSRS's scale of 1 to 10, a card that began with "hard" stands just above this.
HARD_DIFFICULTY = 5.0


@dataclass(frozen=True)
class Held:
    """A card in a learner's collection. `key` is the caller's own."""

    key: int
    memory: Memory | None = None
    suspended: bool = False


@dataclass(frozen=True)
class Queue:
    """What is left of today. It is worked out afresh after each review, and nothing of it is stored.

    `learning` holds cards that were seen today and whose short step is over, and `waiting` those whose step is not.
    `backlog` counts the due cards that the cap leaves for later; `catch_up_on` is when it will be gone, if that is
    within half a year. `beyond_exam` counts the cards that need a last look which the cap has no room for.
    """

    learning: tuple[int, ...]
    due: tuple[int, ...]
    new: tuple[int, ...]
    waiting: tuple[int, ...]
    seen_today: int
    backlog: int
    catch_up_on: date | None
    beyond_exam: int

    @property
    def keys(self) -> tuple[int, ...]:
        """In the order to show them. Waiting cards come last, so that nobody sits out a step."""
        return self.learning + self.due + self.new + self.waiting


@dataclass(frozen=True)
class Counts:
    """A deck in figures. Of the cards `seen` today, some were `introduced` and some are still in short `steps`.

    The `resting` cards were last seen before today, and the `overdue` are among them.
    """

    seen: int
    introduced: int
    steps: int
    resting: int
    overdue: int
    new: int


def left_today(counts: Counts, *, today: date, pace: Pace) -> int | None:
    """The length of the day's queue. None once last looks may have begun, since they depend on each card's memory."""
    if pace.exam_on and _in_last_days((pace.exam_on - today).days, counts.resting, pace):
        return None
    room = max(pace.daily_cap - counts.seen, 0)
    due = min(counts.overdue, room)
    return counts.steps + due + max(min(counts.new, pace.new_a_day - counts.introduced, room - due), 0)


def days_queue(cards: Sequence[Held], *, now: datetime, pace: Pace, look_ahead: bool = True) -> Queue:
    """New cards are introduced in the order given. Only the catch-up date needs `look_ahead`, which is slow."""
    today = pace.day(now)
    seen = [card.memory for card in cards if card.memory and pace.day(card.memory.last_review) >= today]
    active = {card.key: card.memory for card in cards if card.memory and not card.suspended}
    unseen = {key: memory for key, memory in active.items() if pace.day(memory.last_review) < today}
    steps = [key for key, memory in active.items() if key not in unseen and memory.phase != Phase.REVIEW]
    steps.sort(key=lambda key: active[key].due)
    room = max(pace.daily_cap - len(seen), 0)

    days_left = (pace.exam_on - today).days if pace.exam_on else 0
    if days_left <= 0:
        pace = replace(pace, exam_on=None)
    at_risk = [key for key, memory in unseen.items() if needs_last_look(memory, pace)]
    at_risk.sort(key=lambda key: unseen[key].last_review)
    overdue = [key for key, memory in unseen.items() if due_on(memory, pace) <= today]
    overdue.sort(key=lambda key: recall(unseen[key], today, pace))
    due = list(dict.fromkeys(at_risk[: _last_looks(len(at_risk), len(seen), days_left, pace)] + overdue))[:room]

    backlog = len(set(overdue) - set(due))
    introduced = sum(pace.day(memory.first_review) >= today for memory in seen)
    room_for_new = max(min(pace.new_a_day - introduced, room - len(due)), 0)
    return Queue(
        learning=tuple(key for key in steps if active[key].due <= now),
        due=tuple(due),
        new=tuple([card.key for card in cards if not card.memory and not card.suspended][:room_for_new]),
        waiting=tuple(key for key in steps if active[key].due > now),
        seen_today=len(seen),
        backlog=backlog,
        catch_up_on=_catch_up_on(active, today, room, pace) if backlog and look_ahead else None,
        beyond_exam=max(len(at_risk) - room - pace.daily_cap * max(days_left - 1, 0), 0),
    )


def hardest(cards: Sequence[Held], *, limit: int = 30) -> list[int]:
    """The keys of the cards that have given trouble: the most often forgotten first, then the most difficult."""
    active = {card.key: card.memory for card in cards if card.memory and not card.suspended}
    hard = [key for key, memory in active.items() if memory.lapses or memory.difficulty > HARD_DIFFICULTY]
    return heapq.nlargest(limit, hard, key=lambda key: (active[key].lapses, active[key].difficulty))


def _last_looks(at_risk: int, seen: int, days_left: int, pace: Pace) -> int:
    """Today's even share of the cards that need a last look."""
    return max(ceil((at_risk + seen) / days_left) - seen, 0) if _in_last_days(days_left, at_risk, pace) else 0


def _in_last_days(days_left: int, at_risk: int, pace: Pace) -> bool:
    """Last looks start early enough to fill only half the cap."""
    return 0 < days_left <= max(LAST_LOOK_DAYS, 2 * at_risk / max(pace.daily_cap, 1))


def _catch_up_on(memories: dict[int, Memory], today: date, room: int, pace: Pace) -> date | None:
    """Play the coming days, with the cap filled and every card recalled, since reviewed cards come back meanwhile."""
    pile = [(due_on(memory, pace), key, memory) for key, memory in memories.items()]
    heapq.heapify(pile)
    for offset in range(CATCH_UP_WITHIN_DAYS):
        day = today + timedelta(days=offset)
        for _ in range(pace.daily_cap if offset else room):
            if pile[0][0] > day:
                break
            _, key, memory = pile[0]
            memory = review(memory, Grade.GOOD, now=pace.start(day), pace=pace)
            heapq.heapreplace(pile, (max(due_on(memory, pace), day + timedelta(days=1)), key, memory))
        if offset and pile[0][0] > day:
            return day
    return None
