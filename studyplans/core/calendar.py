"""A plan's tasks as an iCalendar file, for a download or a feed."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from uuid import NAMESPACE_URL, uuid5

from icalendar import Calendar, Event

from eightseats.foundation.core.language import gettext as _


@dataclass(frozen=True)
class Entry:
    """One task. A feed may hold those of several plans."""

    plan_id: str
    key: str
    date: date
    minutes: int
    text: str
    note: str = ""
    url: str = ""
    sequence: int = 0  # raised when its plan changes


def event_uid(plan_id: str, key: str) -> str:
    """The same through a replan, so that a calendar moves the event and doesn't add a second."""
    return str(uuid5(uuid5(NAMESPACE_URL, f"eightseats:plan:{plan_id}"), key))


def write_calendar(entries: Iterable[Entry], *, name: str, now: datetime) -> bytes:
    """All-day events, which fall on the same date in every time zone."""
    calendar = Calendar()
    calendar.add("prodid", "-//Eight Seats//Study plan//EN")
    calendar.add("version", "2.0")
    calendar.add("name", name)
    calendar.add("x-wr-calname", name)
    for entry in entries:
        event = Event()
        event.add("uid", event_uid(entry.plan_id, entry.key))
        event.add("dtstamp", now)
        event.add("sequence", entry.sequence)
        event.add("dtstart", entry.date)
        event.add("dtend", entry.date + timedelta(days=1))  # the end is exclusive
        timed = _("{task} ({minutes} min)").format(task=entry.text, minutes=entry.minutes)
        event.add("summary", timed if entry.minutes else entry.text)
        event.add("transp", "TRANSPARENT")  # an hour of study must not show the whole day as busy
        if entry.note:
            event.add("description", entry.note)
        if entry.url:
            event.add("url", entry.url)
        calendar.add_component(event)
    return bytes(calendar.to_ical())
