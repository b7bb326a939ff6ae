"""From an exam guide to a seat decision, in Chromium, on an empty installation."""

import json
import re
from datetime import UTC, datetime, timedelta

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_usable, join, press
from tests.support.processes import eventually

pytestmark = pytest.mark.slow

GUIDE = """\
# Acme Networking exam guide

Exam code: ACME-NET
Price: $400

## 1. Switching (60%)

- 1.1 Configure VLAN trunks
- 1.2 Explain spanning tree

## 2. Routing (40%)

- 2.1 Troubleshoot OSPF neighbours
- 2.2 Filter BGP prefixes
"""


def set_up(admin, smtp):
    expect(admin.get_by_text("0 of 5 steps")).to_be_visible()
    assert_usable(admin)
    press(admin, "Save the address")
    press(admin, "Send a test mail")
    assert len(smtp.to("admin@example.org")) == 1
    press(admin, "Open the teams")
    admin.get_by_label("A new team's name").fill("Fabric")
    press(admin, "Make the team")


def publish_the_guide(admin):
    press(admin, "Add an exam")
    admin.get_by_label("The guide as a file").set_input_files(
        {"name": "guide.md", "mimeType": "text/markdown", "buffer": GUIDE.encode()}
    )
    press(admin, "Read the guide")
    expect(admin.get_by_text("The weights total 100%")).to_be_visible()
    admin.get_by_label("Objective 1.2").fill("Explain spanning tree and loop guards")
    assert_usable(admin)
    press(admin, "Save and go on")
    press(admin, "Publish the blueprint")
    expect(admin.get_by_role("link", name="Explain spanning tree and loop guards")).to_be_visible()


def invite(admin, smtp, role):
    admin.goto("/invitations/" if role == "author" else "/invitations/?team=fabric")
    admin.get_by_label("E-mail address").fill(f"{role}@example.org")
    admin.get_by_label("Learner").uncheck()
    admin.get_by_label(role.title(), exact=True).check()
    admin.get_by_role("button", name="Invite", exact=True).click()
    expect(admin.locator("#invited")).to_contain_text("loopback address")
    return re.search(r"http\S+", smtp.to(f"{role}@example.org")[0].get_content())[0]


def write_a_lesson(author):
    press(author, "Courses")
    author.get_by_label("Title").fill("Campus basics")
    press(author, "Make the course")
    press(author, "New lesson")
    author.get_by_label("Title", exact=True).fill("Trunks")
    author.get_by_label("Text", exact=True).fill("## Tags\n\nA trunk carries **tagged** frames.")
    expect(author.locator(".preview strong")).to_have_text("tagged")
    author.get_by_label("1.1 Configure VLAN trunks").select_option("fully")
    assert_usable(author)
    press(author, "Publish the lesson")
    press(author, "Campus basics")
    expect(author.get_by_text("This course covers 30% of ACME-NET, and leaves 3 content gaps.")).to_be_visible()
    assert_usable(author)


def write_questions(author):
    author.goto("/questions/new/?exam=acme-net")
    author.get_by_label("Question", exact=True).fill("What does a trunk carry?")
    author.get_by_label("Choice 1", exact=True).fill("The sound answer")
    author.get_by_label("Choice 2", exact=True).fill("A myth")
    author.get_by_label("1.1 Configure VLAN trunks").check()
    author.get_by_role("button", name="Add the question").click()
    expect(author.get_by_role("alert")).to_have_text("No choice is marked as right.")
    author.get_by_role("checkbox", name="Choice 1 is right").check()
    press(author, "Add the question")

    # A forecast needs 40, so the rest go through the API, with a personal token.
    author.goto("/tokens/")
    author.get_by_label("What it is for").fill("More questions")
    author.get_by_role("button", name="Make a token").click()
    headers = {"Authorization": f"Bearer {author.get_by_label('The token').input_value()}"}
    blueprint = author.request.get("/api/v1/questions/new/?exam=acme-net", headers=headers).json()
    choices = [{"text": "The sound answer", "correct": True}, {"text": "A myth"}]
    for objective in (each for domain in blueprint["domains"] for each in domain["objectives"]):
        for n in range(12):
            body = {"exam": "acme-net", "stem": f"Case {n}?", "choices": choices, "objectives": [objective["id"]]}
            reply = author.request.post(
                "/api/v1/questions/", data=json.dumps(body), headers=headers | {"Content-Type": "application/json"}
            )
            assert reply.ok, reply.text()


