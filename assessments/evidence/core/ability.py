"""One learner's ability in each domain, from their own evidence, with the calibration held fixed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assessments.evidence.core.history import History, Indexes, ItemMap, seconds
from assessments.evidence.core.records import ENOUGH_ANSWERS, Calibration, PracticeExam
from assessments.evidence.core.scores import Floats, flattening, logit, sigmoid
from assessments.evidence.core.sights import SAME_SITTING, fade, newer_in_domain
from blueprints.core.weights import domain_shares

# Variances, in logits.
UNTOUCHED_DOMAIN = 0.6**2  # people leave for last what they know least
WITHIN_DOMAIN = 0.7**2  # from one objective to another
OTHER_PROVIDER = 0.45**2  # how far someone else's practice exams may be from our bank
ON_THE_DAY = 0.1**2
# As evidence ages the range widens, and downwards, so that waiting is no way to improve a forecast.
WEEKLY_DRIFT, WEEKLY_LOSS, MOST_WEEKS = 0.008, 0.012, 104
WEEK = 7 * 24 * 3600


@dataclass(frozen=True)
class Ability:
    """`level` is the logit of the expected score on our bank, and `spread` its standard deviation."""

    level: float
    spread: float
    by_domain: Floats  # mastery, from 0 to 1
    by_objective: Floats


@dataclass(frozen=True)
class _Seen:
    """A line for each objective of each first sight."""

    objective: Indexes
    domain: Indexes
    score: Floats
    difficulty: Floats
    flat: Floats
    weight: Floats  # in its objective
    part: Floats  # in its domain, where an answer with several objectives counts once in all

    def sums(self, ability: Floats, groups: Indexes, weight: Floats) -> tuple[Floats, Floats]:
        """The slope and the curvature of the log-likelihood, in each group's ability."""
        right = sigmoid(self.flat * (ability[groups] - self.difficulty))
        pull = weight * self.flat
        slope = np.bincount(groups, pull * (self.score - right), ability.size)
        curve = np.bincount(groups, pull * self.flat * right * (1 - right), ability.size)
        return np.asarray(slope, float), np.asarray(curve, float)


class Estimator:
    """Holds what all of an exam's learners share."""

    def __init__(self, items: ItemMap, calibration: Calibration) -> None:
        domains, unknown = items.exam.domains, [0.0, calibration.item_variance]
        fitted = np.array([calibration.items.get(name, unknown) for name in items.names]).reshape(-1, 2)
        self.items, self.calibration = items, calibration
        self.difficulty, self.item_flat = fitted[:, 0], flattening(fitted[:, 1])
        self.flat = flattening(calibration.item_variance)
        self.shares = np.array(domain_shares(domains)) / 100
        self.means = np.array([calibration.domain_means.get(domain.title, calibration.mean) for domain in domains])

    def estimate(self, sights: History, practice: Sequence[PracticeExam], now: int) -> Ability:
        """`sights` are first sights, each mapped to some objective of this exam."""
        seen, ages = self._seen(sights, now)
        ability, covariance = self._by_domain(seen)
        counted, aged = float(seen.part.sum()), float(seen.part @ ages)
        if practice:
            weights = [still_counts(seconds(each.at), sights, practice, now) * each.questions for each in practice]
            level, slopes = self._level(ability)
            measured, doubt = _pooled(practice, weights)
            gain = covariance @ slopes / (slopes @ covariance @ slopes + doubt)
            ability = ability + gain * (measured - level)
            covariance = covariance - np.outer(gain, slopes @ covariance)
            counted += sum(weights)
            aged += sum(weight * (now - seconds(each.at)) for weight, each in zip(weights, practice, strict=True))

        weeks = min(aged / counted / WEEK, MOST_WEEKS) if counted else 0
        level, slopes = self._level(ability)
        loss = WEEKLY_LOSS * weeks
        return Ability(
            level=level - loss,
            spread=math.sqrt(slopes @ covariance @ slopes + ON_THE_DAY + WEEKLY_DRIFT * weeks),
            by_domain=sigmoid(self.flat * ability - loss),
            by_objective=sigmoid(self.flat * _by_objective(seen, ability[self.items.domain_of]) - loss),
        )

    def _seen(self, sights: History, now: int) -> tuple[_Seen, Indexes]:
        rows, objectives = self.items.objectives(sights)
        domains, lines = self.items.domain_of[objectives], sights[rows]
        # Only newer answers in its own domain replace an answer, so a weak domain can't be outrun in another.
        to_replace = np.maximum(self.shares * ENOUGH_ANSWERS, 4)
        ages = now - lines.at
        weight = fade(ages, newer_in_domain(self.items, sights, domains, lines.at) / to_replace[domains])
        difficulty, flat = self.difficulty[lines.item], self.item_flat[lines.item]
        return _Seen(objectives, domains, lines.score, difficulty, flat, weight, weight / np.bincount(rows)[rows]), ages

    def _by_domain(self, seen: _Seen) -> tuple[Floats, Floats]:
        """The most likely abilities and their covariance, by Newton's method."""
        calibration, ability = self.calibration, self.means
        own = calibration.domain_variance + UNTOUCHED_DOMAIN * (np.bincount(seen.domain, minlength=ability.size) == 0)
        precision = np.linalg.inv(np.diag(own) + calibration.general_variance + calibration.mean_variance)
        for _ in range(20):
            slope, curve = seen.sums(ability, seen.domain, seen.part)
            covariance = np.linalg.inv(precision + np.diag(curve))
            step = covariance @ (slope - precision @ (ability - self.means))
            longest = np.abs(step).max()
            ability = ability + step / max(longest, 1)
            if longest < 1e-3:
                break
        return ability, covariance

    def _level(self, ability: Floats) -> tuple[float, Floats]:
        """The logit of the expected score, and its slope in each domain's ability."""
        right = sigmoid(self.flat * ability)
        score = float(self.shares @ right)
        return logit(score), self.shares * self.flat * right * (1 - right) / (score * (1 - score))


def still_counts(at: int, sights: History, practice: Sequence[PracticeExam], now: int) -> float:
    """The weight of a whole exam taken at that time, which the evidence since then replaces."""
    later = at + SAME_SITTING
    newer = int((sights.at > later).sum()) + sum(each.questions for each in practice if seconds(each.at) > later)
    return float(fade(now - at, newer / ENOUGH_ANSWERS))


def _by_objective(seen: _Seen, start: Floats) -> Floats:
    """Each objective starts from its domain, and its own few answers pull it away."""
    ability = start
    for _ in range(4):
        slope, curve = seen.sums(ability, seen.objective, seen.weight)
        ability = ability + ((slope - (ability - start) / WITHIN_DOMAIN) / (curve + 1 / WITHIN_DOMAIN)).clip(-1, 1)
    return ability


def _pooled(practice: Sequence[PracticeExam], weights: Sequence[float]) -> tuple[float, float]:
    """All practice exams as one measure of the level, with its variance: more of them never undo a provider's bias."""
    asked = sum(weights)
    score = (sum(weight * each.score for weight, each in zip(weights, practice, strict=True)) + 0.5) / (asked + 1)
    freshest = max(weight / each.questions for weight, each in zip(weights, practice, strict=True))
    return logit(score), 1 / (asked * score * (1 - score)) + OTHER_PROVIDER / freshest
