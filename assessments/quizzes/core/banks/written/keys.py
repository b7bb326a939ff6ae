"""An answer key that stands apart from its questions, as a list, a table or a section for each."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from assessments.quizzes.core.banks.written.drafts import Draft
from assessments.quizzes.core.banks.written.lines import Line, Role

_TITLE = re.compile(r"\b(?:answers|solutions|(?:answer|solution|quiz) (?:key|sheet)|^key$)\b", re.IGNORECASE)
_VERDICT = r"(?:[A-Ha-h](?: ?(?:,|&|and|/) ?[A-Ha-h]\b)*|[A-H]{2,5}|[Tt]rue|[Ff]alse|T|F)"
_PAIR = re.compile(rf"(?<![\w.])Q?(\d{{1,6}}) ?(?:[.):=–—→-]|->)? {{0,3}}\(?({_VERDICT})\b\)?")
_OPENS_WITH_VERDICT = re.compile(
    rf"[\W_]*(?:(?i:correct |answer)s?\W*)*{_VERDICT}(?:[*_`]*$|[*_`]*[).:]|[*`]*\s+[-–—(])"
)
_NUMBER_CELL = re.compile(r"(?:Q|Question )?(\d{1,6}(?:\.\d{1,3})?)\.?", re.IGNORECASE)
_BULLETED = re.compile(r"[-*+] +\**(\d{1,6})\**[.):]\**\s*(.*)")
_NUMBERED_ANSWER = re.compile(r"\W{0,8}(?:answer|solution|A(?=\d)) ?(\d{1,6})\b[*:.) ]*(.*)", re.IGNORECASE)
_ENTRIES = (Role.QUESTION, Role.NUMBERED)
_AHEAD = 12

Key = list[tuple[str, list[Line]]]


def opens_key(lines: Sequence[Line], index: int, *, several_wait: bool) -> bool:
    """Beneath one question, "Answers" is its own. It is a key if numbered entries follow."""
    line = lines[index]
    if line.role not in (Role.HEADING, Role.ANSWER, Role.TEXT, Role.FACT, Role.EXPLANATION) or len(line.raw) > 2000:
        return False
    if line.role is Role.ANSWER and _compact(line):
        return several_wait and line.label.endswith("s")
    title = line.label if line.role is Role.ANSWER and not line.text else line.text.strip("*_: ")
    if len(title.split()) > 7 or title.endswith(("?", ".")) or not _TITLE.search(title):
        return False
    ahead = _ahead(lines, index)
    if any(map(_is_plainly_an_entry, ahead[:5])):
        return several_wait or bool(line.level) or "key" in title.lower()
    named = bool(re.match(r"\W*(\w+ )?(answers?|solutions)\b", title, re.IGNORECASE)) and line.role is not Role.TEXT
    return (
        several_wait
        and (named or "key" in title.lower())
        and any(one.role in _ENTRIES or "|" in one.raw for one in ahead)
    )


def key_end(lines: Sequence[Line], start: int, numbers: Collection[str], *, folded: bool) -> int:
    """Where its fold or section ends, or a question stands that it can't be answering."""
    level = lines[start].level or 6
    for index in range(start + 1, len(lines)):
        line = _as_entry(lines[index])
        if folded and line.role is Role.UNFOLD:
            return index
        if line.role not in (Role.HEADING, *_ENTRIES) or (folded and line.role is Role.HEADING):
            continue
        ahead = _ahead(lines, index)
        if line.role is Role.HEADING:
            goes_on = any(_is_plainly_an_entry(one) or one.role is Role.ANSWER for one in ahead[:3])
            if line.level <= level and not goes_on and not _TITLE.search(line.text):
                return index
        elif line.label.lstrip("0") not in numbers and sum(one.role is Role.OPTION for one in ahead[:4]) > 1:
            return index
    return len(lines)


def apply_key(lines: Sequence[Line], waiting: Sequence[Draft]) -> None:
    """`lines` starts with the key's title. Where numbers restart, a number's entries go to its questions in order."""
    entries: dict[str, list[list[Line]]] = {}
    for number, answer in _entries([_as_entry(line) for line in lines]):
        entries.setdefault(number.lstrip("0"), []).append(answer)
    drafts: dict[str, list[Draft]] = {}
    for draft in waiting:
        drafts.setdefault(draft.number, []).append(draft)
    for number, answers in entries.items():
        alike = drafts.get(number, [])
        real = [draft for draft in alike if draft.is_question]
        asking = [draft for draft in alike if draft.is_question or draft.asks]
        plain = [answer for answer in answers if _OPENS_WITH_VERDICT.match(answer[0].text)]
        fitting = [
            (one, other) for one in (real, asking, alike) for other in (answers, plain) if len(one) == len(other) > 0
        ]
        if not fitting:
            for draft in real:
                draft.fault = f"the number {number} repeats, and the key doesn't show which answer is this question's"
            continue
        for draft, answer in zip(*fitting[0], strict=True):
            draft.answer, draft.answered = answer, True


