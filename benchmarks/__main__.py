"""Measure the site's speed, and print the tables of docs/performance.md. The status is 1 if a target is missed."""

import argparse
import os
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

import django

from benchmarks.figures import Table, hardware
from benchmarks.rig.postgres import Postgres, throwaway
from benchmarks.rig.sites import site_on
from eightseats.foundation.core.refusal import Refusal

SECTIONS = ("pages", "bytes", "jobs", "load", "idle", "decision", "guides")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (default: all)")
    add("--only", action="append", default=[], metavar="NAME", help="one request or job; may be repeated")
    add("--quick", action="store_true", help="fewer requests, a tenth of each crowd, and no tenfold organisation")
    add("--profile", action="store_true", help="print a profile of each request or job, and each request's queries")
    add("--learners", type=int, default=1000, help="in the smaller organisation (default: %(default)s)")
    add("--guides", type=Path, metavar="FOLDER", help="exam guides as PDF; without them, that section is left out")
    add("--keep", metavar="URL", help="postgres://SUPERUSER@HOST:PORT/PREFIX, a local server that keeps the databases")
    add("--fresh", action="store_true", help="generate the kept databases again")
    given = parser.parse_args()
    if unknown := set(given.sections) - set(SECTIONS):
        parser.error(f"there is no section called {min(unknown)}")
    if given.learners < 100 or given.learners % 100:
        parser.error("--learners takes whole hundreds")
    if "guides" in given.sections and not given.guides:
        parser.error("name a folder of guides with --guides")
    given.sections = given.sections or [each for each in SECTIONS if each != "guides" or given.guides]
    return given


def run(given: argparse.Namespace, postgres: Postgres, prefix: str) -> int:
    from benchmarks import idle, jobs, load, pages
    from benchmarks.generator.databases import Organisations
    from benchmarks.visits import REQUESTS
    from benchmarks.work import WORK

    names = [each.name for each in REQUESTS] + [each.name for each in WORK]
    if unknown := set(given.only) - set(names):
        raise Refusal(f"nothing is called {min(unknown)}; --only takes {', '.join(names)}")
    made = Organisations(postgres, prefix, given.learners, given.fresh)
    choices = {"only": given.only, "sizes": (1,) if given.quick else (1, 10), "profile": given.profile}

    def first_visit() -> Table:
        from benchmarks.first_visit import measure  # only this needs Playwright

        return measure(made)

    def script(name: str, *words: str) -> int:
        return subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *words], check=False).returncode

    sections: dict[str, Callable[[], int]] = {
        "pages": lambda: _show(pages.measure(made, rounds=4 if given.quick else 15, **choices)),
        "bytes": lambda: _show(first_visit()),
        "jobs": lambda: _show(jobs.measure(made, **choices)),
        "load": lambda: _show(load.measure(made, share=0.1 if given.quick else 1)),
        "idle": lambda: _show(idle.measure(made)),
        "decision": lambda: script("decision"),
        "guides": lambda: script("guides", str(given.guides)),
    }
    print(hardware(postgres.execute("SHOW server_version")[0]))
    status = 0
    for name in given.sections:
        print(flush=True)
        try:
            status = max(status, sections[name]())
        except Exception:  # a long run keeps its other sections
            traceback.print_exc()
            status = 2
    return status


def _show(table: Table) -> int:
    print(table, flush=True)
    return int(table.missed)


def main() -> int:
    given = arguments()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(2))  # so that the servers are stopped too
    address, _, prefix = (given.keep or "/generated").rpartition("/")
    try:
        with site_on("") as empty, nullcontext(Postgres(address)) if address else throwaway() as postgres:
            os.environ.update(empty.env)
            django.setup()  # so that this process can name the functions that it runs inside the sites
            return run(given, postgres, prefix)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2


if __name__ == "__main__":
    raise SystemExit(main())
