"""Exports that are no CSV, as a table's rows: vCard, LDIF, JSON, HTML, and PowerShell's lists and tables."""

import json
import quopri
import re
from base64 import b64decode
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, pairwise

from eightseats.accounts.core.columns import COLUMNS
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.tables import Row, find_table, header_key

Record = Mapping[str, str]

_KNOWN = {header_key(word) for name, synonyms in COLUMNS.items() for word in (name, *synonyms)}
_PAST_ANY_LIMIT = 100_000  # so many rows are refused, and the rest need no cutting up
_ATTRIBUTE = re.compile(r"([A-Za-z][\w;-]{0,60}) *(::?)(?: +(.*))?")
_RULED = re.compile(r"(?m)^(.+)\n(-+(?: +-+){1,50}) *\n")


def directory_rows(text: str) -> list[Row] | None:
    """None for any other text. A row's number is its record's, counted from one."""
    text = text.strip()
    if text[:11].upper() == "BEGIN:VCARD":
        return _as_rows(map(_card, re.split(r"(?im)^BEGIN:VCARD", re.sub(r"\n[ \t]", "", text))[1:]))
    if re.match(r"\[\s*\{|\{\s*\"", text):
        return _as_rows(_objects(text))
    if text.startswith("<") and re.search(r"(?i)<table[\s>]", text):
        return _html(text)
    if ruled := _RULED.search(text[:2000]):
        starts = [0, *(each.end() for each in re.finditer(" +", ruled[2])), len(text)]
        lines = enumerate([ruled[1], *islice(filter(str.strip, text[ruled.end() :].split("\n")), _PAST_ANY_LIMIT)])
        return [Row(n, tuple(line[a:b].strip() for a, b in pairwise(starts))) for n, line in lines]
    return _attributes(text)


def _as_rows(records: Iterable[Record]) -> list[Row]:
    """Only the columns that a roster has a use for, so that a thousand other attributes cost nothing."""
    kept = [{key: value for name, value in each.items() if (key := header_key(name)) in _KNOWN} for each in records]
    header = tuple(dict.fromkeys(key for each in kept for key in each))
    rows = (Row(n, tuple(each.get(key, "").strip() for key in header)) for n, each in enumerate(kept, 1))
    return [Row(0, header), *rows]


def _card(text: str) -> Record:
    found: dict[str, str] = {}
    lines = [line.partition(":") for line in re.sub(r"=\n(?==)", "", text).split("\n")]
    for head, _, value in sorted(
        lines, key=lambda line: ("WORK" not in line[0].upper(), "PREF" not in line[0].upper())
    ):
        plain = quopri.decodestring(value.encode()).decode(errors="replace") if "QUOTED" in head.upper() else value
        found.setdefault(head.partition(";")[0].rpartition(".")[2].upper(), re.sub(r"\\(.)", r"\1", plain))
    last, first, *_ = *found.get("N", "").split(";"), ""
    unit = found.get("ORG", "").split(";")[1:2]
    return {"email": found.get("EMAIL", ""), "name": found.get("FN") or f"{first} {last}", "team": "".join(unit)}


def _objects(text: str) -> Iterator[Record]:
    """The list may lie inside an envelope, and a person's fields inside a `profile`."""
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("the file starts like JSON but is not valid; export it again, or as CSV") from None
    if isinstance(found, dict):
        lists = (each for each in found.values() if isinstance(each, list) and each and isinstance(each[0], dict))
        found = next(lists, [found])
    for each in (each for each in found if isinstance(each, dict)):
        inner = [each[key] for key in ("name", "profile") if isinstance(each.get(key), dict)]
        yield {
            key: str(value).replace("\x00", "").encode(errors="replace").decode()
            for part in (each, *inner)
            for key, value in part.items()
            if isinstance(value, str | bool)
        }


def _html(text: str) -> list[Row]:
    from selectolax.lexbor import LexborHTMLParser

    lines = ([cell for cell in row.iter() if cell.tag in ("td", "th")] for row in LexborHTMLParser(text).css("tr"))
    leaves = (cells for cells in lines if not any(cell.css_first("table") for cell in cells))
    return [Row(n, tuple(" ".join(cell.text().split()) for cell in cells)) for n, cells in enumerate(leaves, 1)]


def _attributes(text: str) -> list[Row] | None:
    """Records of "name: value" lines. Only in LDIF, which starts each with `dn`, may a name come twice in one."""
    records: list[dict[str, str]] = [{}]
    for line in re.sub(r"\n (?=\S)", "", text).split("\n"):
        if found := _ATTRIBUTE.fullmatch(line.strip()):
            if found[1] in records[-1] and "dn" not in records[-1]:
                records.append({})
            records[-1].setdefault(found[1], _decoded(found[3] or "", found[2]))
        elif not line.strip():
            records += [{}] if records[-1] else []
        elif not line.startswith("#"):
            return None
    rows = _as_rows(each for each in records if any("@" in value for value in each.values()))
    return rows if len(rows[0].cells) > 1 and find_table(rows[:1], COLUMNS, required=["email"]) else None


def _decoded(value: str, colons: str) -> str:
    """LDIF puts what is not ASCII in Base64, after two colons."""
    try:
        return b64decode(value).decode().replace("\x00", "") if colons == "::" else value
    except ValueError:
        return ""
