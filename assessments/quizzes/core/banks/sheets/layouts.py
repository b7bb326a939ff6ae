"""Telling which layout a table of questions has."""

from collections.abc import Sequence

from assessments.quizzes.core.banks.bank import Collector
from assessments.quizzes.core.banks.sheets import blocks, coded
from assessments.quizzes.core.banks.sheets.columns import find_columns, guess_columns
from assessments.quizzes.core.banks.sheets.flat import read_flat
from assessments.quizzes.core.banks.sheets.stacked import find_stacked, read_stacked
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.tables import Row


def is_table(rows: Sequence[Row]) -> bool:
    return bool(
        blocks.fits(rows) or find_stacked(rows) or find_columns(rows) or coded.fits(rows) or guess_columns(rows)
    )


def read_table(rows: Sequence[Row], out: Collector, *, sheet: str = "", from_text: bool = False) -> None:
    if blocks.fits(rows):
        blocks.read_blocks(rows, out, sheet)
    elif stacked := find_stacked(rows):
        read_stacked(stacked, out, sheet)
    elif columns := find_columns(rows):
        read_flat(rows, columns, out, sheet, from_text=from_text)
    elif coded.fits(rows):
        coded.read_coded(rows, out, sheet)
    elif columns := guess_columns(rows):
        out.warn(sheet + rows[0].where, "there is no header, so the columns are read as question, options, answer")
        read_flat(rows, columns, out, sheet, from_text=from_text)
    elif rows:
        cause = f'the header needs a "question" and an "answer" column; it reads: {", ".join(rows[0].cells)[:120]}'
        if all(len(row.cells) == 2 for row in rows[:50]):
            cause += "; if these are terms and their definitions, import them as flashcards"
        raise Refusal(cause, where=sheet + rows[0].where)
