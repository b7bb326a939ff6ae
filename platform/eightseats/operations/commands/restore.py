"""`eightseats restore`"""

import argparse
from datetime import UTC, datetime
from pathlib import Path

from eightseats.foundation.core.output import warn
from eightseats.foundation.core.refusal import about
from eightseats.operations import startup
from eightseats.operations.core.progress import printed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="an archive that `eightseats backup` wrote")
    parser.add_argument("--force", action="store_true", help="replace the data that is there, after backing it up")
    startup.add_data_argument(parser)


def run(args: argparse.Namespace) -> None:
    startup.set_up(args.data)
    from django.db import connection

    from eightseats.operations.restoring import restore  # models load only once Django is set up

    if connection.vendor != "sqlite":  # a damaged file is no obstacle
        startup.connect()
    with about(args.file):
        restored = restore(args.file, overwrite=args.force, now=datetime.now(UTC), report=printed())
    warn(sorted(restored.warnings))
    startup.migrate(back_up=False)
    print(f"Restored {args.file}." + (f" What it replaced is in {restored.replaced}." if restored.replaced else ""))
