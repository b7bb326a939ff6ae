from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection

from assessments.evidence.models import Forecast, Observation
from assessments.quizzes import attempts
from assessments.quizzes.core import grading
from assessments.quizzes.models import Attempt
from blueprints.enrolments import enrol
from courses import authoring
from eightseats.foundation.core.refusal import Refusal
from tests.assessments.quizzes.sittings import asked, at, hand_in, key, pick, start
from tests.support import content
from tests.support.cast import NOW, api, pages

pytestmark = pytest.mark.usefixtures("bank")


def test_practice_marks_an_answer_at_once_and_keeps_it(cast, exam):
    attempt = start(cast.learner, "practice", objectives=content.ids(exam, "2.1"))
    client = api(cast.learner)

    first = client.put(at(attempt), {"answer": key(attempt)}).json()
    second = client.put(at(attempt), {"answer": [str((int(key(attempt)[0]) + 1) % 4)]}).json()

    assert first["feedback"]["correct"]
    assert first["feedback"]["objectives"][0]["code"] == "2.1"
    assert second == first
    assert [each.score for each in Observation.objects.all()] == [1]


@pytest.mark.parametrize("kind", ["diagnostic", "timed", "mock"])
def test_no_key_reaches_the_browser_before_the_attempt_is_handed_in(cast, kind):
    attempt = start(cast.learner, kind)
    client = api(cast.learner)

    seen = [client.put(at(attempt), {"answer": key(attempt)})]
    seen += [
        each.get(path) for each in (client, pages(cast.learner)) for path in (at(attempt), attempt.get_absolute_url())
    ]

    assert not any("Secret" in reply.text or '"correct":true' in reply.text or " hit" in reply.text for reply in seen)
    client.post(f"/practice/{attempt.uuid}/finish/")
    assert "Secret explanation" in client.get(at(attempt)).text


def test_starting_again_resumes_the_same_questions(cast):
    assert start(cast.learner, "diagnostic") == start(cast.learner, "diagnostic")


def test_a_late_save_does_not_overwrite_a_newer_answer(cast):
    attempt, client = start(cast.learner, "mock"), api(cast.learner)

    client.put(at(attempt), {"answer": ["2"], "sequence": 7})

    assert client.put(at(attempt), {"answer": ["0"], "sequence": 6}).json()["answer"] == ["2"]


def test_a_mock_whose_time_runs_out_is_graded_once_with_no_browser_open(cast, clock):
    attempt, client = start(cast.learner, "mock"), api(cast.learner)
    client.put(at(attempt), {"answer": key(attempt)})
    clock.shift(timedelta(minutes=31))

    assert "over" in client.put(at(attempt, 2), {"answer": key(attempt, 2)}).json()["detail"]
    for _ in range(2):
        attempts.finish_overdue(now=NOW + timedelta(minutes=31))

    attempt.refresh_from_db()
    assert (attempt.right, attempt.size, attempt.finished_at) == (1, 20, NOW + timedelta(minutes=30))
    assert Observation.objects.count() == 20


@pytest.mark.django_db(transaction=True)
def test_an_attempt_handed_in_by_four_at_once_is_graded_once(cast):
    attempt = start(cast.learner, "mock")

    def hand_in(_):
        try:
            attempts.finish(attempt=Attempt.objects.get(pk=attempt.pk), now=NOW)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(hand_in, range(4)))

    assert Observation.objects.count() == 20


@pytest.mark.django_db(transaction=True)
def test_a_save_that_meets_the_hand_in_is_either_graded_or_refused(cast):
    attempt = start(cast.learner, "mock")
    responses = list(attempt.responses.select_related("attempt", "version"))

    def act(response):
        try:
            if response.number == 8:
                attempts.finish(attempt=Attempt.objects.get(pk=attempt.pk), now=NOW)
            attempts.answer(response=response, answer=grading.key(response.version.content, response.order), now=NOW)
        except Refusal:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(4) as pool:
        acknowledged = list(pool.map(act, responses))

    assert list(attempt.responses.values_list("correct", flat=True)) == acknowledged
    assert [bool(each.answer) for each in attempt.responses.all()] == acknowledged
    assert set(acknowledged) == {True, False}


def test_practice_that_is_left_half_done_is_in_the_forecast(cast, exam):
    attempt = start(cast.learner, "practice")

    pick(attempt, "A myth")

    assert Forecast.objects.get(person=cast.learner, exam=exam).last_answer_at == NOW


def test_reserved_questions_are_kept_for_the_mock(cast, exam):
    reserved = {question.pk for question in content.add_bank(exam, each=5, reserved=True)}

    assert not asked(start(cast.learner, "diagnostic")) & reserved
    assert asked(start(cast.learner, "mock")) <= reserved


def test_my_misses_are_the_questions_last_answered_wrongly(cast):
    done = content.answer_all(start(cast.learner, "practice"), now=NOW, right=lambda response: response.number > 2)

    again = start(cast.learner, "misses")

    assert {each.version for each in again.responses.all()} == {each.version for each in done.responses.all()[:2]}


def test_a_lead_can_read_an_attempt_but_not_answer_it_and_others_cannot_find_it(cast):
    attempt = start(cast.learner, "diagnostic")

    assert api(cast.lead).get(at(attempt)).status_code == 200
    assert api(cast.lead).put(at(attempt), {"answer": ["0"]}).status_code == 404
    assert {api(each).get(at(attempt)).status_code for each in (cast.teammate, cast.other_lead, cast.author)} == {404}


