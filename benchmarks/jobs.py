"""The slow work at two sizes: its processor time, with the database's, and its peak memory."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from django.db import connection

from benchmarks.figures import Table
from benchmarks.generator.databases import Organisations
from benchmarks.generator.jobs import run_waiting
from benchmarks.rig.postgres import Postgres
from benchmarks.rig.processes import cpu_seconds, peak_megabytes
from benchmarks.rig.sampling import sampling
from benchmarks.rig.sites import Site, upgrade
from benchmarks.work import WORK, Work

MOST_GROWTH = 12  # ten, and room for noise
MAIL = {"EMAIL_URL": "dummymail://"}  # each mail is written, and goes nowhere


@dataclass(frozen=True)
class Run:
    count: int
    seconds: float
    megabytes: float
    jobs: int
    shows_progress: bool


def measure(organisations: Organisations, *, only: Sequence[str], sizes: Sequence[int], profile: bool) -> Table:
    chosen = [work for work in WORK if not only or work.name in only]
    runs: dict[Work, list[Run]] = {work: [] for work in chosen}
    for times in sizes:
        with organisations.copy(times) as copy, ThreadPoolExecutor(1) as beside:
            copy.site.call(upgrade)
            run = partial(_prepare_and_run, organisations, copy.site, times * organisations.learners, profile=profile)
            reading = {}
            for work in chosen:
                if work.only_reads:  # on the other core, which keeps the whole run short
                    reading[work] = beside.submit(run, work)
                else:
                    runs[work].append(run(work))
            for work, future in reading.items():
                runs[work].append(future.result())
    table = Table(["Work", "Size", "CPU, s", f"Growth (at most {MOST_GROWTH})", "Peak, MB", "Target", "Jobs"])
    for work, each in runs.items():
        _add_row(table, work, each)
    return table


def _prepare_and_run(organisations: Organisations, site: Site, size: int, work: Work, *, profile: bool) -> Run:
    print(f"{work.title}, for {size:,} learners...", file=sys.stderr)
    site = Site(site.env | MAIL | {"PGAPPNAME": work.name})
    now = organisations.now + timedelta(weeks=1, minutes=WORK.index(work))  # which tells its rows from the others'
    site.call(work.prepare, size, now)
    return site.call(_run, work, size, now, organisations.postgres, profile=profile)


def _run(work: Work, size: int, now: datetime, postgres: Postgres, *, profile: bool) -> Run:
    def spent() -> float:
        backends = postgres.backends(connection.settings_dict["NAME"], application=work.name)
        return sum(os.times()[:4]) + sum(map(cpu_seconds, backends))

    connection.ensure_connection()
    before = spent()
    with sampling() if profile else nullcontext() as samples:
        work.start(size, now)
        jobs = run_waiting(now=now, created_at=now)
    seconds, megabytes = spent() - before, peak_megabytes()
    if samples:
        print(f"\n## {work.title}\n{samples}")
    if not (count := work.count(now)):
        raise RuntimeError(f"{work.title} did nothing")
    return Run(count, seconds, megabytes, len(jobs), any(job.progress for job in jobs))


def _add_row(table: Table, work: Work, runs: list[Run]) -> None:
    first, last = runs[0], runs[-1]
    growth = last.seconds / first.seconds
    in_time = work.most_seconds is None or last.seconds < work.most_seconds
    jobs = f"{last.jobs}, {'with' if last.shows_progress else 'without'} progress" if last.jobs else "none"
    table.add(
        work.title,
        f"{' → '.join(f'{run.count:,}' for run in runs)} {work.unit}",
        table.judged(" → ".join(f"{run.seconds:.1f}" for run in runs), in_time),
        table.judged(f"{growth:.1f}", growth <= MOST_GROWTH) if len(runs) > 1 else "",
        table.judged(" → ".join(f"{run.megabytes:.0f}" for run in runs), last.megabytes < work.most_megabytes),
        f"{work.most_megabytes:,} MB" + (f", {work.most_seconds} s" if work.most_seconds else ""),
        table.judged(jobs, last.shows_progress),
    )
