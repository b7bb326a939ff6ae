"""Reading a table that gives each option a row of its own, with a column that says whether it is right."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assessments.quizzes.core.banks import answers
from assessments.quizzes.core.banks.answers import Answer
from assessments.quizzes.core.banks.bank import Collector, Unusable, check_count
from assessments.quizzes.core.banks.sheets.cells import flag
from assessments.quizzes.core.banks.sheets.columns import Columns, columns_of
from assessments.quizzes.core.banks.texts import Texts
from eightseats.foundation.core.tables import HEADER_WITHIN_ROWS, Row, header_key

_OPTION = re.compile("(answer)?(option|choice|answer|response|alternative)s?(text)?")
_RIGHT = re.compile("(is)?(correct|right)(answer|option|choice)?(yn|yesno)?")


@dataclass(frozen=True)
class Stacked:
    columns: Columns
    option: int
    right: int
    body: Sequence[Row]


def find_stacked(rows: Sequence[Row]) -> Stacked | None:
    """A table of whole questions may have the same header, but there every row has a question of its own."""
    for index, header in enumerate(rows[:HEADER_WITHIN_ROWS]):
        keys = [header_key(cell[:200]) for cell in header.cells[:500]]
        options, rights = ([at for at, key in enumerate(keys) if name.fullmatch(key)] for name in (_OPTION, _RIGHT))
        if len(options) == len(rights) == 1 and "stem" in (columns := columns_of(header)).named:
            sample = rows[index + 1 : index + 200]
            flags = [flag(row.cell(rights[0])) for row in sample]
            marked = {True, False} <= set(flags) and flags.count(None) <= len(flags) / 4
            if marked and len(_questions(sample, columns)) <= 0.75 * len(sample):
                return Stacked(columns, options[0], rights[0], rows[index + 1 :])
    return None


def read_stacked(table: Stacked, out: Collector, sheet: str) -> None:
    cell, text = table.columns.cell, Texts(out).unmarked
    groups = _questions(table.body, table.columns)
    check_count(len(groups))
    for rows in groups:
        with out.at(sheet + rows[0].where):
            if odd := [row.cell(table.right) for row in rows if flag(row.cell(table.right)) is None]:
                raise Unusable(f'"{odd[0][:40]}" says neither yes nor no of an option')
            said = [text(cell(row, "explanation")) for row in rows]
            shared = set(said[1:]) <= {"", said[0]}
            weighed = [
                Answer(text(row.cell(table.option)), bool(flag(row.cell(table.right))), "" if shared else why)
                for row, why in zip(rows, said, strict=True)
            ]
            question = answers.choice(text(cell(rows[0], "stem")), weighed, out)
            out.add(table.columns.entry(rows[0], replace(question, explanation=said[0] if shared else "")))


def _questions(rows: Sequence[Row], columns: Columns) -> list[list[Row]]:
    """A question's further rows repeat its text and its id, or leave them out."""
    groups: list[list[Row]] = []
    first: list[list[str]] = []
    for row in rows:
        own = [columns.cell(row, name).split() for name in ("stem", "identifier")]
        if groups and all(words in ([], above) for words, above in zip(own, first, strict=True)):
            groups[-1].append(row)
        else:
            first = own
            groups.append([row])
    return groups
