"""The one weekly message that a person gets, whatever their plans and roles.

The schedule only finds who is due, and shares them out as jobs. Each job writes its people's messages and mails them.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, time, timedelta
from functools import cache
from hashlib import sha256
from zoneinfo import ZoneInfo

from django.db import OperationalError, transaction
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from assessments.flashcards import decks
from blueprints.models import Exam
from eightseats.accounts.models import Membership, Person, Team
from eightseats.jobs import queue
from eightseats.jobs.models import Job
from eightseats.notices import outbox, webhooks
from eightseats.notices.models import WEEKLY, Message, Section
from readiness import digest
from studyplans import reminders
from studyplans.glance import glances
from studyplans.handins import waiting_for_lead
from studyplans.models import Plan, Task

logger = logging.getLogger(__name__)

BATCH = 250  # people in a job
REPORT_EVERY = 25


def last_slot(zone: ZoneInfo, weekday: int, hour: int, now: datetime) -> datetime:
    """The latest time that their day and hour came round. So after an outage one message goes late, and no backlog."""
    today = now.astimezone(zone).date()
    day = today - timedelta(days=(today.weekday() - weekday) % 7)
    slot = datetime.combine(day, time(hour), zone)
    return slot if slot.astimezone(UTC) <= now else datetime.combine(day - timedelta(weeks=1), time(hour), zone)


def share_out(*, now: datetime) -> None:
    """Make jobs for all who are due and in none yet. Those whom a job has failed get another in the next hour."""
    open_jobs = Job.objects.filter(function=f"{__name__}.{send.__name__}", lease_until__isnull=False)
    in_hand = {pk for arguments in open_jobs.values_list("arguments", flat=True) for pk in arguments["people"]}
    due = sorted(_due(Q(), now).keys() - in_hand)
    for people in _batches(due):
        key = f"{WEEKLY}{now:%FT%H}:{sha256(repr(people).encode()).hexdigest()}"
        queue.enqueue(send, key=key, people=people, now=now)


def send(*, people: list[int], now: datetime) -> None:
    """The job. Every inbox is filled before the first mail goes, since a mail server may be slow."""
    write_due(now=now, among=people)
    outbox.send_to(people, now=now)


def write_due(*, now: datetime, among: Sequence[int] | None = None) -> None:
    due = _due(Q() if among is None else Q(pk__in=among), now)
    people = (person for pks in _batches(sorted(due)) for person in Person.objects.filter(pk__in=pks))
    for done, person in enumerate(people):
        if not done % REPORT_EVERY:
            queue.report(_("{done} of {total} weekly messages are written").format(done=done, total=len(due)))
        try:
            with person.reading():
                _write(person, _key(due[person.pk]), now)
        except OperationalError:  # the database is away, and the job will be run again
            raise
        except Exception:  # one person's trouble must not cost the others their reminder
            logger.exception("the weekly message of %s could not be written", person.uuid)


def _due(among: Q, now: datetime) -> dict[int, datetime]:
    """The slot of each person who has had no message for it, and has work to do or a team to hear of."""
    slots = _unanswered_slots(among, now)
    due = {}
    has_work = Exists(Task.objects.filter(plan=OuterRef("pk")).to_do())
    for people in _batches(sorted(slots)):
        plans = Plan.objects.open().filter(has_work, person__in=people)
        for pk, made, starts_on, exam_date in plans.values_list("person", "created_at", "starts_on", "exam_date"):
            slot = slots[pk]
            begun = made <= slot and starts_on < slot.date() + timedelta(weeks=1)
            if begun and exam_date >= now.astimezone(slot.tzinfo).date():
                due[pk] = slot
        learning = Membership.objects.filter(team=OuterRef("team"), learns=True, person__is_active=True)
        leading = Membership.objects.filter(Exists(learning), Exists(Exam.objects.all()), leads=True, person__in=people)
        due |= {
            pk: slots[pk] for pk, joined in leading.values_list("person", "person__joined_at") if joined <= slots[pk]
        }
    return due


def _unanswered_slots(among: Q, now: datetime) -> dict[int, datetime]:
    """This runs each minute, so it takes the same few queries however many days, hours and zones were chosen."""
    slot_for = cache(lambda zone, weekday, hour: last_slot(ZoneInfo(zone), weekday, hour, now))
    planning = Plan.objects.open().filter(person=OuterRef("pk"), exam_date__gte=now.date() - timedelta(days=1))
    people = Person.objects.filter(among, Q(Exists(planning)) | Q(is_lead=True), is_active=True).order_by()
    by_week: defaultdict[str, dict[int, datetime]] = defaultdict(dict)
    for pk, *chosen in people.values_list("pk", "time_zone", "reminder_day", "reminder_hour"):
        slot = slot_for(*chosen)
        by_week[_key(slot)][pk] = slot
    slots: dict[int, datetime] = {}
    for key, of_the_week in by_week.items():
        written = Message.objects.filter(key=key, person__in=Person.objects.filter(among))
        answered = set(written.order_by().values_list("person", flat=True))
        slots |= {pk: slot for pk, slot in of_the_week.items() if pk not in answered}
    return slots


def _key(slot: datetime) -> str:
    week = slot.isocalendar()
    return f"{WEEKLY}{week.year}-W{week.week:02}"


def _batches(people: list[int]) -> Iterator[list[int]]:
    return (people[start : start + BATCH] for start in range(0, len(people), BATCH))


def _write(person: Person, key: str, now: datetime) -> None:
    today = person.today(now)
    own = [section for each in glances(person, now=now).plans if (section := reminders.section(each, today=today))]
    if own and (cards := decks.due_today(person, now=now)):
        line = ngettext("{n} card is due today.", "{n} cards are due today.", cards).format(n=cards)
        own.append(Section(_("Flashcards"), (line,)))
    led = digest.sections(list(Team.objects.led_by(person)), now=now) if person.is_lead else {}
    if not (own or led):
        return
    sections = [*own, *led.values()]
    if (person.is_lead or person.is_admin) and (waiting := waiting_for_lead(person).count()):
        line = ngettext("{n} is waiting for your answer.", "{n} are waiting for your answer.", waiting)
        sections.append(Section(_("Deliverables"), (line.format(n=waiting),)))
    with transaction.atomic():
        outbox.notify(
            person=person,
            key=key,
            subject=sections[0].heading,
            sections=sections,
            action=_("Start this week") if own else _("Open your teams"),
            path=reverse("today" if own else "team-list"),
            now=now,
        )
        for team, section in led.items():
            webhooks.queue_digest(lead=person, team=team, key=key, digest=section, now=now)
