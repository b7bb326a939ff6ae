"""Breaks each part of a production site in turn, under load, and checks that nothing was lost or done twice."""

import argparse
import logging
import shutil
import signal
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import mkdtemp

import django
from django.utils import timezone


def strike(run, blow):
    record = run.traffic.record
    began, saved, failed = time.monotonic(), len(record.saves), len(record.failures)
    blow(run)
    back = time.monotonic()
    run.answers(0)
    saves, name = record.saves[saved:], blow.__name__.replace("_", " ")
    figures = (
        f"{len(saves)} saves, {len(record.failures) - failed} requests sent again, longest save {max(saves):.1f} s"
    )
    print(f"{name}: {back - began:.0f} s, {figures}, ten more saves within {time.monotonic() - back:.1f} s", flush=True)


def main(folder, *, short):
    from tests.faults.rig import Rig

    with ExitStack() as stack:
        rig = Rig(stack, folder)
        django.setup()  # on the rig's environment, and before the models are imported
        logging.disable()  # this process loses the database too
        from tests.faults import blows, organisation, traffic, verdict

        people = organisation.organise(60 if short else 300, now=timezone.now())
        rig.start("worker-1", "worker-2", "beat", "web-1", "web-2")
        callers = traffic.Traffic(people, rig.urls, learners=6 if short else 20, pause=2)
        stack.callback(callers.stopping.set)
        run = blows.Run(rig, callers, short=short)
        run.answers(0)
        for blow in blows.BLOWS:
            strike(run, blow)
        callers.stop()
        began = time.monotonic()
        run.settle()
        print(f"The last job and mail were done {time.monotonic() - began:.0f} s later.\n")
        promises = [promise(run) for promise in verdict.PROMISES]
    for kept, figures in promises:
        print("kept  " if kept else "BROKEN", figures)
    return all(kept for kept, _ in promises)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="scripts/faults", description=__doc__)
    parser.add_argument("--short", action="store_true", help="fewer people, and no waiting for the schedule")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the servers are stopped too
    logs = Path(mkdtemp(prefix="eightseats-faults-"))
    print(f"The logs are in {logs}, and stay there if anything goes wrong.", flush=True)
    if not main(logs, short=args.short):
        sys.exit(1)
    shutil.rmtree(logs)
