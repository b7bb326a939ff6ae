"""`eightseats demo`"""

import argparse
import os
from datetime import UTC, datetime

from eightseats.foundation.core.refusal import Refusal
from eightseats.operations import server, startup

FOLDER = "~/.eightseats-demo"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    server.add_address_arguments(parser)
    startup.add_data_argument(parser, f"$EIGHTSEATS_DATA or {FOLDER}")


def run(args: argparse.Namespace) -> None:
    listener = server.listen(args.host, args.port)
    startup.open_installation(args.data or os.environ.get("EIGHTSEATS_DATA") or FOLDER)
    from django.conf import settings

    if settings.PRODUCTION:
        raise Refusal("the demo's passwords are public, so it does not run in production; unset EIGHTSEATS_PRODUCTION")
    from packs.demo.building import build_once  # models load only once Django is set up

    build_once(now=datetime.now(UTC), report=lambda step: print(step, flush=True))
    server.serve(listener)
