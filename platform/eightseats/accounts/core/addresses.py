"""E-mail addresses and the names beside them, as mail clients write them and people paste them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.errors import MessageError
from email.header import decode_header, make_header

MAX_ADDRESS_LENGTH = 254

_ATOM = r"[a-z0-9!#$%&'*+/=?^_`{|}~-]+"
_LABEL = r"[^\W_](?:[^\W_]|-){0,62}(?<!-)"
_ADDRESS = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@(?:{_LABEL}\.)+(?![0-9]+$)(?=..){_LABEL}")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060]")
_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.){0,300}"|[,;\n]|[^\s,;<>()\[\]"]+|[()]')
_LEAD_IN = re.compile(r"^[ \t]*(?:(?:to|cc|bcc|from|an|von|à|para|aan)[ \t]*:|[-*•][ \t]|\d+[.)][ \t])", re.I | re.M)
_SUFFIX = re.compile(r"(?:[JS]r|II|III|IV|Ph\.?D|M\.?D|MBA|[MB]Sc|Esq|PMP|CISSP|CCIE)\.?")


@dataclass(frozen=True)
class Mailbox:
    """One entry of a list. `address` is as written, and empty where the entry has none."""

    line: int
    name: str
    address: str


def tidy_address(text: str) -> str:
    text = _INVISIBLE.sub("", text).replace("’", "'").strip().rstrip(".,;").strip("'\"<>").lower()
    return re.sub(r"^(?:mailto|smtp):", "", text)


def is_address(text: str) -> bool:
    return len(text) <= MAX_ADDRESS_LENGTH and bool(_ADDRESS.fullmatch(text))


def tidy_name(text: str) -> str:
    """ "Last, First" becomes "First Last". What follows a name, such as "Jr." or a remark in brackets, stays last."""
    name = " ".join(_INVISIBLE.sub("", _decoded(text)).split()).strip(" ,:-–—")
    if len(name) > 1 and name[0] == name[-1] and name[0] in "'\"":
        name = name[1:-1].strip()
    if "@" in name:
        return ""
    name, bracket, remark = name.partition(" (")
    last, *rest = (part.strip() for part in name.split(","))
    if len(rest) == 1 and not _SUFFIX.fullmatch(rest[0]):
        name = f"{rest[0]} {last}".strip()
    return name + bracket + remark


def split_mailboxes(text: str) -> Iterator[Mailbox]:
    """Every entry, well-formed or not. The standard library's parser gives up on a whole list for one fault."""
    text = _LEAD_IN.sub("", text).replace("“", '"').replace("”", '"')
    # A mail client wraps a long list anywhere: inside a name, or between it and its address.
    text = re.sub(r'"([^"\n@]{1,150})\n([^"\n@]{1,150})"(?= ?<)', r'"\1 \2"', text)
    text = re.sub(r"(?m)^([^\n]*[^\s,;>])[ \t]*\n[ \t]*(<[^<>\n]*>)", _unwrapped, text)
    for number, line in enumerate(text.split("\n"), start=1):
        yield from _line_mailboxes(number, line)


def _unwrapped(match: re.Match[str]) -> str:
    return match[0] if "@" in re.split("[,;]", match[1])[-1] else f"{match[1]} {match[2]}\n"


def _line_mailboxes(number: int, line: str) -> Iterator[Mailbox]:
    for entry in _entries(line):
        words = [token for token in entry if not _is_addressed(token)]
        name = " ".join(words).replace(" ,", ",").replace("( ", "(").replace(" )", ")").replace("()", "").strip()
        if name.startswith("(") and name.endswith(")"):
            name = name[1:-1]
        name = re.sub(r"\\(.)", r"\1", re.sub(r'(?<!\\)"', "", name))
        addresses = [token for token in entry if _is_addressed(token)]
        if addresses or name.strip(", "):
            yield Mailbox(number, tidy_name(name), addresses[-1] if addresses else "")


def _entries(line: str) -> Iterator[list[str]]:
    """A semicolon ends an entry. A comma does only after an address, since it also stands in "Last, First"."""
    entry: list[str] = []
    address, closed, bracketed = "", False, False
    for match in _TOKEN.finditer(line):
        token = match[0]
        # An address in angle brackets is the real one, and whatever stood before it was its label.
        angled = _is_addressed(token) and line[match.start() - 1 : match.start()] == "<"
        repeated = _is_addressed(token) and tidy_address(token) == tidy_address(address)
        separates = token == ";" or (token == "," and address and not bracketed)
        follows = (closed and token != "(") or (address and _is_addressed(token) and not angled)
        if separates or (follows and not repeated and not bracketed):
            yield entry
            entry, address, closed, bracketed = [], "", False, False
        if not separates:
            entry.append(token)
            bracketed = token == "(" or (bracketed and token != ")")
            address, closed = token if _is_addressed(token) else address, closed or angled
    yield entry


def _is_addressed(token: str) -> bool:
    return "@" in token and " " not in token


def _decoded(text: str) -> str:
    """A raw mail header spells a name with accents as an encoded word."""
    if "=?" not in text or len(text) > 500:
        return text
    try:
        return str(make_header(decode_header(text)))
    except (MessageError, LookupError, ValueError):
        return text
