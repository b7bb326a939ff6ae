"""Exams, and candidates whose forecasts are as a test needs them."""

import math
from dataclasses import replace
from datetime import date
from decimal import Decimal

from assessments.evidence.core.chances import GAP_PRIOR, GAPS
from assessments.evidence.core.records import DomainMastery, Forecast
from blueprints.core.levels import Level
from readiness.core.order import Candidate, Evidence, Offer, Order

MONDAY = date(2027, 1, 4)
PRO = Offer("PRO", Decimal(400), experience_years=2)
ASSOCIATE = Offer("ASC", Decimal(125), level=Level.ASSOCIATE)


def curve(chance, steepness=4):
    """Chances for each gap that mix to this chance."""
    low, high = -30, 30
    for _ in range(40):
        middle = (low + high) / 2
        by_gap = tuple(1 / (1 + math.exp(steepness * gap - middle)) for gap in GAPS)
        mixed = sum(weight * each for weight, each in zip(GAP_PRIOR, by_gap, strict=True))
        low, high = (middle, high) if mixed < chance else (low, middle)
    return by_gap


def forecast_of(chance, steepness=4, **changes):
    made = Forecast(
        chance=chance,
        score=0.75,
        score_low=0.65,
        score_high=0.85,
        chance_at_65=min(chance + 0.1, 1),
        chance_at_75=max(chance - 0.1, 0),
        chance_by_gap=curve(chance, steepness),
        enough=True,
        answers=60,
        level=1,
        spread=0.3,
    )
    return replace(made, **changes)


def person(name, chance=None, associate=None, **facts):
    """Keywords that belong to Evidence go to the professional exam's."""
    known = {key: facts.pop(key) for key in ("gaps", "confirmed_domains", "wait_until") if key in facts}
    mastery = tuple(DomainMastery(title, 25, *row) for title, row in facts.pop("mastery", {}).items())
    evidence = {"PRO": Evidence(chance and forecast_of(chance, domains=mastery), **known)}
    if associate:
        evidence["ASC"] = Evidence(forecast_of(associate))
    return Candidate(name, evidence, key=name.lower(), **facts)


def order(seats=8, exam=PRO, **terms):
    return Order(exam, MONDAY, seats=None if "budget" in terms else seats, **{"others": (ASSOCIATE,), **terms})
