import re
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pypdfium2

from blueprints.core.guide import Facts
from blueprints.models import Exam
from eightseats.accounts.models import AuditEntry, Role
from readiness import chasing, follow_up
from tests.readiness.calls import advice, award, certify, issue, result, seats, subjects
from tests.support import content
from tests.support.cast import NOW, api, new_person, pages


def pdf_pages(person, path):
    document = pypdfium2.PdfDocument(pages(person).get(f"{path}pdf/").content)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def test_eight_seats_get_a_verdict_for_each_person(cast, measured):
    decision = seats(cast.lead)["decision"]

    verdicts = {each["name"]: each["verdict"] for each in decision["people"]}
    assert verdicts == {"Learner": "book_now", "Teammate": "close_gaps", "Newcomer": "take_diagnostic"}
    assert [decision[line]["count"] for line in ("buy", "hold", "dont_buy")] == [1, 2, 5]
    assert (decision["advised"]["cost"], decision["drafted"]["cost"]) == ("400.00", "3200.00")
    assert seats(cast.lead, "least_chance=0.3&price=100")["decision"]["advised"]["cost"] == "200.00"


def test_with_no_evidence_the_answer_is_undecided(cast, exam):
    assert seats(cast.lead)["decision"]["provisional"]
    assert "ndecided" in pdf_pages(cast.lead, issue(cast.lead))[0]


def test_without_a_price_the_lead_is_asked_for_one(cast):
    content.add_exam(replace(content.GUIDE, facts=Facts()))

    assert "enter the price" in seats(cast.lead)["obstacle"]
    assert seats(cast.lead, "price=125&currency=eur")["decision"]["currency"] == "EUR"


def test_an_issued_memo_never_changes_but_shows_when_it_is_overtaken(cast, exam, measured, clock):
    path = issue(cast.lead)
    before = api(cast.lead).get(path).json()

    content.take_diagnostic(measured, exam, now=NOW + timedelta(days=1))
    clock.shift(timedelta(days=2))

    after = api(cast.lead).get(path).json()
    assert after["text"] == before["text"]
    assert (before["overtaken"], after["overtaken"]) == ([], ["1 person has new evidence."])
    assert "Guide 77. JAN27 has not been checked" in after["text"]["guide"]


def test_only_results_recorded_after_a_memo_overtake_it(cast, measured, clock):
    result(cast.learner, "passed")
    path = issue(cast.lead)
    assert api(cast.lead).get(path).json()["overtaken"] == []

    clock.shift(timedelta(hours=1))
    result(cast.teammate, "failed", "2027-02-01")
    new_person("joiner", Role.LEARNER, team=cast.team)

    assert api(cast.lead).get(path).json()["overtaken"] == [
        "People have joined or left the team.",
        "1 real result has come in.",
    ]


def test_a_recent_real_fail_stands_beside_the_verdict(cast, measured):
    result(cast.learner, "failed")

    assert advice(cast.lead, field="warning")["Learner"] == "Failed it on 3 March 2027."


def test_gaps_are_named_by_their_domains(cast, measured):
    assert re.search(
        r"gaps are in (Switching|Routing|Automation) \(\d\.\d", advice(cast.lead, field="reason")["Teammate"]
    )


def test_the_recheck_brings_a_reminder_that_asks_the_same_question(cast, measured):
    second_exam()
    issue(cast.lead, seats=5, price=350, offers=["acme-asc"], prices={"acme-asc": 90}, sit_by="2027-06-01")

    for days in (27, 28, 29):
        follow_up.remind(now=NOW + timedelta(days=days))

    message = cast.lead.messages.get()
    asked = api(cast.lead).get(message.path).json()["question"]
    assert message.subject == "Time to re-check the ACME-NET seats held for Fabric"
    assert (asked["seats"], asked["price"], asked["prices"]) == (5, "350.00", {"acme-asc": "90.00"})


def test_the_memo_is_one_page_for_25_people_and_prints_their_names_as_they_are(cast, exam):
    for n in range(22):
        new_person(f"person-{n}", Role.LEARNER, team=cast.team)
    api(new_person("last", Role.LEARNER, team=cast.team)).patch("/me/", {"name": "Łukasz <b>Żak</b> & Co 田中"})

    (page,) = pdf_pages(cast.lead, issue(cast.lead))

    assert "Łukasz <b>Żak</b> & Co" in page
    assert "田中" in page
    new_person("one-more", Role.LEARNER, team=cast.team)
    assert "Appendix" in pdf_pages(cast.lead, issue(cast.lead))[1]


def test_another_teams_lead_and_its_own_learners_see_none_of_it(cast, exam):
    memo = issue(cast.lead)

    for person in (cast.other_lead, cast.learner):
        paths = [memo, f"{memo}pdf/", "/teams/fabric/seats/", "/teams/fabric/readiness/"]
        paths.append(f"/people/{cast.teammate.uuid}/readiness/")
        assert {client(person).get(path).status_code for path in paths for client in (api, pages)} == {404}
    assert api(cast.other_lead).post("/memos/", {"team": "fabric"}).status_code == 400
    assert api(cast.learner).get(f"/people/{cast.learner.uuid}/readiness/").status_code == 200


