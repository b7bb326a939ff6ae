from dataclasses import replace
from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from studyplans import assigning, authoring, doing, plans
from studyplans.core.reading.reader import read_plan
from studyplans.models import Plan, PlanTemplate
from tests.support import content
from tests.support.cast import NOW, api, pages

WRITTEN = b"""# Campus in two weeks
## Phase 1: Basics (Weeks 1-2)
### Week 1: Switching
Focus: Layer two
#### Day 1-2: VLAN trunks
- Configure a VLAN trunk (2 hours)
- Reference: [The trunk guide](https://docs.example.org/trunks)
#### Day 3-5: Spanning tree
- Lab: Break spanning tree with a loop
### Week 2: Routing
#### Day 1: OSPF
- Troubleshoot OSPF neighbours
## Milestones
- A trunk that works
## Self-check questions
- Can I find a loop?
"""


@pytest.fixture
def template(exam):
    mapped = {1: content.ids(exam, "1.1", "1.2"), 2: content.ids(exam, "2.1")}
    authoring.set_template(exam=exam, key="k", content=read_plan(WRITTEN), objectives=mapped, by=None, now=NOW)
    return exam.plan_templates.get(key="k")


def upload(person, data=WRITTEN):
    form = {"exam": "acme-net", "file": SimpleUploadedFile("plan.md", data)}
    return api(person).post("/plan-templates/", form, "multipart")


def outline(person, path):
    weeks = api(person).get(path).json()["weeks"]
    return [
        (row["week"]["number"], row["week"]["title"], [each["code"] for each in row["objectives"]]) for row in weeks
    ]


def start(person, template, **terms):
    return api(person).post("/plans/", {"exam": "acme-net", "template": template.uuid, **terms})


def test_an_import_is_a_preview_until_it_is_mapped_and_published(cast, exam):
    author, path = api(cast.author), f"/plan-templates/{upload(cast.author).json()['uuid']}/"
    assert upload(cast.learner).status_code == 403
    assert api(cast.learner).get(path).status_code == 404
    shown = pages(cast.author).get(path).text
    parts = ("Basics", "Layer two", "Day 3 to 5: Spanning tree", "docs.example.org/trunks", "A trunk that", "a loop?")
    assert [part for part in parts if part not in shown] == []

    author.post(f"{path}suggestions/", {"version": 0})
    author.post(f"{path}publish/")
    upload(cast.author)

    assert PlanTemplate.objects.count() == 1
    assert outline(cast.learner, path) == [(1, "Switching", ["1.1", "1.2"]), (2, "Routing", ["2.1"])]
    page = api(cast.learner).get(path).json()
    assert (page["covered"], [each["code"] for each in page["left_out"]]) == (65, ["2.2", "3.1"])


def test_a_file_without_weeks_or_days_is_refused_with_that_cause(cast, exam):
    assert "plan.md: the file has no weeks or days" in upload(cast.author, b"Study hard.").json()["detail"]


def test_a_packs_key_adds_a_template_once(template):
    authoring.set_template(exam=template.exam, key="k", content=template.content, objectives={}, by=None, now=NOW)
    assert template.exam.plan_templates.get() == template


def test_an_author_edits_a_week_from_its_form_and_a_stale_form_is_refused(cast, template):
    path = template.get_absolute_url()
    form = {
        "version": 0,
        "title": "Playbooks",
        "objectives": [str(each) for each in content.ids(template.exam, "3.1")],
        "tasks[0]text": "Later",
        "tasks[0]day_from": 4,
        "tasks[0]minutes": "",
        "tasks[1]text": "",
        "tasks[2]text": "Sooner",
        "tasks[2]day_from": 2,
        "tasks[2]kind": "lab",
    }

    assert api(cast.learner).put(f"{path}weeks/2/", form, "multipart").status_code == 403
    assert api(cast.author).put(f"{path}weeks/2/", form, "multipart").status_code == 200
    assert "changed meanwhile" in api(cast.author).put(f"{path}weeks/2/", form, "multipart").json()["detail"]

    tasks = PlanTemplate.objects.get().content.weeks[1].tasks
    assert [(task.text, task.kind, task.day_to) for task in tasks] == [("Sooner", "lab", 2), ("Later", "study", 4)]
    assert outline(cast.author, path)[1] == (2, "Playbooks", ["3.1"])
    assert 'value="Sooner"' in pages(cast.author).get(f"{path}weeks/2/").text


