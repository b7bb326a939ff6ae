"""A table's rows as lines: the week and day cells become labels, and the descriptive cells one text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from eightseats.foundation.core.tables import HEADER_WITHIN_ROWS
from eightseats.foundation.core.tables import Row as SheetRow
from studyplans.core.reading.labels import (
    DAY_WORDS,
    WEEK_WORDS,
    Label,
    Unit,
    bare_label,
    day_after_week,
    find_label,
    without_dates,
)
from studyplans.core.reading.line import Line, Style, check_lines
from studyplans.core.reading.meaning import NAMED_WEEK, minutes_in

Row = tuple[int, Sequence[str]]  # a line number, and cells of plain text

MOST_COLUMNS = 120

_NUMBER_OF = r"\W*(?:study )?(?:{})(?:\(s\)| ?#| no\.?| number| ?[/(&].*)?\W*"
_HEADS = {
    Unit.WEEK: re.compile(_NUMBER_OF.format(WEEK_WORDS + "|w|周次?|週|주차"), re.I),
    Unit.DAY: re.compile(_NUMBER_OF.format(DAY_WORDS + "|weekday|天数?|일차"), re.I),
}
_PHASE = re.compile(r"\W*(?:phase|stage|month)\W*", re.I)
_TIME = re.compile(r"\W*(?:est\w*\.? |study |total )?(?:time|hours?|hrs?|duration|minutes|mins?)\b.{0,12}", re.I)
_BOOKKEEPING = re.compile(
    r"\W*(?:(?:\w+ )?dates?(?: \w+)?|status|done|completed?|progress|check|score|weight|no|id)?\W*", re.I
)
_DATE = re.compile(r"(?:start |due |planned |target )?date", re.I)
GAP = re.compile(r" {2,}")
_TOTAL = re.compile(r"\W*totals?(?: \w+)?\W*", re.I)
_EMPTY = re.compile(r"[\W_]*(?:x|n/a|tbd)?[\W_]*", re.I)


@dataclass(frozen=True)
class Columns:
    week: int | None
    day: int | None
    phase: int | None
    time: int | None
    described: Sequence[int]


def table_lines(rows: Sequence[Row], *, headed: bool) -> Iterator[Line]:
    """`headed` says that the markup makes the first row a header. Without it, that row's own words decide."""
    width = min(MOST_COLUMNS, max(len(cells) for _, cells in rows))
    rows = [(number, [*cells[:width], *[""] * (width - len(cells))]) for number, cells in rows]
    head = rows[0][1]
    if _is_grid(head) or _is_head(head) or (headed and not find_label(head[0])):
        rows = rows[1:]
    else:
        head = ["text"] * width
    columns, is_grid = _columns(head, rows), _is_grid(head)
    week: Label | None = None
    day: Label | None = None
    groups: list[tuple[int, list[Line]]] = []
    for number, cells in rows:
        week, day = _place(cells, columns, week, day)
        lines = list(_phase_line(number, head, cells, columns))
        if is_grid:
            lines += _grid_lines(number, head, cells, week, day)
        elif not _TOTAL.fullmatch(next(filter(None, cells), "")):
            lines += _row_lines(number, head, cells, columns, week, day)
        groups.append((week.first if week else 0, lines))
        week, day = week and replace(week, rest=""), day and replace(day, rest="")
    # A table may be in the order of its topics. Where it has phases, though, its numbers may start again.
    if columns.phase is None and not any(_divider(cells) for _, cells in rows):
        groups.sort(key=lambda group: group[0])
    return (line for _, lines in groups for line in lines)


def _phase_line(number: int, head: Sequence[str], cells: Sequence[str], columns: Columns) -> Iterator[Line]:
    if columns.phase is not None and (name := cells[columns.phase]):
        name = f"{head[columns.phase]} {name}" if name.isdigit() else name
        yield Line(number, name, Style.ROW, 0, Label(Unit.PHASE, rest=name))


def _place(
    cells: Sequence[str], columns: Columns, week: Label | None, day: Label | None
) -> tuple[Label | None, Label | None]:
    """A row's week and day. A cell that names none carries on from the row above."""
    if divider := _divider(cells):
        return (divider if divider.unit is Unit.WEEK else None), None
    if columns.week is not None and (cell := cells[columns.week]):
        if week and NAMED_WEEK.match(cell):
            week = Label(Unit.WEEK, week.last + 1, week.last + 1)
        week, day = _cell_label(cell, Unit.WEEK) or (week and replace(week, rest=cell)), None
        if week and (within := day_after_week(week)):
            week, day = replace(week, rest=""), within
    if columns.day is not None and (cell := cells[columns.day]):
        day = _cell_label(cell, Unit.DAY) or (None if week else day and replace(day, rest=cell))
    return week, day


def _divider(cells: Sequence[str]) -> Label | None:
    """A row that holds nothing but the name of a week or a phase."""
    filled = [cell for cell in cells if cell]
    label = find_label(filled[0]) if len(filled) == 1 else None
    return label if label and not label.is_day else None


def is_aligned_head(text: str) -> bool:
    """The header of a table whose columns are lined up with spaces."""
    cells = GAP.split(text.strip())
    return len(cells) > 1 and _names_a_unit(cells[:2])


