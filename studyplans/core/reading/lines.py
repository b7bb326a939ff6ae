"""Cutting a plan's text into headings, items, rows and plain lines.

This goes line by line and not through a Markdown parser, because people type "-**Day 2**" and "##Week 1", which
are no list and no heading to one.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from studyplans.core.reading.inline import plain
from studyplans.core.reading.labels import Unit, find_label
from studyplans.core.reading.line import Line, Style, check_lines
from studyplans.core.reading.rows import GAP, is_aligned_head, table_lines

LONGEST_TITLE = 100

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.*\n){0,50}?---\n")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_HTML_ROW = re.compile(r"(?:</?t(?:able|head|body)\b[^<>]*>\s*){0,3}<tr\b[^<>]*>(.*?)(?:</tr>\s*|\Z)", re.S | re.I)
_HTML_HEADING = re.compile(r"\s*(?:<(?:details|summary)[^<>]*>\s*)*<h([1-6])[^<>]*>", re.I)
_FENCE = re.compile(r"\s*(?:[-*>] )?(`{3,}|~{3,})[^`]*")
_QUOTE = re.compile(r"^ {0,3}(?:> ?)+")
_HEADING = re.compile(r" {0,3}(#{1,6}(?!#|\d|\+)|={1,6}(?= +[^=\s])) *(.*)")
_UNDERLINE = re.compile(r" {0,3}(?:(={3,})|-{3,}) *")
_MARKER = r"-+(?!\d)|[*+](?=\s)|[•◦▪▫‣●○■□☐☑✓✔→➤►–·]|[│ ]*[├└]─+|\d{1,3}[.)](?=\s)|<li>"
# Outlines from word processors, Org and AsciiDoc.
_MARKER += r"|[\uf0a7\uf0b7\uf0d8\uf0fc]|o(?=\t|  )|(?:[a-z]\)|\((?:[a-z]|\d\d?)\)|\.{1,3})(?=\s)|\*{2,4}(?=\s[^*]*$)"
_CHECKBOX = r"\[[ xX~✓-]?\](?!\()|(?:TODO|DONE)(?= )"
_BULLET = re.compile(rf"\s*+(?:(?:{_MARKER})\s*(?:{_CHECKBOX})?|{_CHECKBOX})\s*")
_BOLD = re.compile(r"[^\w*]*(?:(\*\*|__)(?:(?!\1).)+\1|<(?:b|strong|summary|details)>.*)\W*")
_RULE_ROW = re.compile(r"[|:+= -]*-[|:+= -]*")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_DURATION = re.compile(r"\W*(?:duration|time ?line|time ?frame|timing|when|schedule) ?: *", re.I)
_BEFORE_A_LABEL = re.compile(
    r"(?:[.;,]| [|·•/]) (?=\**(?:(?:week|day)s? \d[\d–-]{0,6}|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6})\**:)", re.I
)
_HTML_PAGE = re.compile(r"\A\s*<(?:!doctype html|html)\b(?:.*?<body\b[^<>]*>)?", re.S | re.I)
_HTML_BLOCK = re.compile(r"<(?:(li)\b[^<>]*>|(?=(?:h[1-6]|p|div|table)\b))", re.I)
_CONTENTS_ENTRY = re.compile(r"\[[^\[\]]*\]\(#[^()]*\)")

Numbered = tuple[int, str]


def read_lines(text: str, *, with_code: bool = False) -> list[Line]:
    """`with_code` reads fenced blocks too, for a plan that stands in one."""
    source = list(_outside_fences(_without_asides(text), with_code=with_code))
    check_lines(sum(bool(text) for _, text in source))
    lines: list[Line] = []
    for kind, group in groupby(zip(source, _table_kinds(source), strict=True), lambda pair: pair[1]):
        block = [numbered for numbered, _ in group]
        lines += _table(block, kind) if kind else _prose(block)
    return _with_durations_in_titles(lines)


def with_trailing_labels(lines: Sequence[Line]) -> list[Line]:
    """For a plan whose items end with their time, as in "- Storage (week 2)"."""
    return [replace(line, label=line.label or find_label(line.text, prominent=True)) for line in lines]


def _with_durations_in_titles(lines: Sequence[Line]) -> list[Line]:
    """A line such as "Duration: weeks 1-2" labels the heading above it."""
    kept: list[Line] = []
    for line in lines:
        duration = _DURATION.match(line.text)
        label = find_label(line.text[duration.end() :]) if duration else None
        above = kept[-1] if kept and kept[-1].style in (Style.HEADING, Style.TITLE) else None
        if label and label.unit is not Unit.PHASE and above and (not above.label or above.label.unit is Unit.PHASE):
            kept[-1] = replace(above, label=replace(label, rest=above.text))
        else:
            kept.append(line)
    return kept


def _without_asides(text: str) -> str:
    """What is removed leaves its line breaks, so that line numbers stay true."""

    def breaks(match: re.Match[str]) -> str:
        return "\n" * match[0].count("\n")

    def row(match: re.Match[str]) -> str:
        cells = re.split(r"<t[dh]\b[^<>]*>", " ".join(match[1].split()), flags=re.I)[1:]
        return "|" + "|".join(cells) + "|\n" + "<tr>\n" * (match[0].count("\n") - 1)

    if page := _HTML_PAGE.match(text):  # its line breaks may be anywhere, or nowhere
        text = _HTML_BLOCK.sub(lambda tag: "\n- " if tag[1] else "\n<", " ".join(text[page.end() :].split()))
    return _HTML_ROW.sub(row, _COMMENT.sub(breaks, _FRONT_MATTER.sub(breaks, text)))


def _outside_fences(text: str, *, with_code: bool) -> Iterator[Numbered]:
    fence = ""
    for number, line in enumerate(text.split("\n"), 1):
        marker = _FENCE.fullmatch(line)
        if marker and marker[1].startswith(fence):
            fence = "" if fence else marker[1]
            yield number, ""
        elif (with_code or not fence) and line.strip() != "<tr>":
            yield number, _QUOTE.sub("", line.replace("\xa0", " ").rstrip())


def _table_kinds(source: Sequence[Numbered]) -> Iterator[str]:
    """Each line's cell separator, or "" outside a table. Tabs part the cells of a table pasted from a spreadsheet."""
    texts = ["", *(text for _, text in source), ""]
    kind = ""
    for before, text, after in zip(texts, texts[1:], texts[2:], strict=False):
        ruled = "|" in after and _RULE_ROW.fullmatch(after)
        if text.lstrip().startswith(("|", "+-", "+=")) or ("|" in text and (kind == "|" or ruled)):
            kind = "|"
        elif _has_tabs(text) and (_has_tabs(before) or _has_tabs(after)):
            kind = "\t"
        elif is_aligned_head(text) or (kind == " " and (GAP.search(text.strip()) or _RULE_ROW.fullmatch(text))):
            kind = " "
        else:
            kind = ""
        yield kind


