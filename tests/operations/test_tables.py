import tracemalloc
from itertools import chain

from eightseats.jobs.models import PeriodicRun
from eightseats.operations import tables

ROWS = 10_000


def test_rows_stream_in_and_out_and_read_back_the_same(db):
    def lines():
        rows = (f'[{n}, "{n}", "2027-03-03 12:00:00.000007+00:00", "{"x" * 1000}"]\n' for n in range(1, ROWS + 1))
        return map(str.encode, chain(['["id", "function", "ran_at", "error"]\n'], rows))

    tracemalloc.start()
    try:
        tables.load(PeriodicRun, lines(), warn=print)
        same = all(dumped == given for dumped, given in zip(tables.dump(PeriodicRun), lines(), strict=True))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()

    assert same
    assert peak < ROWS * 1000 / 3
