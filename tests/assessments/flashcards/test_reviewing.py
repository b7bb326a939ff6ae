from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from assessments.flashcards import decks, reviewing
from assessments.flashcards.core.scheduling import recall
from assessments.flashcards.decks import NewCard, Origin
from assessments.flashcards.models import Card, Limits, Review
from blueprints.enrolments import enrol
from tests.support.browser import assert_usable, press, sign_in
from tests.support.cast import NOW, api, pages

AGAIN, HARD, GOOD, EASY = 1, 2, 3, 4


def fill(person, count):
    cards = [NewCard(f"Question {n}", f"Answer {n}") for n in range(count)]
    decks.add_cards(person=person, origin=Origin("lesson:1", "Trunks", "/lessons/1/"), cards=cards, now=NOW)


def grade(client, card, given):
    return client.post("/review/grades/", {"card": card["uuid"], "grade": given, "reviews": card["reviews"]}).json()


def first_card(client):
    return client.get("/review/").json()["desk"]["card"]


def review_all(person, now, given=EASY):
    while card := reviewing.desk_of(person, now=now).card:
        reviewing.grade_card(card=card, grade=given, reviews=card.reviews, now=now)


def test_the_page_is_reached_without_its_slash_and_says_how_to_fill_an_empty_deck(cast):
    assert "Your deck is empty" in pages(cast.learner).get("/review", follow=True).text


def test_a_card_shows_four_grades_and_comes_back_when_its_button_said(cast):
    fill(cast.learner, 1)
    client = api(cast.learner)
    desk = client.get("/review/").json()["desk"]
    assert [(each["name"], each["interval"]) for each in desk["buttons"]] == [
        ("Again", "1 min"),
        ("Hard", "6 min"),
        ("Good", "10 min"),
        ("Easy", "8 days"),
    ]

    after = grade(client, desk["card"], EASY)

    assert (after["card"], after["seen_today"], after["next_on"]) == (None, 1, "2027-03-11")


def test_a_grade_that_is_sent_twice_counts_once(cast):
    fill(cast.learner, 1)
    client = api(cast.learner)
    card = first_card(client)

    grade(client, card, EASY)
    grade(client, card, AGAIN)

    assert list(Review.objects.values_list("grade", flat=True)) == [EASY]


def test_undo_puts_back_each_earlier_state_in_turn(cast):
    fill(cast.learner, 1)
    client = api(cast.learner)
    first = grade(client, first_card(client), GOOD)
    learning = Card.objects.get().memory
    second = grade(client, first["card"], GOOD)
    assert client.delete(f"/review/grades/{first['last']['uuid']}/").status_code == 400

    undone = client.delete(f"/review/grades/{second['last']['uuid']}/").json()
    assert (Card.objects.get().memory, undone) == (learning, first)

    undone = client.delete(f"/review/grades/{first['last']['uuid']}/").json()
    assert (Card.objects.get().memory, undone["new"], undone["last"]) == (None, 1, None)


def test_a_suspended_card_stays_out_of_the_queue_until_it_is_resumed(cast):
    fill(cast.learner, 1)
    client = api(cast.learner)
    card = first_card(client)

    client.put(f"/review/cards/{card['uuid']}/suspension/")
    assert first_card(client) is None
    assert grade(client, card, GOOD) == {"detail": "This card is suspended; resume it to review it."}

    client.delete(f"/review/cards/{card['uuid']}/suspension/")
    assert first_card(client) == card


def test_after_three_weeks_away_the_cap_holds_new_cards_pause_and_a_catch_up_date_shows(cast, clock):
    Limits.objects.create(person=cast.learner, new_a_day=25)
    fill(cast.learner, 30)
    review_all(cast.learner, NOW)
    assert api(cast.learner).put("/review/limits/", {"daily_cap": 10, "new_a_day": 5}).status_code == 200
    clock.shift(timedelta(weeks=3))

    page = api(cast.learner).get("/review/").json()

    assert (page["desk"]["due"], page["desk"]["new"], page["backlog"]) == (10, 0, 15)
    assert page["catch_up_on"] == "2027-03-26"
    assert "new cards are paused" in pages(cast.learner).get("/review/").text


