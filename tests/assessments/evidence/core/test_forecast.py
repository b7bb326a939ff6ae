import random
from dataclasses import replace
from statistics import mean

import pytest

from assessments.evidence.core.calibration import fit
from assessments.evidence.core.chances import GAP_PRIOR, in_words
from assessments.evidence.core.forecast import forecast
from assessments.evidence.core.records import Answer, Calibration, Exam, PracticeExam, Result, Standing
from eightseats.foundation.core.refusal import Refusal
from tests.assessments.evidence.simulation import CODES, EXAM, START, is_right, on_day, scripted, sit, tabulate

MIDDLING = scripted([1, 1, 1, 0, 1, 1, 0] * 6)


def outlook(answers, day=0, exam=EXAM, calibration=None, **more):
    return forecast(exam, answers, calibration or Calibration(), now=on_day(day), **more)


def width(result):
    return result.score_high - result.score_low


@pytest.mark.parametrize("ability", [-1, 0, 1, 2])
def test_cramming_the_same_twenty_questions_does_not_raise_the_forecast(ability):
    first = sit(random.Random(ability), ability, range(20))
    crammed = first + [answer for day in range(1, 57) for answer in scripted([1] * 20, day=day)]

    before, after = outlook(first), outlook(crammed, day=56)

    assert after == outlook(first, day=56)
    assert after.chance <= before.chance + 0.005
    assert after.score < before.score
    assert (after.answers, after.enough) == (20, False)


def test_eight_weeks_of_real_learning_raise_the_forecast_week_by_week():
    rng = random.Random(2)
    chances, scores = [], []
    for _ in range(12):
        answers = sit(rng, -0.3, range(42))
        for week in range(1, 9):
            answers += sit(rng, -0.3 + 0.3 * week, range(12 + 30 * week, 42 + 30 * week), day=7 * week)
        chances.append([outlook(answers, day=7 * week).chance for week in (0, 2, 4, 6, 8)])
        scores.append(outlook(answers, day=56).score - mean(answer.score for answer in answers))

    by_week = [mean(column) for column in zip(*chances, strict=True)]
    assert by_week == sorted(by_week)
    assert by_week[0] < 0.1 < 0.65 < by_week[-1]
    assert mean(scores) > 0.07  # well above their percent correct over the whole time


def test_forecasts_of_simulated_learners_come_true_as_often_as_they_say():
    rng = random.Random(3)
    abilities = [rng.gauss(1, 0.9) for _ in range(300)]
    histories = [sit(rng, ability, rng.sample(range(300), 45)) for ability in abilities]
    no_gap = [float(weight == max(GAP_PRIOR)) for weight in GAP_PRIOR]
    calibration = replace(fit(tabulate(EXAM, histories)), gap_weights=no_gap)

    results = [outlook(history, calibration=calibration) for history in histories]
    scores = [sum(is_right(rng, ability, rng.gauss(0, 1)) for _ in range(70)) / 70 for ability in abilities]

    assert mean(each.chance for each in results) == pytest.approx(mean(score >= 0.7 for score in scores), abs=0.06)
    inside = mean(each.score_low - 1e-3 <= s <= each.score_high + 1e-3 for each, s in zip(results, scores, strict=True))
    assert 0.78 < inside < 0.92


def test_waiting_widens_the_range_and_never_lifts_a_weak_learner_to_the_group():
    weak = scripted([1, 0, 0, 1, 0] * 9)
    strong_group = Calibration(mean=2)

    today, later = (outlook(weak, day, calibration=strong_group) for day in (0, 120))

    assert width(later) > width(today)
    assert later.score < today.score < 0.5
    assert later.chance < 0.05


def test_study_in_one_domain_does_not_wash_out_bad_answers_in_another():
    diagnostic = scripted([0] * 20, codes=["2.1", "2.2"])
    later = scripted([1] * 100, codes=["1.1", "1.2"], day=56, prefix="new")

    at_once = [replace(answer, at=on_day(56)) for answer in diagnostic]

    faded, fresh = (outlook(answers + later, 56).domains[1].mastery for answers in (diagnostic, at_once))
    assert faded == pytest.approx(fresh, abs=0.01)


def test_a_domain_with_no_answers_widens_the_range_and_is_named():
    scores = [1, 1, 1, 0, 1] * 12
    everywhere, lopsided = outlook(scripted(scores)), outlook(scripted(scores, codes=CODES[2:]))

    assert lopsided.spread > 1.25 * everywhere.spread
    assert width(lopsided) > width(everywhere)
    assert (everywhere.enough, everywhere.shortfall) == (True, "")
    assert (lopsided.enough, lopsided.shortfall) == (False, "no answers yet in Fabric")


def test_forty_first_sights_are_enough_until_they_go_stale():
    assert outlook(MIDDLING[:39]).shortfall == "39 of the 40 first-sight answers needed"
    assert outlook(MIDDLING[:40], day=179).enough
    assert not outlook(MIDDLING[:40], day=180).enough


def test_a_question_left_alone_for_half_a_year_is_new_again():
    result = outlook(scripted([0] * 42) + scripted([1] * 42, day=200), day=200)

    assert result == outlook(scripted([1] * 42, day=200), day=200)


def test_with_no_answers_the_range_is_wide_and_every_objective_is_a_gap():
    result = outlook([])

    assert width(result) > 0.4
    assert not result.enough
    assert [gap.code for gap in result.personal_gaps] == CODES


def test_an_answer_counts_once_however_many_objectives_its_item_has():
    single = scripted([1] * 10, codes=["1.1"])
    double = [replace(answer, objectives=("1.1", "1.2")) for answer in single]

    assert (outlook(double).chance, outlook(double).answers) == (outlook(single).chance, 10)
    assert outlook(double).domains[0].answers == 10


