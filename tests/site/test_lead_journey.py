"""A lead with twelve people and no data answers a purchase order by Friday, and comes back a quarter later."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pypdfium2
import pytest
from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import import_string
from playwright.sync_api import expect

from eightseats.accounts import teams
from eightseats.accounts.models import Role
from tests.support import content
from tests.support.browser import assert_usable, press, sign_in
from tests.support.cast import new_person

pytestmark = pytest.mark.slow

MONDAY = datetime(2027, 3, 8, 9, tzinfo=UTC)
SHARES_RIGHT = {"ash": 1, "birch": 0.95, "cedar": 0.9, "elm": 0.7, "fir": 0.7, "hazel": 0.68, "oak": 0.5, "pine": 0.4}
SHARES_RIGHT |= {"rowan": 0.3}
SILENT = ("teak", "willow", "yew")


def move_on(clock, days):
    """To that day after the Monday, with the chasing and the reminders that it brings."""
    clock.move_to(MONDAY + timedelta(days=days))
    for function in settings.PERIODIC:
        if function.startswith("readiness."):
            import_string(function)(now=timezone.now())


def open_from_the_inbox(page, subject):
    page.goto("/inbox/")
    press(page, subject)


def on_monday(page):
    press(page, "Who is ready?")
    expect(page.get_by_text("Nobody has a forecast for ACME-NET yet.")).to_be_visible()
    assert_usable(page)
    press(page, "Jobs")
    page.get_by_label("Job of Ash", exact=True).fill("Fabric owner")
    page.get_by_label("Years of experience of Ash").fill("1")
    assert_usable(page)
    press(page, "Save the jobs")
    press(page, "See the answer")
    expect(page.locator("#answer .lede")).to_contain_text("Undecided")
    press(page, "Assign the diagnostic")
    expect(page.get_by_text("They were asked to finish by 11 Mar 2027")).to_be_visible()


def on_friday(page):
    open_from_the_inbox(page, "Fabric: the ACME-NET diagnostic is past its deadline")
    expect(page.get_by_text("Still missing: Teak, Willow and Yew.")).to_be_visible()
    press(page, "See the answer")
    page.get_by_label("Price of a seat").fill("350")
    expect(page.locator("#answer .lede")).to_contain_text("Change the order: buy 3 ACME-NET seats now for $1,050")
    expect(page.get_by_label("Price of a seat")).to_be_focused()
    expect(page.get_by_text("The answer may change once there is evidence for Teak, Willow and Yew.")).to_be_visible()
    expect(page.locator(".verdicts li", has_text="Ash")).to_contain_text("expects 2 years of experience")
    assert_usable(page)

    press(page, "Issue the memo")
    assert_usable(page)
    download = page.request.get(page.get_by_role("link", name="Download the PDF").get_attribute("href"))
    for pdf in (page.pdf(format="A4"), download.body()):
        (sheet,) = pypdfium2.PdfDocument(pdf)
        assert "Should we buy 8 ACME-NET seats for $2,800?" in sheet.get_textpage().get_text_range()
    press(page, "Start 6 plans")
    expect(page.get_by_text("The plans that this memo calls for are started.")).to_be_visible()


def award_the_seats(page):
    press(page, "3 ACME-NET seats")
    expect(page.get_by_label("Price of a seat")).to_have_value("350.00")
    expect(page.get_by_label("Seats", exact=True)).to_have_value("3")
    page.get_by_label("Last day to use them").fill("2027-09-30")
    page.get_by_label("Codes").fill("AAA\nBBB\nCCC")
    press(page, "Add the pool")
    for name in ("Ash", "Birch", "Cedar"):
        press(page, f"Award a seat to {name}")
    assert_usable(page)
    for name in ("Ash", "Birch"):
        press(page, f"{name} has a seat for ACME-NET: record the booking")
        page.get_by_label("Booked for").fill("2027-03-19")
        press(page, "Record the booking")
        page.goto("/teams/fabric/credentials/")
    press(page, "ACME-NET vouchers")
    expect(page.get_by_label("Code of seat 3")).to_have_value("CCC")
    assert_usable(page)


def record_the_results(page):
    for name, outcome in (("Ash", "Passed"), ("Birch", "Failed")):
        page.goto("/teams/fabric/credentials/")
        press(page, f"{name} sat ACME-NET: record the result")
        page.get_by_label("Result", exact=True).select_option(label=outcome)
        press(page, "Record the result")
    assert_usable(page)
    press(page, "Forecast")
    assert_usable(page)
    press(page, "How far to trust it")
    expect(page.get_by_text("Not yet checked against real results.")).to_be_visible()
    assert_usable(page)


def a_quarter_later(page):
    open_from_the_inbox(page, "Time to ask again about ACME-NET seats for Fabric")
    press(page, "See today's answer")
    expect(page.get_by_label("Price of a seat")).to_have_value("350.00")
    for name, verdict in (("Ash", "Already certified"), ("Cedar", "Already has a seat")):
        expect(page.locator(".verdicts li", has_text=name)).to_contain_text(verdict)
    press(page, "Readiness")
    expect(page.locator("#attention")).to_contain_text("Stalled")
    assert_usable(page)
    press(page, "ACME-NET seats for Fabric")
    expect(page.locator(".note.warn")).to_contain_text("2 real results have come in.")
    expect(page.locator(".memo .lede")).to_contain_text("buy 3 ACME-NET seats now")
    press(page, "Side by side")
    assert_usable(page)


def test_from_a_purchase_order_on_monday_to_the_next_quarter(clock, live_server, new_page):
    clock.move_to(MONDAY)
    facts = replace(content.GUIDE.facts, questions_min=60, questions_max=60)
    exam = content.add_exam(replace(content.GUIDE, facts=facts), experience_years=2)
    content.add_bank(exam)
    team = teams.create_team(name="Fabric")
    lead = new_person("lead", team=team, leads=True)
    people = {handle: new_person(handle, Role.LEARNER, team=team) for handle in (*SHARES_RIGHT, *SILENT)}
    page = new_page(live_server.url)
    sign_in(page, lead.email)
    on_monday(page)

    move_on(clock, 1)
    for handle, share in SHARES_RIGHT.items():
        content.take_diagnostic(people[handle], exam, now=timezone.now(), share=share)
    for day in (2, 3, 4):
        move_on(clock, day)
    assert [people[handle].messages.count() for handle in ("ash", "yew")] == [2, 4]
    on_friday(page)
    award_the_seats(page)

    move_on(clock, 12)
    record_the_results(page)

    move_on(clock, 4 + 13 * 7)
    page.context.clear_cookies()
    sign_in(page, lead.email)
    a_quarter_later(page)
