"""Should this order for exam seats be signed? The same input always gives the same answer."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from operator import attrgetter

from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import listed, long_date, money
from readiness.core import lines, outlook
from readiness.core.decision import Advice, Decision, MarkChange, Seat, Verdict
from readiness.core.notes import notes
from readiness.core.order import Candidate, Offer, Order
from readiness.core.routing import routes
from readiness.core.seating import seat
from readiness.core.verdicts import Case, is_provisional, warning

TIME_FOR_A_DIAGNOSTIC = timedelta(days=4)  # asked on Monday, answered on Friday
TIME_FOR_GAPS = timedelta(weeks=4)
TIME_TO_BOOK = timedelta(weeks=2)
OTHER_MARKS = {65: attrgetter("chance_at_65"), 75: attrgetter("chance_at_75")}


def decide(order: Order, candidates: Iterable[Candidate]) -> Decision:
    """Raises a Refusal, whose message is the plain answer, for an order that can't be weighed."""
    people = sorted(candidates, key=lambda candidate: (candidate.name.casefold(), candidate.key))
    _check_limits(order)
    for offer in order.offers:
        _check_offer(order, offer)
    if not people:
        raise Refusal(_("there is nobody to decide about; add people to the team first"))

    cases = seat(order, people, attrgetter("chance"))
    recheck_on = _recheck_on(order, cases)
    buy, hold = lines.buy_line(order, cases), lines.hold_line(order, cases, recheck_on)
    dont_buy = lines.dont_buy_line(order, len(people), buy, hold)
    advised, drafted = outlook.advised(order, cases), outlook.drafted(order, people)
    return Decision(
        recommendation=lines.recommendation(order, cases, buy, hold, dont_buy, recheck_on),
        provisional=is_provisional(cases),
        currency=order.exam.currency,
        buy=buy,
        hold=hold,
        dont_buy=dont_buy,
        recheck_on=recheck_on,
        advised=advised,
        drafted=drafted,
        people=_advice(order, cases),
        mark_changes=_mark_changes(order, people, cases),
        routes=routes(order.exam, people),
        notes=tuple(notes(order, cases, advised, drafted)),
    )


def _check_limits(order: Order) -> None:
    if (order.seats is None) == (order.budget is None):
        raise Refusal(_("give either a number of seats or a budget"))
    if order.seats is not None and order.seats < 1:
        raise Refusal(_("an order needs at least one seat"))
    if not 0 <= order.least_chance <= 1:
        raise Refusal(_("the least chance worth paying for must lie between 0 and 1"))
    if order.sit_by and order.sit_by < order.today:
        raise Refusal(_("the date to sit by, {sit_by}, has passed").format(sit_by=long_date(order.sit_by)))
    if len(currencies := sorted({offer.currency.upper() or _("no currency") for offer in order.offers})) > 1:
        raise Refusal(
            _("the exams are priced in {currencies}; give every price in one currency").format(
                currencies=listed(currencies)
            )
        )
    cheapest = min(order.offers, key=attrgetter("price"))
    if order.budget is not None and order.budget < cheapest.price:
        budget, price = (money(amount, cheapest.currency) for amount in (order.budget, cheapest.price))
        raise Refusal(
            _("a budget of {budget} buys no seat; the cheapest, for {code}, costs {price}").format(
                budget=budget, code=cheapest.code, price=price
            )
        )


def _check_offer(order: Order, offer: Offer) -> None:
    if order.offer(offer.code) is not offer:
        raise Refusal(_("{code} is on offer twice").format(code=offer.code))
    if offer.price < 0:
        raise Refusal(_("the price of {code} is below zero").format(code=offer.code))
    if not 0 <= offer.hands_on <= 1:
        raise Refusal(_("the hands-on share of {code} must lie between 0 and 1").format(code=offer.code))
    if offer.hands_on == 1 and not offer.domains:
        raise Refusal(
            _("{code} is wholly hands-on, so it needs its domains; publish its blueprint first").format(code=offer.code)
        )


def _recheck_on(order: Order, cases: Sequence[Case]) -> date:
    held = {case.verdict for case in cases if case.seat == Seat.HOLD}
    soonest = order.today + TIME_FOR_A_DIAGNOSTIC
    wanted = soonest if is_provisional(cases) or held == {Verdict.TAKE_DIAGNOSTIC} else order.today + TIME_FOR_GAPS
    return min(wanted, max(order.sit_by - TIME_TO_BOOK, soonest), order.sit_by) if order.sit_by else wanted


def _advice(order: Order, cases: Sequence[Case]) -> tuple[Advice, ...]:
    seats, verdicts = list(Seat), list(Verdict)
    ranked = sorted(cases, key=lambda case: (seats.index(case.seat), verdicts.index(case.verdict), -(case.chance or 0)))
    return tuple(
        Advice(
            key=case.candidate.key,
            name=case.candidate.name,
            verdict=case.verdict,
            reason=case.reason,
            exam=case.offer.code,
            seat=case.seat,
            chance=case.chance,
            gaps=case.gaps,
            warning=warning(order, case),
            pinned=case.pinned,
        )
        for case in ranked
    )


def _mark_changes(order: Order, people: Sequence[Candidate], cases: Sequence[Case]) -> tuple[MarkChange, ...]:
    return tuple(
        MarkChange(mark, case.candidate.key, case.candidate.name, case.verdict, other.verdict)
        for mark, chance_of in OTHER_MARKS.items()
        for case, other in zip(cases, seat(order, people, chance_of), strict=True)
        if other.verdict != case.verdict
    )