def test_answers_from_the_future_or_off_the_blueprint_are_ignored():
    strays = [Answer("x", ("9.9",), 1, START), Answer("y", (), 1, START), Answer("z", ("1.1",), 1, on_day(1))]

    assert outlook(MIDDLING + strays) == outlook(MIDDLING)


def test_the_same_score_on_harder_items_is_worth_more():
    hard, easy = (Calibration(items={answer.item: [level, 0.1] for answer in MIDDLING}) for level in (1, -1))

    assert outlook(MIDDLING, calibration=hard).chance > outlook(MIDDLING, calibration=easy).chance + 0.5


def test_the_chance_falls_with_the_mark_and_with_the_gap():
    result = outlook(MIDDLING)

    assert result.chance_at_65 > result.chance > result.chance_at_75
    assert list(result.chance_by_gap) == sorted(result.chance_by_gap, reverse=True)
    mixed = sum(weight * chance for weight, chance in zip(GAP_PRIOR, result.chance_by_gap, strict=True))
    assert mixed == pytest.approx(result.chance, abs=1e-3)


def test_a_score_exactly_on_the_mark_passes():
    on, under = (outlook(MIDDLING, exam=replace(EXAM, questions=100, pass_mark=mark)) for mark in (0.55, 0.545))

    assert on.chance == under.chance


def test_the_first_gain_is_the_weak_objective_with_the_most_weight():
    answers = scripted([0, 1, 1, 1, 0, 1] * 7)  # wrong in 1.1, a quarter of the exam, and in 3.1, a tenth

    result = outlook(answers)

    assert [gain.code for gain in result.gains[:2]] == ["1.1", "3.1"]
    assert result.gains[0].chance > result.gains[1].chance > result.chance
    assert [gap.code for gap in result.personal_gaps] == ["1.1", "3.1"]


def test_a_practice_exam_counts_with_wider_uncertainty_than_our_own_questions():
    elsewhere = outlook([], practice=[PracticeExam(60, 0.8, START)])
    here = outlook(scripted([1, 1, 1, 1, 0] * 12))

    assert here.chance > elsewhere.chance > outlook([]).chance
    assert width(here) < width(elsewhere) < width(outlook([]))


def test_many_practice_exams_never_make_a_forecast_sure():
    assert outlook([], practice=[PracticeExam(60, 0.8, START)] * 50).spread > 0.35


def test_a_later_practice_exam_outweighs_an_earlier_one():
    rising = [PracticeExam(60, 0.5, START), PracticeExam(60, 0.9, on_day(42))]
    falling = [PracticeExam(60, 0.9, START), PracticeExam(60, 0.5, on_day(42))]

    assert outlook([], 42, practice=rising).score > outlook([], 42, practice=falling).score + 0.1


def test_practice_exams_of_forty_questions_are_enough_only_without_a_bank():
    practice = [PracticeExam(25, 0.8, START), PracticeExam(15, 1, START)]
    bankless = replace(EXAM, has_bank=False)

    assert outlook([], exam=bankless, practice=practice).enough
    assert outlook([], exam=bankless, practice=practice[:1]).shortfall == "25 of the 40 practice exam questions needed"
    assert not outlook([], practice=practice).enough


def test_a_learners_own_fail_lowers_their_forecast_until_study_replaces_it():
    failed = [Result(passed=False, at=START)]
    studied = MIDDLING + scripted([1, 1, 1, 1, 0] * 30, day=56, prefix="new")

    assert outlook(MIDDLING, results=failed).chance < outlook(MIDDLING).chance - 0.1
    assert outlook(studied, 56, results=failed).chance == pytest.approx(outlook(studied, 56).chance, abs=0.02)


@pytest.mark.parametrize(
    ("scores", "standing"),
    [
        ([], Standing.GAP),
        ([0], Standing.GAP),
        ([1, 0, 0], Standing.GAP),
        ([1, 1], Standing.PARTLY),
        ([1, 1, 0, 1, 0], Standing.PARTLY),
        ([1, 1, 1], Standing.SHOWN),
        ([1, 0, 1, 1], Standing.SHOWN),
        ([0, 0, 0, 0, 1, 1, 1, 1], Standing.SHOWN),
    ],
)
def test_an_objective_stands_on_its_own_latest_answers_however_expert_the_learner(scores, standing):
    expert = scripted([1] * 60, codes=CODES[1:], prefix="other")

    assert outlook(expert + scripted(scores, codes=["1.1"])).objectives[0].standing == standing


def test_a_repeat_closes_a_gap_only_after_a_week_away_and_leaves_the_chance_alone():
    wrong = scripted([0, 0, 0], codes=["1.1"])
    daily = [answer for day in range(1, 9) for answer in scripted([1, 1, 1], codes=["1.1"], day=day)]

    crammed, spaced = outlook(wrong + daily, 8), outlook(wrong + daily[-3:], 8)

    assert (crammed.objectives[0].standing, spaced.objectives[0].standing) == (Standing.GAP, Standing.SHOWN)
    assert spaced.chance == crammed.chance


def test_an_exam_without_objectives_is_refused():
    with pytest.raises(Refusal, match="needs objectives"):
        outlook([], exam=Exam(()))


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "less than 1 in 10"),
        (0.05, "about 1 in 10"),
        (0.6983, "about 7 in 10"),
        (0.949, "about 9 in 10"),
        (1, "better than 9 in 10"),
    ],
)
def test_a_chance_is_worded_in_tenths_and_never_as_certain(chance, words):
    assert in_words(chance) == words