def test_no_card_is_left_to_fade_before_exam_day(cast, exam):
    exam_day = date(2027, 3, 10)
    enrol(person=cast.learner, exam=exam, exam_date=exam_day)
    fill(cast.learner, 6)

    for offset in range(7):
        review_all(cast.learner, NOW + timedelta(days=offset))

    pace = decks.pace_of(cast.learner, now=NOW)
    assert all(card.reviews > 1 for card in Card.objects.all())
    assert min(recall(card.memory, exam_day, pace) for card in Card.objects.all()) >= pace.exam_target


def test_the_day_turns_over_in_the_learners_time_zone(cast):
    cast.learner.time_zone = "Asia/Tokyo"
    cast.learner.save()
    Limits.objects.create(person=cast.learner, new_a_day=2)
    fill(cast.learner, 4)
    review_all(cast.learner, NOW)
    midnight = datetime(2027, 3, 3, 15, tzinfo=UTC)

    assert decks.due_today(cast.learner, now=midnight - timedelta(minutes=1)) == 0
    assert decks.due_today(cast.learner, now=midnight) == 2


def test_the_fact_sheet_gathers_only_the_cards_that_gave_trouble(cast):
    fill(cast.learner, 3)
    client = api(cast.learner)
    for card, given in zip(client.get("/review/cards/").json()["results"], (HARD, EASY, AGAIN), strict=True):
        grade(client, card, given)

    assert [card["front"] for card in client.get("/review/fact-sheet/").json()["cards"]] == ["Question 0", "Question 2"]
    assert "Answer 2" in pages(cast.learner).get("/review/fact-sheet/").text


@pytest.mark.parametrize("who", ["teammate", "lead", "admin"])
def test_cards_and_reviews_are_private_even_from_a_lead_or_an_admin(cast, who):
    fill(cast.learner, 1)
    card = first_card(api(cast.learner))
    review = grade(api(cast.learner), card, AGAIN)["last"]
    other, url = api(getattr(cast, who)), f"/review/cards/{card['uuid']}/"

    tries = other.get(url), other.put(url, {"front": "x"}), other.delete(url), other.put(f"{url}suspension/")
    assert {response.status_code for response in (*tries, other.delete(f"/review/grades/{review['uuid']}/"))} == {404}
    assert grade(other, card, GOOD) == {"card": ["There is no such choice here."]}
    for path in ("", "cards/", "cards/export/", "fact-sheet/"):
        assert b"Question" not in other.get(f"/review/{path}").getvalue()
    other.post("/review/cards/delete-topic/", {"topic": "Trunks"})
    assert Card.objects.get().reviews == 1


@pytest.mark.slow
def test_cards_are_written_and_reviewed_by_keyboard_in_a_browser(cast, live_server, new_page):
    page = new_page(live_server.url)
    sign_in(page, cast.learner.email)
    page.goto("/review/cards/")
    page.get_by_role("button", name="New card").click()
    expect(page.get_by_text("{{c1::22}}")).to_be_visible()
    page.get_by_label("Front").fill("{{c1::OSPF}} uses protocol {{c2::89}}")
    press(page, "Add the card")
    assert_usable(page)
    press(page, "Review")
    first, answer = page.get_by_text("[...] uses protocol 89"), page.get_by_text("OSPF uses protocol 89")

    page.keyboard.press("4")
    expect(answer).to_be_hidden()
    page.keyboard.press("Space")
    expect(answer).to_be_visible()
    assert_usable(page)
    page.keyboard.press("4")
    expect(page.get_by_text("1 card left today")).to_be_visible()
    expect(page.locator(".flashcard")).to_be_focused()
    assert list(Review.objects.values_list("grade", flat=True)) == [EASY]

    page.keyboard.press("u")
    expect(first).to_be_visible()
    press(page, "Suspend")
    expect(page.get_by_text("1 card left today")).to_be_visible()
    expect(first).to_be_hidden()
