"""Writing questions as CSV and as GIFT. Both read back as the same questions."""

import json
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from tempfile import TemporaryFile
from typing import IO

from assessments.quizzes.core.banks.bank import OBJECTIVE_TAG, Entry, Unusable
from assessments.quizzes.core.banks.gift import CASE_TAG, ORDERING_TAG
from assessments.quizzes.core.listing import Skipped
from assessments.quizzes.core.question import Kind, Pair, Question
from eightseats.foundation.core.spreadsheet import csv_lines

_FIRST_COLUMNS = ["id", "name", "category", "type", "question"]
_LAST_COLUMNS = ["tolerance", "case sensitive", "explanation", "source", "objectives", "tags", "text format"]


def write_csv(entries: Iterable[Entry], file: IO[bytes]) -> list[Skipped]:
    """The header depends on every row, so the rows wait on disk."""
    used: set[str] = set()
    with TemporaryFile("w+") as waiting:
        for cells in map(_cells, entries):
            used.update(cells)
            print(json.dumps(cells), file=waiting)
        most = sum(name.startswith("option ") for name in used)
        numbered = [f"{family} {number}" for number in range(1, most + 1) for family in ("option", "why", "match")]
        header = [*_FIRST_COLUMNS, *filter(used.__contains__, numbered), "answer", *_LAST_COLUMNS]
        waiting.seek(0)
        rows = ([cells.get(name, "") for name in header] for cells in map(json.loads, waiting))
        file.writelines(line.encode() for line in csv_lines(chain([header], rows)))
    return []


def _cells(entry: Entry) -> dict[str, str]:
    question = entry.question
    key = "; ".join(str(number) for number, choice in enumerate(question.choices, 1) if choice.correct)
    families = {
        "option": [
            *(choice.text for choice in question.choices),
            *(pair.left for pair in question.pairs),
            *question.steps,
            *question.accepted,
        ],
        "why": [choice.why for choice in question.choices],
        "match": [pair.right for pair in question.pairs],
    }
    return {
        "id": entry.identifier,
        "name": entry.name,
        "category": entry.category,
        "type": question.kind.value,
        "question": question.stem,
        **{f"{name} {number}": text for name, texts in families.items() for number, text in enumerate(texts, 1)},
        "answer": repr(question.value) if question.kind is Kind.NUMERIC else key,
        "tolerance": repr(question.tolerance) if question.kind is Kind.NUMERIC else "",
        "case sensitive": "yes" if question.case_sensitive else "",
        "explanation": question.explanation,
        "source": question.source,
        "objectives": "; ".join(entry.objectives),
        "tags": "; ".join(entry.tags),
        "text format": "markdown",
    }


def write_gift(entries: Iterable[Entry], file: IO[bytes]) -> list[Skipped]:
    """Returns the questions that GIFT can't hold, which comments at the file's end name too."""
    left_out, category = [], ""
    for position, entry in enumerate(entries, 1):
        try:
            block = _block(entry)
        except Unusable as fault:
            left_out.append(Skipped(entry.where or f"question {position}", str(fault)))
            continue
        if entry.category != category:
            category = entry.category
            block = f"$CATEGORY: {_on_one_line(category) or 'top'}\n\n{block}"
        file.write(f"{block}\n\n".encode())
    file.writelines(f"// Left out: {each.where}: {each.reason}\n".encode() for each in left_out)
    return left_out


WRITERS = {"csv": write_csv, "gift": write_gift}


def shares(count: int) -> list[str]:
    """Percentages for that many right choices. Moodle takes only those on its list, and they must total 100."""
    if count <= 10:
        return [f"{100 / count:.5f}".rstrip("0").rstrip(".")] * count
    if count <= 20:
        return ["10"] * (20 - count) + ["5"] * (2 * count - 20)
    raise Unusable("Moodle has no percentage for more than 20 right choices")


def _block(entry: Entry) -> str:
    question = entry.question
    tags = [*(OBJECTIVE_TAG + code for code in entry.objectives), *entry.tags]
    tags += [ORDERING_TAG] * (question.kind is Kind.ORDERING) + [CASE_TAG] * question.case_sensitive
    labels = [("id", entry.identifier)] * bool(entry.identifier) + [("tag", tag) for tag in tags]
    lines = []
    if labels:
        lines.append(
            "// " + " ".join(f"[{kind}:" + _on_one_line(text).replace("]", "\\]") + "]" for kind, text in labels)
        )
    if question.source:
        lines.append(f"// source: {_on_one_line(question.source)}")
    name = f"::{_escape(entry.name)}::" if entry.name else ""
    lines += [f"{name}[markdown]{_escape(question.stem)}{{", *(f"\t{line}" for line in _answers(question))]
    if question.explanation:
        lines.append(f"\t####{_text(question.explanation)}")
    return "\n".join([*lines, "}"])


def _answers(question: Question) -> list[str]:
    if question.kind is Kind.NUMERIC:
        return [f"#{question.value!r}:{question.tolerance!r}"]
    if question.kind is Kind.SHORT:
        _refuse_arrows(question.accepted)
        return ["=%100%" + _text(answer.replace("*", "\\*"), "plain") for answer in question.accepted]
    if question.kind in (Kind.MATCHING, Kind.ORDERING):
        pairs = question.pairs or [Pair(step, str(rank)) for rank, step in enumerate(question.steps, 1)]
        _refuse_arrows([pair.left for pair in pairs])
        return [f"={_text(pair.left)} -> {_escape(pair.right)}" for pair in pairs]
    choices = question.choices
    if question.kind is Kind.TRUE_FALSE and [choice.text for choice in choices] == ["True", "False"]:
        wrong, right = sorted(choices, key=lambda choice: choice.correct)
        return [f"{right.text.upper()}#{_text(wrong.why)}#{_text(right.why)}".removesuffix("##")]
    if question.kind is Kind.MULTIPLE:
        weights = iter(shares(sum(choice.correct for choice in choices)))
        signs = [f"~%{next(weights) if choice.correct else -100}%" for choice in choices]
    else:
        signs = ["=" if choice.correct else "~" for choice in choices]
    return [
        sign + _text(choice.text) + (f"#{_text(choice.why)}" if choice.why else "")
        for sign, choice in zip(signs, choices, strict=True)
    ]


def _refuse_arrows(texts: Sequence[str]) -> None:
    if any("->" in text for text in texts):
        raise Unusable("GIFT has no way to write -> in a typed answer, a prompt or a step")


def _text(text: str, form: str = "markdown") -> str:
    """Naming the format keeps a first % or [ from being read as a weight or a format."""
    return (f"[{form}]" if text.startswith(("%", "[")) else "") + _escape(text)


def _escape(text: str) -> str:
    return re.sub(r"[\\:#={}~]", r"\\\g<0>", text).replace("\r", "").replace("\n", "\\n")


def _on_one_line(text: str) -> str:
    return " ".join(text.split()).replace("\\", "\\\\")
