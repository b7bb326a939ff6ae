from dataclasses import replace

import pypdfium2
import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from tests.support import content
from tests.support.browser import assert_usable, press, sign_in
from tests.support.cast import NOW, api, pages


def start(person, slug="acme-net"):
    return f"/score-sheets/{api(person).post('/score-sheets/', {'exam': slug}).json()['uuid']}/"


def scores(*values):
    return {"entries": [{"number": number, "score": value} for number, value in enumerate(values, 1)]}


def column(person, path, name):
    return [row[name] for row in api(person).get(path).json()["rows"]]


def test_the_sheet_lists_the_job_responsibilities_or_else_the_domains(cast, exam):
    content.add_exam(replace(content.GUIDE, exam_code="BARE", responsibilities=()))

    assert column(cast.learner, start(cast.learner), "subject") == list(content.GUIDE.responsibilities)
    assert column(cast.learner, start(cast.learner, "bare"), "subject") == ["Switching", "Routing", "Automation"]


def test_a_score_below_four_needs_its_evidence_and_the_draft_is_kept(cast, exam):
    path = start(cast.learner)

    refused = api(cast.learner).post(f"{path}submit/", scores(4, 3))

    assert "add it in row 2" in refused.json()["detail"]
    assert (start(cast.learner), column(cast.learner, path, "score")) == (path, [4, 3])


def test_a_submitted_sheet_never_changes_and_the_next_shows_the_change(cast, exam):
    path = start(cast.learner)
    api(cast.learner).post(f"{path}submit/", scores(4, 5))

    assert api(cast.learner).put(path, scores(1, 1)).status_code == 400
    assert column(cast.learner, start(cast.learner), "previous") == [4, 5]
    assert column(cast.lead, path, "score") == [4, 5]
    assert api(cast.other_lead).get(path).status_code == 404
    assert not cast.learner.observations.exists()


def submitted(person, *values, slug="acme-net", evidence="A lab"):
    path = start(person, slug)
    entries = [{"number": n, "score": score, "evidence": evidence * (score < 4)} for n, score in enumerate(values, 1)]
    assert api(person).post(f"{path}submit/", {"entries": entries}).status_code == 200
    return path


def disagreements(person, path):
    return [(each["subject"], each["mismatch"]) for each in api(person).get(path).json()["disagreements"]]


def test_a_sheet_shows_each_score_and_the_average_over_time(cast, exam):
    first, _, last = (submitted(cast.learner, *values) for values in [(1, 2), (3, 2), (4, 3)])

    page = api(cast.learner).get(last).json()

    assert [row["earlier"] for row in page["rows"]] == [[1, 3], [2, 2]]
    assert [each["average"] for each in page["history"]] == [1.5, 2.5, 3.5]
    assert "3.5 of 5 on average, against 2.5" in pages(cast.learner).get(last).text
    assert column(cast.learner, first, "earlier") == [[], []]
    assert "a newer sheet" in pages(cast.learner).get(first).text


@pytest.mark.parametrize(("share", "found"), [(0.2, [("Switching", "over")]), (1, [("Routing", "under")])])
def test_a_domains_rating_is_held_against_its_measured_result(cast, share, found):
    exam = content.add_exam(replace(content.GUIDE, responsibilities=()))
    content.add_bank(exam)
    path = submitted(cast.learner, 5, 1, 3)
    assert disagreements(cast.learner, path) == []

    content.take_diagnostic(cast.learner, exam, now=NOW, share=share)

    assert disagreements(cast.learner, path) == found


def test_a_responsibility_is_measured_only_by_objectives_that_are_worded_like_it(cast):
    duties = "Troubleshoot OSPF on the campus", "Talk with customers"
    exam = content.add_exam(replace(content.GUIDE, responsibilities=duties))
    content.add_bank(exam)
    content.take_diagnostic(cast.learner, exam, now=NOW, share=0)

    path = submitted(cast.learner, 5, 4)

    assert [each and each["objectives"] for each in column(cast.learner, path, "measured")] == [["2.1"], None]
    assert disagreements(cast.learner, path) == [
        (each, "over") for each in (duties[0], "Switching", "Routing", "Automation")
    ]


def test_a_responsibility_that_nothing_measures_is_held_against_all_the_domains(cast):
    exam = content.add_exam(replace(content.GUIDE, responsibilities=("Talk with customers", "Write reports")))
    content.add_bank(exam)
    content.take_diagnostic(cast.learner, exam, now=NOW)

    path = submitted(cast.learner, 2, 4)

    assert disagreements(cast.learner, path) == [("Talk with customers", "under")]
    assert "no domain measures under" in pages(cast.learner).get(path).text


