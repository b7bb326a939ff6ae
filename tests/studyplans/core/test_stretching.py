from dataclasses import replace
from random import Random

import pytest

from eightseats.foundation.core.refusal import Refusal
from studyplans.core.reading.reader import read_plan
from studyplans.core.request import Deliverable, Material, MaterialKind
from studyplans.core.stretching import natural_end, stretch_template
from studyplans.core.template import Template, TemplateTask, TemplateWeek
from tests.studyplans.core.builders import DAY, MONDAY, request_for

TEMPLATE = read_plan(
    b"# Week 1: Disks\n- Read (2 hours)\n- Lab: Time it\n- Recap\n# Week 2: Tapes\n- Recap\n- Exam day"
)
CLOSING = ["mock", "misses", "score_sheet", "book", "rest", "exam"]
BANK = {"1.1": 40}


def stretched(template, objectives=None, **terms):
    template = read_plan(template.encode()) if isinstance(template, str) else template
    request = request_for(**terms)
    exam = request.exam if "weeks" in terms else natural_end(template, request)
    return stretch_template(template, replace(request, exam=exam), objectives or {})


def written(plan):
    return [task for task in plan.tasks if task.key.startswith("template:")]


def test_a_written_week_takes_one_week_between_the_refetch_and_the_closing_tasks():
    plan = stretched(TEMPLATE, {1: ["3.1", "3.2"]}, weeks=2, questions=BANK)

    assert [[task.kind for task in week.tasks] for week in plan.weeks] == [
        ["refetch"],
        ["exercise", "lab", "exercise", "deliverable"],
        ["exercise", *CLOSING],
    ]
    assert [(task.text, task.minutes) for task in written(plan)][:2] == [("Read", 120), ("Lab: Time it", 60)]
    assert (plan.weeks[1].title, plan.weeks[1].gaps, plan.weeks[1].share) == ("Disks", ("3.1", "3.2"), 15)
    assert plan.notes[0].startswith("The template leaves out 18 gaps")


def test_a_weeks_deliverable_is_the_templates_or_the_packs_or_else_from_its_gaps_or_its_title():
    text = "# Week 1\n- Read\n- Deliverable: A map\n# Week 2\n- Read on\n# Week 3\n- More\n# Week 4: Review it\n- Again"
    packs = (Deliverable("A rack plan", "Draw it.", 40, ("2.1",), "rack"),)

    plan = stretched(text, {1: ["1.1"], 2: ["2.1"], 3: ["3.1"]}, weeks=5, deliverables=packs)

    assert [(week.deliverable.title, week.deliverable.objectives) for week in plan.weeks[1:5]] == [
        ("A map", ("1.1",)),
        ("A rack plan", ("2.1",)),
        ("A tested runbook on how to configure feature 3.0", ("3.1",)),
        ("A one-page explainer on “Review it”", ()),
    ]
    assert [sum(task.kind == "deliverable" for task in week.tasks) for week in plan.weeks[1:5]] == [1, 1, 1, 1]


def test_the_templates_own_ending_gives_way_and_an_earlier_mock_is_a_real_one():
    ending = "- Take the full mock exam (1 h)\n- Review your wrong answers\n- Book the exam\n- Sit Acme's mock exam 3"

    plan = stretched(f"# Week 1\n- Mock exam\n- Book the exam\n# Week 2\n- Read\n# Week 3\n{ending}", questions=BANK)

    assert [(task.text, task.kind, task.minutes) for task in written(plan)] == [
        ("Mock exam", "mock", 120),
        ("Book the exam", "exercise", 30),
        ("Read", "exercise", 30),
        ("Sit Acme's mock exam 3", "exercise", 45),
    ]
    assert [task.kind for task in plan.tasks[-6:]] == CLOSING


def test_a_task_that_names_a_lesson_or_a_lab_leads_to_it():
    materials = (
        Material("a", MaterialKind.LESSON, "Trunks", 25),
        Material("b", MaterialKind.LAB, "Break a loop", 70, runnable=False),
        Material("c", MaterialKind.LESSON, "Routes", 25),
    )
    text = '# Week 1\n- Read "Trunks"\n- Lab: Break a loop (1 h)\n- Routes\n- Reread "Trunks"\n- Think about trunks'

    plan = stretched(text, materials=materials, kept=frozenset({"c"}))

    assert [(task.material, task.minutes, task.reading_only) for task in written(plan)] == [
        ("a", 25, False),
        ("b", 60, True),
        ("", 30, False),
        ("", 30, False),
    ]


