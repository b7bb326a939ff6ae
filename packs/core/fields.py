"""Typed values out of a YAML tree. A wrong value is noted as a fault and read as empty, so that reading goes on."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from time import strptime
from typing import TypeVar
from urllib.parse import urlsplit

from packs.core.faults import Findings, did_you_mean, quoted
from packs.core.nodes import Node, parse

MAX_ID_LENGTH = 80
MAX_TITLE_LENGTH = 200
MAX_URL_LENGTH = 2000
MAX_TEXT_LENGTH = 20_000
ID_RULE = f"lower-case letters, digits and hyphens, {MAX_ID_LENGTH} at most"

_ID = re.compile(rf"[a-z0-9][a-z0-9-]{{0,{MAX_ID_LENGTH - 1}}}")
_NUMBER = re.compile(r"[-+]?([0-9]{1,20}(\.[0-9]{0,20})?|\.[0-9]{1,20})([eE][-+]?[0-9]{1,2})?")
# Not 01/12/2026, which is another day in another country.
_PLAIN_DATES = ("%Y/%m/%d", "%Y.%m.%d", "%Y-%m-%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}

Option = TypeVar("Option", bound=StrEnum)


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


@dataclass(slots=True)
class Field:
    """One place in a file. A key that is left out is an empty text, on the line of its map."""

    name: str
    node: Node
    file: str
    findings: Findings
    muted: bool = False  # its map was unreadable, which has been said once

    @classmethod
    def root(cls, text: str, file: str, findings: Findings, first_line: int = 1) -> "Field":
        node = parse(text, file, findings, first_line)
        return cls("the file", node or Node(first_line, ""), file, findings, muted=node is None)

    def __bool__(self) -> bool:
        value = self.node.value
        return bool(value.strip() if isinstance(value, str) else value)

    def __getitem__(self, key: str) -> "Field":
        node = self.node.value.get(key) if isinstance(self.node.value, dict) else None
        return Field(quoted(key), node or Node(self.node.line, ""), self.file, self.findings, self.muted)

    def at(self, step: str | int) -> "Field":
        """The value of a key, or the item at a position; where there is none, an empty text on this line."""
        if isinstance(step, int) and isinstance(self.node.value, list) and step < len(self.node.value):
            return Field(f"an item of {self.name}", self.node.value[step], self.file, self.findings)
        return self[str(step)]

    @property
    def place(self) -> str:
        return f"{self.file}, line {self.node.line}"

    def fault(self, cause: str) -> None:
        if not self.muted:
            self.findings.fault(self.file, self.node.line, cause)

    def keys(self) -> list[str]:
        if isinstance(self.node.value, dict):
            return list(self.node.value)
        if self:
            self.fault(f"{self.name} must be lines of key: value")
            self.muted = True
        return []

    def expect(self, required: Collection[str], optional: Collection[str] = ()) -> None:
        known = [*required, *optional]
        for key in self.keys():
            if key not in known:
                hint = did_you_mean(key, known) or f"; the keys here are {', '.join(known)}"
                self[key].fault(f"unknown key {quoted(key)}{hint}")
        for key in required:
            if not self[key]:
                self[key].fault(f"{quoted(key)} is missing or empty")

    def items(self) -> Iterator["Field"]:
        if isinstance(self.node.value, list):
            yield from (Field(f"an item of {self.name}", node, self.file, self.findings) for node in self.node.value)
        elif self:
            self.fault(f"{self.name} must be a list: [in brackets], or lines that start with a hyphen")

    def text(self, limit: int = MAX_TEXT_LENGTH) -> str:
        if not isinstance(self.node.value, str):
            self.fault(f"{self.name} must be text; put it in quotes if it holds a colon or starts with a bracket")
            return ""
        if len(self.node.value) > limit:
            self.fault(f"{self.name} is longer than the limit of {limit:,} characters")
        return self.node.value.strip()

    def line(self, limit: int = MAX_TEXT_LENGTH) -> str:
        return " ".join(self.text(limit).split())

    def title(self) -> str:
        return self.line(MAX_TITLE_LENGTH)

    def texts(self) -> tuple[str, ...]:
        return tuple(text for item in self.items() if (text := item.text()))

    def number(self, low: float = 0, high: float = 1e9) -> float | None:
        if not (text := self.text()):
            return None
        if not _NUMBER.fullmatch(text):
            self.fault(f"{self.name} must be a number such as 12 or 0.5, not {quoted(text)}")
        elif not low <= float(text) <= high:
            self.fault(f"{self.name} must be between {low:,.0f} and {high:,.0f}, not {text}")
        else:
            return float(text)
        return None

    def whole(self, low: int = 0, high: int = 10_000) -> int | None:
        number = self.number(low, high)
        if number is not None and not number.is_integer():
            self.fault(f"{self.name} must be a whole number, not {number}")
        return None if number is None else int(number)

    def flag(self) -> bool:
        text = self.text()
        if text and text.lower() not in _FLAGS:
            self.fault(f"{self.name} must be true or false, not {quoted(text)}")
        return _FLAGS.get(text.lower(), False)

    def day(self) -> date | None:
        if text := self.text():
            with suppress(ValueError):
                return date.fromisoformat(text)
            for spelling in _PLAIN_DATES:
                with suppress(ValueError):
                    return date(*strptime(text.replace(",", ""), spelling)[:3])
            self.fault(f"{self.name} must be a date such as 2026-12-31, not {quoted(text)}")
        return None

    def option(self, options: type[Option]) -> Option | None:
        if text := self.text():
            with suppress(ValueError):
                return options(text.lower())
            self.fault(f"{self.name} must be one of {', '.join(options)}, not {quoted(text)}")
        return None

    def url(self) -> str:
        if text := self.text(MAX_URL_LENGTH):
            with suppress(ValueError):
                parts = urlsplit(text)
                if parts.scheme in ("http", "https") and parts.hostname and text.isprintable() and " " not in text:
                    return text
            self.fault(f"{self.name} must be an http or https address, not {quoted(text)}")
        return ""

    def new_id(self, taken: dict[str, str]) -> str:
        """Adds it to `taken`, which says where each id was first used."""
        text = self.text()
        if text and not is_id(text):
            self.fault(f"the id {quoted(text)} must be {ID_RULE}")
        elif text in taken:
            self.fault(f"the id {quoted(text)} is already used in {taken[text]}")
        elif text:
            taken[text] = self.place
        return text

    def names(self, noun: str, known: Collection[str] | None) -> dict[str, "Field"]:
        """A list of references, each with its place. `known` is None where a broken file hides what exists."""
        found: dict[str, Field] = {}
        for item in self.items():
            if (name := item.text()) in found:
                item.fault(f"the {noun} {quoted(name)} is listed twice")
            elif name and item.refers_to(name, noun, known):
                found[name] = item
        return found

    def refers_to(self, name: str, noun: str, known: Collection[str] | None) -> bool:
        if known is None or name in known:
            return True
        self.fault(f"unknown {noun} {quoted(name)}{did_you_mean(name, known)}")
        return False