def test_a_lead_comments_and_confirms_evidence_and_the_learner_hears_of_it(cast, exam):
    path, lead = submitted(cast.learner, 4, 2), api(cast.lead)

    comment = lead.post(f"{path}comments/", {"number": 2, "text": "Pair with me."}).json()
    for _ in range(2):
        lead.post(f"{path}evidence/", {"number": 2, "confirmed": True})

    row = api(cast.learner).get(path).json()["rows"][1]
    assert (row["score"], row["confirmed"]["by"], row["comments"]) == (2, "Lead", [comment])
    assert cast.learner.messages.count() == 2
    assert "Confirmed by Lead: A lab" in pages(cast.learner).get(start(cast.learner)).text

    assert api(cast.learner).delete(f"/score-sheet-comments/{comment['uuid']}/").status_code == 404
    lead.delete(f"/score-sheet-comments/{comment['uuid']}/")
    lead.post(f"{path}evidence/", {"number": 2, "confirmed": False})
    assert (column(cast.lead, path, "confirmed"), column(cast.lead, path, "comments")) == ([None, None], [[], []])


def test_the_evidence_that_would_raise_a_score_becomes_one_task_in_the_plan(cast, exam):
    api(cast.learner).post("/plans/", {"exam": "acme-net", "exam_date": "2027-04-27"})
    path, browser = submitted(cast.learner, 4, 2, evidence='Run the "trunk" lab'), pages(cast.learner)
    (form,) = LexborHTMLParser(browser.get(path).text).css("main form")
    fields = {each.attributes["name"]: each.attributes["value"] for each in form.css("input")}

    for _ in range(2):
        browser.post(form.attributes["hx-post"], fields)

    assert cast.learner.plans.get().tasks.filter(text='Run the "trunk" lab').count() == 1
    assert "Add to my plan" not in pages(cast.lead).get(path).text


def test_only_their_own_lead_reviews_a_sheet_and_only_what_it_holds(cast, exam):
    path, given = submitted(cast.learner, 4, 2), {"number": 2, "confirmed": True, "text": "Seen."}
    tries = [(cast.learner, path), (cast.teammate, path), (cast.other_lead, path), (cast.lead, start(cast.learner))]

    for person, sheet in tries:
        assert {api(person).post(sheet + part, given).status_code for part in ("evidence/", "comments/")} == {404}
    assert "names no evidence" in api(cast.lead).post(f"{path}evidence/", given | {"number": 1}).json()["detail"]
    assert "no row 9" in api(cast.lead).post(f"{path}comments/", given | {"number": 9}).json()["detail"]


@pytest.mark.slow
def test_a_lead_reviews_a_long_sheet_in_a_browser_and_it_prints_on_one_page(cast, live_server, new_page):
    duties = tuple(
        f"Duty {n}: keep the network's switches, cables and firmware in good working order" for n in range(20)
    )
    exam = content.add_exam(replace(content.GUIDE, responsibilities=duties))
    content.add_bank(exam)
    content.take_diagnostic(cast.learner, exam, now=NOW)
    submitted(cast.learner, *[1] * 20)
    path = submitted(cast.learner, *[2] * 20, evidence="A lab that I run alone, and write up for the team. " * 2)
    page = new_page(live_server.url)
    sign_in(page, cast.lead.email)
    page.goto(path)

    press(page, "Confirm the evidence")
    page.get_by_label("Your comment").fill("A fair picture.")
    press(page, "Send the comment")

    assert_usable(page)
    (printed,) = pypdfium2.PdfDocument(page.pdf(format="Letter"))
    text = printed.get_textpage().get_text_bounded()
    assert all(words in text for words in ("Duty 19", "confirmed by Lead", "A fair picture."))


@pytest.mark.slow
def test_a_draft_that_cannot_be_saved_keeps_the_focus_and_goes_in_by_itself(live_server, cast, exam, new_page):
    path, page = start(cast.learner), new_page(live_server.url)
    sign_in(page, cast.learner.email)
    page.goto(path)
    row, mark = page.locator(".rating").first, page.locator("[data-saved]")

    page.route(f"**{path}", lambda route: route.abort("connectionreset"))
    row.get_by_label("2").check()
    row.get_by_label("evidence").fill("A trunk that works")
    expect(mark).to_have_text("Not saved. Trying again.")
    expect(row.get_by_label("evidence")).to_be_focused()

    page.unroute(f"**{path}")
    expect(mark).to_have_text("Saved")
    assert column(cast.learner, path, "evidence")[0] == "A trunk that works"
