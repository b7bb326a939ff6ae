"""Reading back what `blueprints.core.export` writes, to the letter. Each format first becomes the JSON's shape."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Any

from blueprints.core import export
from blueprints.core.guide import Guide
from blueprints.core.reading.formats.records import guide_from
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.spreadsheet import unguarded
from eightseats.foundation.core.tables import Row, header_key

_FIELDS = {header_key(label): name for name, label in export.LABELS.items()}
_HEADER = [header_key(name) for name in export.CSV_HEADER]
_READING_FIELDS = dict(zip(export.READING_LABELS, ("url", "number", "superseded_by"), strict=True))
_LISTS = {"## Job responsibilities": "responsibilities", "## Suggested readings": "reading_details"}

Record = dict[str, Any]


def from_json(text: str) -> Guide:
    try:
        return guide_from(json.loads(text))
    except json.JSONDecodeError as error:
        raise Refusal(f"the JSON is damaged or cut off ({error.msg})", where=f"line {error.lineno}") from error
    except (RecursionError, ValueError) as error:
        raise Refusal("the JSON is nested too deeply, or holds a number that is too long") from error


def is_table(rows: Sequence[Row]) -> bool:
    return any(map(_columns, rows))


def from_table(rows: Sequence[Row]) -> Guide:
    start, columns = next((index, found) for index, row in enumerate(rows) if (found := _columns(row)))
    data: Record = {"facts": {}, "responsibilities": [], "reading_details": [], "domains": []}
    for row in rows[:start]:
        label, value, *others = [unguarded(row.cell(column)) for column in range(min(columns), min(columns) + 5)]
        if label == export.RESPONSIBILITY:
            data["responsibilities"].append(value)
        elif label == export.READING:
            data["reading_details"].append({"title": value, **dict(zip(_READING_FIELDS.values(), others, strict=True))})
        else:
            _note(data, label, value)
    body = [[unguarded(row.cell(column)) for column in columns] for row in rows[start + 1 :] if not _columns(row)]
    body = [cells for cells in body if cells[0].isdecimal() or cells[5]]  # not a row of totals
    for _, group in groupby(_filled_down(body), key=lambda cells: cells[:2]):
        own = list(group)
        objectives = [{"code": c[4], "text": c[5], "details": c[6].split("\n")} for c in own if c[4] or c[5]]
        _, title, low, high = own[0][:4]
        data["domains"].append({"title": title, "weight_min": low, "weight_max": high, "objectives": objectives})
    return guide_from(data)


def from_markdown(text: str) -> Guide | None:
    """None unless the text is as it was exported. One that was edited freely is read like any other guide."""
    first, *rows = [row.rstrip() for row in text.split("\n") if row.strip()]
    if first.strip() != export.MARKDOWN_MARK:
        return None
    data: Record = {"facts": {}, "responsibilities": [], "reading_details": [], "domains": []}
    part = "about"
    for row in rows:
        if row in _LISTS:
            part = _LISTS[row]
        elif heading := re.fullmatch(r"## \d+\. (.*?)(?: \(([\d.]+)(?:-([\d.]+))?%\))?", row):
            title, low, high = heading.groups()
            data["domains"].append({"title": _plain(title), "weight_min": low, "weight_max": high, "objectives": []})
            part = "domains"
        elif not _take(data, part, row):
            return None
    return guide_from(data)


def _take(data: Record, part: str, row: str) -> bool:
    marker, _, text = row.partition("- ")
    label, _, value = text.partition(": ")
    objectives = data["domains"][-1]["objectives"] if part == "domains" else []
    if part == "about":
        return _note(data, "Title", _plain(row[2:])) if row.startswith("# ") else _note(data, label, _plain(value))
    if part == "domains" and (item := re.fullmatch(r"- \*\*((?:\\.|[^\\*])*)\*\* ?(.*)", row)):
        objectives.append({"code": _plain(item[1]), "text": _plain(item[2]), "details": []})
    elif objectives and marker == "  ":
        objectives[-1]["details"].append(_plain(text))
    elif part in _LISTS.values() and not marker:
        data[part].append(_plain(text) if part == "responsibilities" else {"title": _plain(text)})
    elif part == "reading_details" and data[part] and label in _READING_FIELDS:
        data[part][-1][_READING_FIELDS[label]] = _plain(value)
    else:
        return False
    return True


def _note(data: Record, label: str, value: str) -> bool:
    if name := _FIELDS.get(header_key(label)):
        (data if name in ("title", "exam_code") else data["facts"])[name] = value
    return name is not None


def _columns(row: Row) -> list[int]:
    keys = [header_key(cell[:20]) for cell in row.cells[:30]] if len(row.cells) >= len(_HEADER) else []
    return [keys.index(name) for name in _HEADER] if set(_HEADER) <= set(keys) else []


def _filled_down(body: list[list[str]]) -> list[list[str]]:
    """After a spreadsheet, a domain's cells may stand only in its first row, and 2.10 may be 2.1 or 2,1."""
    if len(body) > 2 and all(re.fullmatch(r"\d+,\d+", cells[4]) for cells in body):
        body = [[*cells[:4], cells[4].replace(",", "."), *cells[5:]] for cells in body]
    codes = Counter(cells[4] for cells in body)
    for above, cells in pairwise(body):
        if not cells[0] and cells[1] in ("", above[1]):
            cells[:2] = above[:2]
        stem, _, count = above[4].rpartition(".")
        if re.fullmatch(r"\d?9", count) and cells[4] + "0" == f"{stem}.{int(count) + 1}":
            cells[4] += "0" * (codes[cells[4]] > 1)
    return body


def _plain(text: str) -> str:
    return re.sub(r"\\([^\w\s]|_)", r"\1", text)
