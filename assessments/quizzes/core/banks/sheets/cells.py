"""Reading a table's cell that holds several options, or that names the right ones."""

import json
import re
from string import ascii_uppercase

FROM_ONE, FROM_ZERO, LETTER, TEXT = "from 1", "from 0", "letter", "text"

_FLAGS = dict.fromkeys(("1", "true", "t", "yes", "y", "x", "correct", "right", "✓", "✔", "✅", "wahr", "vrai"), True)
_FLAGS |= dict.fromkeys(("", "0", "false", "f", "no", "n", "incorrect", "wrong", "falsch", "faux"), False)
_QUOTED = r"""("(?:[^"\\]|\\.)*")|'((?:[^'\\]|\\.)*)'"""
_LABEL = re.compile(r"(?:^|(?<=[\s,;|]))\(?([A-Ha-h])[.):]\s+")
_LONGEST = 20_000


def flag(cell: str) -> bool | None:
    """Whether a cell beside an option calls it right."""
    return _FLAGS.get(cell.lower())


def readings(answer: str, options: list[str]) -> dict[str, list[int]]:
    """The options that an answer names, for each way in which it can be read."""
    bare = re.sub(r"(?i)(?:option|choice|answer|opt)[ _]?|[][()'\"*]|\.0\b", "", answer[:500]).strip(" .")
    words = [word for word in re.split(r"[\s,;|&/+.]+", bare.lower()) if word and word != "and"]
    found: dict[str, list[int]] = {}
    if words and all(word.isdecimal() for word in words):
        found = {FROM_ONE: [int(word) - 1 for word in words], FROM_ZERO: [int(word) for word in words]}
    elif words and (all(len(word) == 1 for word in words) or re.fullmatch("[A-H]{2,6}", bare)):
        found = {LETTER: [ord(letter) - 97 for letter in "".join(words)]}
    elif labelled := re.match(r"\(?([A-Ha-h])(?:[.):]| [-–—]) +(.+)", answer):
        index = ord(labelled[1].lower()) - 97
        found = {LETTER: [index]} if _find(labelled[2], options) == index else {}
    if (whole := _find(answer, options)) >= 0:
        found[TEXT] = [whole]
    else:
        found[TEXT] = [_find(part, options) for part in listed(answer)[:100]]
    return {
        way: picks
        for way, picks in found.items()
        if picks and len(set(picks)) == len(picks) and all(0 <= pick < len(options) and options[pick] for pick in picks)
    }


def is_another(answer: str, options: list[str]) -> bool:
    """Whether an answer is a text of its own, and not even a clumsy way to name one of the options."""
    said, texts = answer.casefold(), [option.casefold() for option in options if len(option) > 2]
    echoes = any(text in said or (len(said) > 2 and said in text) for text in texts)
    return not (echoes or readings(answer, options) or re.match(r"\W*(option|choice|[a-h](?! \w)\b)", said))


def listed(cell: str) -> list[str]:
    """Several texts in one cell: as a program prints them, behind letters, or parted by the first of some signs."""
    if cell[:1] + cell[-1:] in ("[]", "{}"):
        return _printed(cell[:_LONGEST])
    before, options = lettered(cell)
    if options and not before:
        return options
    sign = next((sign for sign in "\n|;" if sign in cell), ",")
    return [part.strip() for part in cell.split(sign) if part.strip()]


def lettered(cell: str) -> tuple[str, list[str]]:
    """What stands before "A) … B) …", and the texts behind those letters."""
    marks: list[re.Match[str]] = []
    for mark in _LABEL.finditer(cell[:_LONGEST]):
        if mark[1] in "Aa" and len(marks) < 2:
            marks = [mark]
        elif marks and ord(mark[1]) == ord(marks[-1][1]) + 1:
            marks.append(mark)
    if len(marks) < 2:
        return cell, []
    ends = [*(mark.start() for mark in marks[1:]), len(cell)]
    texts = [cell[mark.end() : end].strip() for mark, end in zip(marks, ends, strict=True)]
    if len({text[-1:] for text in texts[:-1]}) == 1 and texts[0][-1:] in (",", ";", "|"):
        texts[:-1] = [text[:-1].strip() for text in texts[:-1]]
    return cell[: marks[0].start()].strip(), texts


def _printed(cell: str) -> list[str]:
    """A list, a list under "text", records that each have a "text", or texts by their letters."""
    if under := re.search(r"""["']text["']: *(?:array\()?(\[.*?["']\s*\])""", cell, re.DOTALL):
        cell = under[1]
    try:
        texts = [json.loads(double) if double else single for double, single in re.findall(_QUOTED, cell)]
    except ValueError:
        return []
    if not re.match(r"""\[?\s*\{\s*(["'])[^"']*\1\s*:""", cell):
        return texts or listed(cell[1:-1].strip("[]{}"))
    if "text" in texts:
        return [texts[index + 1] for index, text in enumerate(texts[:-1]) if text == "text"]
    by_letter = "".join(texts[::2]).upper() == ascii_uppercase[: len(texts) // 2]
    return texts[1::2] if by_letter else []


def _find(text: str, options: list[str]) -> int:
    if text in options:
        return options.index(text)
    wanted = text.casefold().rstrip(".").split()
    alike = [index for index, option in enumerate(options) if option.casefold().rstrip(".").split() == wanted]
    return alike[0] if len(alike) == 1 else -1
