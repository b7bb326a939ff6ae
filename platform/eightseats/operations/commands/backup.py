"""`eightseats backup`"""

import argparse
from datetime import UTC, datetime
from pathlib import Path

from eightseats.foundation.core.output import warn
from eightseats.operations import startup
from eightseats.operations.core.progress import printed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the archive to write")
    startup.add_data_argument(parser)


def run(args: argparse.Namespace) -> None:
    startup.set_up(args.data)
    startup.connect()
    from eightseats.operations.backups import back_up, holds_key  # models load only once Django is set up

    missing = back_up(args.file, now=datetime.now(UTC), report=printed())
    warn(f"the upload {name} was not found, so the backup lacks it" for name in missing)
    if holds_key():
        print(f"Saved {args.file}. It holds everyone's data and the secret key, so keep it private.")
    else:
        print(f"Saved {args.file}. It holds everyone's data, so keep it private. Keep SECRET_KEY too: it is not in it.")
