"""The seven requests: who makes each, and what its reply must show to count."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import cycle
from random import Random
from typing import Any

from django.db import transaction
from django.db.models import Count, Q
from django.urls import reverse

from benchmarks.generator.content import lessons_of, long_course, the_exam
from benchmarks.generator.organisation import TEAM_SIZES
from benchmarks.rig.browser import Browser, Visit, WrongReply
from benchmarks.rig.sessions import sign_in
from benchmarks.rig.sites import upgrade
from eightseats.accounts.models import Person, Team
from studyplans.models import Task

BLOCK = 10  # requests between two readings of the clocks
LESSONS_VISITED = 10
END = "</html>"


@dataclass(frozen=True)
class Cast:
    """`learners` are their cookies. `visits` holds those that need no preparation, by the request's name."""

    exam: str
    learners: list[str]
    visits: dict[str, list[Visit]]


@dataclass(frozen=True)
class Request:
    """`target` and `moodle` are in floors."""

    name: str
    title: str
    target: float
    moodle: float
    prepare: Callable[[Browser, str, str, int], Visit] | None = None
    block: int = BLOCK

    def visits(self, cast: Cast, browser: Browser) -> list[Visit]:
        if self.prepare is None:
            return cast.visits[self.name]
        return [self.prepare(browser, cast.exam, cookie, n) for n, cookie in enumerate(cast.learners)]


def gather_cast(count: int) -> Cast:
    """Run inside the site. The learners are drawn from all over the organisation."""
    upgrade()
    everyone = list(Person.objects.filter(is_learner=True).order_by("pk"))
    people = Random(0).sample(everyone, min(count, len(everyone)))
    with transaction.atomic():
        cookies = [sign_in(person) for person in people]
    course, today = long_course(), datetime.now(UTC).date()
    lessons = lessons_of(course)
    due = dict(
        Task.objects.filter(plan__person__in=people, date=today, lesson__isnull=False).values_list(
            "plan__person", "text"
        )
    )
    titles = tuple(lesson.title for lesson in lessons)
    plain = sorted(lessons[:LESSONS_VISITED], key=lambda each: each.version.document.has_diagram)  # for a first visit
    read = [
        (each.get_absolute_url(), (each.title, *(part.title for part in each.version.document.segments), END))
        for each in plain
    ]
    visits = {
        "today": [
            Visit(cookie, reverse("today"), (person.name, course.exam.code, "Week 9", due.get(person.pk, ""), END))
            for cookie, person in zip(cookies, people, strict=True)
        ],
        "course": [Visit(cookie, course.get_absolute_url(), (*titles, " finished", END)) for cookie in cookies],
        "lesson": [Visit(cookie, *lesson) for cookie, lesson in zip(cookies, cycle(read))],
    }
    return Cast(the_exam().slug, cookies, visits | {f"team-{size}": _by_leads(size) for size in TEAM_SIZES})


def start_mock(browser: Browser, exam: str, cookie: str) -> tuple[str, int]:
    """Its address and its length. One that is under way is resumed."""
    attempt = browser.data(cookie, reverse("attempt-list"), {"exam": exam, "kind": "mock"})
    return reverse("attempt-detail", args=[attempt["uuid"]]), attempt["size"]


def an_answer(question: dict[str, Any]) -> list[str]:
    values = [option["value"] for option in question["options"]] or ["1"]
    return values[: len(question["slots"]) or 1]


def saving(cookie: str, path: str, answer: list[str]) -> Visit:
    """As the page's script does it."""
    body = {"answer": answer, "flagged": False, "sequence": int(1000 * time.time())}
    return Visit(cookie, f"/api/v1{path}", method="PUT", body=body)


def check_saved(browser: Browser, save: Visit) -> None:
    stored = json.loads(browser.fetch(Visit(save.cookie, save.path)))["question"]["answer"]
    if save.body is None or stored != save.body["answer"]:
        raise WrongReply(f"{save.path} holds {stored}, which is not what was saved")


def _by_leads(size: int) -> list[Visit]:
    teams = Team.objects.annotate(size=Count("memberships", filter=Q(memberships__learns=True))).filter(size=size)
    return [
        Visit(
            sign_in(team.memberships.get(leads=True).person),
            reverse("team-readiness", args=[team.slug]),
            (*team.learners().values_list("name", flat=True), END),
        )
        for team in teams.order_by("pk")
    ]


def _question(browser: Browser, exam: str, cookie: str, turn: int) -> Visit:
    attempt, size = start_mock(browser, exam, cookie)
    number = turn % size + 1
    return Visit(cookie, f"{attempt}questions/{number}/", (f"Question {number} of {size}", 'name="answer"', END))


def _save(browser: Browser, exam: str, cookie: str, turn: int) -> Visit:
    path = _question(browser, exam, cookie, turn).path
    return saving(cookie, path, an_answer(browser.data(cookie, path)["question"]))


# Those that start a mock come last, since Today would mention it.
REQUESTS = (
    Request("today", "Today", 2.5, 12),
    Request("course", "A course of 65 lessons, with progress", 2.5, 18),
    Request("lesson", "A lesson", 1.8, 8),
    Request("team-100", "A team of 100, all shown", 4, 39, block=5),
    Request("team-1000", "A team of 1,000, all shown", 15, 297, block=2),
    Request("question", "A question in a mock exam", 2, 11, _question),
    Request("save", "Saving an answer", 1.1, 2.2, _save),
)
