"""Saying how far a backup or a restore is."""

import sys
from collections.abc import Callable, Iterable, Iterator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

Report = Callable[[str], None]

ROWS_A_STEP = 20_000
FILES_A_STEP = 10


def counting(things: Iterable[T], report: Report, doing: str, *, every: int) -> Iterator[T]:
    for done, thing in enumerate(things):
        if done % every == 0:
            report(f"{doing}: {done:,}" if done else doing)
        yield thing


def printed(seconds: float = 2) -> Report:
    """A line on standard error now and then, so that quick work prints none."""
    due = monotonic() + seconds

    def report(text: str) -> None:
        nonlocal due
        if monotonic() >= due:
            print(f"{text}...", file=sys.stderr, flush=True)
            due = monotonic() + seconds

    return report
