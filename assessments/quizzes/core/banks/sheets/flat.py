"""Reading a table that has a question on each row."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from assessments.quizzes.core.banks import answers
from assessments.quizzes.core.banks.answers import Answer
from assessments.quizzes.core.banks.bank import Collector, Unusable, check_count, check_options
from assessments.quizzes.core.banks.sheets.cells import (
    FROM_ONE,
    FROM_ZERO,
    TEXT,
    flag,
    is_another,
    lettered,
    listed,
    readings,
)
from assessments.quizzes.core.banks.sheets.columns import Columns
from assessments.quizzes.core.banks.texts import Texts
from assessments.quizzes.core.question import Kind, Pair, Question
from eightseats.foundation.core.tables import Row, header_key

_KINDS = {
    Kind.MULTIPLE: "multiple|multi(ple)?(select|response|answer|correct).*|mr|ma|ms|msq|checkbox(es)?",
    Kind.SINGLE: "single.*",
    Kind.TRUE_FALSE: "true(or)?false|tf|boolean",
    Kind.SHORT: "short.*|sa|fill.*|fib|ti|typein",
    Kind.NUMERIC: "num(eric|erical|ber)?",
    Kind.MATCHING: "match(ing)?|mg",
    Kind.ORDERING: "order(ing)?|seq(uence)?",
}
_STARRED = re.compile(r"\*[^*]+|[^*]+\*")
_LONGEST_TYPED = 8
_ROWS_SAMPLED = 2000


def read_flat(rows: Sequence[Row], columns: Columns, out: Collector, sheet: str, *, from_text: bool) -> None:
    header = columns.header
    body = [row for row in rows if not header or (row.number > header.number and row.cells != header.cells)]
    # A template numbers its empty rows.
    body = [row for row in body if any(cell.strip("-:") for cell in row.cells[row.cells[0].isdecimal() :])]
    check_count(len(body))
    table = _Table(body, columns, out)
    for row in body:
        with out.at(sheet + row.where):
            if from_text and any(row.cells[len((header or body[0]).cells) :]):
                raise Unusable("the row has more cells than the header; put quotes around a cell with a separator")
            out.add(columns.entry(row, table.question(row)))
            if columns.named.get("objectives") in row.numeric:
                out.warn(sheet + row.where, "the objective is stored as a number, so 2.10 would read as 2.1")


class _Table:
    def __init__(self, rows: Sequence[Row], columns: Columns, out: Collector) -> None:
        self._columns = columns
        self._out = out
        self._texts = Texts(out)
        self._title = columns.header.cell(columns.named.get("answer")).lower() if columns.header else ""
        keyed = [(self._answer(row), self._options(row)) for row in rows[:_ROWS_SAMPLED]]
        choices = [(answer, options) for answer, options in keyed if answer and options]
        # An answer of 2 may be a position or a text. The whole column shows which.
        self._fits = Counter(way for answer, options in choices for way in readings(answer, options))
        # The answer's cell may hold the right option itself, with only the wrong ones in the others.
        from_second = next(iter(columns.numbered["options"]), "") in ("2", "b")
        strays = sum(is_another(answer, options) for answer, options in choices)
        self._apart = not self._fits[TEXT] and strays > (0 if from_second else max(1, len(choices) / 2))
        self._only_bits = {answer for answer, options in keyed if not options} == {"0", "1"}

    def question(self, row: Row) -> Question:
        cell = self._columns.cell
        stem = self._text(row, self._inline(row)[0])
        if re.search(r"\.(png|jpe?g|gif|webp|svg)$|^https?://", image := cell(row, "image"), re.IGNORECASE):
            stem += "\n\n" + self._texts.markdown(f"![]({image.replace(' ', '%20')})")
        question = self._by_kind(row, stem)
        return replace(question, explanation=self._text(row, cell(row, "explanation")), source=cell(row, "source"))

    def _text(self, row: Row, text: str) -> str:
        return self._texts.markdown(text) if self._is_markdown(row) else self._texts.unmarked(text)

    def _is_markdown(self, row: Row) -> bool:
        return self._columns.cell(row, "format").lower() == "markdown"

    def _answer(self, row: Row) -> str:
        columns = self._columns
        keys = list(columns.family(row, "keys").values())
        if 1 < len(keys) == len(columns.numbered["options"]) and None not in map(flag, keys):
            return ",".join(chr(65 + index) for index, cell in enumerate(keys) if flag(cell))
        if columns.header and (position := columns.named.get("answer")) is not None:
            # Further right options may run on under an empty heading.
            beyond = zip(columns.header.cells[position + 1 :], row.cells[position + 1 :], strict=False)
            keys += [cell for _, cell in takewhile(lambda each: not each[0] and len(each[1]) < 2, beyond)]
        return "\n".join(filter(None, [columns.cell(row, "answer"), *keys]))

    def _inline(self, row: Row) -> tuple[str, list[str]]:
        """The question, and the options that its cell holds where the table has no column for them."""
        stem = self._columns.cell(row, "stem")
        if self._columns.numbered["options"] or self._columns.cell(row, "options") or self._is_markdown(row):
            return stem, []
        before, options = lettered(stem)
        return (before, options) if before and options and readings(self._answer(row), options) else (stem, [])

    def _options(self, row: Row) -> list[str]:
        options = list(self._columns.family(row, "options").values())
        options = options or listed(self._columns.cell(row, "options")) or self._inline(row)[1]
        while options and not options[-1]:
            options.pop()
        labelled = [
            re.match(rf"\(?{chr(97 + index % 26)}[.):] +(.+)", one, re.I | re.S) for index, one in enumerate(options)
        ]
        return [one[1] for one in labelled if one] if all(labelled) and not self._is_markdown(row) else options

    def _by_kind(self, row: Row, stem: str) -> Question:
        cell, options, answer = self._columns.cell, self._options(row), self._answer(row)
        check_options(len(options))
        named = header_key(cell(row, "type"))
        if re.match("essay|open|long|written", named):
            raise Unusable(answers.ESSAY)
        kind = next((kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, named)), None)
        wrong = [*filter(None, self._columns.family(row, "wrongs").values()), *listed(cell(row, "wrong"))]
        if self._apart and options and kind in (None, Kind.SINGLE):
            self._out.note("the answer is none of the options, so it is taken as the right one beside them")
            wrong = [*filter(None, options)]
        if wrong:
            weighed = [
                Answer(self._text(row, answer), 1),
                *(Answer(self._text(row, one), 0) for one in wrong),
            ]
            return answers.choice(stem, weighed, self._out)
        if kind is Kind.MATCHING:
            return self._matching(row, stem)
        if kind is Kind.ORDERING:
            order = self._key(row, options) if answer else range(len(options))
            if len(order) != len(options):
                raise Unusable("its answer doesn't put every step in order")
            return Question(kind, stem, steps=tuple(self._text(row, options[index]) for index in order))
        if kind in (Kind.SHORT, Kind.NUMERIC) or not options:
            return self._typed(row, stem, kind, options)
        right = [] if answer else [index for index, text in enumerate(options) if _STARRED.fullmatch(text)]
        options = [text.strip("* ") if index in right else text for index, text in enumerate(options)]
        right = right or self._key(row, options)
        whys = self._columns.family(row, "whys")
        labels = list(self._columns.numbered["options"]) or [str(index + 1) for index in range(len(options))]
        weighed = [
            Answer(self._text(row, text), index in right, self._text(row, whys.get(labels[index], "")))
            for index, text in enumerate(options)
        ]
        return answers.choice(stem, weighed, self._out, several=kind is Kind.MULTIPLE or None)

    def _matching(self, row: Row, stem: str) -> Question:
        matches = self._columns.family(row, "matches")
        sides = [(text, matches.get(label, "")) for label, text in self._columns.family(row, "options").items()]
        if not matches:
            sides = [(left, right) for left, right, *_ in (re.split(r" ?\| ?| -> | = |$", text) for text, _ in sides)]
        pairs = (Pair(self._text(row, left), self._text(row, right)) for left, right in sides if left or right)
        return Question(Kind.MATCHING, stem, pairs=tuple(pairs))

    def _typed(self, row: Row, stem: str, kind: Kind | None, options: list[str]) -> Question:
        cell = self._columns.cell
        answer = self._answer(row)
        said = answers.truth(answer)
        if kind is Kind.TRUE_FALSE and said is None and answer:
            said = flag(answer)
        if kind is None and self._only_bits:
            raise Unusable('its answer may be a number, or true or false; say which in a column "type"')
        if kind is None and cell(row, "options"):
            raise Unusable("its options can't be told apart; put a | between them")
        if said is not None and kind in (None, Kind.TRUE_FALSE):
            return answers.true_false(stem, said)
        if kind not in (None, Kind.SHORT, Kind.NUMERIC) or (kind is None and re.fullmatch("[A-Ea-e]", answer)):
            raise Unusable('it has no options; give them in the columns "option 1", "option 2" and so on')
        if kind is Kind.NUMERIC or (kind is None and answers.is_number(answer)):
            return answers.numeric(
                stem, [(answers.number(answer), answers.number(cell(row, "tolerance") or "0"))], self._out
            )
        if kind is None and len(answer.split()) > _LONGEST_TYPED:
            raise Unusable(f"its answer is too long to be typed exactly, and {answers.ESSAY}")
        sensitive = cell(row, "case").lower() in ("yes", "y", "true", "1")
        return Question(Kind.SHORT, stem, accepted=tuple(filter(None, [answer, *options])), case_sensitive=sensitive)

    def _key(self, row: Row, options: list[str]) -> list[int]:
        answer = self._answer(row)
        if not answer:
            raise Unusable("no choice is marked as right")
        if answer.upper() in ("T", "F") and set(said := [answers.truth(text) for text in options]) == {True, False}:
            return [said.index(answer.upper() == "T")]
        found = readings(answer, options)
        if self._is_markdown(row) and FROM_ONE in found:
            return found[FROM_ONE]
        zero = self._fits[FROM_ZERO] > self._fits[FROM_ONE] or "0" in self._title
        found.pop(FROM_ONE if zero else FROM_ZERO, None)
        # In a column of texts, a number that is no option's text is a slip rather than a position.
        counted = FROM_ZERO if zero else FROM_ONE
        if self._fits[TEXT] > self._fits[counted]:
            found.pop(counted, None)
        if not found:
            raise Unusable(f'the answer "{answer[:60]}" names none of its options')
        most = max(self._fits[way] for way in found)
        ways = [way for way in found if self._fits[way] == most]
        if len({tuple(found[way]) for way in ways}) > 1 and not re.search(
            "option|index|number|letter|#|at least", self._title
        ):
            raise Unusable(
                f'the answer "{answer[:60]}" may be an option\'s text or its place; name the column "correct option"'
            )
        if ways[0] == FROM_ONE and self._fits[FROM_ZERO] == most and "index" in self._title:
            self._out.note("the options are counted from 1; if the answers count from 0, write letters instead")
        return found[ways[0]]
