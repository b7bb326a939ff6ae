"""Measure the site's speed, and print the tables of docs/performance.md. The status is 1 if a target is missed."""

import argparse
import os
import signal
import sys
from contextlib import nullcontext

import django

from benchmarks.rig.postgres import Postgres, throwaway
from benchmarks.rig.sites import site_on

SECTIONS = ("pages",)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (default: all)")
    add("--only", action="append", default=[], metavar="NAME", help="one request or job; may be repeated")
    add("--quick", action="store_true", help="fewer requests")
    add("--profile", action="store_true", help="print each request's queries and a profile")
    add("--learners", type=int, default=1000, help="the smaller organisation (default: %(default)s)")
    add("--keep", metavar="URL", help="postgres://SUPERUSER@HOST:PORT/PREFIX, a local server that keeps the databases")
    add("--fresh", action="store_true", help="generate the kept databases again")
    given = parser.parse_args()
    if unknown := set(given.sections) - set(SECTIONS):
        parser.error(f"there is no section called {min(unknown)}")
    return given


def main() -> int:
    given = arguments()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the servers are stopped too
    address, _, prefix = (given.keep or "/generated").rpartition("/")
    with site_on("") as empty, nullcontext(Postgres(address)) if address else throwaway() as postgres:
        os.environ.update(empty.env)
        django.setup()  # so that this process can name the functions that it runs inside the sites

        from benchmarks import pages
        from benchmarks.generator.databases import Organisations

        organisations = Organisations(postgres, prefix, given.learners, given.fresh)
        table = pages.measure(
            organisations, only=given.only, rounds=4 if given.quick else 20, growth=False, profile=given.profile
        )
        print(table)
    return table.missed


if __name__ == "__main__":
    raise SystemExit(main())
