import csv
from dataclasses import replace
from datetime import date, timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext

from assessments.evidence.models import Forecast
from blueprints.enrolments import enrol
from blueprints.models import Revision
from eightseats.accounts import teams
from eightseats.accounts.models import Role
from readiness import backlogs, digest
from readiness.models import Backlog
from studyplans import doing, handins, plans
from studyplans.models import Task
from tests.readiness.calls import award, certify
from tests.support import content
from tests.support.cast import NOW, api, new_person, pages


def dashboard(lead, query=""):
    return api(lead).get(f"/teams/fabric/readiness/?{query}").json()


def concerns(lead):
    return {member["name"]: member["concerns"] for member in dashboard(lead)["needing_attention"]}


def test_it_says_who_is_ready_and_who_needs_attention(cast, measured, clock):
    clock.shift(timedelta(days=15))

    page = dashboard(cast.lead)

    assert (page["summary"]["ready"], page["summary"]["with_forecast"]) == (1, 2)
    assert concerns(cast.lead) == {
        "Teammate": ["Stalled: no answer for 15 days."],
        "Newcomer": ["No forecast: no answers yet."],
    }
    assert page["rows"][2]["mastery"] == [None, None, None]


def test_an_expiring_voucher_and_a_waiting_deliverable_need_attention(cast, exam, measured, add_pool):
    add_pool(1, date(2027, 3, 31))
    award(cast.lead, cast.learner)
    certify(measured, "2026-01-01")
    plan = plans.start_plan(person=cast.teammate, exam=exam, terms=plans.Terms(None), now=NOW)
    task = next(task for task in plan.tasks.all() if task.takes_hand_in)
    handins.hand_in(task=task, text="Done", now=NOW)

    assert concerns(cast.lead) == {
        "Learner": ["Voucher about to expire: nothing is booked, and it ends on 31 March 2027."],
        "Teammate": ["1 deliverable is waiting for review."],
    }
    assert [each["url"] for each in dashboard(cast.lead)["waiting"]["oldest"]] == [task.get_absolute_url()]


def test_the_overdue_count_that_is_kept_follows_the_day_and_whatever_they_finish(cast, exam, bank, clock):
    def overdue():
        found = [text for text in concerns(cast.lead).get("Learner", []) if text.startswith("Behind plan")]
        return int(found[0].split()[2]) if found else 0

    plan = plans.start_plan(person=cast.learner, exam=exam, terms=plans.Terms(None), now=NOW)
    assert overdue() == 0
    clock.shift(timedelta(days=30))
    now, late = NOW + timedelta(days=30), plan.tasks.filter(date__lt=date(2027, 4, 2)).to_do()
    backlogs.count_ahead(now=now)
    before = late.count()
    assert overdue() == Backlog.objects.get().overdue == before

    doing.tick(task=late.first(), done=True, now=now)
    assert overdue() == before - 1

    Task.objects.filter(pk=late.first().pk).update(attempt=content.take_diagnostic(cast.learner, exam, now=now))
    assert overdue() == before - 2

    clock.move_to(plan.exam_date + timedelta(days=1))
    assert overdue() == 0


def test_someone_on_a_coming_revision_is_shown_under_todays_domains(cast, exam, bank):
    content.take_diagnostic(cast.learner, exam, now=NOW)
    before = dashboard(cast.lead)
    today, row = exam.latest, Forecast.objects.get()
    coming = Revision.objects.create(
        exam=exam, number=2, stated_facts={}, published_at=NOW, effective_on=date(2027, 6, 1)
    )
    kept = today.domains.last()
    wording, kept.pk, kept.revision = kept.wordings.get(), None, coming
    kept.save()
    wording.pk, wording.revision, wording.domain = None, coming, kept
    wording.save()
    Forecast.objects.update(revision=coming, mastery=row.mastery.split()[2], shown_objectives="1")

    page = dashboard(cast.lead)

    assert page["rows"][0]["mastery"] == [None, None, before["rows"][0]["mastery"][2]]
    assert [each["code"] for each in page["only_one_knows"][0]["objectives"]] == ["3.1"]


def test_people_can_be_filtered_and_sorted(cast, measured):
    def names(query):
        return [row["name"] for row in dashboard(cast.lead, query)["rows"]]

    assert names("") == names("sort=1") == names("sort=9") == ["Learner", "Teammate", "Newcomer"]
    assert names("sort=name") == ["Learner", "Newcomer", "Teammate"]
    assert names("sort=quiet")[0] == "Newcomer"
    assert (names("show=ready"), names("show=unknown"), names("name=MATE")) == (["Learner"], ["Newcomer"], ["Teammate"])
    assert dashboard(cast.lead, "show=ready")["summary"]["people"] == 3


