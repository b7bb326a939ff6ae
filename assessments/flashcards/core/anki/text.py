"""Notes as text, in and out: a row for each note, under optional header lines such as `#separator:tab`."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape

from assessments.flashcards.core import cloze
from assessments.flashcards.core.anki.markup import side_markdown
from assessments.flashcards.core.deck import MAX_CARDS, MAX_TEXT_LENGTH, TOO_LONG, TOO_MANY, Card, Deck, Skipped
from assessments.flashcards.core.pairs import pairs_in
from eightseats.foundation.core.markdown import render
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.tables import Row, find_table, split_rows

TEXT_HEAD = "#separator:tab\n#html:true\n#deck column:3\n#tags column:4\n"

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_SETTING = re.compile(
    r'"?#\s*(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column)\s*:(.*)', re.I
)
_HTML = re.compile(r"</[a-z][a-z0-9]*>|<(?:br|hr|img|div|p)\b[^<>]*>|&(?:[a-z]{2,8}|#x?[0-9a-f]+);", re.IGNORECASE)
_OTHER_FORMAT = re.compile(r'<!doctype html>\s*<|<html[^<>]*>\s*<|<\?xml |%PDF-|(?:\[\s*)?\{\s*"[^"\n]*"\s*:', re.I)
_FENCE = re.compile(r"\A```\w*(?=\n)|(?<=\n)```\n*\Z")
_COLUMNS = {
    "front": ["question", "term", "prompt", "text", "front side", "word", "vorderseite", "frage", "recto", "pregunta"],
    "back": [
        *("answer", "definition", "back extra", "extra", "back side", "meaning"),
        *("rückseite", "antwort", "verso", "réponse", "respuesta"),
    ],
    "tags": ["tag"],
    "deck": ["topic", "category"],
    "guid": ["id"],
    "notetype": [],
    "number": ["no", "nr", "#"],
}
_ANSWER_RULE = re.compile(r"<hr id=.?answer.?>")


@dataclass(frozen=True)
class _Layout:
    columns: dict[str, int]
    declared: bool
    is_html: bool | None
    deck: str
    tags: tuple[str, ...]


def write_notes(cards: Iterable[Card]) -> str:
    """What follows `TEXT_HEAD` in a file for Anki: a basic note for each card. Images are named, not included."""
    file = io.StringIO()
    # Anki takes an unquoted line that starts with # for a comment.
    writer = csv.writer(file, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    for card in cards:
        tags = " ".join("_".join(tag.split()) for tag in card.tags)
        writer.writerow((_side_html(card.front), _side_html(card.back), card.deck, tags))
    return file.getvalue()


def read_text(text: str) -> Deck:
    settings, body = _split_head(text)
    if not settings and _OTHER_FORMAT.match(body.lstrip()):
        raise Refusal("the file is not a deck, but a web page, XML, JSON or PDF; export the deck as .apkg or as text")
    separator = _separator(settings) or _evident_separator(body)
    rows: Sequence[Row] = ([] if settings else pairs_in(body)) or split_rows(body, separator=separator)
    if late := next((row for row in rows[:10] if not settings and _SETTING.match(row.cells[0])), None):
        raise Refusal("header lines must come first; remove what stands above them", where=f"line {late.number}")
    rows = [row for row in rows if not row.cells[0].startswith("#") or any(row.cells[1:]) or "{{c" in row.cells[0]]
    # The ruler of a table in Markdown.
    rows = [row for row in rows if settings or not re.fullmatch(r"[-:]{4,}", "".join(row.cells))]
    if len(rows) > MAX_CARDS + 1:
        raise Refusal(TOO_MANY)
    columns, rows = _columns(settings, rows, separator)
    declared = re.match("true|false", settings.get("html", "").strip().lower())
    is_html = declared[0] == "true" if declared else None
    layout = _Layout(
        columns, bool(settings), is_html, settings.get("deck", "").strip(), tuple(settings.get("tags", "").split())
    )
    cards: list[Card] = []
    skipped, length = [], 0
    for row in rows:
        try:
            found = _cards(row, layout)
        except Refusal as refusal:
            skipped.append(Skipped(f"line {row.number}", refusal.cause))
            continue
        cards += found
        length += sum(len(card.front) + len(card.back) for card in found)
        if len(cards) > MAX_CARDS or length > MAX_TEXT_LENGTH:
            raise Refusal(TOO_MANY if len(cards) > MAX_CARDS else TOO_LONG)
    one_sided = sum(not card.back for card in cards) + (0 if settings else len(skipped))
    if one_sided > max(len(rows), len(cards)) / 2:
        raise Refusal(
            "the file is not a deck: most lines lack a front and a back with a tab, semicolon or comma between"
        )
    return Deck(len(rows), tuple(cards), tuple(skipped), warnings=tuple(_warnings(settings, columns, rows, cards)))


def _warnings(
    settings: dict[str, str], columns: dict[str, int], rows: Sequence[Row], cards: list[Card]
) -> Iterator[str]:
    kinds = {settings.get("notetype", ""), *(row.cell(columns.get("notetype")) for row in rows)}
    if any("revers" in kind.lower() for kind in kinds):
        yield "a text export has no templates, so reversed cards are left out; export as .apkg to keep them"
    if any("![" in card.front + card.back for card in cards):
        yield "a text export holds no images; export as .apkg to keep them"
    if any(any(_values(row, columns)[2:]) for row in rows):
        yield "some notes have more than two fields; the further ones were added to the back"


def _split_head(text: str) -> tuple[dict[str, str], str]:
    """Header lines give way to empty ones, so that rows keep their line numbers."""
    lines, settings = _FENCE.sub("", text).split("\n", 200), {}
    for index, line in enumerate(lines[:200]):
        if setting := _SETTING.match(line):
            # A spreadsheet pads a header line to the table's width.
            settings[setting[1].lower()] = setting[2].rstrip('\t,;"') or setting[2][:1]
        elif index == 0 and line.startswith("tags:") and "\t" not in line:
            settings["tags"] = line.removeprefix("tags:")
        elif line.strip("\t,; ") and not (line.startswith("#") and "\t" not in line.strip() and "{{c" not in line):
            break
        lines[index] = ""
    return settings, "\n".join(lines)


def _separator(settings: dict[str, str]) -> str:
    value = settings.get("separator", "")
    if value in _SEPARATORS.values() or not value:
        return value
    name = value.strip().lower().replace("\\t", "tab")
    if name not in (*_SEPARATORS, *_SEPARATORS.values()):
        raise Refusal(f'the separator "{value[:20]}" is not one of {", ".join(_SEPARATORS)}')
    return _SEPARATORS.get(name, name)


def _evident_separator(body: str) -> str:
    """Commas and semicolons are at home in a card's text. They separate nothing among tabs, or inside a deletion."""
    lines = [line for line in body[:65536].split("\n") if line.strip()]
    if 2 * sum("\t" in line.strip() for line in lines) > len(lines):
        return "\t"
    sentences = all(
        "{{c" in line and not re.search(r'[,;|](?! )|^"', re.sub(r"\{\{[^{}]*\}\}", "x", line)) for line in lines
    )
    return "\t" if sentences else ""