def test_weeks_take_their_mappings_along_and_finished_work_stays_finished(cast, template):
    author, path = api(cast.author), template.get_absolute_url()
    plan = Plan.objects.get(uuid=start(cast.learner, template).json()["uuid"])
    doing.tick(task=plan.tasks.get(text="Troubleshoot OSPF neighbours"), done=True, now=NOW)

    author.post(f"{path}weeks/1/next/", {"version": 0})
    author.post(f"{path}weeks/3/up/", {"version": 1})
    author.delete(f"{path}weeks/1/?version=2")
    api(cast.learner).put(plan.get_absolute_url(), {"exam_date": "2027-03-20"})

    assert outline(cast.author, path) == [(1, "Routing", ["2.1"]), (2, "", [])]
    assert [task.done for task in plan.tasks.with_done().filter(key__startswith="template:")] == [True]


def test_a_learner_starts_one_on_a_date_and_it_stretches_to_their_hours_and_days(cast, template):
    terms = {"starts_on": "2027-03-08", "hours": 2, "study_days": [1]}
    assert "move the exam to 1 April" in start(cast.learner, template, **terms, exam_date="2027-03-16").text

    plan = Plan.objects.get(uuid=start(cast.learner, template, **terms).json()["uuid"])

    assert [week.title for week in plan.weeks.all()[:3]] == ["Re-fetch the guide", "A week off", "Switching"]
    assert plan.tasks.filter(kind="deliverable").first().shows
    assert {task.date.weekday() for task in plan.tasks.to_do()} == {1}
    assert plan.tasks.get(kind="exam").date == plan.exam_date >= date(2027, 4, 1)
    shown = pages(cast.learner).get(plan.get_absolute_url()).text
    parts = ("leaves out 2 gaps, 35% of the exam", 'href="https://docs.example.org/trunks"', "Can I find a loop?")
    assert [part for part in parts if part not in shown] == []


def test_a_retired_template_cannot_be_started_and_its_plans_go_on(cast, template):
    plan = start(cast.learner, template).json()

    api(cast.author).delete(template.get_absolute_url())

    assert "not on offer" in start(cast.teammate, template).json()["detail"]
    assert api(cast.learner).put(f"/plans/{plan['uuid']}/", {"exam_date": "2027-04-27"}).status_code == 200


def test_a_lead_assigns_a_template_and_a_plan_under_way_is_left_alone(cast, plan, template, run_jobs):
    order = {"exam": "acme-net", "template": template.uuid}
    assert api(cast.other_lead).post("/teams/fabric/plans/", order).status_code == 404
    assert api(cast.learner).post("/teams/fabric/plans/", order).status_code == 404
    assert "no study days" in api(cast.lead).post("/teams/fabric/plans/", order | {"study_days": []}).json()["detail"]

    with run_jobs():
        api(cast.lead).post("/teams/fabric/plans/", order)

    assert [(each.person, each.template) for each in Plan.objects.all()] == [
        (cast.teammate, template),
        (cast.learner, None),
    ]
    assert cast.teammate.messages.get().subject == "Lead has started a plan for your ACME-NET exam"
    shown = pages(cast.lead).get("/teams/fabric/plans/").text
    assert "1 plan was started" in shown
    assert "Learner: they already have a plan" in shown


def test_each_assigned_plan_is_for_its_own_persons_gaps(cast, exam, bank):
    content.take_diagnostic(cast.teammate, exam, now=NOW)

    assigned = assigning.assign_plans(
        people=cast.team.learners(), exam=exam, terms=plans.Terms(None), by=cast.lead, now=NOW
    )

    assert [len({gap for week in plan.weeks.all() for gap in week.gaps}) for plan in assigned.started] == [5, 0]


def test_the_teams_page_offers_the_exam_that_its_members_have_chosen(cast, plan):
    content.add_exam(replace(content.GUIDE, exam_code="AAA"))

    assert '<option value="acme-net" selected>' in pages(cast.lead).get("/teams/fabric/plans/").text
    assert '<option value="aaa" selected>' in pages(cast.lead).get("/teams/fabric/plans/?exam=aaa").text
