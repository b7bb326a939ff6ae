"""The order in words: its three lines, and the recommendation."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext
from eightseats.foundation.core.wording import listed, long_date, money
from readiness.core.decision import Line, Seat, Seats, Verdict
from readiness.core.order import Order
from readiness.core.phrases import seats_of
from readiness.core.seating import most_seats
from readiness.core.verdicts import Case, is_provisional


def buy_line(order: Order, cases: Sequence[Case]) -> Line:
    seats = _seats(order, cases, Seat.BUY)
    if seats:
        return _line(order, _("Buy {seats} now, for {cost}."), seats)
    return _line(order, _("Undecided until there is evidence.") if is_provisional(cases) else _("No seat to buy yet."))


def hold_line(order: Order, cases: Sequence[Case], recheck_on: date) -> Line:
    seats = _seats(order, cases, Seat.HOLD)
    if seats:
        return _line(order, _("Hold {seats}, worth {cost}, until {day}."), seats, day=long_date(recheck_on))
    return _line(order, _("No seat to hold."))


def dont_buy_line(order: Order, people: int, buy: Line, hold: Line) -> Line:
    """What is left of the order, in seats of the exam drafted."""
    price = order.exam.price
    if order.budget is None:
        count = most_seats(order, order.exam, people) - buy.count - hold.count
    else:
        count = int((order.budget - buy.cost - hold.cost) // price) if price else 0
    if not count:
        return _line(order, _("No seat to strike from the order."))
    return _line(order, _("Don't buy {seats}, which saves {cost}."), (Seats(order.exam.code, count, count * price),))


def recommendation(order: Order, cases: Sequence[Case], buy: Line, hold: Line, dont_buy: Line, recheck_on: date) -> str:
    """It opens with the answer to "should we sign?"."""
    steps, day = [], long_date(recheck_on)
    if buy.count:
        cost = money(buy.cost, order.exam.currency)
        steps.append(_("buy {seats} now for {cost}").format(seats=_named(buy.by_exam), cost=cost))
    if hold.count:
        text = ngettext(
            "hold {count} seat until a re-check on {day}", "hold {count} seats until a re-check on {day}", hold.count
        )
        steps.append(text.format(count=hold.count, day=day))
    if is_provisional(cases):
        opening = _("Undecided, because nobody has shown enough yet to judge: {steps}.")
        return opening.format(steps="; ".join(steps) or _("re-check on {day}").format(day=day))
    if not steps:
        return _why_not(cases)
    if dont_buy.count:
        steps.append(
            ngettext("drop the last one", "drop the other {count}", dont_buy.count).format(count=dont_buy.count)
        )
    if not buy.count:
        opening = _("Don't sign yet: {steps}.")
    elif len(steps) == 1 and [each.exam for each in buy.by_exam] == [order.exam.code]:
        opening = _("Sign it: {steps}.")
    else:
        opening = _("Change the order: {steps}.")
    return opening.format(steps="; ".join(steps))


def _why_not(cases: Sequence[Case]) -> str:
    if any(case.crowded_out for case in cases):
        return _("Don't sign this order: the budget doesn't cover one seat of an exam that anyone should sit.")
    if not all(case.barred for case in cases):
        return _("Don't sign this order: nobody who needs a seat is ready or within reach of passing.")
    if any(case.verdict == Verdict.HAS_SEAT for case in cases):
        return _("Don't sign this order: everyone who can sit already has a seat.")
    return _("Don't sign this order: everyone is already certified, left out or unable to sit.")


def _seats(order: Order, cases: Sequence[Case], seat: Seat) -> tuple[Seats, ...]:
    counts = Counter(case.offer.code for case in cases if case.seat == seat)
    return tuple(
        Seats(offer.code, count, count * offer.price) for offer in order.offers if (count := counts[offer.code])
    )


def _line(order: Order, text: str, seats: tuple[Seats, ...] = (), **more: str) -> Line:
    cost = sum((each.cost for each in seats), Decimal(0))
    text = text.format(seats=_named(seats), cost=money(cost, order.exam.currency), **more)
    return Line(text, sum(each.count for each in seats), cost, seats)


def _named(seats: Sequence[Seats]) -> str:
    return listed(seats_of(each.count, each.exam) for each in seats)
