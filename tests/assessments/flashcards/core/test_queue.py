import random
from dataclasses import replace
from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest

from assessments.flashcards.core.queue import Held, days_queue, hardest
from assessments.flashcards.core.scheduling import Grade, Pace, recall, review

PACE = Pace(ZoneInfo("Pacific/Auckland"), daily_cap=20, new_a_day=5)


def day(number):
    return date(2027, 3, 1) + timedelta(days=number)


def noon(number):
    return PACE.start(day(number)) + timedelta(hours=12)


def study(cards, number, pace=PACE, grade=lambda: Grade.GOOD):
    """Work through a day as the page does, asking for the queue after each card."""
    seen = set()
    while keys := days_queue(cards, now=noon(number), pace=pace).keys:
        cards[keys[0]] = Held(keys[0], review(cards[keys[0]].memory, grade(), now=noon(number), pace=pace))
        seen.add(keys[0])
    return seen


def learnt(count):
    return [Held(key, review(None, Grade.EASY, now=noon(0), pace=PACE)) for key in range(count)]


def test_new_cards_come_in_order_and_the_day_turns_at_the_learners_midnight():
    cards = [Held(key, suspended=key == 5) for key in range(12)]
    assert study(cards, 0) == {0, 1, 2, 3, 4}

    midnight = PACE.start(day(1))
    assert days_queue(cards, now=midnight - timedelta(seconds=1), pace=PACE).keys == ()
    assert days_queue(cards, now=midnight, pace=PACE).keys == (6, 7, 8, 9, 10)


def test_a_forgotten_card_returns_after_its_step_even_when_the_cap_is_full():
    pace = replace(PACE, daily_cap=1)
    cards = [Held(0, review(None, Grade.AGAIN, now=noon(0), pace=pace)), Held(1)]
    assert days_queue(cards, now=noon(0), pace=pace).waiting == (0,)
    queue = days_queue(cards, now=noon(0) + timedelta(minutes=1), pace=pace)
    assert queue.keys == queue.learning == (0,)


def test_after_three_weeks_away_the_cap_holds_new_cards_pause_and_the_date_comes_true():
    cards = [*learnt(70), Held(70)]
    queue = days_queue(cards, now=noon(21), pace=PACE)
    assert (len(queue.keys), queue.backlog, queue.new, queue.catch_up_on) == (20, 50, (), day(24))

    assert [len(study(cards, number)) for number in (21, 22, 23)] == [20, 20, 20]
    queue = days_queue(cards, now=noon(24), pace=PACE)
    assert (len(queue.due), queue.new, queue.catch_up_on) == (10, (70,), None)


@pytest.mark.parametrize("seed", range(3))
def test_every_card_is_on_target_on_exam_day_within_the_cap(seed):
    chance, pace = random.Random(seed), replace(PACE, exam_on=day(28))
    cards = [Held(key) for key in range(35)]
    for number in range(28):
        assert len(study(cards, number, pace, lambda: chance.choices(list(Grade), [1, 1, 7, 2])[0])) <= 20
    for card in cards:
        assert recall(card.memory, day(28), pace) >= pace.exam_target or pace.day(card.memory.last_review) == day(27)


def test_last_looks_start_early_enough_for_the_cap():
    pace, cards = replace(PACE, exam_on=day(8)), learnt(100)
    days = [study(cards, number, pace) for number in range(1, 8)]
    assert set().union(*days) == set(range(100))
    assert max(map(len, days)) <= 20


def test_the_queue_says_when_the_cap_leaves_cards_unseen_before_the_exam():
    assert days_queue(learnt(50), now=noon(6), pace=replace(PACE, exam_on=day(8))).beyond_exam == 10


def test_an_exam_that_has_passed_changes_nothing():
    cards = learnt(5)
    assert days_queue(cards, now=noon(7), pace=replace(PACE, exam_on=day(7))).keys == ()


def test_the_hardest_cards_are_the_most_forgotten_then_the_most_difficult():
    def held(key, *grades):
        memory = None
        for number, grade in enumerate(grades):
            memory = review(memory, Grade(grade), now=noon(number), pace=PACE)
        return Held(key, memory)

    cards = [held(0), held(1, 3, 3), held(2, 2, 2), held(3, 4, 1), held(4, 4, 1, 3, 1), held(5, 1, 1)]
    assert hardest(cards) == [4, 3, 5, 2]
    assert hardest([*cards[:4], replace(cards[4], suspended=True)], limit=1) == [3]