def test_a_name_runs_in_neither_the_export_nor_the_page(cast, measured):
    api(measured).patch("/me/", {"name": "=1+<b>1</b>"})

    export = pages(cast.lead).get("/teams/fabric/readiness/csv/?show=not_ready").getvalue().decode("utf-8-sig")

    teammate, newcomer = csv.DictReader(export.splitlines())
    assert (teammate["Answers"], newcomer["Name"], newcomer["Chance, %"]) == ("40", "'=1+<b>1</b>", "")
    assert "<b>1" not in pages(cast.lead).get("/teams/fabric/readiness/").text
    assert pages(cast.other_lead).get("/teams/fabric/readiness/csv/").status_code == 404


def test_it_shows_what_only_one_person_knows(cast, exam, bank):
    content.take_diagnostic(cast.learner, exam, now=NOW)
    (sole,) = dashboard(cast.lead)["only_one_knows"]
    assert (sole["name"], sole["share"]) == ("Learner", 100)

    content.take_diagnostic(cast.teammate, exam, now=NOW)

    assert dashboard(cast.lead)["only_one_knows"] == []


def test_a_lead_nudges_their_own_people_once_a_day(cast, exam):
    def nudge(by):
        return api(by).post(f"/people/{cast.learner.uuid}/nudge/", {"exam": "acme-net", "note": "Stuck?"}).status_code

    assert [nudge(by) for by in (cast.teammate, cast.other_lead, cast.lead, cast.lead)] == [403, 404, 204, 400]
    assert cast.learner.messages.get().sections[0].lines == ("Stuck?", "No forecast: no answers yet.")


def test_someone_who_leads_several_teams_sees_them_side_by_side(cast, measured):
    def counts():
        return [
            (each["summary"]["people"], each["summary"]["ready"])
            for each in api(cast.lead).get("/readiness/").json()["teams"]
        ]

    assert counts() == [(3, 1)]
    teams.set_member(team=cast.other_team, person=cast.lead, leads=True, learns=False, by=None, now=NOW)
    cast.other_team.memberships.create(person=cast.learner)

    assert counts() == [(3, 1), (2, 1)]
    assert api(cast.learner).get("/readiness/").status_code == 403


def test_several_teams_digests_read_as_each_does_alone(cast, measured):
    other = content.add_exam(replace(content.GUIDE, exam_code="ACME-SAN"))
    enrol(person=cast.outsider, exam=other)
    led = [cast.team, cast.other_team, teams.create_team(name="Empty")]

    found = digest.sections(led, now=NOW)

    assert found == {team: digest.section(team, now=NOW) for team in led[:2]}
    assert [each.heading for each in found.values()] == [
        "Fabric: 1 of 3 needs attention for ACME-NET",
        "Storage: 1 of 1 needs attention for ACME-SAN",
    ]


def test_before_there_is_an_exam_a_teams_pages_say_so_and_keep_their_tabs(cast):
    for tab in ("readiness", "seats"):
        page = pages(cast.lead).get(f"/teams/fabric/{tab}/")

        assert (page.status_code, "No exam yet" in page.text, "Members" in page.text) == (200, True, True)
        assert pages(cast.other_lead).get(f"/teams/fabric/{tab}/").status_code == 404
    assert api(cast.lead).get("/teams/fabric/readiness/").status_code == 400


def test_the_queries_do_not_grow_with_the_team(cast, exam, measured, add_pool):
    def queries():
        client = pages(cast.lead)
        with CaptureQueriesContext(connection) as made:
            for tab in ("readiness", "seats", "jobs", "credentials"):
                assert client.get(f"/teams/fabric/{tab}/").status_code == 200
        return len(made)

    def add_people(*handles):
        for handle in handles:
            person = new_person(handle, Role.LEARNER, team=cast.team)
            api(person).post("/seat-requests/", {"exam": "acme-net"})
            certify(person, "2026-01-01", "2028-01-01")
            award(cast.lead, new_person(f"{handle}-seated", Role.LEARNER, team=cast.team))

    add_pool(9)
    add_people("a")
    before = queries()

    add_people("b", "c", "d")

    assert queries() == before
