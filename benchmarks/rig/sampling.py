"""A profile by sampling processor time. Unlike cProfile it leaves small calls as cheap as they are."""

import re
import signal
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType

LEAST_SHARE = 0.01
_ROOT = f"{Path(__file__).parents[2]}/"
_LIBRARIES = re.compile(r".*/(site-packages|lib/python[\d.]+)/")


@dataclass
class Samples:
    """Each function's samples, with those of all that it calls."""

    taken: int = 0
    own: Counter[str] = field(default_factory=Counter)
    libraries: Counter[str] = field(default_factory=Counter)

    def take(self, _signal: int, frame: FrameType | None) -> None:
        own, libraries = set(), set()
        while frame:
            code = frame.f_code
            if _LIBRARIES.match(code.co_filename):
                libraries.add(f"{_LIBRARIES.sub('', code.co_filename)} {code.co_qualname}")
                if code.co_qualname == "Template._render":
                    own.add(f"templates/{frame.f_locals['self'].name}")
            elif not code.co_filename.startswith((f"{_ROOT}benchmarks", "<")):
                own.add(f"{code.co_filename.removeprefix(_ROOT)}:{code.co_firstlineno} {code.co_qualname}")
            frame = frame.f_back
        self.taken += 1
        self.own.update(own)
        self.libraries.update(libraries)

    def __str__(self) -> str:
        lines = [f"\nShares of {self.taken} samples, each function with all that it calls:"]
        lines += self._lines(self.own, LEAST_SHARE, 1)
        return "\n".join([*lines, "\nIn libraries:", *self._lines(self.libraries, 4 * LEAST_SHARE, 0.8)])

    def _lines(self, counts: Counter[str], least: float, most: float) -> list[str]:
        shares = ((name, count / self.taken) for name, count in counts.most_common())
        return [f"{share:5.0%}  {name}" for name, share in shares if least <= share <= most]


@contextmanager
def sampling() -> Iterator[Samples]:
    samples = Samples()
    signal.signal(signal.SIGPROF, samples.take)
    signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004)
    try:
        yield samples
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
