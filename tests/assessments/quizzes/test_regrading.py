import pytest

from assessments.evidence.models import Observation
from assessments.flashcards.models import Card
from assessments.quizzes import regrading
from assessments.quizzes.models import Regrade
from eightseats.accounts.models import AuditEntry
from eightseats.notices.models import Message
from tests.assessments.quizzes.sittings import at, hand_in, pick, start
from tests.support import content
from tests.support.cast import NOW, api, pages

TEXTS = ["A guess", "A myth", "A shortcut", "The sound way"]


@pytest.fixture
def question(exam):
    return content.add_question(exam, "1.1")


@pytest.fixture
def sat(cast, question):
    """Three finished mocks and an open one."""
    answers = {cast.learner: "A myth", cast.teammate: "The sound way", cast.outsider: "A guess", cast.lead: "A myth"}
    mocks = [start(person, "mock") for person in answers]
    for mock in mocks:
        pick(mock, answers[mock.person])
    return [*map(hand_in, mocks[:3]), mocks[3]]


def correct(author, question, right, texts=TEXTS):
    choices = [{"text": text, "correct": text == right} for text in texts]
    body = {"stem": "About 1.1?", "choices": choices, "objectives": content.ids(question.exam, "1.1")}
    assert api(author).put(question.get_absolute_url(), body).status_code == 200


@pytest.fixture
def regrade(cast, question, run_jobs):
    def run(void=False):
        path = f"{question.get_absolute_url()}regrade/"
        effect = api(cast.author).get(path, {"void": void}).json()
        assert pages(cast.author).get(path, {"void": void}).status_code == 200
        with run_jobs():
            reply = api(cast.author).post(
                path, {"void": void, "version": effect["version"], "reason": "The guide says so"}
            )
        assert reply.status_code == 202
        return [effect[name] for name in ("gain", "lose", "same", "waiting", "left")]

    return run


def scores(attempts):
    return [(hand_in(each).right, each.out_of) for each in attempts]


def test_a_corrected_key_changes_no_mark_until_the_regrade_which_does_what_it_said(cast, question, sat, regrade):
    correct(cast.author, question, "A myth")
    assert scores(sat[:3]) == [(0, 1), (1, 1), (0, 1)]
    assert "An older key still marks 4 answers" in pages(cast.author).get(f"{question.get_absolute_url()}answers/").text

    assert regrade() == [1, 1, 1, 1, 0]

    assert scores(sat) == [(1, 1), (0, 1), (0, 1), (1, 1)]
    assert [Observation.objects.get(person=each.person).score for each in sat] == [1, 0, 0, 1]
    shown = api(cast.learner).get(at(sat[0])).json()["question"]
    assert [(each["text"], each["picked"]) for each in shown["options"] if each["correct"]] == [("A myth", True)]
    assert shown["feedback"]["regraded"]
    assert {each.person for each in Message.objects.all()} == {cast.learner, cast.teammate}
    audited = sorted(AuditEntry.objects.filter(by=cast.author).values_list("action", flat=True))
    assert audited == ["changed the key of a question", "regraded a question (The guide says so)"]


def test_a_regrade_that_runs_again_or_late_changes_nothing(cast, question, sat, regrade):
    correct(cast.author, question, "A myth")
    regrade()
    first = Regrade.objects.get()
    correct(cast.author, question, "A guess")
    regrade()

    regrading.mark_again(regrade=first.pk, now=NOW)

    assert scores(sat) == [(0, 1), (0, 1), (1, 1), (0, 1)]
    assert [each.changed for each in Regrade.objects.all()] == [2, 2]


def test_answers_to_other_options_are_left_as_they_were(cast, question, sat, regrade):
    correct(cast.author, question, "A myth", ["A myth", "Something new"])

    assert regrade() == [0, 0, 0, 0, 3]
    assert scores(sat) == [(0, 1), (1, 1), (0, 1), (0, 1)]


def test_a_voided_question_counts_for_nobody_and_is_not_asked_again(cast, exam, sat, regrade):
    assert regrade(void=True) == [2, 1, 0, 1, 0]

    assert scores(sat) == [(0, 0)] * 4
    assert not Observation.objects.exists()
    assert "voided 1 question" in pages(cast.learner).get(sat[0].get_absolute_url()).text
    assert api(cast.learner).post("/practice/", {"exam": exam.slug, "kind": "mock"}).status_code == 400


def test_flashcards_follow_a_correction_and_stop_at_a_void(cast, question, sat, regrade):
    api(cast.outsider).post(at(sat[2]) + "card/")
    correct(cast.author, question, "A myth")

    regrade()
    assert Card.objects.values_list("back", "suspended").get() == ("A myth", False)
    regrade(void=True)
    assert Card.objects.get().suspended


def test_a_regrade_is_refused_if_the_key_has_changed_since_its_effect_was_shown(cast, question):
    path = f"{question.get_absolute_url()}regrade/"
    wish = {"version": api(cast.author).get(path).json()["version"], "reason": "Why not"}
    correct(cast.author, question, "A myth")

    assert "changed meanwhile" in api(cast.author).post(path, wish).json()["detail"]
    assert api(cast.lead).post(path, wish).status_code == 403


def test_a_report_reaches_the_authors_and_the_reply_reaches_the_learner(cast, question, sat):
    for text in ("Wrong", "The key is wrong"):
        report = api(cast.learner).post(at(sat[0]) + "report/", {"text": text}).json()
    close = f"/questions/reports/{report['uuid']}/close/"

    assert "1 report" in pages(cast.author).get("/questions/doubted/").text
    assert [
        each["text"] for each in api(cast.author).get(f"{question.get_absolute_url()}answers/").json()["reports"]
    ] == ["The key is wrong"]
    assert api(cast.teammate).post(at(sat[0]) + "report/", {"text": "Mine"}).status_code == 404
    assert api(cast.learner).post(close).status_code == 403

    api(cast.author).post(close, {"reply": "It is right as it is"})

    assert "It is right as it is" in str(Message.objects.get(person=cast.learner).body)
    assert api(cast.author).get("/questions/doubted/").json()["count"] == 0