def _has_tabs(text: str) -> bool:
    return "\t" in text.strip() and not _BULLET.match(text)


def _table(block: Sequence[Numbered], separator: str) -> Iterator[Line]:
    rows = []
    for number, text in block:
        if not _RULE_ROW.fullmatch(text):
            rows.append((number, [plain(cell) for cell in _cells(text, separator)]))
    if rows:
        yield from table_lines(rows, headed=len(block) > 1 and bool(_RULE_ROW.fullmatch(block[1][1])))


def _cells(text: str, separator: str) -> list[str]:
    if separator == "|":
        return _CELL_EDGE.split(text.strip().removeprefix("|"))
    return text.split("\t") if separator == "\t" else GAP.split(text.strip())


def _prose(block: Sequence[Numbered]) -> Iterator[Line]:
    joined: list[tuple[int, list[str]]] = []
    above = ""
    for number, text in block:
        text = text.expandtabs(4)
        underline = _UNDERLINE.fullmatch(text)
        if underline and above and _can_be_underlined(joined[-1][1]):
            joined[-1][1][0] = f"{'#' if underline[1] else '##'} {joined[-1][1][0]}"
        elif above and _carries_on(joined[-1][1][0], above, text):
            joined[-1][1].append(text.strip())
        elif text:
            joined.append((number, [text]))
        above = text
    return filter(None, (_line(number, each) for number, parts in joined for each in _run_together(" ".join(parts))))


def _run_together(markup: str) -> list[str]:
    """As in "Day 1: disks. Day 2: tapes": a line that goes on to later weeks or days is several."""
    first, *others = _BEFORE_A_LABEL.split(markup)
    labels = [find_label(plain(part)) for part in (first, *others)] if others else []
    in_order = all(one and two and one.unit is two.unit and one.last < two.first for one, two in pairwise(labels))
    marker = bullet[0] if (bullet := _BULLET.match(first)) else ""
    return [first, *(marker + part for part in others)] if in_order and not _HEADING.match(markup) else [markup]


def _can_be_underlined(parts: Sequence[str]) -> bool:
    """A rule straight under a sentence or a day's line only parts two sections."""
    text = parts[0]
    if len(parts) > 1 or len(text) > LONGEST_TITLE or text.endswith(".") or _HEADING.match(text) or _BULLET.match(text):
        return False
    return bool(re.search(r"\w", text))


def _carries_on(opening: str, above: str, text: str) -> bool:
    """Whether a line is the rest of one that was wrapped."""
    if not text or len(above) < 50 or _HEADING.match(opening) or _HEADING.match(text) or _BULLET.match(text):
        return False
    indented = bool(_BULLET.match(opening)) and text.startswith(" ")
    return (indented or text.lstrip()[0].islower()) and not find_label(plain(text))


def _line(number: int, markup: str) -> Line | None:
    depth = len(markup) - len(markup.lstrip(" │"))
    if heading := _HEADING.match(markup):
        style, depth, markup = Style.HEADING, len(heading[1]), heading[2].rstrip("# ") or heading[2]
    elif html := _HTML_HEADING.match(markup):
        style, depth = Style.HEADING, int(html[1])
    elif bullet := _BULLET.match(markup):
        depth += 2 * max(0, bullet[0].count("*") - 1)
        style, markup = Style.ITEM, markup[bullet.end() :]
    elif len(markup) <= LONGEST_TITLE and (_BOLD.fullmatch(markup) or markup.endswith((":", "¶"))):
        style = Style.TITLE
    else:
        style = Style.TEXT
    text = plain(markup.strip()).rstrip("¶= ")
    if not re.search(r"[^\W_]", text) or _CONTENTS_ENTRY.fullmatch(markup.strip("* ")):
        return None
    line = Line(number, text, style, depth)
    bold = len(markup) <= LONGEST_TITLE and _BOLD.fullmatch(markup)
    return replace(line, label=find_label(text, prominent=style in (Style.HEADING, Style.TITLE) or bool(bold)))
