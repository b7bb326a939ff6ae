"""What a request does: its queries, and a profile of the Python."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from django.db import connection
from django.test import Client

from benchmarks.rig.browser import Visit, WrongReply
from benchmarks.rig.sampling import sampling

PROFILED_SECONDS = 3
_COLUMNS = re.compile(r'SELECT ((?:"\w+"\."\w+"(?: AS "\w+")?, ){3,})')


@dataclass(frozen=True)
class Trace:
    """`queries` are those of the request that made most, each with the seconds that it waited."""

    queries: list[tuple[float, str]]
    profile: str

    def __str__(self) -> str:
        lines = [f"{n:3} {1000 * seconds:6.2f} ms  {sql}" for n, (seconds, sql) in enumerate(self.queries, 1)]
        return "\n".join([*lines, self.profile])


def trace(visits: Sequence[Visit], *, profile: bool) -> Trace:
    """Run inside the site. The first pass is left out, with what a process does only once."""
    client, turns = Client(), count(1)
    queries: list[list[tuple[float, str]]] = []

    def record(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        began = time.perf_counter()
        result = execute(sql, *arguments)
        short = _COLUMNS.sub(lambda found: f"SELECT ({found[1].count(',')} columns), ", str(sql)).replace('"', "")
        queries[-1].append((time.perf_counter() - began, re.sub(r"(%s, ){3,}", "..., ", short)))
        return result

    def make_all() -> None:
        turn = next(turns)
        for visit in visits:
            queries.append([])
            if visit.body:  # a repeated save would be ignored
                visit = replace(visit, body=visit.body | {"sequence": visit.body["sequence"] + turn})
            reply = client.generic(visit.method, visit.path, visit.content, "application/json", headers=visit.headers)
            if reply.status_code >= 300:
                raise WrongReply(f"{visit.path} answered {reply.status_code}")

    make_all()
    with connection.execute_wrapper(record):
        make_all()
    if not profile:
        return Trace(max(queries, key=len), "")
    with sampling() as samples:
        until = time.process_time() + PROFILED_SECONDS
        while time.process_time() < until:
            make_all()
    return Trace(max(queries, key=len), str(samples))
