"""A learner works through a lesson, and an author writes one."""

import re
from dataclasses import replace
from urllib.parse import quote

import pytest
from django.conf import settings
from playwright.sync_api import expect

from assessments.flashcards.models import Card
from courses import authoring, images, linking
from courses.core import lesson as core
from courses.core.lesson import Flashcard
from courses.models import Lesson
from eightseats.accounts.models import Role
from packs.shelf import install_builtin
from tests.courses.full_lesson import PNG, add_full_lesson
from tests.support import content
from tests.support.browser import assert_usable, press
from tests.support.cast import new_person, pages

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]


@pytest.fixture
def window(new_page, live_server):
    def signed_in(person):
        page = new_page(live_server.url)
        session = pages(person).cookies[settings.SESSION_COOKIE_NAME]
        page.context.add_cookies([{"name": session.key, "value": session.value, "url": live_server.url}])
        return page

    return signed_in


def expect_drawn(image):
    expect(image).to_be_visible()
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)")


def guess(check):
    """Whatever the kind of question."""
    for number, select in enumerate(check.get_by_role("combobox").all(), 1):
        select.select_option(index=min(number, select.locator("option").count() - 1))
    for field in check.get_by_role("textbox").all():
        field.fill("0")
    for box in check.locator("[type=radio], [type=checkbox]").all()[:1]:
        box.check()


def test_a_learner_works_through_a_built_in_lesson(window):
    install_builtin(name="ncp-ain", by=None, now=content.PUBLISHED)
    lesson, learner = Lesson.objects.get(key="what-this-course-covers"), new_person("learner", Role.LEARNER)
    written, segment = lesson.version.content, lesson.version.document.segments[2].title
    page = window(learner)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(lesson.get_absolute_url())

    parts = ["Builds on", "After this lesson you can", "The situation", "How it ended", "Put it to work"]
    for part in (*parts, "The same idea elsewhere"):
        expect(page.get_by_text(part).first).to_be_visible()
    expect(page.locator(".page-head")).to_contain_text(re.compile("sources (last )?checked .* against guide"))
    expect(page.locator("article table").first.or_(page.locator("article .callout").first)).to_have_count(2)

    page.get_by_text("Before you read").click()
    pretest = page.locator("details form").first
    pretest.get_by_role("radio").first.check()
    pretest.get_by_role("button", name="See the answer").click()
    expect(pretest.locator(".note")).to_be_visible()
    assert not learner.observations.exists()

    page.locator("article").get_by_role("link", name="Source 1").first.click()
    expect(page.locator("article [data-cites]")).to_contain_text(written.sources[0].title)
    expect_drawn(page.locator("article p img").first)
    expect_drawn(page.locator("article .diagram img").first)
    page.get_by_role("button", name="Copy").first.click()
    assert page.evaluate("navigator.clipboard.readText()") in written.body

    page.get_by_label("My notes").fill("Borrow the test rack")
    expect(page.locator("[data-saved]")).to_have_text("Saved")
    with page.expect_response(lambda sent: "segment-3" in (sent.request.post_data or "")):
        page.get_by_role("link", name=segment).click()
    press(page, lesson.module.course.title)
    press(page, "Go on")
    expect(page.locator("#segment-3")).to_be_in_viewport()
    expect(page.get_by_label("My notes")).to_have_value("Borrow the test rack")

    check, size = page.locator("#check"), lesson.check_questions.count()
    for number in range(1, size + 1):
        check.get_by_role("button", name="Next question" if number > 1 else "Answer its questions").click()
        expect(check.get_by_text(f"Question {number} of {size}")).to_be_focused()
        guess(check)
        check.get_by_role("button", name="Check my answer").click()
        expect(check.get_by_text("In your flashcards").or_(check.get_by_text("Right.", exact=True))).to_be_visible()
    expect(check).to_contain_text("The check is done")
    misses = learner.observations.filter(score=0).count()
    assert (learner.observations.count(), Card.objects.count()) == (size, misses)

    page.get_by_label("In your own words").fill("It covers about a third.")
    page.get_by_role("button", name="Compare with the author's points").click()
    page.locator("#teach-back [name=made]").first.check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#teach-back")).to_contain_text(re.compile(r"Saved, and private\.\s+You made 1 of"))
    page.get_by_role("button", name="Add to my deck").click()
    expect(page.locator(".lesson")).to_contain_text(f"{len(written.flashcards)} in your deck")
    assert_usable(page)

    press(page, "Mark as finished")
    expect(page.get_by_text("You finished this on")).to_be_visible()


