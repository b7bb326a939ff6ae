"""Plans as a calendar file, and the private address at which a calendar app subscribes to them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse
from django.utils.translation import gettext as _

from eightseats.accounts import audit, tokens
from eightseats.accounts.models import Person, Site
from studyplans.core.calendar import Entry, write_calendar
from studyplans.models import Feed, Plan, Task


@dataclass(frozen=True)
class FeedAddress:
    url: str


def calendar_of(plan: Plan, *, now: datetime) -> bytes:
    return _calendar([plan], str(plan), now)


def open_feed(*, person: Person, now: datetime) -> FeedAddress:
    """Any earlier address stops working. This one can't be shown again."""
    secret = tokens.new_secret()
    Feed.objects.update_or_create(person=person, defaults={"digest": tokens.digest(secret), "created_at": now})
    audit.record(person, "made a calendar address", person, now=now)
    return FeedAddress(Site.load().link(reverse("calendar-feed", args=[secret])))


def revoke_feed(*, person: Person, now: datetime) -> None:
    if Feed.objects.filter(person=person).delete()[0]:
        audit.record(person, "revoked a calendar address", person, now=now)


def feed_at(secret: str, *, now: datetime) -> bytes | None:
    feed = Feed.objects.filter(digest=tokens.digest(secret), person__is_active=True).select_related("person").first()
    if feed is None:
        return None
    with feed.person.reading():
        return _calendar(Plan.objects.open().filter(person=feed.person), _("Study plan"), now)


def _calendar(plans: Iterable[Plan], name: str, now: datetime) -> bytes:
    site = Site.load()
    entries = (
        Entry(
            plan_id=str(task.plan.uuid),
            key=task.key,
            date=task.date,
            minutes=task.minutes,
            text=task.text,
            note="\n".join(filter(None, [task.note, *(url for label, url in task.links)])),
            url=site.link(task.get_absolute_url()),
            sequence=task.plan.version,
        )
        for task in Task.objects.filter(plan__in=plans, skipped=False).select_related("plan")
    )
    return write_calendar(entries, name=name, now=now)
