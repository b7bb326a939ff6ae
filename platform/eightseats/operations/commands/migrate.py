"""`eightseats migrate`: what `serve` does before it serves, for a site that runs on gunicorn."""

import argparse

from eightseats.operations import startup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    startup.add_data_argument(parser)


def run(args: argparse.Namespace) -> None:
    startup.open_installation(args.data)
    from eightseats.operations.production import check_data  # Django loads only once it is set up

    check_data()
    startup.announce_first_admin()
    print("The database is up to date.")
