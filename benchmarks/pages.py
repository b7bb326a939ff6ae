"""Each request's processor time, server and database together, in floors and at ten times the size."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from statistics import median

from benchmarks import tracing
from benchmarks.figures import Table
from benchmarks.floor.filling import fill
from benchmarks.generator.databases import Organisations
from benchmarks.rig.browser import Browser, Visit, check
from benchmarks.rig.postgres import Postgres
from benchmarks.rig.processes import cpu_seconds, family
from benchmarks.rig.sites import FLOOR, Server, site_on
from benchmarks.visits import BLOCK, REQUESTS, Request, check_saved, gather_cast

WARMING = 2  # blocks that are not counted
MOST_GROWTH = 1.3


@dataclass(frozen=True)
class Cost:
    """Seconds for one request."""

    server: float
    database: float

    @property
    def total(self) -> float:
        return self.server + self.database


@dataclass
class Meter:
    server: Server
    postgres: Postgres
    database: str

    @cached_property
    def browser(self) -> Browser:
        return Browser(self.server.port)

    def cost(self, visits: Sequence[Visit]) -> Cost:
        before = self._clocks()
        replies = [self.browser.open(visit) for visit in visits]
        time.sleep(0.005)  # a server goes on for a moment after its reply
        after = self._clocks()
        for visit, reply in zip(visits, replies, strict=True):
            check(visit, reply)
        # A process that began meanwhile counts whole.
        server, database = (
            sum(seconds - old.get(pid, 0) for pid, seconds in new.items()) / len(visits)
            for old, new in zip(before, after, strict=True)
        )
        return Cost(server, database)

    def _clocks(self) -> list[dict[int, float]]:
        sides = [each.pid for each in family(self.server.pid)], self.postgres.backends(self.database)
        return [{pid: cpu_seconds(pid) for pid in pids} for pids in sides]


def measure(
    organisations: Organisations, *, only: Sequence[str], rounds: int, sizes: Sequence[int], profile: bool
) -> Table:
    header = ["Request", "Floors", "Target", "Moodle", "Server, ms", "Database, ms", "Floor, ms", "Queries"]
    table = Table(header + [f"Tenfold (at most {MOST_GROWTH})", "Queries, tenfold"] * (len(sizes) - 1))
    with ExitStack() as stack:
        copies = [stack.enter_context(organisations.copy(times)) for times in sizes]
        casts = [copy.site.call(gather_cast, (WARMING + rounds + 1) * BLOCK) for copy in copies]
        floor, floor_visits = stack.enter_context(_floor(organisations.postgres))
        meters = [
            Meter(stack.enter_context(copy.site.on_gunicorn()), organisations.postgres, copy.database)
            for copy in copies
        ]
        for request in (each for each in REQUESTS if not only or each.name in only):
            visits = [request.visits(cast, meter.browser) for cast, meter in zip(casts, meters, strict=True)]
            if not visits[0]:
                print(f"{request.name} needs more --learners", file=sys.stderr)
                continue
            floors, *costs = _in_turn([floor, *meters], [floor_visits, *visits], request.block, rounds)
            traces = [
                copy.site.call(tracing.trace, each[-request.block :], profile=profile)
                for copy, each in zip(copies, visits, strict=True)
            ]
            for meter, each in zip(meters, visits, strict=True):
                for save in (visit for visit in each if visit.body):
                    check_saved(meter.browser, save)
            _add_row(table, request, floors, costs, [len(trace.queries) for trace in traces])
            if profile:
                print(f"\n## {request.title}\n\n{traces[-1]}")
    return table


@contextmanager
def _floor(postgres: Postgres) -> Iterator[tuple[Meter, list[Visit]]]:
    with postgres.scratch() as database, site_on(postgres.url(database), FLOOR) as site:
        visits = site.call(fill)
        with site.on_gunicorn() as server:
            yield Meter(server, postgres, database), visits


def _in_turn(meters: list[Meter], visits: list[list[Visit]], block: int, rounds: int) -> list[list[Cost]]:
    """A block on each server in turn, so that whatever else slows the machine slows them all. The floor is first."""
    queues = [cycle(each) for each in visits]
    sizes = [BLOCK, *[block] * (len(meters) - 1)]
    costs = [
        [meter.cost(list(islice(queue, size))) for meter, queue, size in zip(meters, queues, sizes, strict=True)]
        for _ in range(WARMING + rounds)
    ]
    return [list(each) for each in zip(*costs[WARMING:], strict=True)]


def _ratio(costs: list[Cost], yardsticks: list[Cost]) -> float:
    return median(cost.total / yardstick.total for cost, yardstick in zip(costs, yardsticks, strict=True))


def _add_row(table: Table, request: Request, floor: list[Cost], costs: list[list[Cost]], queries: list[int]) -> None:
    floors = round(_ratio(costs[0], floor), 2)
    times = [each.server for each in costs[0]], [each.database for each in costs[0]], [each.total for each in floor]
    cells = [table.judged(f"{floors:.2f}", floors <= request.target), request.target, request.moodle]
    cells += [*(f"{1000 * median(each):.2f}" for each in times), queries[0]]
    if len(costs) > 1:
        growth = _ratio(costs[1], costs[0])
        cells += [table.judged(f"{growth:.2f}", growth <= MOST_GROWTH)]
        cells += [table.judged(str(queries[1]), queries[1] == queries[0])]
    table.add(request.title, *cells)
