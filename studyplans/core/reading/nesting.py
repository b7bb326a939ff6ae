"""Nesting a plan's lines: what stands under which week, day and title, however loosely that is marked."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from studyplans.core.reading.labels import Label, Unit
from studyplans.core.reading.line import Line, Style
from studyplans.core.reading.meaning import AFTERWORD, EXAM_DAY, MILESTONES, NAMED_WEEK, SELF_CHECKS

# A line stands under the nearest one above it of a lower rank. Headings have their level as their rank.
AFTERWORD_RANK = 9
LABEL_RANKS = {Unit.PHASE: 10, Unit.WEEK: 11, Unit.DAY: 12, Unit.WEEKDAY: 12}
TITLE_RANK = 13
ITEM_RANK = 20
DEEPEST_INDENT = 40
ROW_RANK = ITEM_RANK + DEEPEST_INDENT + 1
LONGEST_AFTERWORD_TITLE = 50


@dataclass
class Node:
    line: Line
    rank: float
    label: Label | None  # None where the line only mentions a week or a day
    children: list["Node"] = field(default_factory=list)

    def is_a(self, unit: Unit) -> bool:
        return self.label is not None and self.label.unit is unit


def nest(lines: Sequence[Line]) -> list[Node]:
    return _Nesting(lines).nodes()


class _Nesting:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._root = Node(Line(0, "", Style.HEADING), 0, None)
        self._open = [self._root]
        self._titles_in_weeks: set[str] = set()
        self._headed_weeks = {
            line.label.first
            for line in lines
            if line.style is Style.HEADING and _unit(line) is Unit.WEEK and line.label
        }
        self._labelled: dict[Unit, list[Node]] = {unit: [] for unit in Unit}
        self._next = {unit: _next_labelled(lines, unit) for unit in (Unit.WEEK, Unit.DAY)}

    def nodes(self) -> list[Node]:
        for index, line in enumerate(self._lines):
            node = Node(line, self._rank(line), line.label)
            week = self._innermost(Unit.WEEK)
            if week and week.label and self._is_named_week(node, week, index):
                node.label = Label(Unit.WEEK, week.label.last + 1, week.label.last + 1, line.text)
            elif node.label and node.is_a(Unit.WEEK):
                self._place_week(node, node.label)
            elif week and node.rank <= week.rank and self._stays_in_week(node, week, index):
                node.rank = week.rank + (0.25 if node.label or line.style is Style.ITEM else 0.5)
            elif self._is_afterword(node, index):
                node.rank = AFTERWORD_RANK
            while self._open[-1].rank >= node.rank or self._row_is_over(line):
                self._open.pop()
            if self._innermost(Unit.WEEK) or self._innermost(Unit.DAY):
                self._titles_in_weeks.add(line.text)
            self._open[-1].children.append(node)
            if node.label:
                self._labelled[node.label.unit].append(node)
            self._open.append(node)
        return self._root.children

    def _rank(self, line: Line) -> float:
        if line.style is Style.HEADING:
            return line.depth
        if line.style is Style.ROW:
            return ROW_RANK + line.depth
        under_an_item = any(node.line.style is Style.ITEM and node.line.depth < line.depth for node in self._open)
        if line.style is not Style.ITEM and not under_an_item:
            if line.label:
                return LABEL_RANKS[line.label.unit]
            if line.style is Style.TITLE:
                return TITLE_RANK
        # One stray space doesn't make a sub-item.
        return ITEM_RANK + min(DEEPEST_INDENT, line.depth - line.depth % 2)

    def _row_is_over(self, line: Line) -> bool:
        """A week's row holds its own cells and not the next row's. A table is under no sentence or plain item."""
        top = self._open[-1]
        if top.line.style is Style.ROW:
            return top.is_a(Unit.WEEK) and top.line.number != line.number
        return line.style is Style.ROW and top.rank >= ITEM_RANK and not top.label

    def _innermost(self, unit: Unit) -> Node | None:
        return next(
            (node for node in reversed(self._open) if node.is_a(unit) and node.line.style is not Style.ROW), None
        )

    def _place_week(self, node: Node, label: Label) -> None:
        """Inside another week, a label names a part of its range, or the week after it, or is only a mention."""
        weeks = [(one, one.label) for one in self._open if one.label and one.is_a(Unit.WEEK)]
        around = [one for one, range_ in weeks if range_.holds(label) and one.line.style is not Style.ROW]
        outer, outer_label = next((pair for pair in reversed(weeks) if pair[0].rank < node.rank), (None, None))
        if around and (not outer or outer.rank <= around[-1].rank):
            node.rank = max(node.rank, around[-1].rank + 0.1)
        elif outer and outer_label:
            later = label.first > outer_label.last
            if later and (node.line.style is Style.HEADING or label.first not in self._headed_weeks):
                del self._open[next(index for index, one in enumerate(self._open) if one is outer) :]
            else:
                node.label = None
                node.rank = node.rank if node.line.style in (Style.HEADING, Style.ITEM) else max(node.rank, TITLE_RANK)

    def _is_named_week(self, node: Node, week: Node, index: int) -> bool:
        """A week may go by a name in place of its number, where the next number is free."""
        alike = node.rank == week.rank and node.line.style is Style.HEADING
        named = not node.label and NAMED_WEEK.match(node.line.text)
        return alike and bool(named) and self._step(week, index) != 1

    def _stays_in_week(self, node: Node, week: Node, index: int) -> bool:
        """People give a week's days and parts the same markup as the week itself."""
        line = node.line
        if node.is_a(Unit.PHASE) or (week.line.style is Style.HEADING and node.rank < week.rank):
            return False
        if node.label or line.style is Style.ITEM or line.text in self._titles_in_weeks or EXAM_DAY.match(line.text):
            return True
        if (
            line.style is Style.TEXT
            and week.line.style is Style.ITEM
            and line.number == self._lines[index - 1].number + 1
        ):
            return True
        return self._carries_on(week, index) and self._next[Unit.WEEK][index] != index + 1

    def _carries_on(self, node: Node, index: int) -> bool:
        """Whether a later week, or day, is still to come."""
        return self._step(node, index) > 0

    def _step(self, node: Node, index: int) -> int:
        """How far on the next label of its unit is: 1 for the very next week or day."""
        following = self._next[node.label.unit][index] if node.label else None
        label = None if following is None else self._lines[following].label
        return label.first - node.label.last if label and node.label else 0

    def _is_afterword(self, node: Node, index: int) -> bool:
        line = node.line
        if line.style not in (Style.TEXT, Style.TITLE) or line.depth or line.label:
            return False
        within = self._innermost(Unit.WEEK) or self._innermost(Unit.DAY)
        if within and self._is_one_line(within) and not self._carries_on(within, index):
            return True
        if len(line.text) > LONGEST_AFTERWORD_TITLE:
            return False
        if not within:
            titled = line.style is Style.TITLE or not line.text.endswith((".", "?"))
            in_one = any(one.rank == AFTERWORD_RANK for one in self._open)
            named = MILESTONES.search(line.text) or SELF_CHECKS.search(line.text)
            return titled and bool(named or (in_one and AFTERWORD.fullmatch(line.text)))
        return (
            within.line.style is not Style.HEADING
            and bool(AFTERWORD.fullmatch(line.text))
            and (line.style is Style.TITLE or line.text.istitle() or line.text.isupper())
            and line.text not in self._titles_in_weeks
            and not self._carries_on(within, index)
        )

    def _is_one_line(self, node: Node) -> bool:
        """Where the weeks or days before it took one line each, so does the last."""
        before = self._labelled[node.label.unit][-3:-1] if node.label and node.label.rest else []
        return bool(before) and node.line.style is Style.TEXT and not any(one.children for one in (*before, node))


def _unit(line: Line) -> Unit | None:
    return line.label.unit if line.label else None


def _next_labelled(lines: Sequence[Line], unit: Unit) -> list[int | None]:
    """For each line, where the next label of this unit stands."""
    found: list[int | None] = []
    following = None
    for index in reversed(range(len(lines))):
        found.append(following)
        if _unit(lines[index]) is unit:
            following = index
    return found[::-1]
