"""Rows as a CSV file that a spreadsheet opens as it is, and in which it runs nothing."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

_FORMULA = r"'*\s*[=+\-@＝＋－＠]"


def guarded(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running a cell as a formula."""
    return f"'{text}" if re.match(_FORMULA, text) else text


def unguarded(text: str) -> str:
    return text[1:] if re.match(f"'{_FORMULA}", text) else text


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    yield "\ufeff"  # the mark by which Excel knows UTF-8
    for row in rows:
        line = io.StringIO()
        cells = (guarded(cell) if isinstance(cell, str) else cell for cell in row)
        # Quoted throughout, so that a spreadsheet that splits at semicolons finds no new cell to run.
        csv.writer(line, quoting=csv.QUOTE_ALL).writerow(cells)
        yield line.getvalue()


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    return "".join(csv_lines(rows))