def second_exam(code="ACME-ASC", price=Decimal(100), currency="USD"):
    return content.add_exam(replace(content.GUIDE, exam_code=code, facts=Facts(price=price, currency=currency)))


def save_jobs(lead, *rows):
    entries = [
        dict(zip(("person", "job", "experience_years", "exam"), (p.uuid, *rest), strict=True)) for p, *rest in rows
    ]
    return api(lead).post("/teams/fabric/jobs/", {"entries": entries})


def test_a_budget_takes_the_place_of_the_seats(cast, measured):
    decision = seats(cast.lead, "budget=900")["decision"]

    assert [decision[line]["count"] for line in ("buy", "hold", "dont_buy")] == [1, 1, 0]
    assert "buys no seat" in seats(cast.lead, "budget=399")["obstacle"]
    assert (
        api(cast.lead).get(issue(cast.lead, budget=900)).json()["text"]["question"].startswith("Should we spend $900")
    )


def test_mixed_currencies_get_a_plain_answer_until_the_lead_prices_both_in_one(cast, measured):
    second_exam(currency="EUR")

    assert "EUR and USD" in seats(cast.lead, "offers=acme-asc&currency=usd")["obstacle"]
    assert seats(cast.lead, "offers=acme-asc&prices.acme-asc=110&currency=usd")["decision"]["currency"] == "USD"


def test_a_job_chooses_the_exam_and_too_little_experience_only_warns(cast, exam, measured):
    second_exam()
    Exam.objects.filter(pk=exam.pk).update(experience_years=2)

    save_jobs(
        cast.lead,
        (cast.learner, "Fabric owner", 1, None),
        (cast.teammate, "Pre-sales", 5, "acme-asc"),
        (measured, "pre-sales", None, None),
    )

    assert advice(cast.lead, field="exam") == {"Learner": "ACME-NET", "Teammate": "ACME-ASC", "Newcomer": "ACME-ASC"}
    assert advice(cast.lead)["Learner"] == "book_now"
    assert advice(cast.lead, field="warning")["Learner"] == "ACME-NET expects 2 years of experience; has 1 year."
    assert set(advice(cast.lead, "offers=acme-net", "exam").values()) == {"ACME-NET"}


def test_changing_a_jobs_exam_in_one_row_changes_it_for_all(cast, exam):
    second_exam()

    def save(first, second):
        response = save_jobs(cast.lead, (cast.learner, "Sales", 1, first), (cast.teammate, "Sales", 1, second))
        return response.status_code, [
            row["exam"] for row in api(cast.lead).get("/teams/fabric/jobs/").json()["results"]
        ]

    assert save("acme-net", "acme-asc") == (400, [None, None])
    assert save("acme-net", None) == (204, ["acme-net"] * 2)
    assert save("acme-net", "acme-asc") == (204, ["acme-asc"] * 2)
    assert save(None, "acme-asc") == (204, [None, None])
    assert save_jobs(cast.admin, (cast.outsider, "Sales", 1, None)).status_code == 400


def test_a_pin_and_an_exclusion_need_a_reason_which_is_recorded(cast, measured):
    def call(person, kind, reason, lead=cast.lead):
        given = {"team": "fabric", "exam": "acme-net", "person": person.uuid, "kind": kind, "reason": reason}
        return api(lead).post("/overrides/", given)

    assert call(cast.teammate, "pin", " ").status_code == 400
    assert call(cast.teammate, "pin", "Mine", cast.teammate).status_code == 400
    pin = call(cast.teammate, "pin", "The customer asks for it").json()
    call(cast.learner, "exclude", "On leave")

    assert advice(cast.lead) == {"Teammate": "book_now", "Learner": "excluded", "Newcomer": "take_diagnostic"}
    assert AuditEntry.objects.filter(action="pinned: The customer asks for it", by=cast.lead).exists()
    assert "The customer asks for it" in pages(cast.teammate).get(f"/people/{cast.teammate.uuid}/readiness/").text
    assert api(cast.other_lead).delete(f"/overrides/{pin['uuid']}/").status_code == 404
    api(cast.lead).delete(f"/overrides/{pin['uuid']}/")
    assert advice(cast.lead)["Teammate"] == "close_gaps"


def test_a_required_certificate_and_a_retake_wait_block(cast, exam, measured):
    second_exam()
    Exam.objects.filter(pk=exam.pk).update(retake_wait_days=14)
    path = "/exams/acme-net/who-may-sit/"
    assert api(cast.lead).post(path, {"certificates": ["acme-asc"]}).status_code == 404
    api(cast.admin).post(path, {"certificates": ["acme-asc"]})
    for person in (cast.learner, cast.teammate):
        certify(person, "2026-01-01", exam="acme-asc")
    result(cast.teammate, "failed")

    reasons = advice(cast.lead, field="reason")

    assert reasons["Newcomer"] == "ACME-NET requires ACME-ASC first."
    assert reasons["Teammate"] == "Can't retake ACME-NET before 17 March 2027."
    assert advice(cast.lead, "sit_by=2027-04-01")["Teammate"] == "close_gaps"
    assert api(cast.admin).post("/exams/acme-asc/who-may-sit/", {"certificates": ["acme-net"]}).status_code == 400


