"""The people in a table or a pasted list of addresses, with what became of every row."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import Literal

from eightseats.accounts.core.addresses import is_address, split_mailboxes, tidy_address, tidy_name
from eightseats.accounts.core.columns import COLUMNS, INACTIVE, LEAD, LEARNER, NO, NO_PERSON, YES
from eightseats.accounts.core.directories import directory_rows
from eightseats.foundation.core.archives import is_zip
from eightseats.foundation.core.files import MEGABYTE, check_size, decode, refuse_old_office
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.tables import Row, Table, find_table, header_key, read_sheets, split_rows

MAX_ROSTER_BYTES = 20 * MEGABYTE
MAX_ENTRIES = 50_000
MAX_NAME_LENGTH = 150
MAX_TEAM_LENGTH = 100

_TOO_MANY = f"the roster is longer than the limit of {MAX_ENTRIES:,} rows; import it in parts"
_MAILBOX = re.compile(r"<[^<>@\s]+@[^<>@\s]+>")
_OTHER_PERSON = re.compile("manager|supervisor|lead|recovery|parent|vorgesetzt|reportsto|emergency")
_NOT_FOR_WORK = re.compile("home|personal|privat|second|alternat|other")


@dataclass(frozen=True)
class Person:
    """`email` is in lower case, and `name` is empty where the roster gives none."""

    email: str
    name: str = ""
    team: str | None = None
    role: Literal["lead", "learner"] = "learner"


@dataclass(frozen=True)
class Entry:
    """A row of the preview. `skipped` says why the person is not taken, and is empty if they are."""

    where: str
    person: Person
    skipped: str = ""


@dataclass(frozen=True)
class Roster:
    entries: tuple[Entry, ...]
    warnings: tuple[str, ...] = ()

    @property
    def people(self) -> list[Person]:
        return [entry.person for entry in self.entries if not entry.skipped]


def read_roster(data: bytes, *, hint: str = "") -> Roster:
    """A table, an export or pasted text. The content decides; `hint`, a file name, only sharpens a refusal."""
    check_size(len(data), MAX_ROSTER_BYTES)
    refuse_old_office(data)
    if hint.lower().endswith("xlsx") and not is_zip(data) and b"@" not in data:
        raise Refusal("the file is not an XLSX workbook; save it again as XLSX or CSV")
    roster = _read_workbook(data) if is_zip(data) else _read_text(decode(data))
    if not any(is_address(entry.person.email) for entry in roster.entries):
        raise Refusal('no e-mail address was found; add a column named "email", or paste one address a line')
    return replace(roster, entries=tuple(_checked(roster.entries)))


def _read_workbook(data: bytes) -> Roster:
    sheets = [rows for rows in read_sheets(data) if any(map(_has_address, rows))]
    if not sheets:
        return Roster(())
    found = (roster for rows in sheets if (roster := _read_rows(rows)))
    roster = next(found, None) or _read_list("\n".join(";".join(row.cells) for row in sheets[0]))
    others = ("several sheets hold addresses, and only one was read; import the others separately",)
    return replace(roster, warnings=roster.warnings + others) if len(sheets) > 1 else roster


def _read_text(text: str) -> Roster:
    if text.count("@") > 10 * MAX_ENTRIES:
        raise Refusal(_TOO_MANY)
    if rows := directory_rows(text):
        return _read_rows(rows) or Roster(())
    # A mail client's list is no table, though it is full of commas and quotes.
    if _MAILBOX.search(text.lstrip().partition("\n")[0]) and not find_table(
        split_rows(text.replace('"', "")), COLUMNS, required=["email"]
    ):
        return _read_list(text)
    return _read_rows(split_rows(text)) or _read_list(text)


def _read_list(text: str) -> Roster:
    boxes = list(islice(split_mailboxes(text), MAX_ENTRIES + 1))
    if len(boxes) > MAX_ENTRIES:
        raise Refusal(_TOO_MANY)
    return Roster(tuple(Entry(f"line {box.line}", Person(tidy_address(box.address), box.name)) for box in boxes))


def _read_rows(rows: Sequence[Row]) -> Roster | None:
    if len(rows) > MAX_ENTRIES:
        raise Refusal(_TOO_MANY)
    warnings = []
    if not (table := _headed_table(rows)):
        if not (table := _bare_table(rows)):
            return None
        order = ", ".join(sorted(table.columns, key=table.columns.__getitem__))
        warnings.append(f"no header was recognised, so the columns were read as: {order}")
    elif sum(map(bool, table.header.cells)) > 1 and not _has_names(table):
        warnings.append('no column of names was recognised; if there is one, call it "name"')
    roles = dict.fromkeys(table.cell(row, "role") for row in table.rows)
    if unknown := [role for role in roles if role and not _is_lead(role) and header_key(role) not in LEARNER]:
        warnings.append(f"these roles were read as learner: {', '.join(unknown)[:200]}")
    worded = (row for row in table.rows if any(cell.strip(":-") for cell in row.cells))  # a Markdown table has a rule
    return Roster(tuple(_entry(table, row) for row in worded), tuple(warnings))


def _headed_table(rows: Sequence[Row]) -> Table | None:
    """The header names an address column or, failing that, stands above the first address."""
    table = find_table(rows, COLUMNS, required=["email"])
    if table and len(table.header.cells) == 1 and any(len(row.cells) > 1 or " " in row.cells[0] for row in table.rows):
        return None  # a heading over a pasted list
    if table and not _has_address(table.header) and not any(map(_is_listing, table.above)):
        return table
    above = list(takewhile(lambda row: not _has_address(row), rows))
    if not (table := find_table(above, COLUMNS)):
        return None
    body = [row for row in rows if row.number > table.header.number and row.cells != table.header.cells]
    columns = [n for n in _address_columns(body) if not _OTHER_PERSON.search(header_key(table.header.cell(n)))]
    columns.sort(key=lambda n: bool(_NOT_FOR_WORK.search(header_key(table.header.cell(n)))))
    if columns and table.header.cell(columns[0]):
        named = {name: column for name, column in table.columns.items() if column != columns[0]}
        return Table(table.header, {**named, "email": columns[0]}, body)
    return Table(table.header, table.columns, body) if len(table.columns) > 1 else None


def _bare_table(rows: Sequence[Row]) -> Table | None:
    """Columns pasted without their header: one of addresses, and then names, a team and roles by their look."""
    body = [row for row in rows if _has_address(row)]
    addresses = _address_columns(body)
    if len(addresses) != 1 or not all(_is_bare(row.cell(addresses[0])) for row in body):
        return None
    columns, texts = {"email": addresses[0]}, {}
    for column in range(min(max(len(row.cells) for row in body), 20)):
        cells = [row.cell(column) for row in body if row.cell(column)]
        if column == addresses[0] or not any(character.isalpha() for cell in cells for character in cell):
            continue
        if all(header_key(cell) in LEAD or header_key(cell) in LEARNER for cell in cells):
            columns["role"] = column
        else:
            texts[column] = cells
    if not texts:
        return None
    split = len(texts) > 1 and 2 * sum(" " in cell for cell in next(iter(texts.values()))) < len(body)
    names = ("first", "last", "team") if split else ("full name", "team")
    return Table(Row(0, ()), columns | dict(zip(names, texts, strict=False)), rows)


def _entry(table: Table, row: Row) -> Entry:
    login = table.cell(row, "login")
    # A guest's sign-in name in a directory looks like an address, but takes no mail.
    cell = table.cell(row, "email") or (login if "@" in login and "#ext#" not in login.lower() else "")
    cell = primary[1] if (primary := re.search(r"SMTP:([^\s;,]+)", cell)) else cell  # Exchange lists the aliases too
    boxes = [] if _is_bare(cell) else [box for box in split_mailboxes(cell) if box.address]
    labelled = boxes[0] if len(boxes) == 1 and re.search(r"[<(\[]", cell) else None
    lead = _is_lead(table.cell(row, "role")) or header_key(table.cell(row, "is lead")) in YES
    person = Person(
        email=tidy_address(labelled.address if labelled else cell),
        name=_name(table, row) or (labelled.name if labelled else ""),
        team=" ".join(table.cell(row, "team").split()) or None,
        role="lead" if lead else "learner",
    )
    return Entry(row.where, person, _obstacle(table, row))


def _name(table: Table, row: Row) -> str:
    first, last, full = (" ".join(table.cell(row, column).split()) for column in ("first", "last", "full name"))
    login = table.cell(row, "login")
    if not any(map(str.isalpha, full)):  # "Employee #" looks like a column of names, and "User name" may be one
        full = login if " " in login and not first + last else ""
    if not full or (first and last):
        return f"{first} {last}".strip()
    # Beside "Vorname", "Name" is the family name; beside "Apellidos", "Nombre" is the given one.
    if first and not f" {full.replace(',', ' ')} ".count(f" {first} "):
        return f"{first} {full}"
    if last and not f" {full.replace(',', ' ')} ".count(f" {last} "):
        return f"{full} {last}"
    return tidy_name(full)


def _has_names(table: Table) -> bool:
    return bool(table.columns.keys() & {"full name", "first", "last"}) or any(_name(table, row) for row in table.rows)


def _obstacle(table: Table, row: Row) -> str:
    if table.header.cells and any(row.cells[len(table.header.cells) :]):
        return "the row has more cells than the header; put quotes around a cell with a separator"
    if header_key(status := table.cell(row, "status")) in INACTIVE:
        return f"the account's status is {status.lower()}"
    if header_key(kind := table.cell(row, "kind")) in NO_PERSON:
        return f"the account's type is {kind.lower()}"
    if header_key(table.cell(row, "enabled")) in NO or header_key(table.cell(row, "suspended")) in YES:
        return "the account is disabled"
    return ""


def _checked(entries: Iterable[Entry]) -> Iterator[Entry]:
    taken: dict[str, str] = {}
    for entry in entries:
        reason = entry.skipped or _fault(entry.person)
        if not reason and entry.person.email in taken:
            reason = f"a duplicate of {taken[entry.person.email]}"
        if not reason:
            taken[entry.person.email] = entry.where
        yield replace(entry, skipped=reason)


def _fault(person: Person) -> str:
    if not person.email:
        return "no e-mail address"
    if not is_address(person.email):
        return f'"{person.email[:80]}" is not one valid e-mail address'
    if len(person.name) > MAX_NAME_LENGTH:
        return f"the name is longer than {MAX_NAME_LENGTH} characters"
    if len(person.team or "") > MAX_TEAM_LENGTH:
        return f"the team's name is longer than {MAX_TEAM_LENGTH} characters"
    return ""


def _is_lead(role: str) -> bool:
    return any(header_key(part) in LEAD for part in re.split("[,;]", role))


def _is_bare(cell: str) -> bool:
    return "@" in cell and not re.search(r"[\s<(,;\[]", cell)


def _has_address(row: Row) -> bool:
    return any("@" in cell for cell in row.cells)


def _is_listing(row: Row) -> bool:
    """A title may mention an address; a row of a list holds little else."""
    return sum(map(bool, row.cells)) > 1 and any(map(_is_bare, row.cells[:1]))


def _address_columns(rows: Sequence[Row]) -> list[int]:
    counts = Counter(column for row in rows for column, cell in enumerate(row.cells) if "@" in cell)
    return [column for column, _ in counts.most_common()]
