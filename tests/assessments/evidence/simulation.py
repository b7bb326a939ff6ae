"""A small exam, and learners of a known ability who answer its bank."""

import math
import random
from datetime import UTC, datetime, timedelta

from assessments.evidence.core.calibration import table_of
from assessments.evidence.core.history import pack
from assessments.evidence.core.records import Answer, Exam
from blueprints.core.guide import Domain, Objective

START = datetime(2027, 1, 4, 9, tzinfo=UTC)
EXAM = Exam(
    tuple(
        Domain(title, weight, weight, tuple(Objective(f"{number}.{n}", "") for n in (1, 2)))
        for number, (title, weight) in enumerate([("Fabric", 50), ("Storage", 30), ("Tools", 20)], 1)
    ),
    questions=70,
)
CODES = [objective.code for domain in EXAM.domains for objective in domain.objectives]

_rng = random.Random(1)
DIFFICULTIES = [_rng.gauss(0, 1) for _ in range(300)]


def on_day(day):
    return START + timedelta(days=day)


def is_right(rng, ability, difficulty):
    return rng.random() < 1 / (1 + math.exp(difficulty - ability))


def sit(rng, ability, items, day=0):
    """A learner's answers to these numbered items of the bank."""
    return [
        Answer(f"q{n}", (CODES[n % len(CODES)],), float(is_right(rng, ability, DIFFICULTIES[n])), on_day(day))
        for n in items
    ]


def scripted(scores, codes=CODES, day=0, prefix="q"):
    """Answers with exactly these scores, to items that take turns among the codes."""
    return [Answer(f"{prefix}{n}", (codes[n % len(codes)],), score, on_day(day)) for n, score in enumerate(scores)]


def tabulate(exam, learners):
    return table_of(*pack(exam, learners))
