import pytest

from assessments.evidence.models import Observation
from assessments.flashcards.models import Card
from assessments.quizzes.starting import Start
from tests.support import content
from tests.support.cast import NOW, api, pages


@pytest.fixture
def path(exam, course):
    check = [content.add_question(exam, code) for code in ("1.1", "1.2")]
    return content.add_lesson(course, "Trunks", fully=["1.1"], check=check).get_absolute_url()


def reply(sitting, text):
    value = next(option["value"] for option in sitting["question"]["options"] if option["text"] == text)
    return {"attempt": sitting["attempt"]["uuid"], "number": sitting["question"]["number"], "answer": [value]}


def test_its_answers_are_evidence_and_its_misses_become_flashcards(cast, path):
    learner = api(cast.learner)
    for text in ("The sound way", "A myth"):
        asked = learner.post(f"{path}check/")
        marked = learner.put(f"{path}check/", reply(asked.json(), text))
        assert ("Secret" in asked.text, "Secret" in marked.text) == (False, True)

    assert list(Observation.objects.order_by("pk").values_list("score", flat=True)) == [1, 0]
    assert "About 1.2?" in Card.objects.get(person=cast.learner).front
    assert "Last time: 1 of 2 right" in pages(cast.learner).get(path).text


def test_it_resumes_and_a_second_answer_changes_nothing(cast, path):
    learner = api(cast.learner)
    first = learner.post(f"{path}check/").json()
    learner.put(f"{path}check/", reply(first, "A myth"))

    again = learner.put(f"{path}check/", reply(first, "The sound way")).json()

    assert (again["question"]["feedback"]["correct"], Observation.objects.count()) == (False, 1)
    assert "Go on with the check" in pages(cast.learner).get(path).text
    assert "Question 2 of 2" in pages(cast.learner).post(f"{path}check/").text


def test_nobody_answers_anothers_check_or_gives_no_answer(cast, path):
    given = reply(api(cast.learner).post(f"{path}check/").json(), "A myth")

    assert {api(each).put(f"{path}check/", given).status_code for each in (cast.teammate, cast.admin)} == {400}
    assert api(cast.learner).put(f"{path}check/", given | {"answer": []}).status_code == 400
    assert not Observation.objects.exists()


def test_it_gives_away_no_key_of_a_test_under_way(cast, clock, exam, path):
    given = reply(api(cast.learner).post(f"{path}check/").json(), "A myth")
    Start(person=cast.learner, exam=exam, now=NOW).mock()

    assert api(cast.learner).put(f"{path}check/", given).status_code == 400
    assert "Question 2 of 2" in pages(cast.learner).post(f"{path}check/", {"after": 1}).text


def test_without_chosen_questions_it_asks_about_the_lessons_objectives(cast, exam, course):
    path = content.add_lesson(course, "Playbooks", fully=["3.1"]).get_absolute_url()
    sizes = [api(cast.learner).get(path).json()["check"]["questions"]]
    content.add_bank(exam, each=6)
    sizes += [api(cast.learner).get(path).json()["check"]["questions"]]

    api(cast.learner).post(f"{path}check/")

    assert sizes == [0, 5]
    assert [each.version.content.stem[-4:] for each in cast.learner.attempts.get().responses.all()] == ["3.1?"] * 5