def _ahead(lines: Sequence[Line], index: int) -> list[Line]:
    return [_as_entry(line) for line in lines[index + 1 : index + _AHEAD] if line.role is not Role.EMPTY]


def _as_entry(line: Line) -> Line:
    """In a key, "Answer 3" heads an entry just as "Question 3" does."""
    found = None if line.role is Role.CODE else _NUMBERED_ANSWER.match(line.raw)
    return replace(line, role=Role.QUESTION, label=found[1], text=found[2]) if found else line


def _is_plainly_an_entry(line: Line) -> bool:
    if line.role in _ENTRIES and _OPENS_WITH_VERDICT.match(line.text):
        return True
    return bool(_compact(line) or ("|" in line.raw and _PAIR.search(line.raw.replace("*", "").replace(" | ", " "))))


def _compact(line: Line) -> list[tuple[str, str]]:
    """A line such as "1. B  2. D" or "1-B, 2-D"."""
    text = (line.text if line.role is Role.ANSWER else line.raw).replace("*", "").replace("`", "")
    return _PAIR.findall(text) if not re.search(r"\w", _PAIR.sub("", text)) else []


def _entries(lines: Sequence[Line]) -> Key:
    """Where entries are headed "Question 3", a plain number belongs to a list in an explanation."""
    headed = any(line.role is Role.QUESTION or (line.role is Role.NUMBERED and line.level) for line in lines[1:])
    key: Key = []
    above: list[str] = []
    header: list[str] = []
    last = 0
    for line in lines:
        if line.raw.count("|") > 1 and line.role is not Role.CODE and not (headed and key):
            cells = [cell.strip(" *`") for cell in line.raw.strip().strip("|").split("|")]
            found = list(_row(cells, above, header))
            header = header if found or not any(map(str.isalpha, line.raw)) else cells
            above = cells if re.search(r"\w", line.raw) else above
            key += [(number, _answer(line, *texts)) for number, *texts in found]
        elif len(pairs := _compact(line)) > 1 or (pairs and line.role not in _ENTRIES):
            key += [(number, _answer(line, verdict)) for number, verdict in pairs]
        elif bulleted := not headed and _BULLETED.match(line.raw):
            key.append((bulleted[1], _answer(line, bulleted[2])))
        elif line.label and _heads_an_entry(line, headed, last):
            last = int(float(line.label))
            key.append((line.label, [replace(line, role=Role.TEXT, raw=line.text)]))
        elif key and line.role is not Role.HEADING:
            key[-1][1].append(line)
    return key


def _heads_an_entry(line: Line, headed: bool, last: int) -> bool:
    if line.role is not Role.NUMBERED or line.level:
        return line.role in _ENTRIES
    plainly = bool(_OPENS_WITH_VERDICT.match(line.text))
    return not headed and (plainly or (line.indent < 3 and (not last or int(line.label) == last + 1)))


def _row(cells: list[str], above: list[str], header: list[str]) -> Iterator[tuple[str, str, str]]:
    """The numbers run across the row above, or each stands before its answer, in one or several pairs of columns."""
    if len(above) == len(cells) > 2 and all(map(_NUMBER_CELL.fullmatch, above[1:])) and not cells[1].isdecimal():
        for top, cell in zip(above, cells, strict=True):
            if number := _NUMBER_CELL.fullmatch(top):
                yield number[1], cell, ""
        return
    columns = [index for index, name in enumerate(header) if re.search("(?i)answer|correct|key|^ans", name)] or [1]
    starts = [0, *(column - 1 for column in columns[1:])]
    for start, column in zip(starts, columns, strict=True):
        if 0 < column < len(cells) and (number := _NUMBER_CELL.fullmatch(cells[start])):
            yield number[1], cells[column], " ".join(cells[column + 1 :]) if len(columns) == 1 else ""


def _answer(line: Line, verdict: str, why: str = "") -> list[Line]:
    return [Line(line.number, Role.ANSWER, verdict, verdict), Line(line.number, Role.EXPLANATION, why, why)]
