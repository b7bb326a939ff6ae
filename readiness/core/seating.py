"""From each person's verdict to seats: the pins, then the allocation, then holds from what is left."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from assessments.evidence.core.chances import GAPS
from assessments.evidence.core.records import Forecast
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext
from eightseats.foundation.core.refusal import Refusal
from readiness.core.allocation import Claim, Goal, allocate
from readiness.core.decision import Seat, Verdict
from readiness.core.order import Candidate, Offer, Order
from readiness.core.outcomes import Curve
from readiness.core.verdicts import Case, ChanceOf, judge, usable_forecast

MONEY_UNIT = Decimal("0.0001")  # finer than any currency's, so that sums are exact in integers


def seat(order: Order, candidates: Sequence[Candidate], chance_of: ChanceOf) -> list[Case]:
    """Each candidate's case, in the order given, with the seat that they get."""
    cases = [judge(order, candidate, chance_of) for candidate in candidates]
    pinned = [case for case in cases if case.pinned]
    room = _room(order) - sum(_cost(order, case.offer) for case in pinned)
    if room < 0:
        cause = ngettext(
            "the order doesn't stretch to its {count} pinned person; remove the pin or raise the order",
            "the order doesn't stretch to its {count} pinned people; remove a pin or raise the order",
            len(pinned),
        )
        raise Refusal(cause.format(count=len(pinned)))

    wanted = passes_wanted(order, candidates)
    target = order.offer(order.target.exam) if order.target and wanted > 0 else None
    # Between equals the cheaper exam goes first. The sort is stable, so the order given settles the rest.
    ranked = sorted(range(len(cases)), key=lambda index: (-(cases[index].chance or 0), cases[index].offer.price))
    ready = [index for index in ranked if cases[index].seat == Seat.BUY and not cases[index].pinned]
    claims = [_claim(order, cases[index], target) for index in ready]
    certain = [_curve(order, case) for case in pinned if case.offer is target]
    certain += [_curve_of(order, forecast) for forecast in already_seated(order, candidates)]
    granted = allocate(claims, room, Goal(wanted, target.gap_weights, certain) if target else None)
    for position, index in enumerate(ready):
        if position in granted:
            room -= claims[position].cost
        else:
            cases[index] = _without_seat(cases[index], Verdict.NO_SEAT_LEFT, _("The order is used up on others."))

    waiting = [index for index in ranked if cases[index].seat == Seat.HOLD]
    for index in sorted(waiting, key=lambda index: cases[index].offer is not target):
        if (cost := _cost(order, cases[index].offer)) <= room:
            room -= cost
        else:
            cases[index] = _without_seat(cases[index], cases[index].verdict, _("No seat is left to hold."))
    return cases


def passes_wanted(order: Order, candidates: Sequence[Candidate]) -> int:
    """How many more people must pass for the target to be met."""
    if not order.target:
        return 0
    code = order.offer(order.target.exam).code
    holders = sum(code in candidate.certificates for candidate in candidates) + order.target.other_holders
    return max(order.target.headcount - holders, 0)


def already_seated(order: Order, candidates: Sequence[Candidate]) -> list[Forecast | None]:
    """The forecasts of those who will sit the target's exam whatever is bought."""
    if not order.target:
        return []
    offer = order.offer(order.target.exam)
    seated = [each for each in candidates if each.evidence_for(offer).has_seat and offer.code not in each.certificates]
    return [usable_forecast(each, offer) for each in seated]


def most_seats(order: Order, offer: Offer, people: int) -> int:
    """How many seats the order could buy of this exam alone. A budget buys a free exam for all of the people."""
    cost = _cost(order, offer)
    return _room(order) // cost if cost else people


def _room(order: Order) -> int:
    return (order.seats or 0) if order.budget is None else int(order.budget / MONEY_UNIT)


def _cost(order: Order, offer: Offer) -> int:
    return 1 if order.budget is None else int(offer.price / MONEY_UNIT)


def _claim(order: Order, case: Case, target: Offer | None) -> Claim:
    """Someone ready for a wholly hands-on exam has no forecast, and competes as one who just clears the bar."""
    chance = order.least_chance if case.chance is None else case.chance
    return Claim(_cost(order, case.offer), chance, _curve(order, case) if case.offer is target else None)


def _curve(order: Order, case: Case) -> Curve:
    return _curve_of(order, usable_forecast(case.candidate, case.offer))


def _curve_of(order: Order, forecast: Forecast | None) -> Curve:
    return forecast.chance_by_gap if forecast else [order.least_chance] * len(GAPS)


def _without_seat(case: Case, verdict: Verdict, why: str) -> Case:
    return replace(case, verdict=verdict, seat=Seat.NONE, crowded_out=True, reason=f"{case.reason} {why}")
