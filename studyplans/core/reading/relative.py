"""Plans that number nothing: they count down to the exam, or say how long each part takes."""

import re
from collections.abc import Sequence
from dataclasses import replace

from studyplans.core.reading.labels import LAST_WEEK, Label, Unit, without_dates
from studyplans.core.reading.line import Line, Style

LEAST_PARTS = 2

_BEFORE = r"(?:before|out|to go|left|prior|until)(?: (?:to |from )?(?:the |your )?(?:exam|test)(?: day| date)?)?"
_COUNTDOWNS = (
    re.compile(rf"\W*(?P<far>\d\d?)(?: ?(?:[-–]|to) ?(?P<near>\d\d?))? (?P<unit>week|day)s? {_BEFORE}(?! ?\w)", re.I),
    re.compile(r"\W*[TD] ?[-–−] ?(?P<far>\d\d?)(?P<near>)\b(?: ?(?P<unit>week|day)s?)?", re.I),
    re.compile(rf"\W*(?:the |one )?(?P<far>)(?P<near>)(?P<unit>week|day) {_BEFORE}(?! ?\w)", re.I),
)
_LENGTH = re.compile(r"(?:[(\[]|[-–—:,] )(?:~|about )?(?:\d\d?[-–])?(\d\d?) (week|day)s?[)\]]?:?$", re.I)


def with_countdown(lines: Sequence[Line]) -> list[Line]:
    """As in "3 weeks before" and "T-14". Nothing, if too few lines open so."""
    found = {index: match for index, line in enumerate(lines) if (match := _countdown(line.text))}
    in_weeks = {index for index, match in found.items() if (match["unit"] or "").lower() == "week"}
    if len(found) < LEAST_PARTS:
        return []
    furthest = max(int(found[index]["far"] or 1) for index in in_weeks or found)
    result = list(lines)
    for index, match in found.items():
        far = int(match["far"] or 1)
        ends = sorted((far, int(match["near"] or far)), reverse=True)
        unit = Unit.WEEK if index in in_weeks else Unit.DAY
        # Among weeks, the days are those of the last one, which ends with the exam.
        after = 7 if in_weeks and unit is Unit.DAY else furthest + 1
        first, last = (max(1, after - each) for each in ends)
        label = Label(unit, first, last, without_dates(lines[index].text[match.end() :]))
        result[index] = replace(lines[index], label=label)
    return result


def with_lengths(lines: Sequence[Line]) -> list[Line]:
    """As in "Storage (2 weeks)": each such part follows the one before. The plan's title gives their total."""
    found = {index: match for index, line in enumerate(lines) if (match := _LENGTH.search(line.text[-40:]))}
    if lines and lines[0].style is not Style.ITEM and len({(lines[i].style, lines[i].depth) for i in found}) > 1:
        found.pop(0, None)
    if len(found) < LEAST_PARTS:
        return []
    unit = Unit.WEEK if all(match[2].lower() == "week" for match in found.values()) else Unit.DAY
    result, last = list(lines), 0
    for index, match in found.items():
        length = max(1, int(match[1])) * (7 if unit is Unit.DAY and match[2].lower() == "week" else 1)
        if last + length > LAST_WEEK * (7 if unit is Unit.DAY else 1):
            return []
        title = lines[index].text.removesuffix(match[0]).strip()
        result[index], last = replace(lines[index], label=Label(unit, last + 1, last + length, title)), last + length
    return result


def _countdown(text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.match(text) for pattern in _COUNTDOWNS)), None)
