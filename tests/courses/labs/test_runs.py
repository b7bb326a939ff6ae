from dataclasses import replace
from datetime import timedelta

import pytest

from assessments.evidence.models import Forecast, Observation
from courses.labs.benches import describe_bench
from courses.labs.confirming import waiting_for
from courses.labs.planning import finished_by
from eightseats.accounts import teams
from eightseats.notices.models import Message
from tests.courses.labs.samples import LAB
from tests.courses.scenarios.samples import add
from tests.support.cast import NOW, api, pages

WORK = {"steps": [{"step": "set", "output": "  mtu 9000 <UP>", "score": "unaided"}, {"step": "map", "note": "No gear"}]}


@pytest.fixture
def lab(exam):
    return add(exam, LAB)


def start(person, lab, **given):
    return f"/lab-runs/{api(person).post(f'{lab.get_absolute_url()}start/', given).json()['uuid']}/"


@pytest.fixture
def run(cast, lab):
    url = start(cast.learner, lab)
    api(cast.learner).post(f"{url}baseline/", {"output": "mtu 1500"})
    return url


@pytest.fixture
def finished(cast, run):
    api(cast.learner).post(f"{run}finish/", WORK)
    return run


def confirm(person, run, score="unaided", step="set"):
    return api(person).post(f"{run}confirm/", {"steps": [{"step": step, "score": score}]})


def test_steps_stay_locked_until_the_baseline_is_recorded(cast, lab):
    client, run = api(cast.learner), start(cast.learner, lab)
    for url in (lab.get_absolute_url(), run):
        page = pages(cast.learner).get(url).text
        assert "This lab changes hardware" in page
        assert "mtu 9000" not in page + client.get(url).text
    tries = client.put(run, WORK), client.post(f"{run}finish/", WORK), client.post(f"{run}clock/", {"step": "set"})
    assert all("locked" in each.json()["detail"] for each in tries)
    assert client.post(f"{run}baseline/", {"output": " \n"}).status_code == 400

    assert client.post(f"{run}baseline/", {"output": "mtu 1500"}).status_code == 204

    assert all("mtu 9000" in pages(cast.learner).get(url).text for url in (lab.get_absolute_url(), run))
    assert "already recorded" in client.post(f"{run}baseline/", {"output": "other"}).json()["detail"]


def test_a_lab_without_a_preflight_is_open_at_once(cast, exam):
    lab = add(exam, replace(LAB, changes_hardware=False, preflight=""))
    assert "mtu 9000" in pages(cast.learner).get(lab.get_absolute_url()).text
    assert api(cast.learner).put(start(cast.learner, lab), WORK).status_code == 204


def test_a_step_that_the_bench_cannot_run_is_open_to_read(cast, lab):
    describe_bench(owner=cast.learner, equipment=["Two hosts"])
    steps = api(cast.learner).get(lab.get_absolute_url()).json()["steps"]
    assert [(each["locked"], each["lacking"]) for each in steps] == [(True, []), (False, ["InfiniBand fabric"])]


def test_work_is_kept_for_resuming_and_is_no_evidence_yet(cast, lab, run):
    api(cast.learner).put(run, WORK)

    assert start(cast.learner, lab) == run
    step = api(cast.learner).get(run).json()["steps"][0]
    assert (step["output"], step["step"]["objectives"][0]["text"]) == ("  mtu 9000 <UP>", "Configure VLAN trunks")
    assert (Observation.objects.count(), waiting_for(cast.lead)) == (0, [])


def test_starting_over_ends_the_run_and_asks_for_a_new_baseline(cast, lab, run):
    assert api(cast.learner).get(start(cast.learner, lab, over=True)).json()["locked"]
    assert "is over" in api(cast.learner).put(run, WORK).json()["detail"]


def test_a_steps_clock_runs_until_it_is_scored(cast, run, clock):
    def timed():
        return [(each["seconds"], each["running"]) for each in api(cast.learner).get(run).json()["steps"]]

    for _ in range(2):
        api(cast.learner).post(f"{run}clock/", {"step": "set"})
        clock.shift(timedelta(minutes=6))
    assert timed() == [(720, True), (None, False)]
    api(cast.learner).post(f"{run}finish/", WORK)
    clock.shift(timedelta(minutes=6))
    assert timed() == [(720, False), (None, False)]
    assert "took 12:00, over time" in " ".join(pages(cast.lead).get(run).text.split())


@pytest.mark.parametrize(
    ("steps", "cause"),
    [([], "at least one"), ([{"step": "map", "score": "with_help"}], "Step 2 has"), ([{"step": "x"}], 'no step "x"')],
)
def test_finishing_takes_a_score_with_its_output(cast, run, steps, cause):
    assert cause in api(cast.learner).post(f"{run}finish/", {"steps": steps}).json()["detail"]


def test_finishing_makes_evidence_of_the_scored_steps_once(cast, lab, finished):
    assert api(cast.learner).post(f"{finished}finish/", WORK).status_code == 400
    assert list(Observation.objects.values_list("item__kind", "score", "confirmed_at")) == [("lab_step", 1, None)]
    assert finished_by(cast.learner) == {lab.uuid}


def test_a_lead_confirms_a_score_or_corrects_it_and_the_learner_is_told(cast, finished):
    assert [(each.person, each.steps, each.url) for each in waiting_for(cast.lead)] == [(cast.learner, 1, finished)]
    assert waiting_for(cast.other_lead) == waiting_for(cast.admin, team=cast.other_team) == []
    assert finished in pages(cast.lead).get("/lab-scores/").text
    assert "mtu 9000 &lt;UP&gt;" in pages(cast.lead).get(finished).text
    assert confirm(cast.lead, finished, step="map").status_code == 400

    assert confirm(cast.lead, finished, "with_help").status_code == 204

    assert list(Observation.objects.values_list("score", "confirmed_by")) == [(0.5, cast.lead.pk)]
    assert Forecast.objects.get(person=cast.learner).confirmed_domains == ["Switching"]
    step = api(cast.learner).get(finished).json()["steps"][0]
    assert (step["score"], step["confirmed_score"]) == ("unaided", "with_help")
    assert Message.objects.get(person=cast.learner).body[0]["lines"] == ["Raise it: with help (you said unaided)"]
    assert api(cast.lead).get("/lab-scores/").json() == {"total": 0, "labs": []}
    assert "already confirmed" in confirm(cast.admin, finished).json()["detail"]


def test_a_run_is_written_by_its_learner_and_read_by_their_leads(cast, run):
    readers = (cast.lead, cast.admin, cast.teammate, cast.other_lead, cast.author)
    assert [api(each).get(run).status_code for each in readers] == [200, 200, 404, 404, 404]
    assert {api(each).put(run, WORK).status_code for each in readers} == {404}


def test_nobody_confirms_their_own_work_or_a_strangers(cast, finished):
    assert [confirm(each, finished).status_code for each in (cast.learner, cast.other_lead)] == [403, 404]
    teams.set_member(team=cast.team, person=cast.learner, leads=True, learns=True, by=None, now=NOW)
    assert "never by the learner" in confirm(cast.learner, finished).json()["detail"]