def _columns(settings: dict[str, str], rows: Sequence[Row], separator: str) -> tuple[dict[str, int], Sequence[Row]]:
    """Columns are named by header lines or by a header row, which is then no note."""
    columns: dict[str, int] = {}
    if table := find_table(split_rows(settings.get("columns", ""), separator=separator), _COLUMNS):
        columns = dict(table.columns)
    # A header row stands first, beneath a title at most.
    first = next((index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), 0)
    if (table := find_table(rows[first : first + 1], _COLUMNS)) and len(table.columns) > 1:
        if "front" not in table.columns and len(table.columns) == len(table.header.cells):
            raise Refusal('the header has no "front" column', where=table.header.where)
        columns, rows = dict(table.columns), [row for row in rows[first:] if row.cells != table.header.cells]
    counted = [row.cells[0] for row in rows] == [str(number) for number in range(1, len(rows) + 1)]
    if counted and not settings and len(rows) > 1 and all(row.cell(2) for row in rows):
        columns.setdefault("number", 0)
    for name in ("notetype", "deck", "tags", "guid"):
        if number := re.match(r"\s*([1-9][0-9]{0,3})", settings.get(f"{name} column", "")):
            columns[name] = int(number[1]) - 1
    return columns, rows


def _values(row: Row, columns: dict[str, int]) -> list[str]:
    """A note's fields: the front and back where they are named, then the others in their order."""
    named = [columns[name] for name in ("front", "back") if name in columns and "front" in columns]
    taken = {column for name, column in columns.items() if named or name != "back"}
    return [row.cell(column) for column in [*named, *(n for n in range(len(row.cells)) if n not in taken)]]


def _cards(row: Row, layout: _Layout) -> list[Card]:
    columns = layout.columns
    values = _values(row, columns)
    front, *rest = [_as_html(value, layout.is_html) for value in values] or [""]
    # An export of cards, unlike one of notes, repeats the front above the answer.
    rest = [_ANSWER_RULE.split(value)[-1] for value in rest]
    deck = row.cell(columns.get("deck")) or layout.deck
    tags = (*layout.tags, *row.cell(columns.get("tags")).split())
    guid = row.cell(columns.get("guid"))
    if "::image-occlusion:" in front:
        raise Refusal("image-occlusion cards are not read")
    # A cloze note type may put a title before its text.
    before = next((index for index, value in enumerate([front, *rest]) if "{{c" in value), 0)
    text = "<br>".join(filter(None, [front, *rest[:before]]))
    if numbers := cloze.numbers(text):
        back = _joined(map(cloze.reveal, [text, *rest[before:]]))
        if len(text) * len(numbers) > MAX_TEXT_LENGTH:
            raise Refusal(TOO_LONG)
        return [Card(side_markdown(cloze.hide(text, n)), back, deck, tags, guid and f"{guid}:{n}") for n in numbers]
    card = Card(side_markdown(front), _joined(rest), deck, tags, guid and f"{guid}:1")
    # Anki allows an empty back, but in a file that it did not write, such a line is more likely stray text.
    if not card.front or not (card.back or layout.declared):
        raise Refusal(f"the {'back' if card.front else 'front'} is empty")
    return [card]


def _as_html(value: str, is_html: bool | None) -> str:
    """Where the file doesn't say, each cell shows it, so that `vector<int>` survives beside a bold word."""
    return value if (_HTML.search(value) if is_html is None else is_html) else escape(value).replace("\n", "<br>")


def _joined(values: Iterable[str]) -> str:
    return "\n\n".join(filter(None, map(side_markdown, values)))


def _side_html(markdown: str) -> str:
    """What a card merely quotes must not become a cloze deletion or a sound."""
    return render(markdown).strip().replace("{{", "&#123;&#123;").replace("[sound:", "&#91;sound:")
