"""Filters for figures, dates and money. An instant is shown in the reader's time zone."""

from datetime import date, datetime
from decimal import Decimal

from django import template

from eightseats.foundation.core import wording

register = template.Library()


@register.filter
def percent(value: float | None) -> str:
    return "" if value is None else wording.percent(value)


@register.filter
def score(fraction: float | None) -> str:
    return "" if fraction is None else f"{fraction:.0%}"


@register.filter
def duration(minutes: int) -> str:
    return wording.duration(minutes)


@register.filter
def money(amount: Decimal | None, currency: str) -> str:
    return "" if amount is None else wording.money(amount, currency)


@register.filter
def counted(number: int, noun: str) -> str:
    return wording.counted(number, *noun.split(","))


@register.filter(expects_localtime=True)
def plain_date(day: date | None) -> str:
    return wording.plain_date(day) if day else ""


@register.filter(expects_localtime=True)
def long_date(day: date | None) -> str:
    return wording.long_date(day) if day else ""


@register.filter(expects_localtime=True)
def short_date(day: date | None) -> str:
    return wording.short_date(day) if day else ""


@register.filter(expects_localtime=True)
def weekday_date(day: date | None) -> str:
    return wording.weekday_date(day) if day else ""


@register.filter(expects_localtime=True)
def clock(at: datetime | None) -> str:
    return wording.clock(at) if at else ""


@register.filter(expects_localtime=True)
def moment(at: datetime | None) -> str:
    return f"{wording.plain_date(at)}, {wording.clock(at)}" if at else ""