def is_separated(text: str) -> bool:
    """Whether one of the first lines is a CSV header with a column for the week or the day."""
    first_lines = text.split("\n", HEADER_WITHIN_ROWS)[:HEADER_WITHIN_ROWS]
    rows = [re.split(r'"?[,;]"?', line) for line in first_lines if "|" not in line and len(line) < 200]
    return any(len(cells) > 1 and _is_head([cell.strip(' "') for cell in cells if len(cell) < 15]) for cells in rows)


def sheet_lines(rows: Sequence[SheetRow]) -> list[Line]:
    """A spreadsheet's rows, from its header down."""
    check_lines(len(rows))
    start = next((index for index, row in enumerate(rows[:HEADER_WITHIN_ROWS]) if _is_head(row.cells)), 0)
    cells = [(row.number, [" ".join(cell.split()) for cell in row.cells]) for row in rows[start:]]
    return list(table_lines(cells, headed=False)) if cells else []


def _names_a_unit(cells: Iterable[str]) -> bool:
    return any(pattern.fullmatch(cell) for cell in cells for pattern in _HEADS.values())


def _is_head(cells: Sequence[str]) -> bool:
    return _names_a_unit(cells) or any(map(_DATE.fullmatch, cells))


def _is_grid(head: Sequence[str]) -> bool:
    """Days or weeks run across the top."""
    units = Counter(label.unit for label in map(find_label, head) if label and label.unit is not Unit.PHASE)
    return max(units.values(), default=0) >= 2


def _columns(head: Sequence[str], rows: Sequence[Row]) -> Columns:
    week, day = (_label_column(head, rows, unit) for unit in (Unit.WEEK, Unit.DAY))
    others = [index for index in range(len(head)) if index not in (week, day)]
    phase = next((index for index in others if _PHASE.fullmatch(head[index])), None) if week is not None else None
    time = next((index for index in others if _TIME.fullmatch(head[index])), None)
    described = [
        index
        for index in others
        if index not in (phase, time) and not (head[index] and _BOOKKEEPING.fullmatch(head[index]))
    ]
    # Where nothing else places a row, it opens with its date.
    dates = [index for index in others if "date" in head[index].lower() and index not in described]
    dates.sort(key=lambda index: not re.search(r"start|from|^date", head[index], re.I))
    return Columns(week, day, phase, time, [*dates[: week is None and day is None], *described])


def _label_column(head: Sequence[str], rows: Sequence[Row], unit: Unit) -> int | None:
    for index, name in enumerate(head):
        cells = [cells[index] for _, cells in rows if cells[index]]
        if _HEADS[unit].fullmatch(name):
            labels = [label for cell in cells if (label := _cell_label(cell, unit))]
            # Beside a week or a topic, "Days" may say how many and not which.
            counts = name.lower().endswith("s") and _are_counts(cells)
            if labels and not counts:
                return index
        else:
            labels = [label for cell in cells if (label := find_label(cell)) and _is_unit(label, unit)]
            if 2 * len(labels) > len(cells) and (index == 0 or not any(label.rest for label in labels)):
                return index
    return None


def _are_counts(cells: Sequence[str]) -> bool:
    numbers = [int(cell) for cell in cells if re.fullmatch(r"\d{1,3}", cell)]
    return 0 < len(numbers) == len(cells) and (numbers != sorted(set(numbers)) or numbers[0] > 1)


def _is_unit(label: Label, unit: Unit) -> bool:
    return label.is_day if unit is Unit.DAY else label.unit is unit


def _cell_label(cell: str, unit: Unit) -> Label | None:
    label = find_label(cell, prominent=True)
    return label if label and _is_unit(label, unit) else bare_label(cell, unit)


def _row_lines(
    number: int, head: Sequence[str], cells: Sequence[str], columns: Columns, week: Label | None, day: Label | None
) -> Iterator[Line]:
    own = [label.rest for label in (week, day) if label]
    if columns.day is not None and not day:
        own.append(cells[columns.day])
    parts = [part for part in (*own, *(cells[index] for index in columns.described)) if not _EMPTY.fullmatch(part)]
    if week and _divider(cells):
        parts = [week.rest]
    if week or day:
        parts = [part for part in parts if without_dates(part)]
    text = " — ".join(parts)
    time = "" if columns.time is None else f"{cells[columns.time]} {head[columns.time]}"
    if week:
        topic = "" if day or not parts else parts[0]
        yield Line(number, "", Style.ROW, 1, replace(week, rest=""), topic=topic)
    if text:
        yield Line(number, text, Style.ROW, 2, day and replace(day, rest=text), minutes_in(time))


def _grid_lines(
    number: int, head: Sequence[str], cells: Sequence[str], week: Label | None, day: Label | None
) -> Iterator[Line]:
    for index, (name, cell) in enumerate(zip(head, cells, strict=True)):
        across = find_label(name)
        in_week = across if across and across.unit is Unit.WEEK else week
        on_day = across if across and across.is_day else day
        if (across or index) and not _EMPTY.fullmatch(cell):
            if in_week:
                yield Line(number, "", Style.ROW, 1, replace(in_week, rest=""), topic=in_week.rest)
            yield Line(number, cell, Style.ROW, 2, on_day and replace(on_day, rest=cell))
