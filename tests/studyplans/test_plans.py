from datetime import date, timedelta

import pytest
from icalendar import Calendar

from courses import authoring
from studyplans.models import Plan
from tests.support import content
from tests.support.cast import NOW, api


def ask(person, **terms):
    return api(person).post("/plans/", {"exam": "acme-net", "exam_date": "2027-04-27", **terms})


def make(person, **terms):
    return Plan.objects.get(uuid=ask(person, **terms).json()["uuid"])


def weeks(plan):
    return api(plan.person).get(plan.get_absolute_url()).json()["weeks"]


def gaps(plan):
    return {gap["code"] for week in weeks(plan) for gap in week["gaps"]}


def test_a_plan_has_eight_dated_weeks_each_with_a_deliverable_even_with_no_content(cast, exam):
    plan = make(cast.learner)

    rows = [row["week"] for row in weeks(plan) if row["week"]["number"]]
    assert [week["starts_on"] for week in rows] == [str(date(2027, 3, 3) + timedelta(weeks=n)) for n in range(8)]
    assert len({week["deliverable"] for week in rows} - {""}) == 8
    assert gaps(plan) == {"1.1", "1.2", "2.1", "2.2", "3.1"}


def test_what_the_learner_has_shown_is_left_out(cast, exam, bank):
    diagnostic = content.Start(person=cast.learner, exam=exam, now=NOW).diagnostic()
    content.answer_all(diagnostic, now=NOW, right=lambda response: "on 2." not in response.version.content.stem)

    assert gaps(make(cast.learner)) == {"2.1", "2.2"}


def test_a_task_ticks_itself_when_its_lesson_or_its_practice_is_done(cast, exam, bank):
    lesson = content.add_lesson(authoring.add_course(exam=exam, title="Campus"), "Trunks", fully=["1.1"])
    plan, client = make(cast.learner), api(cast.learner)
    reading, practice = plan.tasks.get(lesson=lesson), plan.tasks.filter(kind="practice").first()

    client.post(client.post(f"/tasks/{reading.uuid}/start/").json()["path"] + "progress/", {"finished": True})
    client.post(f"/tasks/{practice.uuid}/start/")
    content.answer_all(cast.learner.attempts.get(), now=NOW)

    assert set(plan.tasks.with_done().filter(done=True)) == {reading, practice}


def test_falling_behind_offers_a_replan_which_keeps_finished_work(cast, exam, clock):
    plan = make(cast.learner)
    first = plan.tasks.filter(week__number=1).first()
    api(cast.learner).put(f"/tasks/{first.uuid}/", {"done": True})
    clock.shift(timedelta(days=12))
    client, path = api(cast.learner), plan.get_absolute_url()
    assert "overdue" in client.get(path).json()["replan_reasons"][0]

    client.put(path, {"exam_date": "2027-05-11", "hours": 6})

    after = client.get(path).json()
    assert (after["replan_reasons"], after["overdue"], after["done"]) == ([], [], 1)
    assert plan.tasks.get(uuid=first.uuid).date == first.date
    assert plan.tasks.get(kind="exam").date == date(2027, 5, 11)


def test_a_second_plan_shares_the_hours(cast, exam):
    content.add_exam(content.Guide(content.GUIDE.domains, "OTHER", "Other"))
    plans = make(cast.learner, hours=4), make(cast.learner, exam="other", hours=10)

    first, second = ([row["minutes"] for row in weeks(plan) if row["week"]["number"]] for plan in plans)

    assert max(map(sum, zip(first, second, strict=True))) <= 10 * 60


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"exam_date": "2027-03-01"}, "in the past"),
        ({"exam_date": "9999-12-31"}, "check the year"),
        ({"study_days": []}, "no study days"),
        ({"hours": 0}, "hours a week"),
    ],
)
def test_impossible_terms_get_the_way_out_and_save_nothing(cast, exam, terms, cause):
    assert cause in ask(cast.learner, **terms).json()["detail"]
    assert not cast.learner.enrolments.exists()


def test_one_open_plan_an_exam(cast, exam):
    plan = make(cast.learner)

    assert "already have a plan" in ask(cast.learner).json()["detail"]
    api(cast.learner).delete(plan.get_absolute_url())
    assert ask(cast.learner).status_code == 201


def test_the_calendar_has_every_task_on_its_day(cast, exam):
    plan = make(cast.learner)

    calendar = Calendar.from_ical(api(cast.learner).get(f"{plan.get_absolute_url()}calendar/").content)

    assert [event.start for event in calendar.events] == [task.date for task in plan.tasks.all()]


def test_a_lead_reads_a_plan_but_cannot_change_it(cast, exam):
    plan = make(cast.learner)

    assert api(cast.lead).get(plan.get_absolute_url()).status_code == 200
    assert api(cast.lead).put(f"/tasks/{plan.tasks.first().uuid}/", {"done": True}).status_code == 404
    assert api(cast.teammate).get(plan.get_absolute_url()).status_code == 404


def test_a_mock_from_the_practice_page_ticks_the_plans_mock_once_its_week_has_come(cast, exam, bank):
    mock = make(cast.learner).tasks.filter(kind="mock")

    for now, done in ((NOW, False), (NOW + timedelta(days=52), True)):
        content.answer_all(content.Start(person=cast.learner, exam=exam, now=now).mock(), now=now)
        assert mock.with_done().get().done == done


def test_a_replan_beyond_the_longest_plan_says_to_make_a_new_one(plan, clock):
    clock.shift(timedelta(days=30))

    refusal = api(plan.person).put(plan.get_absolute_url(), {"exam_date": "2027-09-10"}).json()["detail"]

    assert "by 31 August 2027, or end it and make a new one" in refusal
