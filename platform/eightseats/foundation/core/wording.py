"""Figures as the reader writes them, the same in pages, mail and PDFs."""

from collections.abc import Iterable
from datetime import date, datetime, time
from decimal import Decimal

from eightseats.foundation.core.language import current_locale, ngettext
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.locales import written_date, written_money, written_time

WORDS_A_MINUTE = 200


def percent(value: float) -> str:
    return f"{round(value, 1):g}%"


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    text = _("{hours} h {minutes} min") if hours and rest else _("{hours} h") if hours else _("{minutes} min")
    return text.format(hours=hours, minutes=rest)


def money(amount: Decimal, currency: str) -> str:
    return written_money(amount, currency, current_locale())


def counted(number: int, noun: str, plural: str = "") -> str:
    """English only, for the command line and for what file readers say. A page uses `ngettext`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(names: Iterable[object], *, most: int | None = None) -> str:
    """`a, b and c`; beyond `most`, `a, b and 3 more`."""
    texts = [str(name) for name in names]
    if most is not None and (more := len(texts) - most) > 1:
        texts[most:] = [ngettext("{number} more", "{number} more", more).format(number=more)]
    return _("{first} and {last}").format(first=", ".join(texts[:-1]), last=texts[-1]) if texts[1:] else "".join(texts)


def plain_date(day: date) -> str:
    """4 Jan 2027"""
    return _date(day, "yMMMd")


def long_date(day: date) -> str:
    """4 January 2027"""
    return _date(day, "yMMMMd")


def short_date(day: date) -> str:
    """4 Jan"""
    return _date(day, "MMMd")


def weekday_date(day: date) -> str:
    """Mon 4 Jan"""
    return _date(day, "MMMEd")


def clock(at: datetime | time) -> str:
    """14:05"""
    return written_time(at.hour, at.minute, current_locale())


def _date(day: date, skeleton: str) -> str:
    return written_date(day.date() if isinstance(day, datetime) else day, skeleton, current_locale())
