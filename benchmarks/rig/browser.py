"""Requests as a signed-in browser makes them."""

import gzip
import json
from dataclasses import dataclass
from html import unescape
from http.client import HTTPConnection
from typing import Any

from selectolax.lexbor import LexborHTMLParser

CSRF_SECRET = "b" * 32
_UNASKED = "[hx-get][hx-trigger*=load], [hx-get][hx-trigger*=revealed], [hx-get][hx-trigger*=intersect]"


class WrongReply(Exception):
    """The server did not do what is being measured."""


@dataclass(frozen=True)
class Visit:
    """With a `body` it is a call to the API. The reply must hold every text in `shows`."""

    cookie: str
    path: str
    shows: tuple[str, ...] = ()
    method: str = "GET"
    body: dict[str, Any] | None = None

    @property
    def headers(self) -> dict[str, str]:
        headers = {"Cookie": f"{self.cookie}; csrftoken={CSRF_SECRET}", "Accept-Encoding": "gzip"}
        if self.body is None:
            return headers | {"Accept": "text/html,*/*;q=0.8"}
        return headers | {"Content-Type": "application/json", "X-CSRFToken": CSRF_SECRET}

    @property
    def content(self) -> str:
        return "" if self.body is None else json.dumps(self.body)


class Browser:
    def __init__(self, port: int) -> None:
        self.port = port

    def fetch(self, visit: Visit, **headers: str) -> str:
        """On a connection of its own, as from a proxy."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(visit.method, visit.path, visit.content.encode() or None, visit.headers | headers)
            reply = connection.getresponse()
            data = reply.read()
        finally:
            connection.close()
        text = (gzip.decompress(data) if reply.getheader("Content-Encoding") == "gzip" else data).decode()
        if not 200 <= reply.status < 300:
            raise WrongReply(f"{visit.method} {visit.path} answered {reply.status}: {text[:300]}")
        return text

    def data(self, cookie: str, path: str, body: dict[str, Any] | None = None) -> Any:
        visit = Visit(cookie, f"/api/v1{path}", method="POST" if body else "GET", body=body)
        return json.loads(self.fetch(visit))

    def open(self, visit: Visit) -> str:
        """The page, and the fragments that it loads by itself."""
        text = self.fetch(visit)
        if visit.body is not None:
            return text
        paths = [node.attributes["hx-get"] or visit.path for node in LexborHTMLParser(text).css(_UNASKED)]
        return text + "".join(self.fetch(Visit(visit.cookie, path), **{"HX-Request": "true"}) for path in paths)


def check(visit: Visit, reply: str) -> None:
    text = unescape(reply)
    if missing := [each for each in visit.shows if each not in text]:
        raise WrongReply(f"{visit.path} lacks {len(missing)} of the texts that it should show, such as {missing[0]!r}")
