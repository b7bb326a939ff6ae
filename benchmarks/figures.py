"""What a run reports, as Markdown tables."""

import os
import platform
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import django
import psutil


@dataclass
class Table:
    header: Sequence[str]
    rows: list[list[str]] = field(default_factory=list)
    missed: bool = False

    def add(self, *cells: object) -> None:
        self.rows.append([str(cell) for cell in cells])

    def judged(self, figure: str, met: bool) -> str:
        """The cell for a figure that has a target."""
        self.missed |= not met
        return figure if met else f"**{figure}** (missed)"

    def __str__(self) -> str:
        lines = [self.header, ["---"] * len(self.header), *self.rows]
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def hardware(postgres_version: str) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{len(os.sched_getaffinity(0))} cores ({model[1] if model else platform.machine()}), "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, Python {platform.python_version()}, "
        f"Django {django.__version__}, PostgreSQL {postgres_version.split()[0]}. "
        f"Load average at the start: {os.getloadavg()[0]:.1f}."
    )
