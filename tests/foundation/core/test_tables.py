import pytest

from eightseats.foundation.core import tables
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.tables import read_sheets, read_table
from tests.foundation.core.office import workbook, zipped

COLUMNS = {"email": ["e-mail address", "mail"], "name": ["full name"]}


def people(data):
    table = read_table(data, COLUMNS, required=["email"])
    return [(table.cell(row, "email"), table.cell(row, "name")) for row in table.rows]


@pytest.mark.parametrize(
    "data",
    [
        'email,name\nz@example.org,"Müller, Zoë"\n'.encode(),
        "Email;Name\r\nz@example.org;Müller, Zoë\r\n;\r\n".encode("cp1252"),
        "sep=|\nFULL_NAME|Mail\nMüller, Zoë| z@example.org ".encode("utf-8-sig"),
        "E-Mail Address\tName\nz@example.org\tMüller, Zoë\n".encode("utf-16"),
        'Our team, 2027\n\n"Email (work)", "Name"\n"z@example.org", "Müller, Zoë"\n'.encode(),
        "email;name\nz@example.org;Müller, Zoë\nemail;name\n".encode(),
        workbook([["Notes"]], [["Team"], [], [None, "Name", "Email"], [None, "Müller, Zoë", "z@example.org"]]),
        workbook([["email"], ["old@example.org"]], [["email", "name"], ["z@example.org", "Müller, Zoë"]], hidden=[0]),
    ],
    ids=range(8),
)
def test_a_table_reads_the_same_however_it_was_saved(data):
    assert people(data) == [("z@example.org", "Müller, Zoë")]


def test_rows_keep_the_numbers_that_an_editor_shows():
    [rows] = read_sheets(b'sep=,\na,b\n\n"two\nlines",c\nd,e')

    assert [(row.number, row.cells) for row in rows] == [(2, ("a", "b")), (4, ("two\nlines", "c")), (6, ("d", "e"))]


def test_numbers_read_as_the_sheet_shows_them_and_bare_ones_are_marked():
    cells = [(2.1, "0.00"), (0.07, "0%"), (46391, "yyyy\\-mm\\-dd"), (7, "000"), 2.1, 3, (0.125, "0%")]

    [[row]] = read_sheets(workbook([cells]))

    assert row.cells == ("2.10", "7%", "2027-01-04", "007", "2.1", "3", "12.5%")
    assert row.numeric == (4, 5)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b",,\n\n", "empty"),
        (b"name,team\nZoe,Fabric", 'row 1: the header has no "email" column'),
        (b'email,name\na@example.org,"Zoe\nb@example.org,"Sam"\n', "row 2: a quotation mark"),
        (b'email,name\na@example.org,"Zoe', "row 2: a quotation mark"),
        (b"email,name\na@example.org,Muller, Zoe", "row 2: 3 cells stand under a header of 2"),
        (zipped({"a.txt": "a"}), "not an XLSX workbook"),
        (workbook([["email"]])[:200], "cut-off"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (b"\xd0\xcf\x11\xe0", "old Office format"),
    ],
    ids=range(10),
)
def test_a_bad_table_is_refused_with_its_cause(data, message):
    with pytest.raises(Refusal, match=message):
        people(data)


def test_too_many_rows_are_refused(monkeypatch):
    monkeypatch.setattr(tables, "MAX_ROWS", 3)

    with pytest.raises(Refusal, match="larger than the limit"):
        read_sheets(b"a\n" * 4)
