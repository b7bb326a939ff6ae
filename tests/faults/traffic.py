"""Learners who answer and leads who race for seats, all through the run, with a record of what was acknowledged."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import count
from random import Random
from threading import Event

import requests

from tests.support.cast import PASSWORD
from tests.support.deployment import Visitor

GIVE_UP_SECONDS = 180
QUESTIONS = 6


@dataclass
class Record:
    answers: dict = field(default_factory=dict)  # the last one acknowledged, by attempt and question
    saves: list = field(default_factory=list)  # how many seconds each took, with its retries
    attempts: set = field(default_factory=set)
    awards: list = field(default_factory=list)  # (seat, person)
    failures: list = field(default_factory=list)  # the status of each request that was sent again; 0 for no reply

    def statuses(self):
        return Counter(self.failures)


class Caller:
    """Like a browser behind a load balancer: after no reply or a 5xx, it sends the request to the other server."""

    def __init__(self, person, urls, record):
        self.visitor, self.urls, self.record, self.turns = Visitor(urls[0]), urls, record, count()
        self.visitor.headers["Connection"] = "close"  # as nginx, or a request may meet the end of a keep-alive
        self.visitor.sign_in(person.email, PASSWORD)

    def send(self, method, path, *, first=None, refusable=False, **body):
        deadline = time.monotonic() + GIVE_UP_SECONDS
        turn = next(self.turns) if first is None else first
        while True:
            try:
                reply = self.visitor.request(method, f"/api/v1{path}", at=self.urls[turn % 2], json=body or None)
                status = reply.status_code
            except requests.RequestException:
                status = 0
            if 0 < status < 500:
                assert reply.ok or (refusable and status == 400), f"{method} {path}: {status} {reply.text}"
                return reply.json() if reply.ok and reply.content else None
            self.record.failures.append(status)
            assert time.monotonic() < deadline, f"{method} {path} kept failing"
            time.sleep(0.25)
            turn += 1


class Traffic:
    def __init__(self, organisation, urls, *, learners, pause):
        self.organisation, self.urls, self.pause = organisation, urls, pause
        self.record, self.stopping, self.threads = Record(), Event(), ThreadPoolExecutor(3 * learners + 3)
        callers = [self.caller(person) for person in organisation.learners[:learners]]
        self.loops = [self.threads.submit(self._study, caller, Random(seed)) for seed, caller in enumerate(callers)]
        self.loops.append(self.threads.submit(self._award, [self.caller(lead) for lead in organisation.leads]))

    def caller(self, person):
        return Caller(person, self.urls, self.record)

    def check(self):
        """Raises what stopped a caller, if anything has."""
        for loop in self.loops:
            if loop.done():
                loop.result()

    def stop(self):
        self.stopping.set()
        for loop in self.loops:
            loop.result()

    def sit(self, caller, random, kind="practice"):
        """A timed attempt is graded when it is handed in, and practice at each answer."""
        start = {"exam": self.organisation.exam.slug, "kind": kind, "size": QUESTIONS, "minutes": 60}
        attempt = caller.send("POST", "/practice/", **start)
        uuid, numbers = attempt["uuid"], list(range(1, attempt["size"] + 1))
        for number in numbers + ([random.choice(numbers)] if kind == "timed" else []):  # a change of mind
            answer, began = [str(random.randrange(4))], time.monotonic()
            sequence = time.time_ns() // 1_000_000
            caller.send("PUT", f"/practice/{uuid}/questions/{number}/", answer=answer, sequence=sequence)
            self.record.answers[uuid, number] = answer
            self.record.saves.append(time.monotonic() - began)
            self.stopping.wait(random.uniform(0.5, 1.5) * self.pause)
            time.sleep(0.002)  # so that the next save has a higher number
        # A double click, which reaches both servers at once.
        list(self.threads.map(lambda first: caller.send("POST", f"/practice/{uuid}/finish/", first=first), (0, 1)))
        self.record.attempts.add(uuid)

    def _study(self, caller, random):
        while not self.stopping.is_set():
            self.sit(caller, random, random.choice(["timed", "practice"]))

    def _award(self, leads):
        """Both leads ask for the next free seat at once, on different servers and for different people."""
        exam, team, learners = self.organisation.exam, self.organisation.team, self.organisation.learners

        def award(first, person):
            body = {"team": team.slug, "exam": exam.slug, "person": str(person.uuid)}
            # It is refused when an earlier try got through but its reply did not.
            if seat := leads[first].send("POST", "/seats/award/", first=first, refusable=True, **body):
                self.record.awards.append((seat["uuid"], person.pk))

        for pair in zip(learners[::2], learners[1::2], strict=False):
            list(self.threads.map(award, (0, 1), pair))
            if self.stopping.wait(2 * self.pause):
                return
