from datetime import timedelta
from random import Random

import pytest

from assessments.flashcards import decks, reviewing
from assessments.flashcards.cards import set_limits, set_suspended
from assessments.flashcards.decks import NewCard, Origin
from assessments.flashcards.models import Card
from blueprints.enrolments import enrol
from tests.support.cast import NOW

LESSON = Origin("lesson:trunks", "VLAN trunks", "/lessons/trunks/")
CARDS = [NewCard("Which header tags a frame?", "802.1Q"), NewCard("How many bits has a VLAN id?", "12")]


def add(person, cards=CARDS, origin=LESSON):
    return decks.add_cards(person=person, origin=origin, cards=cards, now=NOW)


def test_a_repeat_adds_nothing_and_each_learner_has_their_own(cast):
    assert [add(cast.learner), add(cast.learner), add(cast.teammate, CARDS[:1])] == [2, 0, 1]

    assert [each.cards.count() for each in (cast.learner, cast.teammate, cast.lead)] == [2, 1, 0]


def test_a_corrected_card_reaches_the_deck_unless_the_learner_has_reworded_it(cast):
    add(cast.learner)
    Card.objects.filter(back="12").update(back="twelve", edited=True)

    assert add(cast.learner, [NewCard(card.front, "corrected") for card in CARDS]) == 0
    assert sorted(Card.objects.values_list("back", flat=True)) == ["corrected", "twelve"]


def test_the_work_in_a_deck_stays_within_the_days_limits(cast):
    assert (decks.due_today(cast.learner, now=NOW), decks.minutes_a_week(cast.learner, now=NOW)) == (0, 0)

    add(cast.learner, [NewCard(f"Question {n}", "Answer") for n in range(200)])

    assert (decks.due_today(cast.learner, now=NOW), decks.minutes_a_week(cast.learner, now=NOW)) == (15, 105)


@pytest.mark.parametrize(("seed", "days_to_exam"), [(1, 40), (2, 12), (3, 5), (4, 0)])
def test_the_count_of_what_is_due_is_the_length_of_the_days_queue(cast, exam, seed, days_to_exam):
    random, person, now = Random(seed), cast.learner, NOW
    enrol(person=person, exam=exam, exam_date=NOW.date() + timedelta(days=days_to_exam))
    set_limits(person=person, daily_cap=random.randint(5, 12), new_a_day=random.randint(3, 6))
    written = [decks.NewCard(f"Front {number}", "Back") for number in range(25)]
    decks.add_cards(person=person, origin=decks.Origin("test"), cards=written, now=now)

    for _ in range(40):
        desk = reviewing.desk_of(person, now=now)
        assert decks.due_today(person, now=now) == desk.left
        if desk.card and random.random() < 0.1:
            set_suspended(card=desk.card, suspended=True)
        elif desk.card:
            reviewing.grade_card(card=desk.card, grade=random.randint(1, 4), reviews=desk.card.reviews, now=now)
        now += timedelta(hours=random.choice([0, 0, 0, 1, 30]))
