"""Options that have no letter of the usual kind, and so were taken for the end of the question's text."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assessments.quizzes.core.banks.written.drafts import Option
from assessments.quizzes.core.banks.written.lines import Line, Role, with_tick
from assessments.quizzes.core.banks.written.verdicts import words

_FORMS = [
    re.compile(form)
    for form in (
        r"(?:[-*+•] +)?\**(?:Option|Choice) (?P<label>\d)[.:)*]+ +(?P<text>.*)",
        r"(?:[-*+•]|\d{1,2}[.)]) +(?P<text>.*)",
        r"\(?(?P<label>[ivx]{1,4}|[IVX]{1,4})[.)] +(?P<text>.*)",
        r"\((?P<label>\d)\) +(?P<text>.*)",
        r"\| *\**(?P<label>[A-Ha-h])[.)]?\** *\|(?P<text>[^|]*)\|",
        r"<li>(?P<text>.*)</li>",
    )
]
_BARE = re.compile(r"(?P<text>.*[^?:])")
_FRAME = re.compile(r"</?[ou]l\b[^<>]*>|\|[-:| ]+\||\|\W*(?:option|choice|letter)?\W*\|[^|]*\|", re.IGNORECASE)


def listed_at_end(stem: Sequence[Line], answer: str) -> tuple[list[Option], int]:
    """The list that ends the stem, and how many lines come before it. Whether it holds options, the key decides."""
    filled = [index for index, line in enumerate(stem) if line.role not in (Role.EMPTY, Role.RULE)]
    for form in (*_FORMS, _BARE):
        options: list[Option] = []
        start = len(stem)
        for index in reversed(filled):
            line = stem[index]
            item = form.fullmatch(line.raw.strip())
            if line.role is Role.CODE or not (item or _FRAME.fullmatch(line.raw.strip())):
                break
            if item:
                label = item.groupdict().get("label", "")
                options.append(Option(with_tick(replace(line, text=item["text"].strip(), label=label))))
            start = index
        # Bare lines may as well be prose, so only an answer that repeats one makes them options.
        if len(options) > 1 and (form is not _BARE or words(answer) in {words(one.line.text) for one in options}):
            return _without_letters(options[::-1]), start
    return [], len(stem)


def _without_letters(options: list[Option]) -> list[Option]:
    """Letters with no sign after them count only if they run A, B, C."""
    if not all(one.line.text.startswith(f"{chr(65 + index)} ") for index, one in enumerate(options)):
        return options
    return [Option(replace(one.line, text=one.line.text[2:].strip())) for one in options]
