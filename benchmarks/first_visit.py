"""The bytes of a first visit: everything that Chromium loads with an empty cache, as sent, headers included."""

import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

from playwright import sync_api as playwright

from benchmarks.figures import Table
from benchmarks.generator.databases import Organisations
from benchmarks.rig.browser import Browser, Visit, WrongReply, check
from benchmarks.visits import REQUESTS, gather_cast
from eightseats.foundation.core.refusal import Refusal

MOST_KILOBYTES, MOODLE_KILOBYTES = 60, 1220


def measure(organisations: Organisations) -> Table:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        raise Refusal("Chromium is not installed, and the bytes of a first visit need it")
    table = Table(["First visit", "kB", "Target", "Moodle", "Of which the page, kB", "Requests"])
    with ExitStack() as stack:
        site = stack.enter_context(organisations.copy()).site
        cast = site.call(gather_cast, 1)
        server = stack.enter_context(site.on_gunicorn())
        browser = stack.enter_context(playwright.sync_playwright()).chromium.launch(executable_path=chromium)
        for request in REQUESTS:
            for visit in [each for each in request.visits(cast, Browser(server.port)) if not each.body][:1]:
                sizes = _load(browser, f"http://127.0.0.1:{server.port}", visit)
                total = sum(sizes) / 1000
                judged = table.judged(f"{total:.1f}", total <= MOST_KILOBYTES)
                table.add(
                    request.title, judged, MOST_KILOBYTES, f"{MOODLE_KILOBYTES:,}", f"{sizes[0] / 1000:.1f}", len(sizes)
                )
    return table


def _load(browser: playwright.Browser, site: str, visit: Visit) -> list[int]:
    """The size of each reply, the page's first."""
    name, _, value = visit.cookie.partition("=")
    with browser.new_context() as context:
        context.add_cookies([{"name": name, "value": value, "url": site}])
        page = context.new_page()
        requests: list[playwright.Request] = []
        page.on("request", lambda request: requests.append(request))
        page.goto(site + visit.path, wait_until="networkidle")
        check(visit, page.content())
        if page.locator(".diagram").count():
            raise WrongReply(f"{visit.path} has a diagram")
        # A headless browser does not ask for the icon by itself.
        page.evaluate("fetch(document.querySelector('link[rel=icon]').href).then(reply => reply.text())")
        sent = [each.sizes() for each in requests if urlsplit(each.url).scheme == "http"]
        return [each["responseHeadersSize"] + each["responseBodySize"] for each in sent]