def test_a_late_retry_does_not_overwrite_an_answer_sent_without_a_number(cast, clock):
    attempt, client = start(cast.learner, "mock"), api(cast.learner)
    earlier = client.get(at(attempt)).json()["sequence"]
    clock.shift(5)

    client.put(at(attempt), {"answer": ["2"]})

    assert client.put(at(attempt), {"answer": ["0"], "sequence": earlier}).json()["answer"] == ["2"]


def test_a_retry_of_an_answer_that_did_arrive_succeeds_after_the_end_and_changes_nothing(cast):
    attempt, client = start(cast.learner, "mock"), api(cast.learner)
    client.put(at(attempt), {"answer": ["2"], "sequence": 7})
    hand_in(attempt)

    assert client.put(at(attempt), {"answer": ["2"], "sequence": 7}).status_code == 200
    assert client.put(at(attempt), {"answer": ["1"], "sequence": 8}).status_code == 400
    assert attempt.responses.first().answer == ["2"]


def test_practice_by_domain_asks_only_that_domain(cast):
    attempt = start(cast.learner, "practice", domain=2)

    assert attempt.title == "Practice: Routing"
    assert {str(each.version)[-4:] for each in attempt.responses.all()} == {"2.1?", "2.2?"}
    refused = api(cast.learner).post("/practice/", {"exam": "acme-net", "kind": "practice", "domain": 4})
    assert refused.json() == {"detail": "ACME-NET has 3 domains."}


@pytest.mark.parametrize(
    ("wish", "size", "minutes"), [({"size": 8}, 8, 12), ({"size": 8, "minutes": 5}, 8, 5), ({"domain": 3}, 10, 15)]
)
def test_a_timed_session_keeps_the_exams_pace_unless_given_its_own(cast, wish, size, minutes):
    attempt = start(cast.learner, "timed", **wish)

    assert (attempt.size, attempt.deadline) == (size, NOW + timedelta(minutes=minutes))
    assert attempt.note == ("The bank has only 10 questions for this, not 20." if "domain" in wish else "")


def test_extra_time_lengthens_attempts_until_it_is_withdrawn(cast):
    start(cast.learner, "timed", minutes=10)
    granted = api(cast.lead).post("/practice/extra-time/", {"person": cast.learner.uuid, "percent": 25}).json()

    mock = hand_in(start(cast.learner, "mock"))
    assert "Learner" in pages(cast.lead).get("/practice/extra-time/").text
    api(cast.lead).delete(f"/practice/extra-time/{granted['uuid']}/")

    assert (mock.deadline, mock.extra_minutes) == (NOW + timedelta(minutes=38), 8)
    assert start(cast.learner, "timed").deadline == NOW + timedelta(minutes=13)
    assert start(cast.learner, "mock").deadline == NOW + timedelta(minutes=30)


def test_extra_time_never_shortens_an_attempt_or_revives_one_that_has_run_out(cast, clock):
    run_out, mock = start(cast.learner, "timed", minutes=1), start(cast.learner, "mock")
    clock.shift(timedelta(minutes=2))

    for percent in (20, 50, 10):
        api(cast.lead).post("/practice/extra-time/", {"person": cast.learner.uuid, "percent": percent})
    attempts.finish_if_overdue(attempt=mock, now=NOW + timedelta(minutes=31))  # read before the grant

    assert (mock.deadline, mock.finished_at) == (NOW + timedelta(minutes=45), None)
    assert Attempt.objects.get(pk=run_out.pk).deadline == NOW + timedelta(minutes=1)


def test_only_a_learners_own_lead_grants_extra_time(cast):
    def grant(by, to):
        return api(by).post("/practice/extra-time/", {"person": to.uuid, "percent": 25}).status_code

    assert (grant(cast.learner, cast.learner), grant(cast.other_lead, cast.learner)) == (403, 400)
    assert (grant(cast.lead, cast.lead), grant(cast.lead, cast.learner)) == (400, 201)
    seen = [
        api(each).get("/practice/extra-time/").json()["count"]
        for each in (cast.learner, cast.teammate, cast.other_lead)
    ]
    assert seen == [1, 0, 0]


def test_feedback_links_to_the_lesson_that_teaches_it(cast, exam):
    lesson = content.add_lesson(authoring.add_course(exam=exam, title="Campus"), "Neighbours", fully=["2.1"])
    attempt = start(cast.learner, "practice", objectives=content.ids(exam, "2.1"))
    pick(attempt, "A myth")

    for path in (at(attempt), hand_in(attempt).get_absolute_url()):
        assert f'href="{lesson.get_absolute_url()}"' in pages(cast.learner).get(path).text


def test_the_practice_page_leads_to_the_diagnostic_first_and_offers_nothing_without_questions(cast, exam):
    enrol(person=cast.learner, exam=exam)
    enrol(person=cast.teammate, exam=content.add_exam(replace(content.GUIDE, exam_code="BARE")))
    assert "Start with the diagnostic" in pages(cast.learner).get("/practice/").text

    content.take_diagnostic(cast.learner, exam, now=NOW)

    assert "Start with the diagnostic" not in pages(cast.learner).get("/practice/").text
    bare = pages(cast.teammate).get("/practice/").text
    assert ("no questions here yet" in bare, "Mock exam" in bare) == (True, False)


def test_a_question_number_of_any_size_is_not_found(cast):
    assert api(cast.learner).get(at(start(cast.learner, "mock"), 10**30)).status_code == 404
