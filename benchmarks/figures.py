"""What a run reports, as Markdown tables."""

from collections.abc import Sequence
from dataclasses import dataclass, field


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
