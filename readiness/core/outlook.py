"""The passes, cost and chance of the target to expect from a purchase: the one advised, and the one drafted."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

import numpy as np

from assessments.evidence.core.records import Forecast
from assessments.evidence.core.scores import Floats, central_range
from readiness.core.decision import Outlook, Seat
from readiness.core.order import Candidate, Offer, Order
from readiness.core.outcomes import chance_of_at_least, passes
from readiness.core.seating import already_seated, most_seats, passes_wanted
from readiness.core.verdicts import Case, barred_from, usable_forecast

Sitting = tuple[Offer, Forecast | None]


def advised(order: Order, cases: Sequence[Case]) -> Outlook:
    sittings = [(case.offer, usable_forecast(case.candidate, case.offer)) for case in cases if case.seat == Seat.BUY]
    outlook = _outlook(sittings, len(sittings), sum((offer.price for offer, _ in sittings), Decimal(0)))
    candidates = [case.candidate for case in cases]
    if not sittings and not already_seated(order, candidates) and any(case.unmeasured for case in cases):
        return outlook
    return replace(outlook, target_chance=_target_chance(order, candidates, sittings))


def drafted(order: Order, candidates: Sequence[Candidate]) -> Outlook:
    """The draft at its best: every seat is bought, and goes to the likeliest, first among those whose job it suits."""
    offer = order.exam
    seats = most_seats(order, offer, len(candidates))
    able = [(each, usable_forecast(each, offer)) for each in candidates if not barred_from(order, each, offer)]
    able.sort(key=lambda pair: (order.offer(pair[0].exam) is not offer, -pair[1].chance if pair[1] else 1))
    sittings = [(offer, forecast) for _, forecast in able[:seats]]
    outlook = _outlook(sittings, seats, seats * offer.price)
    return replace(outlook, target_chance=_target_chance(order, candidates, sittings))


def _outlook(sittings: Sequence[Sitting], seats: int, cost: Decimal) -> Outlook:
    unforecast = [offer.price for offer, forecast in sittings if not forecast]
    if len(unforecast) == len(sittings):
        return Outlook(seats, cost, unforecast=len(unforecast))
    # Each exam has a gap of its own, so exams are independent of each other.
    counts: Floats = np.ones(1)
    for offer in {offer.code: offer for offer, _ in sittings}.values():
        curves = [forecast.chance_by_gap for other, forecast in sittings if forecast and other is offer]
        counts = np.convolve(counts, passes(curves, offer.gap_weights))
    expected = round(sum(forecast.chance for _, forecast in sittings if forecast), 2)
    # In whole units, since a forecast is not good to the cent.
    each = ((cost - sum(unforecast)) / Decimal(str(expected))).quantize(Decimal(1)) if expected >= 0.1 else None
    return Outlook(seats, cost, expected, *central_range(counts), cost_per_pass=each, unforecast=len(unforecast))


def _target_chance(order: Order, candidates: Sequence[Candidate], sittings: Sequence[Sitting]) -> float | None:
    """None where it hangs on someone who has no forecast."""
    if not order.target:
        return None
    wanted, target = passes_wanted(order, candidates), order.offer(order.target.exam)
    forecasts = [forecast for offer, forecast in sittings if offer is target] + already_seated(order, candidates)
    if not wanted or wanted > len(forecasts):
        return 0.0 if wanted else 1.0
    curves = [forecast.chance_by_gap for forecast in forecasts if forecast]
    return round(chance_of_at_least(wanted, curves, target.gap_weights), 4) if len(curves) == len(forecasts) else None
