"""Fronts and backs in a text that is no table: labelled lines, a dash between the two, or all on one line."""

import re

from eightseats.foundation.core.rows import Row

_LABEL = re.compile(r"\W{0,4}(?:(q|question|front)|a|answer|back)\**:\** *(.*)", re.IGNORECASE)


def pairs_in(text: str) -> list[Row]:
    """Nothing, unless the whole text is written in one of these ways."""
    if "\t" in text or "{{c" in text:
        return []
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    lines = [(number, line) for number, line in lines if not line.startswith("#")]
    if len(lines) == 1 and (parts := lines[0][1].rstrip(";").split(";"))[2:] and all("," in part for part in parts):
        return [_parted(lines[0][0], part, ",") for part in parts]
    if rows := _labelled(lines):
        return rows
    is_table = any(all(sign in line for _, line in lines) for sign in ",;|")
    signs = (sign for sign in ("::", " - ", " – ", " — ") if all(sign in line for _, line in lines))
    sign = "" if is_table else next(signs, "")
    return [_parted(number, line, sign) for number, line in lines] if sign else []


def _parted(number: int, line: str, sign: str) -> Row:
    return Row(number, tuple(side.strip() for side in line.split(sign, 1)))


def _labelled(lines: list[tuple[int, str]]) -> list[Row]:
    """A line without a label goes on with the side above it."""
    notes: list[tuple[int, list[list[str]]]] = []
    for number, line in lines:
        found = _LABEL.fullmatch(line)
        if found and found[1]:
            notes.append((number, [[found[2]]]))
        elif not notes:
            return []
        elif found:
            notes[-1][1].append([found[2]])
        else:
            notes[-1][1][-1].append(line)
    answered = any(sides[1:] for _, sides in notes)
    return [Row(number, tuple(map("\n".join, sides))) for number, sides in notes if answered]
