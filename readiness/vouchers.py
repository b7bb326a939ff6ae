"""Adding a pool, and awarding, asking for and returning its seats."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from itertools import zip_longest

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from assessments.evidence.models import Sitting
from blueprints.enrolments import enrol
from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import counted, long_date, money
from readiness import rules, seats
from readiness.expiry import expiry_warning
from readiness.models import Pool, Seat, SeatRequest
from readiness.telling import leads_of, leads_over, own_credentials, team_credentials, tell


def add_pool(
    *,
    team: Team,
    exam: Exam,
    count: int,
    price: Decimal,
    currency: str,
    expires_on: date,
    name: str = "",
    codes: Sequence[str] = (),
    by: Person,
    now: datetime,
) -> Pool:
    """Codes that have not arrived can be added later."""
    _check_expiry(expires_on, by, now)
    if len(codes) > count:
        raise Refusal(_("there are {codes} codes, which is more than the seats").format(codes=len(codes)))
    if codes and (twice := Counter(codes).most_common(1)[0])[1] > 1:
        raise Refusal(_("the code on line {line} is there more than once").format(line=codes.index(twice[0]) + 1))
    try:
        with transaction.atomic():
            pool = team.pools.create(exam=exam, name=name, price=price, currency=currency, expires_on=expires_on)
            Seat.objects.bulk_create(
                Seat(pool=pool, exam=exam, number=number, code=code or "")
                for number, code in zip_longest(range(1, count + 1), codes)
            )
            audit.record(by, f"added {counted(count, 'seat')}", pool, now=now)
    except IntegrityError:
        raise Refusal(_("one of these codes is in another pool already")) from None
    return pool


def change_pool(
    *, pool: Pool, name: str, price: Decimal, currency: str, expires_on: date, by: Person, now: datetime
) -> None:
    """When the vendor extends the date, the seats that expired come back."""
    extended = expires_on != pool.expires_on
    if extended:
        _check_expiry(expires_on, by, now)
    pool.name, pool.price, pool.currency, pool.expires_on = name, price, currency, expires_on
    with transaction.atomic():
        pool.save()
        if extended:
            expired = pool.seats.filter(state=Seat.State.EXPIRED)
            expired.filter(awarded_at=None).update(state=Seat.State.FREE)
            expired.update(state=Seat.State.RETURNED, holder=None)
        audit.record(by, f"set a pool to {money(price, currency)} a seat until {expires_on}", pool, now=now)


def remove_pool(*, pool: Pool, by: Person, now: datetime) -> None:
    with transaction.atomic():
        pool.seats.exclude(state__in=Seat.HELD + Seat.SPENT).delete()
        if pool.seats.exists():
            raise Refusal(_("seats of this pool are awarded or spent, so it stays on the books"))
        audit.record(by, "deleted a pool", pool, now=now)
        pool.delete()


def set_code(*, seat: Seat, code: str, by: Person, now: datetime) -> None:
    seat.code = code
    try:
        with transaction.atomic():
            seat.save(update_fields=["code"])
            audit.record(by, "changed a voucher's code", seat, now=now)
    except IntegrityError:
        raise Refusal(_("another seat has this code")) from None


def award(*, team: Team, exam: Exam, person: Person, by: Person, now: datetime) -> Seat:
    """Give the team's seat that expires soonest. Of two leads who race for the last, one wins."""
    if not team.learners().filter(pk=person.pk).exists():
        raise Refusal(_("{person} does not learn in {team}").format(person=person, team=team))
    usable = Seat.objects.open().filter(pool__team=team, exam=exam, pool__expires_on__gte=person.today(now))
    booking = Sitting.objects.booked().filter(person=person, exam=exam, seat=None).first()
    state = Seat.State.BOOKED if booking else Seat.State.AWARDED
    refusal = Refusal(
        _("no {exam} seat is free in {team}; add a pool, or take a seat back").format(exam=exam, team=team)
    )
    for seat in usable.select_related("pool__exam"):
        try:
            rules.check_may_sit(person, exam, seat.pool.expires_on)
        except Refusal as barred:
            refusal = barred  # a pool that lasts longer may still serve
            continue
        try:
            with transaction.atomic():
                # With no join in it, the UPDATE looks at the row again after waiting for a rival's.
                row = Seat.objects.open().filter(pk=seat.pk)
                if row.update(state=state, holder=person, awarded_at=now, sitting=booking):
                    seat.refresh_from_db()
                    _awarded(seat, person, by, now)
                    return seat
        except IntegrityError:
            raise Refusal(_("{person} already has a seat for {exam}").format(person=person, exam=exam)) from None
    raise refusal


