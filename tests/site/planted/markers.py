"""Text that says who may receive it, and that tries to be more than text wherever it goes."""

import io
import re
import zipfile
from itertools import count

import pypdfium2

MEMBERS = {"learner", "teammate", "lead"}
SIGNED_IN = MEMBERS | {"admin", "author", "other_lead", "outsider"}
VIEWERS = ["nobody", *sorted(SIGNED_IN)]

# Who may receive what. `learner` is the one whose data is planted.
AUDIENCES = {
    "all": SIGNED_IN,
    "team": MEMBERS | {"admin"},
    "work": {"learner", "lead", "admin"},
    "name": {"learner", "lead", "admin"},
    "affairs": {"learner", "lead", "admin"},  # the team's, which outlast the learner
    "account": {"learner", "admin"},
    "private": {"learner"},
    "leads": {"lead", "admin"},
    "report": {"learner", "author", "admin"},
    "authors": {"author", "admin"},
    "admins": {"admin"},
    "secret": set(),
}
WORD = "planted"  # what a search finds them by
HOSTILE = f""" {WORD}" zq-at=' zq-at='><zq-tag>[a](javascript:zq)<!here>;,\r\nX-Zq: 1"""
_MARKER = re.compile(rf"zq({'|'.join(AUDIENCES)})\d+q")


class Markers:
    def __init__(self):
        self._numbers, self.made = count(1), []

    def word(self, audience):
        assert audience in AUDIENCES
        self.made.append(f"zq{audience}{next(self._numbers)}q")
        return self.made[-1]

    def __call__(self, audience):
        return f"={self.word(audience)}{HOSTILE}"


def found_in(text):
    return {match[0] for match in _MARKER.finditer(text.lower())}


def kind_of(marker):
    return _MARKER.match(marker)[1]


def audience_of(marker):
    return AUDIENCES[kind_of(marker)]


def readable(data):
    """All that someone could read in a file, whatever its format."""
    if data.startswith(b"%PDF"):
        return "\n".join(page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(data))
    if data.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return "\n".join(f"{name}\n{readable(archive.read(name))}" for name in archive.namelist())
    text = data.decode(errors="replace")
    return text.replace("\r\n ", "") if text.startswith("BEGIN:VCALENDAR") else text
