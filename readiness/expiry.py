"""Vouchers that run out: warning in time, and writing them off."""

from datetime import date, datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from eightseats.accounts import audit
from eightseats.foundation.core.wording import counted, long_date, money
from readiness.models import Pool, Seat
from readiness.telling import leads_of, own_credentials, team_credentials, tell

EXPIRING = timedelta(days=30)
LAST_ZONE = timedelta(hours=12)  # a day is over everywhere this long after it ends in UTC

_UNUSED = (*Seat.OPEN, Seat.State.AWARDED)


def watch_expiry(*, now: datetime) -> None:
    """Periodic. A booked seat waits for its result, whatever its date."""
    today = (now - LAST_ZONE).date()
    unused = Seat.objects.filter(state__in=_UNUSED)
    for pool in Pool.objects.filter(expires_on__lt=today, pk__in=unused.values("pool")).select_related("exam"):
        with transaction.atomic():
            if count := unused.filter(pool=pool).update(state=Seat.State.EXPIRED):
                audit.record(None, f"wrote off {counted(count, 'expired seat')}", pool, now=now)
    for pool in Pool.objects.filter(expires_on__range=(today, today + EXPIRING)).select_related("team", "exam"):
        if at_risk := list(unused.filter(pool=pool).select_related("holder")):
            _warn(pool, at_risk, now)


def too_late(last_day: date) -> str:
    return _("The exam date falls after the voucher expires on {day}.").format(day=long_date(last_day))


def expiry_warning(seat: Seat | None) -> str:
    return too_late(seat.pool.expires_on) if seat and seat.booked_too_late else ""


def _warn(pool: Pool, at_risk: list[Seat], now: datetime) -> None:
    key = f"expiring:{pool.uuid}:{pool.expires_on}"
    for holder in (seat.holder for seat in at_risk if seat.holder and seat.holder.is_active):
        with holder.reading():
            subject = _("Your {exam} voucher expires on {day}").format(exam=pool.exam, day=long_date(pool.expires_on))
            line = _("Book the exam, or return the seat.")
            tell(holder, subject, line, key=f"{key}:own", link=own_credentials(), now=now)
    for lead in leads_of(pool.team):
        with lead.reading():
            subject = ngettext(
                "{count} {exam} voucher will expire unbooked on {day}",
                "{count} {exam} vouchers will expire unbooked on {day}",
                len(at_risk),
            ).format(count=len(at_risk), exam=pool.exam, day=long_date(pool.expires_on))
            line = _("That would lose {cost}.").format(cost=money(pool.price * len(at_risk), pool.currency))
            tell(lead, subject, line, key=key, link=team_credentials(pool.team), now=now)
