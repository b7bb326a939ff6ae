from dataclasses import replace

import pypdfium2
import pytest
from playwright.sync_api import expect

from blueprints.core.guide import Domain, Objective
from eightseats.accounts.models import Role
from readiness import grid
from tests.readiness.calls import issue
from tests.support import content
from tests.support.browser import assert_usable, press, sign_in
from tests.support.cast import NOW, new_person

pytestmark = pytest.mark.slow


def test_a_lead_goes_from_jobs_and_a_pin_to_an_awarded_seat(cast, measured, live_server, new_page):
    page = new_page(live_server.url)
    sign_in(page, cast.lead.email)
    page.goto("/teams/fabric/jobs/")
    page.get_by_label("Job of Learner", exact=True).fill("Fabric owner")
    press(page, "Save the jobs")
    expect(page.get_by_label("Job of Learner", exact=True)).to_have_value("Fabric owner")

    press(page, "See the answer")
    page.get_by_label("Or a budget").fill("800")
    expect(page.locator("#answer")).to_contain_text("Drop 0")
    page.get_by_label("Person", exact=True).select_option(label="Teammate")
    page.get_by_label("Reason").fill("The customer asks for it")
    press(page, "Pin")
    expect(page.locator("#answer")).to_contain_text("Sign it: buy 2 ACME-NET seats now for $800.")

    press(page, "Credentials")
    page.get_by_text("Add vouchers").click()
    page.get_by_label("Seats", exact=True).fill("2")
    page.get_by_label("Last day to use them").fill("2027-06-30")
    page.get_by_label("Codes").fill("AAA\nBBB")
    press(page, "Add the pool")
    press(page, "Award a seat to Learner")
    assert_usable(page)
    page.goto(f"/people/{cast.learner.uuid}/credentials/")
    expect(page.locator("main code")).to_have_text("AAA")
    assert_usable(page)


def test_a_wordy_memo_for_25_people_prints_on_one_page(cast, live_server, new_page):
    wordy = "Configure, verify and troubleshoot the parts of a fabric that carry its traffic, number"
    domains = tuple(
        Domain(
            f"The domain of large fabrics {d}", 1, 1, tuple(Objective(f"{d}.{n}", f"{wordy} {d}{n}") for n in range(6))
        )
        for d in range(1, 7)
    )
    exam = content.add_exam(replace(content.GUIDE, domains=domains), experience_years=2)
    people = [new_person(f"someone-with-a-name-{n}", Role.LEARNER, team=cast.team) for n in range(23)]
    grid.save(team=cast.team, entries=[grid.Entry(each, "Owner", 1, exam) for each in people], by=cast.lead, now=NOW)
    page = new_page(live_server.url)
    sign_in(page, cast.lead.email)

    def printed(paper):
        page.goto(issue(cast.lead))
        return [sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf(format=paper))]

    for paper in ("A4", "Letter"):
        (sheet,) = printed(paper)
        assert "Ask again on" in sheet
    new_person("one-more", Role.LEARNER, team=cast.team)
    assert printed("A4")[1].startswith("Appendix")