def test_no_markdown_svg_or_diagram_runs_a_script(window, course):
    run = "top.postMessage('ran', '*')"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" onload="{run}"><script>{run}</script></svg>'
    body = f"""<script>{run}</script><img src=x onerror="{run}">

[a link](javascript:{quote(run)}) ![an image](evil.svg "\\" onload=\\"{run}")

```mermaid "><img src=x onerror="{run}">
%%{{init: {{"securityLevel": "loose", "htmlLabels": true}}}}%%
flowchart LR
  A["<img src=x onerror=top.postMessage(1,'*')>"] --> B
  click B "javascript:{run}"
```"""
    evil = core.Lesson("Evil", body, images=(images.store_image(name="evil.svg", data=svg.encode()),))
    lesson = authoring.add_lesson(course=course, content=evil, taught={}, by=None, now=content.PUBLISHED)
    # A tab of its own, since Mermaid's sandbox reports the handler that its policy stops.
    page, stopped = window(new_person("learner", Role.LEARNER)).context.new_page(), []
    page.on("console", lambda line: "Content Security Policy" in line.text and stopped.append(line.location["url"]))
    page.add_init_script("window.heard = []; addEventListener('message', ({ data }) => heard.push(data))")

    page.goto(lesson.get_absolute_url())
    page.locator(".drawing").click()
    expect_drawn(page.get_by_alt_text("an image", exact=True))

    assert page.evaluate("heard") == []
    assert [url for url in stopped if "mermaid" not in url] == []
    expect(page.locator("article :is(script, svg, [onerror], [onload], [href^=javascript])")).to_have_count(0)


def test_an_author_writes_and_publishes_a_lesson(window, exam, course):
    question, earlier = content.add_question(exam, "2.2"), add_full_lesson(course)
    page = window(new_person("author", Role.AUTHOR))
    page.goto(course.get_absolute_url())
    press(page, "New lesson")

    page.get_by_label("Title", exact=True).fill("Prefix filters")
    page.get_by_label("Text", exact=True).fill("## Lists\n\nFilter BGP prefixes **inbound**.[^2]")
    page.get_by_label("Add an image").set_input_files({"name": "My Map.png", "mimeType": "image/png", "buffer": PNG})
    expect_drawn(page.locator(".preview img"))
    page.get_by_role("button", name="Suggest objectives").click()
    page.get_by_role("button", name="2.2 Filter BGP prefixes").click()
    page.get_by_label("1.1 Trunks").check()
    for section in ("Sources", "Retrieval check", "Flashcards"):
        page.locator("summary", has_text=section).click()
    for name in ("A blog", "The manual"):
        page.get_by_role("button", name="Add a source").click()
        page.keyboard.type(name)
    page.get_by_role("button", name="Remove this source").first.click()
    page.get_by_label("About 2.2?").check()
    page.get_by_role("button", name="Add a flashcard").click()
    page.get_by_label("Front").fill("Which way?")
    expect(page.get_by_text("Draft saved at")).to_be_visible()
    assert_usable(page)

    page.reload()
    page.get_by_role("button", name="Publish the lesson").click()
    expect(page.get_by_role("alert")).to_have_text("A flashcard needs both of its sides.")
    page.get_by_role("textbox", name="Back").fill("Inbound")
    press(page, "Publish the lesson")
    lesson = Lesson.objects.get(title="Prefix filters")
    written = lesson.version.content
    assert ([source.title for source in written.sources], "[^1]" in written.body) == (["The manual"], True)
    assert written.flashcards == (Flashcard("Which way?", "Inbound"),)
    assert (lesson.builds_on.get(), lesson.check_questions.get(), course.drafts.count()) == (earlier, question, 0)

    # Every part of a lesson survives the form, and a colleague's edit survives a merge.
    before, links = earlier.version.content, linking.links_of(earlier)
    page.goto(earlier.get_edit_url())
    page.get_by_label("Title", exact=True).fill("Trunk links")
    theirs = replace(before, summary="Their summary")
    authoring.change_lesson(lesson=earlier, content=theirs, version=1, by=None, now=content.PUBLISHED)
    press(page, "Publish the lesson")
    expect(page.locator(".conflict ins")).to_have_text("Their summary")
    press(page, "Merge their changes into my draft")
    press(page, "Publish the lesson")
    earlier.refresh_from_db()
    assert (earlier.version.content, linking.links_of(earlier)) == (replace(theirs, title="Trunk links"), links)

    page.goto(f"{course.get_absolute_url()}outline/")
    page.get_by_role("button", name="Add a module").click()
    page.keyboard.type("Later")
    for _ in range(2):
        page.get_by_role("button", name="Move Trunk links down").click()
    press(page, "Save the order")
    assert [each.module.title for each in Lesson.objects.all()] == ["Lessons", "Later"]

    unmapped = content.add_lesson(course, "Ansible playbooks")
    page.goto(f"/exams/{exam.slug}/mapping/")
    page.keyboard.press("a")
    assert_usable(page)
    with page.expect_event("load"):
        page.keyboard.press("Control+Enter")
    assert [unmapped.mappings.get().objective_id] == content.ids(exam, "3.1")
