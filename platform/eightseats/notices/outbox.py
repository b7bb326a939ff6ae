"""Writing messages, and mailing each one once."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from smtplib import SMTPRecipientsRefused, SMTPResponseException
from time import monotonic

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils.encoding import force_bytes
from django.utils.translation import gettext as _

from eightseats.accounts.models import Person, Site
from eightseats.foundation.core.plain import to_plain
from eightseats.jobs import queue
from eightseats.jobs.outages import insist
from eightseats.notices.letters import letter
from eightseats.notices.models import WEEKLY, Message, Section

TURN_SECONDS = 20
LEASE = timedelta(minutes=5)
RETRY_WAITS = [timedelta(minutes=5), timedelta(minutes=30), timedelta(hours=2), timedelta(hours=8)]
STALE_AFTER = timedelta(days=6)
SHOWN_FOR = timedelta(days=30)


def notify(
    *, person: Person, key: str, subject: str, sections: Sequence[Section], action: str, path: str, now: datetime
) -> Message:
    """Put a message in the inbox and, where they get mail, in the outbox. A key that they have had adds nothing."""
    mailed = settings.MAIL_ENABLED and person.wants_mail and not person.simulated
    message, _made = Message.objects.get_or_create(
        person=person,
        key=key,
        defaults={
            "subject": " ".join(subject.split())[:250],
            "body": to_plain(list(sections)),
            "action": action,
            "path": path,
            "created_at": now,
            "mail": Message.Mail.WAITING if mailed else Message.Mail.NONE,
            "next_try_at": now if mailed else None,
        },
    )
    return message


def send_due(*, now: datetime) -> None:
    """For one turn, so that a long queue or a dead server holds up nothing else. The next turn goes on from there."""
    started = monotonic()
    for _sent in _send_each(Message.objects.all(), now):
        if monotonic() - started > TURN_SECONDS:
            return


def send_to(people: Sequence[int], *, now: datetime) -> None:
    """All that waits for these people, from within a job."""
    for done, total in _send_each(Message.objects.filter(person__in=people), now):
        queue.report(_("{done} of {total} mails have been tried").format(done=done, total=total))


def since(now: datetime, started: float) -> datetime:
    """A slow server makes a long run, so each lease counts from its own claim."""
    return now + timedelta(seconds=monotonic() - started)


def next_try(tries: int, now: datetime) -> datetime | None:
    """None once there have been tries enough."""
    return now + RETRY_WAITS[tries - 1] if tries <= len(RETRY_WAITS) else None


def troubled(*, now: datetime) -> QuerySet[Message]:
    unsent = Message.objects.filter(mail__in=[Message.Mail.FAILED, Message.Mail.WAITING]).exclude(error="")
    return unsent.filter(created_at__gt=now - SHOWN_FOR)


def retry_failed(*, now: datetime) -> int:
    current = Message.objects.filter(mail=Message.Mail.FAILED, created_at__gt=now - STALE_AFTER)
    return current.update(mail=Message.Mail.WAITING, tries=0, next_try_at=now)


def _send_each(messages: QuerySet[Message], now: datetime) -> Iterator[tuple[int, int]]:
    """Says how far it is after each. One that another worker has claimed meanwhile is passed over."""
    due = messages.filter(next_try_at__lte=now)
    waiting = list(due.order_by("next_try_at", "pk").values_list("pk", flat=True))
    site, started = Site.load(), monotonic()
    for done, pk in enumerate(waiting, 1):
        claimed_at = since(now, started)
        claim = Message.objects.filter(pk=pk, next_try_at__lte=now)
        if claim.update(next_try_at=claimed_at + LEASE, tries=F("tries") + 1):
            message = Message.objects.select_related("person").get(pk=pk)
            with message.person.reading():
                _send(message, site, claimed_at)
        yield done, len(waiting)


def _send(message: Message, site: Site, now: datetime) -> None:
    row = Message.objects.filter(pk=message.pk)
    wanted = settings.MAIL_ENABLED and message.person.is_active and message.person.wants_mail
    if not wanted or now - message.created_at > STALE_AFTER or _superseded(message):
        row.update(mail=Message.Mail.NONE, next_try_at=None)
        return
    if message.tries > len(RETRY_WAITS) + 1:
        row.update(mail=Message.Mail.FAILED, next_try_at=None, error=message.error or _("Each try was cut off."))
        return
    try:
        letter(message, site).send()
    except (OSError, ValueError) as error:  # smtplib's errors, and an address that can't be encoded
        again = next_try(message.tries, now)
        row.update(mail=Message.Mail.WAITING if again else Message.Mail.FAILED, next_try_at=again, error=_cause(error))
    else:
        insist(lambda: row.update(mail=Message.Mail.SENT, next_try_at=None, error=""))


def _superseded(message: Message) -> bool:
    later = {"key__startswith": WEEKLY, "created_at__gt": message.created_at}
    return message.is_weekly and message.person.messages.filter(**later).exists()


def _cause(error: Exception) -> str:
    """The server's own reply, where there was one."""
    if isinstance(error, SMTPRecipientsRefused) and error.recipients:
        code, reply = next(iter(error.recipients.values()))
    elif isinstance(error, SMTPResponseException):
        code, reply = error.smtp_code, force_bytes(error.smtp_error)
    else:
        return str(error) or type(error).__name__
    return f"{code} {reply.decode(errors='replace')}"