def test_with_few_hours_it_stretches():
    plan = stretched(TEMPLATE, hours=3, study_days=frozenset({1}))

    assert [week.title.partition(",")[0] for week in plan.weeks[1:3]] == ["Disks", "Disks"]
    assert {task.date.weekday() for task in plan.tasks if task.minutes} == {1}
    assert plan.tasks[-1].date == plan.tasks[-3].date + 2 * DAY


def test_weeks_that_only_just_overflow_do_not_double_the_plan():
    weeks = (TemplateWeek(n, tasks=tuple(TemplateTask(f"{n}.{m}", minutes=60) for m in range(8))) for n in range(1, 9))

    assert stretched(Template(tuple(weeks))).weeks[-1].number == 10


def test_written_weeks_share_a_week_where_the_date_needs_it():
    plan = stretched(TEMPLATE, weeks=1, hours=10)

    assert plan.weeks[1].title.startswith("Disks; Tapes")


def test_one_that_runs_past_the_exam_is_refused_with_the_hours_and_the_date_that_work():
    terms = {"weeks": 1, "hours": 4, "study_days": frozenset({1})}

    with pytest.raises(Refusal, match=r"past 7 March 2027\. .* 8 hours a week, or move the exam to 18 March 2027"):
        stretched(TEMPLATE, **terms)
    assert stretched(TEMPLATE, **terms | {"hours": 8}).notes == ()
    assert stretched(TEMPLATE, **terms, exam=MONDAY + 17 * DAY).notes == ()


def test_hours_too_few_for_the_mock_give_a_plan_that_says_so():
    plan = stretched("# Week 1\n- Read\n# Week 2\n- Read on", hours=1.5)

    assert plan.notes[0].startswith("There is no slot of 120 minutes")


@pytest.mark.parametrize("seed", range(20))
def test_no_task_is_lost_or_out_of_order_and_no_week_is_over_its_hours(seed):
    random = Random(seed)
    weeks = [
        [TemplateTask(f"{w}.{n}", minutes=random.randint(5, 120)) for n in range(random.randint(1, 6))] for w in "abcd"
    ]
    template = Template(tuple(TemplateWeek(number, tasks=tuple(tasks)) for number, tasks in enumerate(weeks, 1)))
    hours, days = random.randint(4, 12), frozenset(random.sample(range(7), random.randint(1, 7)))
    leave = frozenset(MONDAY + n * DAY for n in random.sample(range(40), 6))

    plan = stretched(
        template, hours=hours, study_days=days, leave=leave, card_minutes=random.choice([0, 45]), questions=BANK
    )

    study = written(plan)
    assert [(task.text, task.minutes) for task in study] == [(t.text, t.minutes) for tasks in weeks for t in tasks]
    assert max(plan.weeks[0].minutes + plan.weeks[1].minutes, *(week.minutes for week in plan.weeks)) <= hours * 60
    assert all(task.date.weekday() in days and task.date not in leave for task in plan.tasks if task.minutes)
    assert [task.kind for task in plan.tasks if task.kind in CLOSING] == CLOSING
    assert len({task.key for task in plan.tasks}) == len(plan.tasks)
    assert all(week.deliverable for week in plan.weeks if sum(task in study for task in week.tasks) > 1)


def test_finished_work_is_not_planned_again():
    first, *others = written(stretched(TEMPLATE, weeks=2))

    again = stretched(TEMPLATE, weeks=2, kept=frozenset({first.key}))

    assert [task.key for task in written(again)] == [task.key for task in others]


def test_a_task_longer_than_the_weeks_hours_is_refused():
    with pytest.raises(Refusal, match="week 1: too few hours: one task takes 120 minutes"):
        stretched(TEMPLATE, hours=1)


def test_a_focus_line_is_no_task_and_a_week_with_only_a_title_keeps_its_place():
    plan = stretched("# Week 1\nFocus: Disks\n- Read\n# Weeks 2-3: Tapes\n- Read on")

    assert [task.text for task in written(plan)] == ["Read", "Read on", "Work on: Tapes"]
