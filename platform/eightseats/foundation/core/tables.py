"""CSV, TSV and XLSX files as numbered rows of text, and their columns found by name.

table = read_table(data, {"email": ["e-mail", "mail"], "name": ["full name"]}, required=["email"])
for row in table.rows:
    print(row.where, table.cell(row, "email"))
"""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from eightseats.foundation.core.archives import Archive, is_zip
from eightseats.foundation.core.files import check_size, decode, refuse_old_office
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.rows import MAX_CELLS, MAX_ROWS, TOO_LARGE
from eightseats.foundation.core.rows import Row as Row
from eightseats.foundation.core.workbooks import WORKBOOK, read_workbook

Synonyms = Mapping[str, Iterable[str]]

HEADER_WITHIN_ROWS = 30
# On a tie the rarer character wins: commas also stand in names and decimals.
_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    """The rows beneath a header. `columns` gives the position of each wanted column that the header has."""

    header: Row
    columns: Mapping[str, int]
    rows: Sequence[Row]
    above: Sequence[Row] = ()

    def cell(self, row: Row, name: str) -> str:
        return row.cell(self.columns.get(name))


def read_table(data: bytes, columns: Synonyms, *, required: Collection[str] = ()) -> Table:
    """The first sheet that has the required columns. A CSV row that is wider than its header is refused."""
    first: Row | None = None
    for rows in read_sheets(data):
        first = first or rows[0]
        if table := find_table(rows, columns, required=required):
            if not is_zip(data):
                _refuse_overflow(table)
            return table
    if first is None:
        raise Refusal("the file is empty")
    found = _positions(first, _names(columns))
    missing = " and no ".join(f'"{name}"' for name in [name for name in required if name not in found] or columns)
    raise Refusal(f"the header has no {missing} column; it reads: {', '.join(first.cells)[:120]}", where=first.where)


def read_sheets(data: bytes) -> Iterator[list[Row]]:
    """The rows of each visible sheet that has any. A text table is one sheet."""
    check_size(len(data))
    refuse_old_office(data)
    if not is_zip(data):
        return filter(None, [split_rows(decode(data))])
    archive = Archive(data)
    if WORKBOOK not in archive:
        raise Refusal("the file is an archive but not an XLSX workbook; save the table as XLSX or CSV")
    return filter(None, read_workbook(archive))


def split_rows(text: str, *, separator: str = "") -> list[Row]:
    """CSV text as rows. The separator is the one given, the one on a `sep=` line, or the one that fits best."""
    if declared := _DECLARED.match(text):
        separator = separator or declared[1].replace('"', ",")
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    separator = separator or max(_SEPARATORS, key=lambda candidate: _fit(text[:65536], candidate))
    if text.count("\n") > MAX_ROWS or text.count(separator) > MAX_CELLS:
        raise Refusal(TOO_LARGE)
    # The extra line makes a quote that is left open on the last row span lines, like any other.
    lines = [*io.StringIO(text + "\n"), "\n"]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows, start = [], 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                list(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            cells = tuple(map(str.strip, record))
            if any(cells):
                rows.append(Row(start + 1, cells))
            start = reader.line_num
    except csv.Error as error:
        cause = 'a quotation mark (") opens a cell and is not closed, or a cell is longer than 131,072 characters'
        raise Refusal(cause, where=f"row {start + 1}") from error
    return rows


def find_table(rows: Sequence[Row], columns: Synonyms, *, required: Collection[str] = ()) -> Table | None:
    """The header is the early row that names the most columns. A column's own name counts as its first synonym."""
    names = _names(columns)
    candidates = [(index, _positions(row, names)) for index, row in enumerate(rows[:HEADER_WITHIN_ROWS])]
    fitting = [(index, found) for index, found in candidates if found and all(name in found for name in required)]
    if not fitting:
        return None
    index, found = max(fitting, key=lambda candidate: len(candidate[1]))
    header = rows[index]
    # Files that were joined or printed repeat their header.
    body = [row for row in islice(rows, index + 1, None) if row.cells != header.cells]
    return Table(header, found, body, rows[:index])


def header_key(text: str) -> str:
    """A column's name without case, accents, spaces and punctuation. A bare sign, such as % or #, stays."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text).casefold()) or text.strip()


def _names(columns: Synonyms) -> dict[str, list[str]]:
    return {name: [header_key(word) for word in (name, *synonyms)] for name, synonyms in columns.items()}


def _positions(row: Row, names: Mapping[str, list[str]]) -> dict[str, int]:
    """Earlier synonyms win, and a name as written wins over one with a remark in brackets, as in "Email (work)"."""
    cells = [cell[:200] for cell in row.cells[:1000]]
    found: dict[str, int] = {}
    for texts in (cells, [re.sub(r"[(\[].*", "", cell) for cell in cells]):
        keys = [header_key(text) for text in texts]
        for name, synonyms in names.items():
            free = (i for word in synonyms for i, key in enumerate(keys) if key == word and i not in found.values())
            if name not in found and (position := next(free, None)) is not None:
                found[name] = position
    return found


def _fit(sample: str, separator: str) -> int:
    """How many rows the separator splits, and how many of those into the same number of cells."""
    try:
        records = islice(csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True), 200)
        # A cell that still holds a quoted neighbour was split at the wrong character.
        widths = Counter(
            len(record) for record in records if len(record) > 1 and not re.search(r'[,;\t]"\w', "\n".join(record))
        )
    except csv.Error:
        return 0
    return widths.total() + max(widths.values(), default=0)


def _refuse_overflow(table: Table) -> None:
    width = len(table.header.cells)
    for row in table.rows:
        if len(row.cells) > width and any(row.cells[width:]):
            cause = f"{len(row.cells)} cells stand under a header of {width}; put quotes around a cell with a separator"
            raise Refusal(cause, where=row.where)
