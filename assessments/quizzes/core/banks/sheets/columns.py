"""The columns of a table that has a question on each row."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from assessments.quizzes.core.banks.bank import Entry
from assessments.quizzes.core.question import Question
from eightseats.foundation.core.spreadsheet import unguarded
from eightseats.foundation.core.tables import HEADER_WITHIN_ROWS, Row, header_key

# An earlier spelling wins, so that "Question text" is the stem beside a "Question" that numbers the rows.
_NAMES = {
    "stem": "question(text|stem|body|content|statement|en)|stem|questions?|prompt|ques|problem|frage|pregunta|pergunta"
    "|domanda|cauhoi|soal|题目|問題|вопрос|mcq|questiontitle"
    "|(htmlofthe|exam|quiz|test|english)question(text)?|content|statement|text|titletext|title|q",
    "answer": "(correct|right)(answer|ans|option|opt|choice)?s?(letter|index|indices|number|no|key|id)s?"
    "|(correct|right)(answer|ans|option|opt|choice)s?|answer(key|letter|index|idx|number|no)|correct|answers?|ans|key"
    "|(correct)?answertext|solution|cop|(richtige)?antwort|respuesta(correcta)?|resposta(correta)?|risposta(corretta)?"
    "|(bonne)?reponse(correcte)?|đapan(đung)?|jawaban|答案|(правильныи)?ответ|answered|label",
    "options": "(answer|possible)?(options|choices)|(possible)?answers",
    "wrong": "(incorrect|wrong)(answer|option|choice)s|distractors",
    "type": "(question|item|q)?type|kind",
    "explanation": "(overall|general|answer)?(explanation|explaination|rationale|feedback)s?|reason|why|exp|solution"
    "|.*explanation.*",
    "source": "sources?|references?",
    "category": "category|domain|topic|section|subject|chapter|module|knowledgearea",
    "objectives": "(exam)?objectives?(codes?|ids?)?",
    "tags": "tags?|keywords",
    "identifier": "(question|item|q)?id|idnumber",
    "name": "(question)?(name|title)",
    "tolerance": "tolerance|margin",
    "case": "casesensitive",
    "format": "textformat",
    "image": "(question)?image(url|link)?",
}
_LABEL = r"([a-z]|\d{1,3}|one|two|three|four|five|six)"
_NUMBERED = {
    "keys": f"(?:is)?(?:correct|right)(?:answer|option|choice)?{_LABEL}"
    f"|(?:answer|option|choice){_LABEL}(?:is)?(?:correct|right)",
    "options": f"(?:answeroption|answerchoice|option|choice|answer|alternative|response|opcion|antwort|ans|opt|op)"
    rf"{_LABEL}(?:text)?|([a-j]|\d)|a(\d)",
    "whys": f"(?:explanation|feedback|rationale|why){_LABEL}|(?:option|choice){_LABEL}(?:explanation|feedback)",
    "matches": f"match{_LABEL}",
    "wrongs": f"(?:(?:incorrect|wrong|false)(?:answer|option|choice)?|distractor){_LABEL}",
}
_PLURALS = re.compile(".*(options|answers|choices|explanations|distractors|responses|rights|corrects)")
_REPEATED = {"options": ("option", "choice", "answer"), "keys": ("correct", "iscorrect"), "whys": ("feedback",)}


@dataclass(frozen=True)
class Columns:
    """`numbered` gives, for each family such as the options, the position of each of its labels.

    The `keys` each name a right option, or say of one option whether it is right.
    """

    header: Row | None
    named: Mapping[str, int]
    numbered: Mapping[str, Mapping[str, int]]

    def cell(self, row: Row, name: str) -> str:
        return unguarded(row.cell(self.named.get(name)))

    def family(self, row: Row, name: str) -> dict[str, str]:
        return {label: unguarded(row.cell(position)) for label, position in self.numbered[name].items()}

    def entry(self, row: Row, question: Question) -> Entry:
        return Entry(
            question,
            category=self.cell(row, "category"),
            name=self.cell(row, "name"),
            identifier=self.cell(row, "identifier"),
            objectives=_words(self.cell(row, "objectives")),
            tags=_words(self.cell(row, "tags")),
        )


def find_columns(rows: Sequence[Row]) -> Columns | None:
    for row in rows[:HEADER_WITHIN_ROWS]:
        if len(row.cells) < 2:
            continue
        columns = columns_of(row)
        # A practice test's key may be a table of "Question" and "Answer" too, with a bar at each end.
        answered = "answer" in columns.named and (
            row.cells[0] or row.cells[-1] or row is rows[0] or "options" in columns.named
        )
        if "stem" in columns.named and (answered or (len(columns.numbered["options"]) > 1 and not _is_ruler(row))):
            return columns
    return None


def guess_columns(rows: Sequence[Row]) -> Columns | None:
    """With no header, the last cell must name one of the options on nearly every row."""
    sample = rows[:50]
    width = len(sample[0].cells) if sample else 0
    if not 4 <= width <= 9 or len(sample) < 2:
        return None
    first = int(all(row.cells[0].isdecimal() for row in sample[1:]))
    labels = "abcdefgh"[: width - first - 2]
    keys = {*labels, *labels.upper(), *map(str, range(len(labels) + 1))}
    fitting = [
        row for row in sample if len(row.cells) == width and row.cells[-1] in {*keys, *row.cells[first + 1 : -1]} - {""}
    ]
    if len(fitting) < 0.8 * len(sample):
        return None
    options = {label: position for position, label in enumerate(labels, first + 1)}
    return Columns(
        None, {"stem": first, "answer": width - 1}, {family: {} for family in _NUMBERED} | {"options": options}
    )


def _is_ruler(row: Row) -> bool:
    """The head of a key that runs across: "Question", 1, 2, 3."""
    return not row.cells[0] and sum(cell.isdecimal() for cell in row.cells) > 1


def columns_of(header: Row) -> Columns:
    free = {
        position: header_key(re.split(r"[(\[\n]| - ", cell[:200])[0])
        for position, cell in enumerate(header.cells[:500])
    }
    numbered: dict[str, dict[str, int]] = {family: {} for family in _NUMBERED}
    # A key that is set in several columns repeats "Question" as well as "Answer".
    for family, names in _REPEATED.items() if len(_at(free, "q|question")) < 2 else ():
        if len(positions := max((_at(free, name) for name in names), key=len)) > 1:
            numbered[family] = {str(number): position for number, position in enumerate(positions, 1)}
            free = {position: key for position, key in free.items() if position not in positions}
    # Beside options that are called otherwise, "Answer 1" and "Answer 2" give the key.
    answers = _at(free, r"answer\d")
    if 0 < len(answers) < len(_at(free, _NUMBERED["options"])) - 1:
        free |= {position: f"correct{free[position]}" for position in answers}
    for family, pattern in _NUMBERED.items():
        for position, key in list(free.items()):
            if not _PLURALS.fullmatch(key) and (found := re.fullmatch(pattern, key)):
                label = found[found.lastindex or 0]
                numbered[family][label if label not in numbered[family] else f"{position}."] = position
                del free[position]
    named = {}
    for name, spellings in _NAMES.items():
        # Split at the bars that stand outside brackets.
        for spelling in re.split(r"\|(?![^(]*\))", spellings):
            if positions := _at(free, spelling):
                named[name] = positions[0]
                del free[positions[0]]
                break
    return Columns(header, named, numbered)


def _at(keys: Mapping[int, str], pattern: str) -> list[int]:
    return [position for position, key in keys.items() if re.fullmatch(pattern, key)]


def _words(cell: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in re.split("[;\n]" if ";" in cell else "[,\n]", cell) if word.strip())
