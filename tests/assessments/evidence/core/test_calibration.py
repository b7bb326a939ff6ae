import json
import random
from dataclasses import asdict

import numpy as np
import pytest

from assessments.evidence.core.calibration import SWEEPS, fit, learn_gap
from assessments.evidence.core.chances import GAPS
from assessments.evidence.core.forecast import forecast
from assessments.evidence.core.records import Calibration, Result
from tests.assessments.evidence.simulation import DIFFICULTIES, EXAM, START, scripted, sit, tabulate

LIKELY = forecast(EXAM, scripted([1, 1, 1, 1, 0] * 12), Calibration(), now=START)


@pytest.fixture(scope="module")
def fitted():
    rng = random.Random(4)
    return fit(tabulate(EXAM, (sit(rng, rng.gauss(1.2, 0.6), rng.sample(range(120), 60)) for _ in range(300))))


def gap_after(results):
    return float(np.dot(GAPS, learn_gap(Calibration(), EXAM, results).gap_weights))


def test_the_fit_recovers_the_difficulties_and_the_group(fitted):
    truth = np.array(DIFFICULTIES[:120])

    assert np.corrcoef([fitted.items[f"q{n}"][0] for n in range(120)], truth)[0, 1] > 0.96
    assert fitted.mean == pytest.approx(1.2 - truth.mean(), abs=0.12)
    assert fitted.general_variance == pytest.approx(0.6**2, abs=0.1)
    assert fitted.item_variance == pytest.approx(truth.var(), abs=0.2)


def test_a_calibration_survives_json(fitted):
    calibration = learn_gap(fitted, EXAM, [Result(True, START, LIKELY)])

    assert Calibration(**json.loads(json.dumps(asdict(calibration)))) == calibration


def test_the_fit_is_the_same_when_it_takes_the_answers_in_parts(monkeypatch):
    table = tabulate(EXAM, [sit(random.Random(n), 1, range(30)) for n in range(5)])
    whole = fit(table)
    monkeypatch.setattr("assessments.evidence.core.calibration.PART", 37)

    assert fit(table).domain_means == pytest.approx(whole.domain_means)


def test_no_answers_give_the_defaults():
    assert fit(tabulate(EXAM, [[], []])) == Calibration()


def test_repeats_and_people_without_answers_leave_the_fit_alone():
    first = scripted([1, 0, 0, 1] * 5)

    with_both, plain = fit(tabulate(EXAM, [[], first + scripted([1] * 20, day=1)])), fit(tabulate(EXAM, [first]))

    assert with_both.items == plain.items
    assert with_both.mean == pytest.approx(plain.mean)


@pytest.mark.parametrize(("score", "low", "high"), [(1, 0.95, 1), (0, 0, 0.05)])
@pytest.mark.parametrize("learners", [1, 200])
def test_a_group_that_is_all_right_or_all_wrong_still_fits(score, low, high, learners):
    answers = scripted([score] * 42)

    assert low <= forecast(EXAM, answers, fit(tabulate(EXAM, [answers] * learners)), now=START).chance <= high


def test_a_lone_learner_is_not_made_surer_by_being_their_own_group():
    answers = scripted([1, 1, 1, 0] * 3)

    own, default = (
        forecast(EXAM, answers, each, now=START) for each in (fit(tabulate(EXAM, [answers])), Calibration())
    )

    assert own.chance == pytest.approx(default.chance, abs=0.08)


def test_the_fit_reports_its_progress():
    steps = []

    fit(tabulate(EXAM, [scripted([1, 0])]), lambda done, total: steps.append((done, total)))

    assert steps == [(done, SWEEPS) for done in range(1, SWEEPS + 1)]


def test_fails_by_likely_people_show_that_the_exam_is_harder_than_the_bank():
    calibration = learn_gap(Calibration(), EXAM, [Result(False, START, LIKELY)] * 8)

    assert calibration.results == 8
    assert forecast(EXAM, scripted([1, 1, 1, 1, 0] * 12), calibration, now=START).chance < 0.2 < 0.8 < LIKELY.chance


def test_real_scores_find_the_gap():
    assert gap_after([Result(False, START, LIKELY, score=0.65)] * 16) == pytest.approx(LIKELY.level - 0.62, abs=0.1)


@pytest.mark.parametrize("score", [{"score": 720, "scaled": True}, {"score": 720}, {"score": 0.72, "scaled": True}])
def test_a_scaled_score_counts_as_pass_or_fail(score):
    assert gap_after([Result(True, START, LIKELY, **score)]) == gap_after([Result(True, START, LIKELY)])


def test_one_freak_result_barely_moves_the_gap():
    assert abs(gap_after([Result(False, START, LIKELY, score=0.05)])) < 0.05


def test_a_result_with_no_frozen_forecast_says_nothing_about_the_gap():
    calibration = learn_gap(Calibration(), EXAM, [Result(False, START)])

    assert calibration.results == 0
    assert calibration.gap_weights == pytest.approx(Calibration().gap_weights)
