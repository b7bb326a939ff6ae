"""Taking one person's names out of text and stored JSON, and leaving all else as it is."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

_NAMING = ("name", "people", "issued_by")  # these keys hold names; elsewhere, a lone word may be a date or a choice
_ABOUT_THEM = ("reason", "warning")  # beside their key, these may quote what a lead wrote of them


@dataclass(frozen=True)
class Names:
    """`others` are other people's names that contain one of theirs, as "Ana Li Wong" contains "Ana Li"."""

    names: Collection[str]
    email: str
    key: str
    stand_in: str
    new_key: str
    others: Collection[str] = ()

    def spellings(self) -> Iterator[str]:
        """As each may stand in a column of text or of JSON."""
        for text in (*self.names, self.email, self.key):
            yield from {text, json.dumps(text)[1:-1], json.dumps(text, ensure_ascii=False)[1:-1]}

    def from_text(self, text: str) -> str:
        text = text.replace(self.key, self.new_key)
        return self._pattern.sub(lambda found: found[0] if found[0] in self.others else self.stand_in, text)

    def from_json(self, value: object, under: str = "") -> object:
        if isinstance(value, dict):
            blank = dict.fromkeys(value.keys() & _ABOUT_THEM, "") if self.key in value.values() else {}
            return {key: self.from_json(inner, key) for key, inner in value.items()} | blank
        if isinstance(value, list):
            return [self.from_json(inner, under) for inner in value]
        if not isinstance(value, str):
            return value
        worded = under in _NAMING or "@" in value or " " in value or not value.isascii()
        return self.from_text(value) if worded else value.replace(self.key, self.new_key)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        address = rf"(?<![\w.+-])(?i:{re.escape(self.email)})(?![\w-]|\.\w)"
        longest_first = sorted({*self.names, *self.others}, key=len, reverse=True)
        names = (rf"(?<![\w@.-]){re.escape(name)}(?![\w@]|[.-]\w)" for name in longest_first)
        return re.compile("|".join([address, *names]))


def entries_with(key: str, value: object) -> Iterator[dict[str, object]]:
    """The objects in stored JSON that are about the person with this key."""
    if isinstance(value, dict) and key in value.values():
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from entries_with(key, inner)
