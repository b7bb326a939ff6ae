"""Learning from everyone: a hierarchical Rasch fit of the answers, and the shared gap from real results."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from assessments.evidence.core.chances import GAP_PRIOR
from assessments.evidence.core.history import History, Indexes, ItemMap
from assessments.evidence.core.records import Calibration, Exam, Result
from assessments.evidence.core.scores import Floats, flattening, levels_by_gap, likelihood, normalised, sigmoid
from assessments.evidence.core.sights import HALF_LIFE, fresh_sights

SWEEPS = 25
PART = 100_000  # answers
PRIOR = Calibration()
PRIOR_STRENGTH = 6  # each default variance counts as much as this many learners or items
BETWEEN_DOMAINS = 0.4**2  # the variance of the group's means from one domain to another


@dataclass(frozen=True)
class AnswerTable:
    """First sights as columns of equal length. `learner` counts from 0; `item` and `domain` index the names."""

    items: Sequence[str]
    domains: Sequence[str]
    learner: Indexes
    item: Indexes
    domain: Indexes
    score: Floats
    weight: Floats


def table_of(items: ItemMap, histories: Iterable[History]) -> AnswerTable:
    """It takes 20 bytes an answer, and names only the items that someone has answered."""
    learners, positions, domains, scores, weights = array("i"), array("i"), array("i"), array("f"), array("f")
    for learner, history in enumerate(histories):
        if sights := fresh_sights(items.on_the_exam(history)):
            learners.extend(array("i", [learner]) * len(sights))
            positions.frombytes(sights.item.astype(np.int32).tobytes())
            domains.frombytes(items.first_domains(sights).astype(np.int32).tobytes())
            scores.frombytes(sights.score.astype(np.float32).tobytes())
            # The fit gives a learner one ability, their latest, which early answers say less about.
            weights.frombytes((1 / (1 + (sights.at[-1] - sights.at) / HALF_LIFE)).astype(np.float32).tobytes())
    answered = np.bincount(positions, minlength=len(items.names)) > 0
    return AnswerTable(
        items=list(compress(items.names, answered)),
        domains=[domain.title for domain in items.exam.domains],
        learner=np.asarray(learners),
        item=(answered.cumsum(dtype=np.int32) - 1)[np.asarray(positions)],
        domain=np.asarray(domains),
        score=np.asarray(scores),
        weight=np.asarray(weights),
    )


def fit(table: AnswerTable, progress: Callable[[int, int], object] = lambda done, total: None) -> Calibration:
    """Item difficulties, group means and variances. The gap is left at its prior: follow with `learn_gap`."""
    if not len(table.score):
        return Calibration()
    model = _Model(table)
    for sweep in range(SWEEPS):
        model.update_learners()
        model.update_items()
        model.recentre()
        progress(sweep + 1, SWEEPS)
    return model.calibration()


def learn_gap(calibration: Calibration, exam: Exam, results: Iterable[Result]) -> Calibration:
    """The calibration with the gap that all of this exam's real results point to. It starts afresh each time."""
    log_weights, count = np.log(GAP_PRIOR), 0
    for result in results:
        if result.forecast:
            levels = levels_by_gap(result.forecast.level, result.forecast.spread)
            log_weights += np.log(levels @ likelihood(exam, result))
            count += 1
    weights = normalised(np.exp(log_weights - log_weights.max()))
    return replace(calibration, gap_weights=weights.tolist(), results=count)