def plan_and_read(learner):
    press(learner, "Choose an exam")
    learner.goto("/exams/acme-net/")
    press(learner, "Pick a date and make a plan")
    press(learner, "Make my plan")
    expect(learner.locator(".week")).to_have_count(9)
    expect(learner.locator(".week summary", has_text="Deliverable:")).to_have_count(9)
    assert_usable(learner)
    learner.goto("/courses/campus-basics/")
    press(learner, "Trunks")
    press(learner, "Mark as finished")
    learner.get_by_role("button", name="Answer its questions").click()
    learner.get_by_label("The sound answer").check()
    learner.get_by_role("button", name="Check my answer").click()
    expect(learner.get_by_text("Right.", exact=True)).to_be_visible()
    assert_usable(learner)


def take_the_diagnostic(learner):
    press(learner, "Today")
    assert_usable(learner)
    press(learner, "Take the diagnostic")
    for number in range(1, 41):
        learner.get_by_label("A myth" if number == 7 else "The sound answer").check()
        press(learner, "Next" if number < 40 else "Review and hand in")
    press(learner, "Hand in")
    expect(learner.get_by_role("heading", name="39 of 40 right")).to_be_visible()


def fill_in_the_score_sheet(learner):
    press(learner, "Score sheets")
    press(learner, "Rate myself")
    switching, routing = learner.locator(".rating").all()
    switching.get_by_label("5").check()
    routing.get_by_label("3").check()
    routing.get_by_label("evidence").fill("An OSPF lab")
    expect(learner.locator("[data-saved]")).to_have_text("Saved")
    press(learner, "Submit the sheet")
    expect(learner.get_by_text("To raise it: An OSPF lab")).to_be_visible()


def decide_on_eight_seats(lead):
    lead.goto("/today/")
    press(lead, "Who is ready?")
    expect(lead.get_by_text("1 of 1 is ready")).to_be_visible()
    assert_usable(lead)
    press(lead, "Should we buy the seats?")
    expect(lead.get_by_label("Seats", exact=True)).to_have_value("8")
    expect(lead.locator(".verdicts")).to_contain_text("Book now")
    lead.get_by_label("Price of a seat").fill("350")
    expect(lead.locator("#answer")).to_contain_text("$2,800")
    assert_usable(lead)
    press(lead, "Issue the memo")
    expect(lead.get_by_role("heading", name="Should we buy 8 ACME-NET seats for $2,800?")).to_be_visible()
    assert_usable(lead)
    pdf = lead.request.get(lead.get_by_role("link", name="Download the PDF").get_attribute("href")).body()
    (page,) = pypdfium2.PdfDocument(pdf)
    assert "Lee Learner" in page.get_textpage().get_text_range()


def test_from_an_exam_guide_to_a_seat_decision(installation, smtp, new_page):
    installation.env["EMAIL_URL"] = smtp.url
    with installation.serving():
        admin = join(new_page(installation.url), installation.first_admin_link, "Ada Admin", "admin@example.org")
        set_up(admin, smtp)
        publish_the_guide(admin)
        author, learner, lead = (
            join(new_page(installation.url), invite(admin, smtp, role), f"Lee {role.title()}")
            for role in ("author", "learner", "lead")
        )
        write_a_lesson(author)
        write_questions(author)
        plan_and_read(learner)
        take_the_diagnostic(learner)
        fill_in_the_score_sheet(learner)

    with installation.serving(at=datetime.now(UTC) + timedelta(days=7, hours=2)):
        assert "/join/" not in installation.log
        reminder = eventually(lambda: smtp.to("learner@example.org")[1:], "the server's own reminder")[0]
        assert "This week's gap" in reminder.get_body(["plain"]).get_content()
        learner.goto("/inbox/")
        press(learner, str(reminder["Subject"]))
        expect(learner.get_by_text("Deliverable:")).to_be_visible()
        decide_on_eight_seats(lead)
