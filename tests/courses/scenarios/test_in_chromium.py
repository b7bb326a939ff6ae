from dataclasses import replace

import pytest
from playwright.sync_api import expect

from courses.scenarios.authoring import change_practical
from courses.scenarios.core.drill import Drill
from courses.scenarios.models import Practical
from tests.courses.full_lesson import PNG
from tests.courses.labs.samples import LAB
from tests.courses.scenarios.samples import CASE, add
from tests.support.browser import assert_usable, press, sign_in
from tests.support.cast import NOW

pytestmark = pytest.mark.slow


def write_a_drill(page):
    page.goto("/drills/")
    page.get_by_role("button", name="New drill").click()
    press(page, "Start writing")
    page.get_by_label("Title", exact=True).fill("A late request")
    page.get_by_label("Brief", exact=True).fill("It is **Friday**.")
    page.get_by_label("Add an image").set_input_files({"name": "Map.png", "mimeType": "image/png", "buffer": PNG})
    expect(page.locator("#proof p img")).to_have_count(1)
    page.get_by_label("Counterpart", exact=True).fill("A manager")
    page.get_by_label("The counterpart says").fill("Tonight?")
    page.get_by_role("button", name="Add a choice").click()
    for place, words in enumerate(("Never mind.", "Yes.", "What for?")):
        page.get_by_label("The learner says").nth(place).fill(words)
    page.get_by_label("Safety").last.fill("2")
    page.get_by_label("It leads to").last.select_option("end")
    page.get_by_role("button", name="Choice: move up").last.click()
    page.get_by_role("button", name="Choice: remove").first.click()
    page.get_by_role("button", name="Yes, go on").click()
    page.get_by_label("Axes to score on").fill("Accuracy\nPositioning\nDue care")
    page.get_by_label("Its id").last.fill("calm")
    page.get_by_label("How it ends").fill("All is well.")
    page.get_by_role("button", name="Choose", exact=True).click()
    page.get_by_label("1.1 Configure VLAN trunks").check()
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#proof")).to_contain_text("Objectives: 1.1")

    page.get_by_role("button", name="Publish").click()
    expect(page.locator(".field-error")).to_contain_text("dead end")
    expect(page.get_by_label("It leads to").last).to_be_focused()
    assert_usable(page)
    page.get_by_label("It leads to").last.select_option("calm")
    press(page, "Save a draft")


def publish_over_another_authors_edit(page, other):
    practical = Practical.objects.get(kind="drill")
    drill = practical.version.content(Drill)
    assert ([image.name for image in drill.images], "(<map.png>)" in drill.brief) == (["map.png"], True)
    replies = [(reply.text, reply.next, reply.scores) for reply in drill.steps[0].choices]
    assert replies == [("What for?", "calm", {"Due care": 2}), ("Yes.", "calm", {})]
    change_practical(practical=practical, content=replace(drill, title="Theirs"), by=other, now=NOW)

    page.get_by_role("button", name="Publish").click()
    page.get_by_label("Save on top of a newer version").check()
    press(page, "Publish")

    practical.refresh_from_db()
    assert (practical.version.number, practical.version.content(Drill)) == (3, drill)


def test_an_author_writes_a_drill_and_plays_it(cast, exam, live_server, new_page):
    page = new_page(live_server.url)
    sign_in(page, cast.author.email)
    write_a_drill(page)
    publish_over_another_authors_edit(page, cast.admin)

    page.get_by_label("What for?").check()
    press(page, "Say it")

    expect(page.locator(".stat").last).to_contain_text("Due care 2")
    assert_usable(page)


def test_a_learner_decides_a_case_and_runs_a_lab_that_their_lead_confirms(cast, exam, live_server, new_page):
    case, lab = add(exam, CASE), add(exam, LAB)
    page = new_page(live_server.url)
    sign_in(page, cast.learner.email)
    page.goto(case.get_absolute_url())
    page.get_by_label("The port counters").check()
    press(page, "Commit to this")
    expect(page.locator("#decision-1")).to_contain_text("A sound decision")
    assert_usable(page)

    page.goto("/bench/")
    page.get_by_label("Two hosts").check()
    press(page, "Save the bench")
    expect(page.locator(".lede")).to_contain_text("25% of ACME-NET")
    assert_usable(page)

    page.goto(lab.get_absolute_url())
    press(page, "Start the lab")
    page.get_by_label("The baseline").fill("mtu 1500")
    press(page, "Record the baseline")
    page.get_by_role("button", name="Start the clock").first.click()
    expect(page.get_by_role("timer")).to_contain_text("of 10:00")
    page.get_by_label("What you saw").first.fill("mtu 9000 state UP")
    expect(page.locator("#saved")).to_have_text("Saved")
    page.reload()
    page.get_by_label("Unaided").first.check()
    assert_usable(page)
    page.get_by_role("button", name="Finish the lab").click()
    press(page, "Yes, go on")

    lead = new_page(live_server.url)
    sign_in(lead, cast.lead.email)
    lead.goto("/lab-scores/")
    press(lead, "Learner: Set the MTU")
    expect(lead.get_by_text("mtu 9000 state UP")).to_be_visible()
    assert_usable(lead)
    press(lead, "Confirm the scores")
    expect(lead.get_by_text("No scores wait for you")).to_be_visible()
