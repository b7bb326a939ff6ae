"""Small phrases that several parts of a decision share."""

from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext


def bar(least_chance: float) -> str:
    """The lead's own figure is exact, unlike a forecast, so it is not rounded to tenths."""
    percent = round(least_chance * 100)
    return f"{percent}%" if percent % 10 else _("{tenths} in 10").format(tenths=percent // 10)


def seats_of(count: int, exam: str) -> str:
    return ngettext("{count} {exam} seat", "{count} {exam} seats", count).format(count=count, exam=exam)


def more_passes(count: int) -> str:
    return ngettext("{count} more pass", "{count} more passes", count).format(count=count)


def sentence(text: str) -> str:
    text = " ".join(text.split())
    return text[0].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")