def test_a_certificate_that_lapses_before_the_target_needs_a_seat_again(cast, measured):
    certify(cast.learner, "2025-05-01", "2027-05-01")
    assert advice(cast.lead)["Learner"] == "certified"

    api(cast.lead).post("/targets/", {"team": "fabric", "exam": "acme-net", "headcount": 1, "day": "2027-06-30"})

    assert advice(cast.lead)["Learner"] == "book_now"
    assert seats(cast.lead)["decision"]["advised"]["target_chance"] > 0.9
    assert advice(cast.lead, "headcount=")["Learner"] == "certified"
    assert "can't be met" in seats(cast.lead, "headcount=4")["decision"]["notes"][0]


def test_nobody_is_bought_a_second_seat_and_theirs_counts_towards_the_target(cast, measured, add_pool):
    add_pool(2)
    award(cast.lead, cast.learner)

    answer = seats(cast.lead, "headcount=1")

    assert (advice(cast.lead)["Learner"], answer["decision"]["buy"]["count"]) == ("has_seat", 0)
    assert answer["decision"]["advised"]["target_chance"] > 0.9
    assert answer["in_stock"] == ["The team has 1 unused ACME-NET voucher to spend before it buys more."]


def test_the_diagnostic_is_chased_daily_until_it_is_taken(cast, exam, bank):
    content.take_diagnostic(cast.learner, exam, now=NOW)

    state = api(cast.lead).post("/teams/fabric/diagnostic/").json()
    for hours in (1, 14, 21, 22):  # the same day, the night, and twice the next morning
        chasing.chase(now=NOW + timedelta(hours=hours))

    assert ([each["name"] for each in state["missing"]], state["due_on"]) == (["Teammate"], "2027-03-06")
    assert subjects(cast.teammate) == ["Take the ACME-NET diagnostic by 6 March 2027"] * 2
    content.take_diagnostic(cast.teammate, exam, now=NOW + timedelta(days=1))
    chasing.chase(now=NOW + timedelta(days=2))
    assert (len(subjects(cast.teammate)), subjects(cast.learner)) == (2, [])
    assert subjects(cast.lead) == ["Fabric: the ACME-NET diagnostic is complete"]


def test_at_the_deadline_the_chasing_ends_and_the_lead_hears_who_is_missing(cast, exam):
    assert api(cast.learner).post("/teams/fabric/diagnostic/").status_code == 404
    api(cast.lead).post("/teams/fabric/diagnostic/", {"due_on": "2027-03-03"})

    for days in (1, 2):
        chasing.chase(now=NOW + timedelta(days=days))

    assert subjects(cast.learner) == ["Record a practice exam for ACME-NET by 3 March 2027"]
    assert cast.lead.messages.get().sections[0].lines == ("Still missing: Learner and Teammate.",)


def test_the_lead_can_stop_the_chasing(cast, exam):
    api(cast.lead).post("/teams/fabric/diagnostic/")
    api(cast.lead).post("/teams/fabric/diagnostic/stop/")

    chasing.chase(now=NOW + timedelta(days=1))

    assert len(subjects(cast.learner)) == 1


def test_one_click_starts_the_plans_that_the_memo_calls_for(cast, measured, run_jobs):
    memo = issue(cast.lead, sit_by="2027-04-30")
    assert api(cast.other_lead).post(f"{memo}plans/").status_code == 404

    with run_jobs():
        assert api(cast.lead).post(f"{memo}plans/").status_code == 202

    assert str(cast.teammate.plans.get().exam_date) == "2027-04-30"
    assert (cast.learner.plans.count(), measured.plans.count()) == (0, 0)
    assert "are started" in pages(cast.lead).get(memo).text
    assert api(cast.lead).post(f"{memo}plans/").status_code == 400


def test_after_a_quarter_the_latest_memo_reminds_its_leads_once(cast, exam):
    issue(cast.lead)
    issue(cast.lead)

    follow_up.remind(now=NOW + timedelta(weeks=12))
    assert subjects(cast.lead) == []
    for days in (0, 1):
        follow_up.remind(now=NOW + timedelta(weeks=13, days=days))

    assert subjects(cast.lead) == ["Time to ask again about ACME-NET seats for Fabric"]


def test_each_person_is_asked_for_the_exam_that_suits_their_job(cast, exam, bank):
    second_exam()
    save_jobs(cast.lead, (cast.teammate, "Pre-sales", 1, "acme-asc"))

    api(cast.lead).post("/teams/fabric/diagnostic/", {"exam": "acme-net"})

    assert subjects(cast.learner) == ["Take the ACME-NET diagnostic by 6 March 2027"]
    assert subjects(cast.teammate) == ["Record a practice exam for ACME-ASC by 6 March 2027"]
