"""Lengths of time, lists and links, as a plan words them."""

import re
import textwrap
from collections.abc import Iterable

from blueprints.core.guide import Guide
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext
from eightseats.foundation.core.wording import listed

MOST_TITLES = 3

_LINK = re.compile(r"\[([^\[\]]+)\]\(((?:[^\s()]|\([^\s()]*\))+)\)")


def hours_a_week(hours: float) -> str:
    text = ngettext("{hours} hour a week", "{hours} hours a week", 1 if hours == 1 else max(2, round(hours)))
    return text.format(hours=f"{hours:g}")


def listed_codes(codes: Iterable[object]) -> str:
    return listed(codes, most=5)


def listed_titles(titles: Iterable[str]) -> str:
    """Titles that hold a comma or an "and" of their own are parted by semicolons."""
    shown = list(titles)
    if len(shown) > MOST_TITLES:
        shown[MOST_TITLES - 1 :] = [_("{n} more").format(n=len(shown) - MOST_TITLES + 1)]
    return "; ".join(shown) if any("," in title or " and " in title for title in shown) else listed(shown)


def domain_titles(guide: Guide) -> list[str]:
    return [each.title or _("Domain {number}").format(number=number) for number, each in enumerate(guide.domains, 1)]


def without_links(text: str) -> str:
    """Each Markdown link gives way to its label."""
    return _LINK.sub(r"\1", text)


def links_in(text: str) -> list[tuple[str, str]]:
    """The labels and addresses of those that lead to the web."""
    return [(label, url) for label, url in _LINK.findall(text) if url.lower().startswith(("http://", "https://"))]


def clipped(text: str, width: int) -> str:
    """Cut at a word or, in a script without spaces, at a character."""
    short = textwrap.shorten(text, width, placeholder="…")
    return text[: width - 1] + "…" if short == "…" else short
