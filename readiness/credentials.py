"""The pages on what runs out when: a team's, a pool's and a person's."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal

from django.db.models import OuterRef, Subquery
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from assessments.evidence.core.chances import in_words
from assessments.evidence.models import Forecast, Sitting
from eightseats.accounts.models import Person, Team
from eightseats.foundation.addresses import address
from eightseats.foundation.core.wording import money
from readiness import certificates, seats, targets
from readiness.expiry import EXPIRING, expiry_warning
from readiness.models import Certificate, Pool, Seat, SeatRequest

_ACCOUNTS = (Seat.SPENT, Seat.HELD, Seat.OPEN, (Seat.State.EXPIRED,))


@dataclass(frozen=True)
class Money:
    """Currencies are never added together. `lost` is what expired unused."""

    currency: str
    spent: Decimal
    committed: Decimal
    unused: Decimal
    lost: Decimal


@dataclass(frozen=True)
class Stock:
    pool: Pool
    seats: int
    free: int
    states: str


@dataclass(frozen=True)
class Event:
    day: date
    kind: str
    text: str
    url: str
    urgent: bool = False


@dataclass(frozen=True)
class Asker:
    request: SeatRequest
    standing: str


@dataclass(frozen=True)
class TeamCredentials:
    team: Team
    targets: list[targets.Projection]
    timeline: list[Event]
    money: list[Money]
    pools: list[Stock]
    requests: list[Asker]
    proposals: list[seats.Proposal]
    certificates: list[Certificate]
    today: date

    @property
    def free(self) -> int:
        return sum(stock.free for stock in self.pools)

    @property
    def exams_in_stock(self) -> list[tuple[str, str]]:
        return sorted({(stock.pool.exam.slug, stock.pool.exam.code) for stock in self.pools if stock.free})


@dataclass(frozen=True)
class PoolPage:
    pool: Pool
    seats: list[Seat]


@dataclass(frozen=True)
class OwnCredentials:
    """`seats` are those that the caller may see, since each carries its code."""

    person: Person
    seats: list[Seat]
    requests: list[SeatRequest]
    sittings: list[Sitting]
    certificates: list[Certificate]
    today: date

    @property
    def unbooked(self) -> Seat | None:
        return next((each for each in self.seats if each.state == Seat.State.AWARDED), None)

    @property
    def awaited(self) -> Sitting | None:
        """A booking whose day has come, and which has no result yet."""
        booked = (each for each in self.sittings if each.outcome == Sitting.Outcome.BOOKED)
        return next((each for each in booked if each.day <= self.today), None)


def team_credentials(team: Team, *, today: date, now: datetime) -> TeamCredentials:
    people = team.learners()
    by_pool = defaultdict(list)
    for seat in Seat.objects.filter(pool__team=team).select_related("pool__exam", "pool__team", "sitting", "holder"):
        by_pool[seat.pool].append(seat)
    pools = [_stock(pool, rows, today) for pool, rows in by_pool.items()]
    free: Counter[int] = Counter()
    for stock in pools:
        free[stock.pool.exam_id] += stock.free
    exams = dict.fromkeys(stock.pool.exam for stock in pools if stock.free)
    held = list(certificates.unrenewed().filter(person__in=people))
    coming = team.targets.filter(day__gte=today).select_related("team", "exam")
    projections = [targets.project(target, today=today, now=now) for target in coming]
    events = [*_expiries(by_pool, held, today), *_bookings(team, today), *map(_target_event, projections)]
    askers = _askers(team)
    asked = {(each.request.person, each.request.exam) for each in askers}
    next_up = [each for exam in exams for each in seats.next_in_line(team, exam, now=now)[: free[exam.pk]]]
    return TeamCredentials(
        team=team,
        targets=projections,
        timeline=sorted(events, key=lambda event: event.day),
        money=_money(seat for rows in by_pool.values() for seat in rows),
        pools=pools,
        requests=askers,
        proposals=[each for each in next_up if (each.person, each.exam) not in asked],
        certificates=held,
        today=today,
    )


def pool_page(pool: Pool) -> PoolPage:
    return PoolPage(pool, list(pool.seats.select_related("holder", "exam", "sitting")))


def own_credentials(person: Person, viewer: Person, *, now: datetime) -> OwnCredentials:
    held = Seat.objects.visible_to(viewer).filter(holder=person)
    return OwnCredentials(
        person=person,
        seats=list(held.select_related("pool", "holder", "exam", "sitting")),
        requests=list(person.seat_requests.select_related("exam")),
        sittings=list(person.sittings.select_related("exam")),
        certificates=list(person.certificates.select_related("exam")),
        today=person.today(now),
    )


def _stock(pool: Pool, rows: list[Seat], today: date) -> Stock:
    counts = Counter(seat.state for seat in rows)
    free = sum(counts[state] for state in Seat.OPEN) if pool.expires_on >= today else 0
    states = ", ".join(f"{counts[state]} {state.label.lower()}" for state in Seat.State if counts[state])
    return Stock(pool, len(rows), free, states)


def _money(rows: Iterable[Seat]) -> list[Money]:
    sums: dict[str, dict[str, Decimal]] = defaultdict(lambda: defaultdict(Decimal))
    for seat in rows:
        sums[seat.pool.currency][seat.state] += seat.pool.price
    return [
        Money(currency, *(sum((by_state[state] for state in states), Decimal(0)) for states in _ACCOUNTS))
        for currency, by_state in sorted(sums.items())
    ]


def _expiries(by_pool: dict[Pool, list[Seat]], held: list[Certificate], today: date) -> Iterable[Event]:
    for pool, rows in by_pool.items():
        unbooked = sum(seat.state in (*Seat.OPEN, Seat.State.AWARDED) for seat in rows)
        if unbooked and pool.expires_on >= today:
            text = ngettext(
                "The last day for {count} unbooked {exam} voucher, worth {cost}",
                "The last day for {count} unbooked {exam} vouchers, worth {cost}",
                unbooked,
            ).format(count=unbooked, exam=pool.exam, cost=money(pool.price * unbooked, pool.currency))
            urgent = pool.expires_on <= today + EXPIRING
            yield Event(pool.expires_on, _("Vouchers"), text, pool.get_absolute_url(), urgent)
        for seat in (each for each in rows if each.state == Seat.State.AWARDED):
            if seat.holder:
                text = _("{person} has a seat for {exam}: record the booking").format(
                    person=seat.holder, exam=pool.exam
                )
                yield Event(
                    pool.expires_on, _("Seat"), text, _page_of(seat.holder), pool.expires_on <= today + EXPIRING
                )
    for each in held:
        if each.expires_on and each.expires_on >= today:
            urgent = (each.expires_on - today).days <= max(certificates.REMINDER_DAYS)
            text = _("{person}'s {exam} certificate expires").format(person=each.person, exam=each.exam)
            yield Event(each.expires_on, _("Certificate"), text, _page_of(each.person), urgent)


def _bookings(team: Team, today: date) -> Iterable[Event]:
    booked = Sitting.objects.booked().filter(person__in=team.learners()).defer("frozen")
    for each in booked.select_related("person", "exam", "seat__pool"):
        warning, past = expiry_warning(getattr(each, "seat", None)), each.day < today
        text = _("{person} sat {exam}: record the result") if past else _("{person} sits {exam}")
        text = text.format(person=each.person, exam=each.exam) + (f". {warning}" if warning else "")
        yield Event(each.day, _("Exam"), text, _page_of(each.person), past or bool(warning))


def _target_event(projection: targets.Projection) -> Event:
    target, holding = projection.target, len(projection.holding)
    text = _("{count} must hold {exam}, and today's certificates will cover {holding}")
    text = text.format(count=target.headcount, exam=target.exam, holding=holding or _("none"))
    return Event(target.day, _("Target"), text, "#targets", holding < target.headcount)


def _askers(team: Team) -> list[Asker]:
    chance = Forecast.objects.filter(person=OuterRef("person"), exam=OuterRef("exam"), exam__hands_on_share__lt=100)
    requests = SeatRequest.objects.filter(person__in=team.learners()).select_related("person", "exam")
    return [
        Asker(each, _("No forecast yet."))
        if each.chance is None
        else Asker(each, _("The chance today is {chance}.").format(chance=in_words(each.chance)))
        for each in requests.annotate(chance=Subquery(chance.values("chance")))
    ]


def _page_of(person: Person) -> str:
    return address("person-credentials", person.uuid)
