"""The built-in questions: how they are spread, and that knowing nothing gains nothing."""

import re
from collections import Counter
from itertools import combinations

import pytest

from assessments.quizzes.core.guessing import guessers
from assessments.quizzes.core.question import Kind
from blueprints.core.weights import domain_shares
from tests.packs.builtin import MOCK_QUESTIONS, NAMES, builtin

POINTS_FROM_THE_WEIGHT = 3
TOO_ALIKE = 0.45  # the share of their words that two questions have in common


def by_domain(pack, questions):
    domain_of = {each.code: index for index, domain in enumerate(pack.guide.domains) for each in domain.objectives}
    held = Counter(domain_of[question.objectives[0]] for question in questions)
    return [100 * held[index] / len(questions) for index in range(len(pack.guide.domains))]


def words_of(question):
    sides = (side for pair in question.pairs for side in (pair.left, pair.right))
    texts = [question.stem, *(choice.text for choice in question.choices), *question.steps, *sides]
    return set(re.findall(r"\w{3,}", " ".join(texts).casefold()))


@pytest.mark.parametrize("name", NAMES)
def test_the_bank_and_its_reserve_of_one_mock_exam_follow_the_weights(name):
    pack = builtin(name)
    reserve = [question for question in pack.questions if question.reserved]
    weights = pytest.approx(domain_shares(pack.guide.domains), abs=POINTS_FROM_THE_WEIGHT)

    assert len(reserve) == pack.guide.facts.questions_min == MOCK_QUESTIONS[name]
    assert by_domain(pack, pack.questions) == weights
    assert by_domain(pack, reserve) == weights


@pytest.mark.parametrize("name", NAMES)
def test_each_objective_has_three_questions_to_practise_on(name):
    pack = builtin(name)
    asked = Counter(code for question in pack.questions if not question.reserved for code in question.objectives)

    assert [each.code for each in pack.guide.objectives if asked[each.code] < 3] == []


@pytest.mark.parametrize("name", NAMES)
def test_a_fifth_are_multiple_response_or_another_type(name):
    kinds = [question.content.kind for question in builtin(name).questions]

    assert 5 * (len(kinds) - kinds.count(Kind.SINGLE)) >= len(kinds)


@pytest.mark.parametrize("name", NAMES)
def test_each_choice_is_explained_and_so_is_each_question_without_choices(name):
    def is_explained(question):
        return all(choice.why for choice in question.choices) if question.choices else question.explanation

    assert [each.id for each in builtin(name).questions if not is_explained(each.content)] == []


def test_no_guessing_strategy_is_more_than_8_points_from_chance():
    found = guessers(question.content for name in NAMES for question in builtin(name).questions)

    assert len(found) >= 7
    assert {each.picks: each.score for each in found if abs(each.score - each.chance) > 8} == {}


def test_no_question_is_another_with_a_few_words_swapped():
    worded = [(f"{name}/{each.id}", words_of(each.content)) for name in NAMES for each in builtin(name).questions]

    assert [
        (one, other)
        for (one, these), (other, those) in combinations(worded, 2)
        if (shared := len(these & those)) >= TOO_ALIKE * (len(these) + len(those) - shared)
    ] == []
