"""Chromium, with the Content-Security-Policy left on."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.cast import PASSWORD
from tests.support.services import require

AXE = Path(__file__).parents[1] / "vendor" / "axe-core" / "axe.min.js"
PHONE = {"width": 360, "height": 740}
PATIENCE = int(os.environ.get("EIGHTSEATS_BROWSER_MS", 60_000))  # lower it to see a failure sooner


@pytest.fixture(scope="module")
def chromium():
    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    require(found, "Chromium")
    # Playwright keeps an event loop in this thread, which Django would take for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found)
        yield browser
        browser.close()


@pytest.fixture
def new_page(chromium):
    """Opens a window with cookies of its own. A script error or a CSP violation in any of them fails the test."""
    contexts, faults = [], []

    def open_page(base_url, **options):
        contexts.append(chromium.new_context(base_url=base_url, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def sign_in(page, email, password=PASSWORD):
    page.goto("/accounts/login/")
    page.locator("#id_login").fill(email)
    page.locator("#id_password").fill(password)
    press(page, "Sign in")


def join(page, link, name, email=None):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    if email:
        page.get_by_label("E-mail address").fill(email)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Time zone").select_option("Europe/Berlin")
    press(page, "Create my account")
    return page


def upload(page, label, name, data):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def wait_for_job(page):
    expect(page.locator("[data-poll]")).to_have_count(0)
    page.wait_for_load_state()


def press(page, name, *, within=None):
    """Press a button or follow a link that leads to another page, and wait until that page's scripts have run."""
    scope = within or page
    control = scope.get_by_role("button", name=name, exact=True).or_(scope.get_by_role("link", name=name, exact=True))
    with page.expect_event("load"):
        control.first.click()


def violations(page, *rules):
    """What axe finds against WCAG 2.2 AA, or against just these rules."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    only = list(rules) or ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    found = page.evaluate("only => axe.run({runOnly: only, resultTypes: ['violations']})", only)["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def scrolls_sideways(page):
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    width = page.evaluate("document.documentElement.scrollWidth")
    page.set_viewport_size(size)
    return width > PHONE["width"]


def assert_usable(page):
    """axe finds no WCAG 2.2 AA violation, and nothing scrolls sideways on a phone."""
    assert violations(page) == [], page.url
    assert not scrolls_sideways(page), page.url
