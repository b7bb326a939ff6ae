"""How long the seat decision takes, against reading the forecasts, and how it and the fit grow with the people.

python -m benchmarks.decision
"""

import argparse
import json
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from random import Random

import numpy as np

from assessments.evidence.core.calibration import AnswerTable, fit
from assessments.evidence.core.forecast import forecast
from assessments.evidence.core.records import Answer, Calibration, Exam, Forecast
from blueprints.core.guide import Domain, Objective
from blueprints.core.levels import Level
from eightseats.foundation.core.output import print_table
from eightseats.foundation.core.plain import from_plain, to_plain
from readiness.core.decide import decide
from readiness.core.order import Candidate, Evidence, Offer, Order, Target

PEOPLE, ANSWERS_EACH, ITEMS = 1000, 500, 3000
MOST_TO_DECIDE = 3  # times the reading of each person's stored forecast
MOST_GROWTH = 15  # for ten times the people

NOW = datetime(2027, 1, 4, tzinfo=UTC)
EXAM = Exam(
    tuple(Domain(f"D{d}", 1, 1, tuple(Objective(f"{d}.{n}", "") for n in range(6))) for d in range(6)), questions=70
)
OFFERS = (
    Offer("A", Decimal(400)),
    Offer("B", Decimal("399.99")),
    Offer("C", Decimal(500)),
    Offer("D", Decimal(125), level=Level.ASSOCIATE),
)


def seconds(work: Callable[[], object], rounds: int) -> float:
    """This thread's processor time, and the least of several rounds, so that other work counts little."""
    times = []
    for _ in range(rounds):
        start = time.thread_time()
        work()
        times.append(time.thread_time() - start)
    return min(times)


def simulated_forecast(random: Random) -> Forecast:
    skill = random.uniform(0.55, 0.95)
    answers = [Answer(f"q{n}", (f"{n % 6}.{n // 6 % 6}",), random.random() < skill, NOW) for n in range(60)]
    return forecast(EXAM, answers, Calibration(), now=NOW)


def orders(people: int) -> dict[str, Order]:
    eight = Order(OFFERS[0], NOW.date(), seats=8, others=OFFERS[1:])
    budget, target = replace(eight, seats=None, budget=Decimal(80 * people)), Target(people // 20)
    return {
        "eight seats": eight,
        "many seats and a target": replace(eight, seats=people // 3, target=target),
        "a budget": budget,
        "a budget and a target": replace(budget, target=target),
    }


def decide_by_tenths(order: Order, people: list[Candidate]) -> None:
    """All ten, since one alone is over too soon to time."""
    for start in range(10):
        decide(order, people[start::10])


def answer_table(people: int) -> AnswerTable:
    random = np.random.default_rng(0)
    learner = np.repeat(np.arange(people, dtype=np.int32), ANSWERS_EACH)
    item = random.integers(0, ITEMS, learner.size, dtype=np.int32)
    lead = random.normal(0.8, 0.8, people)[learner] - random.normal(0, 1, ITEMS)[item]
    score = (random.logistic(size=learner.size) < lead).astype(np.float32)
    names = [f"q{n}" for n in range(ITEMS)]
    return AnswerTable(names, list("abcdef"), learner, item, item % 6, score, np.ones_like(score))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    timed = partial(seconds, rounds=parser.parse_args().rounds)
    random = Random(0)
    forecasts = [simulated_forecast(random) for _ in range(PEOPLE)]
    people = [
        Candidate(f"P{n}", {offer.code: Evidence(each) for offer in OFFERS}, exam=random.choice("AABCD"))
        for n, each in enumerate(forecasts)
    ]
    stored = [json.dumps(to_plain(each)) for each in forecasts]
    reading = timed(lambda: [from_plain(Forecast, json.loads(text)) for text in stored])
    rows, ratios, growths = [], [], []
    for (name, order), tenth in zip(orders(PEOPLE).items(), orders(PEOPLE // 10).values(), strict=True):
        whole, part = timed(partial(decide, order, people)), timed(partial(decide_by_tenths, tenth, people)) / 10
        ratios.append(whole / reading)
        growths.append(whole / part)
        rows.append([f"Decide {name}", f"{1000 * whole:.0f}", f"{ratios[-1]:.1f}", f"{growths[-1]:.1f}"])
    # Both tables outgrow the processor's cache, which would flatter a smaller one.
    whole, part = (timed(partial(fit, answer_table(count))) for count in (10 * PEOPLE, PEOPLE))
    growths.append(whole / part)
    rows.append(
        [f"Fit ten times as many, with {ANSWERS_EACH} answers each", f"{1000 * whole:.0f}", "", f"{growths[-1]:.1f}"]
    )
    limits = [f"Times reading (at most {MOST_TO_DECIDE})", f"Times a tenth of them (at most {MOST_GROWTH})"]
    print_table([f"For {PEOPLE:,} people", "ms", *limits], rows)
    return int(max(ratios) > MOST_TO_DECIDE or max(growths) > MOST_GROWTH)


if __name__ == "__main__":
    raise SystemExit(main())
