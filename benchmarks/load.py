"""A crowd starts a mock exam within a minute, and each saves an answer every 20 seconds."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPException
from statistics import quantiles

from selectolax.lexbor import LexborHTMLParser

from benchmarks.figures import Table
from benchmarks.generator.databases import Organisations
from benchmarks.rig.browser import Browser, Visit, WrongReply
from benchmarks.visits import Cast, check_saved, gather_cast, saving, start_mock

ON_POSTGRES, ON_EMBEDDED = 500, 100
WORKERS = 2  # as in docker-compose.yml
STARTING_SECONDS, SECONDS_AN_ANSWER = 60, 20
ANSWERS = 4  # so the first to start is still answering when the last has begun to
STEPS = ("Starting", "A question", "Saving")
_FAILURES = (WrongReply, OSError, HTTPException)


@dataclass
class Crowd:
    browser: Browser
    waits: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    saves: list[Visit] = field(default_factory=list)
    errors: list[Exception] = field(default_factory=list)

    def sit(self, exam: str, cookie: str, at: float) -> None:
        """One person. After an error they give up, and nothing is tried again."""
        try:
            time.sleep(max(0, at - time.monotonic()))
            with self._timed("Starting"):
                attempt, _ = start_mock(self.browser, exam, cookie)
            for number in range(1, ANSWERS + 1):
                path = f"{attempt}questions/{number}/"
                with self._timed("A question"):
                    page = self.browser.open(Visit(cookie, path))
                time.sleep(max(0, at + number * SECONDS_AN_ANSWER - time.monotonic()))
                save = saving(cookie, path, _answer_to(page))
                with self._timed("Saving"):
                    self.browser.fetch(save)
                self.saves.append(save)
        except _FAILURES as error:
            self.errors.append(error)

    def lost(self) -> int:
        """Of the answers that the server said it had saved."""
        lost = 0
        for save in self.saves:
            try:
                check_saved(self.browser, save)
            except WrongReply:
                lost += 1
        return lost

    @contextmanager
    def _timed(self, step: str) -> Iterator[None]:
        began = time.monotonic()
        yield
        self.waits[step].append(time.monotonic() - began)


def measure(organisations: Organisations, *, share: float) -> Table:
    """`share` is how much of each crowd comes."""
    table = Table(["A mock exam on", "People", "Answers", "Errors", "Lost", *(f"{step}, p95 ms" for step in STEPS)])
    with organisations.copy() as copy:
        cast = copy.site.call(gather_cast, int(share * ON_POSTGRES))
        with copy.site.on_gunicorn(workers=WORKERS) as server:
            _run(table, "gunicorn and PostgreSQL", Browser(server.port), cast)
    with organisations.embedded(ON_EMBEDDED) as site:
        cast = site.call(gather_cast, int(share * ON_EMBEDDED))
        with site.on_its_own_server() as server:
            _run(table, "The embedded default", Browser(server.port), cast)
    return table


def _run(table: Table, title: str, browser: Browser, cast: Cast) -> None:
    people, crowd = len(cast.learners), Crowd(browser)
    print(f"{people} people sit a mock exam...", file=sys.stderr)
    for visit in cast.visits["today"][: 10 * WORKERS]:  # the server was up before they came
        browser.open(visit)
    began = time.monotonic()
    with ThreadPoolExecutor(people) as threads:
        starts = [began + STARTING_SECONDS * n / people for n in range(people)]
        list(threads.map(crowd.sit, [cast.exam] * people, cast.learners, starts))
    for error in crowd.errors[:5]:
        print(repr(error), file=sys.stderr)
    errors, lost = len(crowd.errors), crowd.lost()
    waits = [f"{1000 * quantiles(crowd.waits[step], n=20)[-1]:.0f}" if crowd.saves[1:] else "" for step in STEPS]
    table.add(
        title,
        people,
        len(crowd.saves),
        table.judged(str(errors), not errors),
        table.judged(str(lost), not lost),
        *waits,
    )


def _answer_to(page: str) -> list[str]:
    controls = LexborHTMLParser(page).css("[name=answer]")
    if not controls:
        raise WrongReply("a question's page has nowhere to answer")
    if controls[0].tag == "select":
        return [each.attributes["value"] or "" for each in controls[0].css("option")[1 : len(controls) + 1]]
    return [controls[0].attributes.get("value") or "1"]
