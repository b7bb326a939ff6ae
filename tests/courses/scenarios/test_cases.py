from dataclasses import replace

import pytest
from selectolax.lexbor import LexborHTMLParser

from assessments.evidence.models import Forecast, Observation
from assessments.quizzes.core.question import Choice
from courses import authoring as lessons
from courses.labs.planning import finished_by
from courses.scenarios.authoring import change_practical, retire_practical
from courses.scenarios.core.case import Case, Stage
from tests.courses.scenarios.samples import CASE, add
from tests.support.cast import NOW, api, pages
from tests.support.content import add_lesson, ids


@pytest.fixture
def case(exam):
    return add(exam, CASE)


def commit(person, case, words):
    url = case.get_absolute_url()
    page = api(person).get(url).json()
    stage = page["stages"][-1]
    choice = next(place for place, each in enumerate(stage["choices"]) if words in each["html"])
    return api(person).post(f"{url}decide/", {"version": page["version"], "number": stage["number"], "choice": choice})


def test_the_index_works_out_words_totals_and_reading_times(cast, exam):
    for title, words in (("Long", 732), ("Short", 695), ("Third", 690)):
        situation = "It *opens* &amp; shuts.\n\n" + "word " * (words - 4)
        add(exam, Case(title, (Stage("a", situation, "So?", (Choice("Yes", True), Choice("No")), "Thus."),)))
    add(exam, CASE, publish=False)

    page = LexborHTMLParser(pages(cast.learner).get("/cases/").text)

    text = " ".join(page.css_first("main").text().split())
    assert "3 cases and 2,129 words, about 11 min" in text
    assert "1 Long It opens & shuts. 736 words, about 4 min" in text
    assert "2 Short It opens & shuts. 699 words, about 3 min" in text
    assert CASE.title not in text


def test_the_analysis_and_the_next_stage_wait_for_the_commitment(cast, case):
    def shown():
        return "".join(client(cast.learner).get(case.get_absolute_url()).text for client in (api, pages))

    secrets = ["Counters show symbol errors", "They cost nothing", "follow the cable", '"correct":true']
    assert "symbol_errors: 4812" in shown()
    assert [each for each in secrets if each in shown()] == []
    commit(cast.learner, case, "kernel")
    assert [each for each in secrets if each in shown()] == secrets


def test_decisions_are_evidence_for_their_objectives(cast, exam, case):
    commit(cast.learner, case, "kernel")
    assert finished_by(cast.learner) == set()
    commit(cast.learner, case, "Replace")

    seen = Observation.objects.order_by("pk").values_list("item__mappings__objective", "score")
    assert list(seen) == list(zip(ids(exam, "1.1", "1.2"), (0, 1), strict=True))
    standings = [each.standing for each in Forecast.objects.get(person=cast.learner).result.objectives]
    assert standings[:2] == ["gap", "partly"]
    assert finished_by(cast.learner) == {case.uuid}
    assert "you got 1 of 2 decisions right" in pages(cast.learner).get(case.get_absolute_url()).text
    assert api(cast.teammate).get(case.get_absolute_url()).json()["decided"] == 0


@pytest.mark.parametrize("change", [{"number": 1}, {"number": 3}, {"version": 2}, {"choice": 2}, {"choice": -1}])
def test_a_decision_is_made_once_in_its_turn_from_its_choices(cast, case, change):
    commit(cast.learner, case, "kernel")
    sent = {"version": 1, "number": 2, "choice": 0} | change
    assert api(cast.learner).post(f"{case.get_absolute_url()}decide/", sent).status_code == 400
    assert Observation.objects.count() == 1


def test_a_run_keeps_its_version_until_the_learner_starts_over(cast, case):
    url = case.get_absolute_url()
    commit(cast.learner, case, "counters")
    change_practical(practical=case, content=replace(CASE, stages=CASE.stages[:1]), by=cast.author, now=NOW)

    assert api(cast.learner).get(url).json()["outdated"]
    assert commit(cast.learner, case, "Replace").status_code == 204
    api(cast.learner).post(f"{url}replay/")

    page = api(cast.learner).get(url).json()
    assert (page["version"], page["decided"], page["length"], page["outdated"]) == (2, 0, 1, False)
    assert api(cast.learner).get("/cases/").json()["shelves"][0]["cards"][0]["state"] == "finished"


def test_a_retired_case_can_be_finished_but_not_started(cast, case):
    commit(cast.learner, case, "counters")
    retire_practical(practical=case, now=NOW)

    assert commit(cast.learner, case, "Replace").status_code == 204
    assert "retired" in commit(cast.teammate, case, "counters").json()["detail"]
    assert api(cast.learner).get("/cases/").json() == {"shelves": []}


def test_a_lesson_lists_what_goes_with_it(cast, exam):
    lesson = add_lesson(lessons.add_course(exam=exam, title="Course"), "Counters")
    case = add(exam, CASE, lesson=lesson)
    add(exam, CASE), add(exam, CASE, lesson=lesson, publish=False)
    commit(cast.learner, case, "counters")

    listed = api(cast.learner).get(lesson.get_absolute_url()).json()["companions"]
    assert [(each["practical"]["uuid"], each["state"]) for each in listed] == [(str(case.uuid), "started")]


def test_markdown_runs_no_script(cast, exam):
    stage = replace(CASE.stages[0], title="<script>a()</script>", situation="<script>a()</script> [x](javascript:a())")
    case = add(exam, replace(CASE, stages=(stage,)))
    for url in ("/cases/", case.get_absolute_url(), case.get_edit_url()):
        page = pages(cast.author).get(url).text
        assert "<script>" not in page
        assert 'href="javascript' not in page
