"""Writing many rows without holding up learners' answers."""

from collections.abc import Iterable, Iterator
from itertools import islice
from time import sleep
from typing import TypeVar

T = TypeVar("T")

BATCH = 500
PAUSE = 0.11  # seconds; just over the longest wait between two polls


def batches(rows: Iterable[T], *, pause: float = PAUSE) -> Iterator[list[T]]:
    """SQLite keeps no queue: a waiting writer polls for a gap, so back-to-back batches would starve learners' saves."""
    remaining = iter(rows)
    while batch := list(islice(remaining, BATCH)):
        yield batch
        if len(batch) == BATCH:
            sleep(pause)