def give_back(*, seat: Seat, by: Person, now: datetime) -> None:
    """The leads hear who might be next. Nobody is awarded it."""
    holder, team = seat.holder, seat.pool.team
    with transaction.atomic():
        row = Seat.objects.filter(pk=seat.pk, state=Seat.State.AWARDED, holder=holder)
        if not row.update(state=Seat.State.RETURNED, holder=None):
            raise Refusal(_("only an awarded seat can be returned; if its exam is booked, cancel the booking first"))
        audit.record(by, f"returned the seat of {holder}", seat, now=now, about=holder)
    key = f"returned:{seat.uuid}:{now.timestamp():.0f}"
    seat.refresh_from_db()
    if holder and holder != by:
        with holder.reading():
            subject = _("Your {exam} seat was taken back").format(exam=seat.exam)
            line = _("{lead} took it back. Don't use its code.").format(lead=by)
            tell(holder, subject, line, key=key, link=own_credentials(), now=now)
    for lead in (each for each in leads_of(team) if each != by):
        with lead.reading():
            queue = [each for each in seats.next_in_line(team, seat.exam, now=now) if each.person != holder]
            line = _("Nobody else is ready for it yet.")
            if queue:
                line = _("{person} could be next. {reason}").format(person=queue[0].person, reason=queue[0].reason)
            subject = _("A seat for {exam} is free again").format(exam=seat.exam)
            tell(lead, subject, line, key=key, link=team_credentials(team), now=now)


def ask(*, person: Person, exam: Exam, note: str = "", now: datetime) -> SeatRequest:
    leads = leads_over(person)
    if not leads:
        raise Refusal(
            _("seats come from a team's lead, and you have none; ask an admin to add you to a team that has one")
        )
    if Seat.objects.held().filter(holder=person, exam=exam).exists():
        raise Refusal(_("you already have a seat for {exam}").format(exam=exam))
    request, _made = SeatRequest.objects.get_or_create(
        person=person, exam=exam, defaults={"note": note, "asked_at": now}
    )
    for team, lead in leads:
        with lead.reading():
            subject = _("{person} asks for a seat for {exam}").format(person=person, exam=exam)
            line = request.note or _("Their forecast is beside the request.")
            tell(lead, subject, line, key=f"asked:{request.uuid}", link=team_credentials(team), now=now)
    return request


def drop_request(*, request: SeatRequest, by: Person, now: datetime) -> None:
    if by != request.person:
        audit.record(by, "declined", request, now=now)
        with request.person.reading():
            subject = _("No {exam} seat for now").format(exam=request.exam)
            line = _("{lead} declined your request. You can ask again later.").format(lead=by)
            tell(request.person, subject, line, key=f"declined:{request.uuid}", link=own_credentials(), now=now)
    request.delete()


def _awarded(seat: Seat, person: Person, by: Person, now: datetime) -> None:
    SeatRequest.objects.filter(person=person, exam=seat.exam).delete()
    enrol(person=person, exam=seat.exam)
    audit.record(by, f"awarded a seat to {person}", seat, now=now, about=person)
    with person.reading():
        line = _("Its voucher lasts until {day}. The code is on your page, and never in a message.")
        tell(
            person,
            _("You have a seat for {exam}").format(exam=seat.exam),
            line.format(day=long_date(seat.pool.expires_on)),
            expiry_warning(seat),
            key=f"awarded:{seat.uuid}:{now.timestamp():.0f}",
            link=own_credentials(),
            now=now,
        )


def _check_expiry(expires_on: date, by: Person, now: datetime) -> None:
    if expires_on < by.today(now):
        raise Refusal(
            _("the expiry date, {expires_on}, has passed; check the year").format(expires_on=long_date(expires_on))
        )
