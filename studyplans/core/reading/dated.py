"""A plan that is written in calendar dates: its first date becomes day 1."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from eightseats.foundation.core.refusal import Refusal
from studyplans.core.reading.labels import LAST_WEEK, MONTH, MONTHS, Label, Unit, without_dates
from studyplans.core.reading.line import Line, Style

LEAST_DATES = 3
ANY_COMMON_YEAR = 2001

_OPENING = r"\W*(?:(?P<week>week (?:of|beginning|starting|commencing)|w/[bc]):? )?(?:[a-z]{3,9},? )??"
_SPELLINGS = tuple(
    re.compile(_OPENING + spelling, re.I)
    for spelling in (
        r"(?P<year>20\d\d)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)\b",
        rf"(?P<month>{MONTH})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?\b(?:,? (?P<year>20\d\d)\b)?",
        rf"(?P<day>\d\d?)(?:st|nd|rd|th)?[ -](?P<month>{MONTH})(?:[ ,-]+(?P<year>20\d\d)\b)?",
    )
)
_DAY_FIRST, _MONTH_FIRST = (
    re.compile(_OPENING + rf"(?P<date>(?P<{first}>\d\d?)[-/.](?P<{second}>\d\d?)[-/.](?P<year>(?:20)?\d\d))\b", re.I)
    for first, second in (("day", "month"), ("month", "day"))
)

Found = dict[int, re.Match[str]]  # by the index of the line


def with_dates_as_days(lines: Sequence[Line]) -> list[Line]:
    """The lines, with a label on those that open with a date. Nothing, if there are too few of them."""
    found = _opening_dates(lines, *_SPELLINGS)
    found = found if _are_enough(found) else _numeric_dates(lines)
    if not _are_enough(found):
        return []
    dates: dict[int, date] = {}
    for index, match in found.items():
        dates[index] = _date(match, next(reversed(dates.values()), None), lines[index].number)
    # Rows may be in any order. Among other lines, an earlier date than the first is only a mention.
    rows = [index for index in dates if lines[index].style is Style.ROW]
    start, result = min(dates[index] for index in rows or [min(dates)]), list(lines)
    for place, index in zip(rows, sorted(rows, key=dates.__getitem__), strict=True):
        result[place] = _labelled(lines[index], found[index], (dates[index] - start).days)
    for index in dates.keys() - rows:
        result[index] = _labelled(lines[index], found[index], (dates[index] - start).days)
    return result


def _labelled(line: Line, match: re.Match[str], days: int) -> Line:
    if not 0 <= days < 7 * LAST_WEEK:
        return line
    unit, number = (Unit.WEEK, round(days / 7) + 1) if match["week"] else (Unit.DAY, days + 1)
    rest = without_dates(re.sub(r"^[-–]\d\d?\b|^[ T]\d\d:\d\d:\d\d\S*", "", line.text[match.end() :]))
    return replace(line, label=Label(unit, number, number, rest))


def _opening_dates(lines: Sequence[Line], *spellings: re.Pattern[str]) -> Found:
    matches = (next(filter(None, (each.match(line.text) for each in spellings)), None) for line in lines)
    return {index: match for index, match in enumerate(matches) if match}


def _are_enough(found: Found) -> bool:
    return len(found) + any(match["week"] for match in found.values()) >= LEAST_DATES


def _numeric_dates(lines: Sequence[Line]) -> Found:
    """A date such as 25/03/2027 shows which comes first in all of them."""
    readings = [_opening_dates(lines, spelling) for spelling in (_DAY_FIRST, _MONTH_FIRST)]
    possible = [found for found in readings if all(int(match["month"]) <= 12 for match in found.values())]
    if len(possible) == 2 and _are_enough(possible[0]):
        index, match = next(iter(possible[0].items()))
        raise Refusal(
            f"the plan has no weeks or days, and a date such as {match['date']} can be read in two ways; "
            "write dates like 2027-03-01",
            where=f"line {lines[index].number}",
        )
    return (possible or readings)[0]


def _date(match: re.Match[str], before: date | None, line: int) -> date:
    month = int(match["month"]) if match["month"].isdigit() else MONTHS.index(match["month"][:3].lower()) + 1
    day = int(match["day"])
    year = before.year + (month < before.month - 6) if before else ANY_COMMON_YEAR
    if (month, day) == (2, 29) and not match["year"]:
        day = 28
    try:
        return date(2000 + int(match["year"]) % 100 if match["year"] else year, month, day)
    except ValueError:
        raise Refusal(f"{match[0].strip()!r} is not a date; correct it", where=f"line {line}") from None
