"""Keeps the files that a reader's own tests give it: `python -m tests.fuzzing.seeds TARGET FOLDER`."""

import sys
from collections import Counter
from functools import wraps
from hashlib import sha1
from pathlib import Path

import pytest

from tests.fuzzing.targets import TARGETS

LARGEST = 32 * 1024
MOST_A_TEST = 5


class Collector:
    """A pytest plugin."""

    def __init__(self, folder):
        self.folder, self.taken, self.test = folder, Counter(), ""

    def pytest_runtest_setup(self, item):
        self.test = item.nodeid

    def watch(self, function):
        @wraps(function)
        def watched(*arguments, **options):
            self.keep(next(each for each in (*arguments, b"") if isinstance(each, bytes | Path)))
            return function(*arguments, **options)

        setattr(sys.modules[function.__module__], function.__name__, watched)

    def keep(self, data):
        if isinstance(data, Path):
            data = data.read_bytes() if data.is_file() else b""
        if 0 < len(data) <= LARGEST and self.taken[self.test] < MOST_A_TEST:
            self.taken[self.test] += 1
            (self.folder / sha1(data).hexdigest()).write_bytes(data)


if __name__ == "__main__":
    target, collector = TARGETS[sys.argv[1]], Collector(Path(sys.argv[2]))
    collector.folder.mkdir(parents=True)
    for entry in target.entries:
        collector.watch(entry)
    sys.exit(pytest.main([target.tests, "--quiet", "-m", "not slow", "-k", "not limit"], plugins=[collector]))
