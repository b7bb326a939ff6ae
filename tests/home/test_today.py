from datetime import date, timedelta

import pytest

from assessments.scoresheets.models import ScoreSheet
from assessments.scoresheets.sheets import start_sheet
from eightseats.accounts import teams
from studyplans import doing, plans
from tests.support.cast import NOW, api, pages


@pytest.fixture
def plan(cast, exam):
    return plans.start_plan(person=cast.learner, exam=exam, terms=plans.Terms(date(2027, 4, 27)), now=NOW)


def test_today_agrees_with_the_plans_own_page(plan, clock):
    done, skipped, moved = plan.tasks.to_do()[:3]
    doing.tick(task=done, done=True, now=NOW)
    doing.skip(task=skipped, skipped=True)
    doing.move(task=moved, day=date(2027, 3, 6), now=NOW)
    clock.shift(timedelta(days=9))

    (glance,) = api(plan.person).get("/today/").json()["plans"]
    page = api(plan.person).get(plan.get_absolute_url()).json()

    same = ("done", "total", "replan_reasons", "outlook")
    assert [glance[name] for name in same] == [page[name] for name in same]
    assert (glance["overdue"], glance["oldest_overdue"]) == (len(page["overdue"]), page["overdue"][:3])
    week = page["weeks"][2]
    assert glance["current"] == {name: week[name] for name in ("week", "gaps", "making")}
    assert glance["due_today"] == [task for task in week["tasks"] if task["date"] == "2027-03-12"] != []


def test_it_shows_nobody_elses_plan(cast, plan):
    assert api(cast.learner).get("/today/").json()["plans"]
    assert api(cast.teammate).get("/today/").json()["plans"] == api(cast.lead).get("/today/").json()["plans"] == []


@pytest.mark.parametrize(
    ("days", "advice"), [(0, "Do this now"), (54, "Rest today"), (55, "The exam is today"), (56, "Record the result")]
)
def test_the_last_days_say_what_to_do_whatever_is_overdue(plan, clock, days, advice):
    clock.shift(timedelta(days=days))

    assert advice in pages(plan.person).get("/today/").text


@pytest.mark.parametrize(("days", "from_the_task", "done"), [(0, False, 0), (0, True, 1), (52, False, 1)])
def test_a_score_sheet_ticks_its_task_if_begun_there_or_in_its_week(plan, clock, days, from_the_task, done):
    clock.shift(timedelta(days=days))
    plan.tasks.filter(kind="refetch").update(ticked_at=NOW)
    if from_the_task:
        doing.start_task(task=plan.tasks.get(kind="score_sheet"), now=NOW)
    start_sheet(person=plan.person, exam=plan.exam, now=NOW)
    ScoreSheet.objects.update(submitted_at=NOW + timedelta(days=days))

    assert api(plan.person).get("/today/").json()["plans"][0]["done"] == 1 + done
    assert api(plan.person).get(plan.get_absolute_url()).json()["done"] == 1 + done


def test_a_lead_of_many_teams_gets_the_digests_of_three(cast):
    for name in "ABCD":
        team = teams.create_team(name=name)
        teams.set_member(team=team, person=cast.lead, leads=True, learns=False, by=None, now=NOW)

    assert len(api(cast.lead).get("/today/").json()["teams"]) == 3
    assert "You lead 2 more teams." in pages(cast.lead).get("/today/").text
