"""From a learner's level to the spread of their exam score, for each value of the shared gap."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assessments.evidence.core.chances import GAPS
from assessments.evidence.core.records import Exam, Result

Floats = NDArray[np.floating[Any]]

LEVELS = np.linspace(-6, 6, 161)
_GAPS = np.array(GAPS)
# The share of real results that owe nothing to the learner's level: illness, a proctor's fault, a slip in typing.
FLUKES = 0.02


def sigmoid(logits: Floats) -> Floats:
    shares: Floats = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return shares


def logit(share: float) -> float:
    share = min(max(share, 1e-4), 1 - 1e-4)
    return math.log(share / (1 - share))


def flattening(variance: Floats | float) -> Floats:
    """Averaged over a normal doubt of this variance, sigmoid(x) is close to sigmoid(x * flattening)."""
    factor: Floats = 1 / np.sqrt(1 + np.asarray(variance) * (math.pi / 8))
    return factor


def levels_by_gap(level: float, spread: float) -> Floats:
    """A row for each gap: the probability of each of LEVELS on the real exam."""
    centres = (level - _GAPS).clip(LEVELS[0], LEVELS[-1])
    return normalised(np.exp(-0.5 * ((LEVELS - centres[:, None]) / spread) ** 2))


def normalised(weights: Floats) -> Floats:
    shares: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return shares


@lru_cache(maxsize=16)
def right_answers(questions: int) -> Floats:
    """A row for each of LEVELS: the binomial probability of each number of right answers."""
    right = np.arange(questions + 1)
    log_ways = np.concatenate([[0], np.cumsum(np.log((questions - right[:-1]) / right[1:]))])
    table: Floats = np.exp(log_ways + np.outer(LEVELS, right) - questions * np.logaddexp(0, LEVELS)[:, None])
    return table


def passing(questions: int, mark: float) -> Floats:
    """The chance of reaching the mark at each of LEVELS."""
    needed = math.ceil(mark * questions - 1e-9)  # 0.55 * 100 is a hair above 55
    chances: Floats = right_answers(questions)[:, needed:].sum(axis=1)
    return chances


def likelihood(exam: Exam, result: Result) -> Floats:
    """How likely this real result is at each of LEVELS."""
    if result.share_right is None:
        passes = passing(exam.questions, exam.pass_mark)
        return (1 - FLUKES) * (passes if result.passed else 1 - passes) + FLUKES / 2
    exactly = right_answers(exam.questions)[:, round(result.share_right * exam.questions)]
    return (1 - FLUKES) * exactly + FLUKES / (exam.questions + 1)


def score_range(probabilities: Floats) -> tuple[int, int]:
    """The counts that leave as near a tenth as can be on each side. Rounded outwards, they can hold 90%."""
    up_to = probabilities.cumsum()
    return int(np.abs(up_to - probabilities - 0.1).argmin()), int(np.abs(up_to - 0.9).argmin())


def central_range(probabilities: Floats) -> tuple[int, int]:
    """The counts that hold at least the central 80% of a distribution over 0, 1, 2..."""
    low, high = np.searchsorted(np.cumsum(probabilities), [0.1, 0.9])
    return int(low), int(high)
