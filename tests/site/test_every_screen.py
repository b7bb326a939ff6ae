"""One page of every kind that the demo links to, in Chromium: wide and light, then narrow and dark.

With EIGHTSEATS_PICTURES naming a folder, it keeps a picture of each there, to look at.
"""

import os
from collections import deque
from urllib.parse import urlsplit

import pytest
from django.urls import resolve

from packs.demo import cast
from tests.support.browser import PHONE, scrolls_sideways, sign_in, violations

pytestmark = pytest.mark.slow

WIDE = {"width": 1280, "height": 800}
PICTURES = os.environ.get("EIGHTSEATS_PICTURES")

LINKS = """([html, url]) => [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("a[href]")]
  .map((link) => new URL(link.getAttribute("href"), url).href)"""
# Whatever acts on a click must be something that the Tab key reaches and a key presses.
MOUSE_ONLY = """() => [...document.querySelectorAll("body *")].filter((each) => {
  const acts = each.getAttributeNames().some((name) => /^(hx-(get|post|put|patch|delete)|data-action)$/.test(name));
  if (each.tabIndex > 0) return true;
  if (!acts || each.matches("form, [hx-trigger]") || !each.checkVisibility()) return false;
  return !each.matches("button, a[href], input, select, textarea") || each.tabIndex < 0;
}).map((each) => each.outerHTML.slice(0, 200))"""


def faults_on(page, name):
    faults = violations(page) + page.evaluate(MOUSE_ONLY) + ["scrolls sideways"] * scrolls_sideways(page)
    if page.locator("h1").count() != 1:
        faults.append("has not exactly one h1")
    picture(page, f"{name}-wide")
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    faults += violations(page, "color-contrast", "scrollable-region-focusable", "target-size")
    picture(page, f"{name}-phone")
    page.emulate_media(color_scheme="light")
    page.set_viewport_size(WIDE)
    return faults


def picture(page, name):
    if PICTURES:
        page.screenshot(path=f"{PICTURES}/{name}.png", full_page=True)


def visit_new_kinds(page, origin, seen):
    """Yields the kind of each page while it is open. Pages of a known kind are read only for their links."""
    waiting, followed = deque([f"{origin}/today/"]), {"today"}
    while waiting:
        url = waiting.popleft()
        kind, reply = resolve(urlsplit(url).path).view_name, page.request.get(url)
        if "html" not in reply.headers["content-type"] or kind == "api-docs":
            continue
        if kind not in seen:
            seen.add(kind)
            page.goto(url)
            yield kind
        for link in page.evaluate(LINKS, [reply.text(), url]):
            if link.startswith(origin) and (kind := resolve(urlsplit(link).path).view_name) not in followed:
                followed.add(kind)
                waiting.append(link)


def test_every_kind_of_page_is_accessible_quiet_and_fits_a_phone(installation, new_page):
    seen, faults, errors = set(), {}, []
    with installation.serving("demo"):
        for role in ("learner", "lead", "author", "admin"):
            page = new_page(installation.url, viewport=WIDE)
            page.on("console", lambda line: line.type == "error" and errors.append((line.page.url, line.text)))
            page.goto("/accounts/login/")
            faults["sign-in"] = faults.get("sign-in") if seen else faults_on(page, "sign-in")
            sign_in(page, f"{role}@example.org", cast.PASSWORD)
            seen.discard("today")
            for kind in visit_new_kinds(page, installation.url, seen):
                faults[f"{role} {kind}"] = faults_on(page, f"{role}-{kind}")

    assert ({kind: found for kind, found in faults.items() if found}, errors) == ({}, [])
    assert seen >= {"attempt-question", "lesson-detail", "lesson-edit", "memo-detail", "plan-detail", "review"}
