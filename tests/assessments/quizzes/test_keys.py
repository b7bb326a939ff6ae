import pytest

from assessments.quizzes.models import Question
from assessments.quizzes.starting import Start
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from tests.assessments.quizzes.sittings import at, hand_in, pick, start
from tests.support import content
from tests.support.cast import NOW, api, pages


@pytest.fixture
def question(exam):
    return content.add_question(exam, "1.1")


def shows_key(person, attempt):
    replies = [
        client(person).get(path) for client in (api, pages) for path in (at(attempt), attempt.get_absolute_url())
    ]
    assert {reply.status_code for reply in replies} == {200}
    return any(sign in reply.text for reply in replies for sign in ("Secret", '"picked":true', "right-answer"))


@pytest.mark.parametrize("kind", ["practice", "weakest", "timed", "diagnostic"])
def test_a_reserved_question_is_drawn_for_nothing_but_a_mock(cast, exam, kind):
    reserved = content.add_question(exam, "1.1", reserved=True)
    assert shows_key(cast.learner, hand_in(start(cast.learner, "mock")))

    assert api(cast.learner).post("/practice/", {"exam": exam.slug, "kind": kind}).status_code == 400
    with pytest.raises(Refusal, match="no questions"):
        Start(person=cast.learner, exam=exam, now=NOW).these([reserved], title="Check")


def test_my_misses_has_a_reserved_question_only_once_a_mock_has_asked_it(cast, exam, question):
    hand_in(start(cast.learner, "diagnostic"))
    Question.objects.update(reserved=True)
    assert api(cast.learner).post("/practice/", {"exam": exam.slug, "kind": "misses"}).status_code == 400
    hand_in(start(cast.learner, "mock"))

    again = start(cast.learner, "misses")

    assert pick(again, "The sound way").json()["feedback"]["correct"]
    assert shows_key(cast.lead, again)
    Person.objects.filter(pk=cast.lead.pk).update(is_learner=True)
    assert not shows_key(cast.lead, again)


def test_a_question_reserved_after_practice_began_gives_no_mark_and_no_key(cast, question):
    attempt = start(cast.learner, "practice")
    Question.objects.update(reserved=True)

    assert "kept for mock exams" in pick(attempt, "A myth").json()["detail"]
    assert not shows_key(cast.learner, hand_in(attempt))


def test_practice_in_a_second_tab_does_not_give_away_an_open_mock(cast, exam, question):
    practice, mock = start(cast.learner, "practice"), start(cast.learner, "mock")

    assert "under way" in pick(practice, "A myth").json()["detail"]
    assert "under way" in api(cast.learner).post("/practice/", {"exam": exam.slug, "kind": "timed"}).json()["detail"]
    hand_in(mock)
    assert pick(practice, "A myth").json()["feedback"]["correct"] is False


def test_an_old_review_hides_a_key_while_a_test_asks_it_again(cast, question):
    old = hand_in(start(cast.learner, "diagnostic"))
    mock = start(cast.learner, "mock")

    assert not shows_key(cast.learner, old)
    assert api(cast.learner).post(at(old) + "card/").status_code == 400
    hand_in(mock)
    assert shows_key(cast.learner, old)


def test_a_retry_does_not_show_an_old_answer_while_a_test_asks_it_again(cast, question):
    old = start(cast.learner, "diagnostic")
    pick(old, "The sound way")
    hand_in(old)
    start(cast.learner, "mock")

    assert api(cast.learner).put(at(old), {"answer": ["0"], "sequence": 1}).json()["answer"] == []


def test_skipping_practice_does_not_show_the_keys(cast, question):
    assert not shows_key(cast.learner, hand_in(start(cast.learner, "practice")))


def test_a_lead_sees_no_mark_or_key_until_the_attempt_is_handed_in(cast, exam, question):
    content.add_question(exam, "2.1")
    attempt = start(cast.learner, "practice")
    pick(attempt, "The sound way")

    assert shows_key(cast.learner, attempt)
    assert not shows_key(cast.lead, attempt)
    assert not shows_key(cast.admin, attempt)
    assert [place["correct"] for place in api(cast.lead).get(at(attempt)).json()["places"]] == [None, None]
    assert shows_key(cast.lead, hand_in(attempt))


def test_a_lead_who_also_learns_does_not_see_reserved_keys_in_their_teams_mocks(cast, exam):
    content.add_question(exam, "1.1", reserved=True)
    mock = start(cast.learner, "mock")
    pick(mock, "The sound way")
    assert shows_key(cast.lead, hand_in(mock))

    Person.objects.filter(pk=cast.lead.pk).update(is_learner=True)

    assert not shows_key(cast.lead, mock)
