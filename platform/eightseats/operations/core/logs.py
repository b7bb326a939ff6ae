"""Log lines, as JSON or as text, with every secret taken out."""

import json
import logging
import re
from collections.abc import Iterable
from datetime import UTC, datetime

HIDDEN = "[hidden]"
FIELDS = ("status_code", "job", "function", "seconds")  # that a caller may add with `extra`
_SHORTEST_SECRET = 8  # hiding a shorter one would garble ordinary words

# Each keeps its first group and hides the rest.
_SECRETS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(/(?:join|unsubscribe|calendar|reset/key)/)(?![\w/]*\.py\b)[^\s/'\"]+",  # links that stand for a password
        r"(/[\w.~/-]*\?)[^\s'\"]+",  # a query may hold such a link, or a sign-on code
        r"(://)[^\s/@]*:[^\s/]*(?=@)",
        r"(Bearer )\S+",
        r"(with url: )\S+",  # how requests names a webhook that failed
        r"(DETAIL: +).*",  # PostgreSQL quotes the row that it refused
    )
]


class TextLines(logging.Formatter):
    """For a person at a terminal."""

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.secrets = sorted((each for each in secrets if len(each) >= _SHORTEST_SECRET), key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        return self.safe(super().format(record))

    def safe(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, HIDDEN)
        for pattern in _SECRETS:
            text = pattern.sub(rf"\1{HIDDEN}", text)
        return text


class JsonLines(TextLines):
    """One object a line, so that no text of a user's can pass for a line of its own."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "message": self.safe(record.getMessage()),
        } | {name: getattr(record, name) for name in FIELDS if hasattr(record, name)}
        if method := getattr(getattr(record, "request", None), "method", None):
            line["method"] = method
        if record.exc_info:
            line["traceback"] = self.safe(self.formatException(record.exc_info))
        return json.dumps(line, default=str)
