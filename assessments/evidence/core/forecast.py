"""One learner's chance of passing today. The pages, the daily refit and the command all come here."""

from collections.abc import Iterable, Sequence
from datetime import datetime

import numpy as np

from assessments.evidence.core.ability import Estimator, still_counts
from assessments.evidence.core.history import NO_ANSWERS, History, ItemMap, pack, seconds
from assessments.evidence.core.records import (
    ENOUGH_ANSWERS,
    HIGH_MARK,
    LOW_MARK,
    STALE,
    Answer,
    Calibration,
    DomainMastery,
    Exam,
    Forecast,
    Gain,
    ObjectiveMastery,
    PracticeExam,
    Result,
)
from assessments.evidence.core.scores import (
    LEVELS,
    Floats,
    levels_by_gap,
    likelihood,
    logit,
    normalised,
    passing,
    right_answers,
    score_range,
    sigmoid,
)
from assessments.evidence.core.sights import fresh_sights, standings
from blueprints.core.weights import domain_shares, objective_shares
from eightseats.foundation.core.refusal import Refusal

MASTERED = 0.9
MOST_GAINS = 5


def forecast(
    exam: Exam,
    answers: Iterable[Answer],
    calibration: Calibration,
    *,
    now: datetime,
    practice: Iterable[PracticeExam] = (),
    results: Iterable[Result] = (),
    work: Iterable[Answer] = (),
) -> Forecast:
    """For one learner. A Forecaster is quicker over many."""
    items, (answered, worked) = pack(exam, [answers, work])
    return Forecaster(items, calibration).forecast(answered, now=now, practice=practice, results=results, work=worked)


class Forecaster:
    """Works out once what all the forecasts for an exam share."""

    def __init__(self, items: ItemMap, calibration: Calibration) -> None:
        exam = self.exam = items.exam
        if not items.domain_of.size or exam.questions < 1:
            raise Refusal("an exam needs objectives and at least one question before it can be forecast")
        self.items = items
        self._estimator = Estimator(items, calibration)
        self._gap_weights = np.array(calibration.gap_weights)
        self._passes = np.array([passing(exam.questions, mark) for mark in (exam.pass_mark, LOW_MARK, HIGH_MARK)])
        self._scores = sigmoid(LEVELS)
        shares = objective_shares(exam.domains)
        self._codes, self._shares = list(shares), np.array(list(shares.values()))
        self._titles = [domain.title for domain in exam.domains]
        self._domain_shares = _tidy(domain_shares(exam.domains))

    def forecast(
        self,
        answers: History,
        *,
        now: datetime,
        practice: Iterable[PracticeExam] = (),
        results: Iterable[Result] = (),
        work: History = NO_ANSWERS,
    ) -> Forecast:
        """Give all the learner's answers, repeats too, and their own real `results`. What follows `now` is ignored.

        `work` is whatever was scored and is no question. It can close a personal gap, and never moves the chance.
        """
        exam, items, second = self.exam, self.items, seconds(now)
        answers = items.on_the_exam(answers[: int(answers.at.searchsorted(second, "right"))])
        practice = [each for each in practice if each.at <= now and each.questions > 0]
        sights = fresh_sights(answers)
        ability = self._estimator.estimate(sights, practice, second)

        by_gap = levels_by_gap(ability.level, ability.spread)
        for result in results:
            if result.at <= now:
                weight = still_counts(seconds(result.at), sights, practice, second)
                by_gap = normalised(by_gap * likelihood(exam, result) ** weight)
        levels = self._gap_weights @ by_gap
        chance, chance_at_65, chance_at_75 = _tidy(self._passes @ levels)
        low, high = (count / exam.questions for count in score_range(levels @ right_answers(exam.questions)))
        score, low, high, level, spread = _tidy([levels @ self._scores, low, high, ability.level, ability.spread])

        recent = sights[second - sights.at < STALE.total_seconds()]
        in_domain = np.bincount(items.domains(recent)[1], minlength=len(exam.domains)).tolist()
        in_objective = np.bincount(items.objectives(recent)[1], minlength=len(self._codes)).tolist()
        standing = standings(items, answers.joined(work[work.at <= second]) if work else answers, second)
        domains = tuple(map(DomainMastery, self._titles, self._domain_shares, _tidy(ability.by_domain), in_domain))
        shares, mastery = _tidy(self._shares), _tidy(ability.by_objective)
        practised = None if exam.has_bank else sum(each.questions for each in practice if now - each.at < STALE)
        answered = len(recent) >= ENOUGH_ANSWERS and all(domain.answers for domain in domains if domain.share)
        return Forecast(
            chance=chance,
            score=score,
            score_low=low,
            score_high=high,
            chance_at_65=chance_at_65,
            chance_at_75=chance_at_75,
            chance_by_gap=tuple(_tidy(by_gap @ self._passes[0])),
            enough=answered or (practised or 0) >= ENOUGH_ANSWERS,
            answers=len(recent),
            level=level,
            spread=spread,
            practised=practised,
            domains=domains,
            objectives=tuple(map(ObjectiveMastery, self._codes, shares, mastery, in_objective, standing)),
            gains=self._gains(ability.by_objective, levels),
        )

    def _gains(self, mastery: Floats, levels: Floats) -> tuple[Gain, ...]:
        score = float(self._shares @ mastery) / 100
        to_win = (self._shares / 100 * (MASTERED - mastery)).round(6)
        best = [index for index in (-to_win).argsort(kind="stable")[:MOST_GAINS] if to_win[index] > 0]
        lifts = np.array([logit(score + to_win[index]) - logit(score) for index in best])
        chances = np.interp(LEVELS + lifts[:, None], LEVELS, self._passes[0]) @ levels
        return tuple(map(Gain, [self._codes[index] for index in best], _tidy(chances)))


def _tidy(values: Sequence[float | Floats] | Floats) -> list[float]:
    """Short to store, and the same on every processor."""
    rounded: list[float] = np.asarray(values, float).round(4).tolist()
    return rounded