class _Model:
    """Gaussian variational EM. Every ability and difficulty has an estimate and a doubt, which is its variance."""

    def __init__(self, table: AnswerTable) -> None:
        self.table = table
        shape = (int(table.learner.max()) + 1, len(table.domains))
        # bincount would convert narrower indexes on every call.
        self.cell = table.learner.astype(np.intp) * shape[1] + table.domain
        self.item = table.item.astype(np.intp)
        self.answered = np.bincount(self.cell, minlength=shape[0] * shape[1]).reshape(shape) > 0
        self.item_domain = np.zeros(len(table.items), np.intp)
        self.item_domain[self.item] = table.domain

        self.mean = PRIOR.mean
        self.means: Floats = np.full(shape[1], PRIOR.mean)
        self.ability: Floats = np.full(shape, PRIOR.mean)
        self.ability_doubt: Floats = np.zeros(shape)
        self.difficulty: Floats = np.zeros(len(table.items))
        self.difficulty_doubt: Floats = np.zeros(len(table.items))
        self.general_variance = PRIOR.general_variance
        self.domain_variance = PRIOR.domain_variance
        self.item_variance = PRIOR.item_variance

    def update_learners(self) -> None:
        """One Newton step for each learner's general ability and domain deviations together."""
        slope, curve = (sums.reshape(self.ability.shape) for sums in self._sums(self.cell, self.ability.size))
        pull = slope + curve * (self.ability - self.means)
        passed_on = 1 / (1 + curve * self.domain_variance)  # the part of a domain's evidence that is general
        general_doubt = 1 / (1 / self.general_variance + (curve * passed_on).sum(axis=1))
        general = general_doubt * (pull * passed_on).sum(axis=1)
        own_doubt = self.domain_variance * passed_on
        deviation = own_doubt * (pull - curve * general[:, None])
        self.ability += np.clip(self.means + general[:, None] + deviation - self.ability, -1, 1)
        self.ability_doubt = own_doubt + passed_on**2 * general_doubt[:, None]

        active = self.answered.any(axis=1)
        deviation_doubt = own_doubt + (1 - passed_on) ** 2 * general_doubt[:, None]
        self.general_variance = _shrunk((general**2 + general_doubt)[active], PRIOR.general_variance)
        self.domain_variance = _shrunk((deviation**2 + deviation_doubt)[self.answered], PRIOR.domain_variance)

        # Each mean moves to where its learners and its own prior balance.
        shift = (general.sum() / self.general_variance + (PRIOR.mean - self.mean) / PRIOR.mean_variance) / (
            active.sum() / self.general_variance + 1 / PRIOR.mean_variance
        )
        self.means += shift + (
            deviation.sum(axis=0) / self.domain_variance + (self.mean - self.means) / BETWEEN_DOMAINS
        ) / (self.answered.sum(axis=0) / self.domain_variance + 1 / BETWEEN_DOMAINS)
        self.mean = float(self.means.mean())

    def update_items(self) -> None:
        slope, curve = self._sums(self.item, self.difficulty.size)
        self.difficulty_doubt = 1 / (curve + 1 / self.item_variance)
        self.difficulty -= np.clip((slope + self.difficulty / self.item_variance) * self.difficulty_doubt, -1, 1)
        self.item_variance = _shrunk(self.difficulty**2 + self.difficulty_doubt, PRIOR.item_variance)

    def recentre(self) -> None:
        """Answers fix only ability minus difficulty. Sliding both to where the priors want them saves many sweeps."""
        total = np.bincount(self.item_domain, self.difficulty, self.means.size)
        count = np.bincount(self.item_domain, minlength=self.means.size)
        shift = (total / self.item_variance + (self.means - self.mean) / BETWEEN_DOMAINS) / (
            count / self.item_variance + 1 / BETWEEN_DOMAINS
        )
        self.difficulty -= shift[self.item_domain]
        self.ability -= shift
        self.means -= shift
        self.mean = float(self.means.mean())

    def calibration(self) -> Calibration:
        items = np.column_stack([self.difficulty, self.difficulty_doubt]).round(4).tolist()
        learners = int(self.answered.any(axis=1).sum())
        return Calibration(
            items=dict(zip(self.table.items, items, strict=True)),
            domain_means=dict(zip(self.table.domains, self.means.tolist(), strict=True)),
            mean=self.mean,
            mean_variance=1 / (1 / PRIOR.mean_variance + (learners - 1) / self.general_variance),
            general_variance=self.general_variance,
            domain_variance=self.domain_variance,
            item_variance=self.item_variance,
        )

    def _sums(self, groups: Indexes, size: int) -> tuple[Floats, Floats]:
        """The slope and the curvature of the log-likelihood in ability, summed over each group's answers."""
        # Single precision, and a part at a time, so that the work stays in the processor's cache.
        known = (self.ability, self.ability_doubt, self.difficulty, self.difficulty_doubt)
        ability, ability_doubt, difficulty, difficulty_doubt = (values.astype(np.float32) for values in known)
        slope, curve = np.zeros(size), np.zeros(size)
        for part in (slice(start, start + PART) for start in range(0, len(groups), PART)):
            cell, item, weight = self.cell[part], self.item[part], self.table.weight[part]
            flat = flattening(ability_doubt.take(cell) + difficulty_doubt.take(item))
            right = sigmoid(flat * (ability.take(cell) - difficulty.take(item)))
            slope += np.bincount(groups[part], weight * (self.table.score[part] - right), size)
            curve += np.bincount(groups[part], weight * flat * right * (1 - right), size)
        return slope, curve


def _shrunk(squares: Floats, prior: float) -> float:
    return float((squares.sum() + PRIOR_STRENGTH * prior) / (squares.size + PRIOR_STRENGTH))
