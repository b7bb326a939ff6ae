"""A lesson's pre-test. It is marked at once and stored nowhere, so it can never become evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from random import Random

from assessments.quizzes.core import grading
from assessments.quizzes.core.question import Kind, Question
from assessments.quizzes.core.rendering import render_question

_rendered = lru_cache(maxsize=1000)(render_question)


@dataclass(frozen=True)
class Offered:
    html: str
    text: str


@dataclass(frozen=True)
class Posed:
    """It holds no key. `slots` are the prompts to match or the steps to rank, and each takes one of `options`."""

    number: int
    kind: Kind
    stem: str
    options: list[Offered]
    slots: list[str]
    lettered: bool = False  # its text calls the options A, B and C


@dataclass(frozen=True)
class Marked:
    """`key` is the right answer, and `reasons` say why. Both are HTML."""

    right: bool
    key: list[str]
    reasons: list[str]


def pose(question: Question, number: int) -> Posed:
    html, texts = _rendered(question), grading.options(question)
    options = [Offered(html.options[index], texts[index].replace("`", "")) for index in _order(question)]
    if question.kind is not Kind.ORDERING:
        return Posed(number, question.kind, html.stem, options, list(html.prompts), grading.is_lettered(question))
    ranks = [Offered(str(rank), str(rank)) for rank in range(1, len(options) + 1)]
    return Posed(number, question.kind, html.stem, ranks, [option.html for option in options])


def mark(question: Question, answer: Sequence[str]) -> Marked:
    """`answer` is as `grading` describes it."""
    grading.check(question, answer)
    html, order = _rendered(question), _order(question)
    reasons = []
    if question.choices:
        right = [index for index, choice in enumerate(question.choices) if choice.correct]
        picked = [order[int(place)] for place in answer if place]
        key = [html.options[index] for index in right]
        reasons = [html.reasons[index] for index in dict.fromkeys(picked + right)]
    elif question.kind is Kind.MATCHING:
        key = [escape(f"{pair.left}: {pair.right}") for pair in question.pairs if pair.left]
    else:
        key = list(html.options) or [escape(grading.key(question, order)[0])]
    return Marked(grading.is_right(question, order, answer), key, list(filter(None, [*reasons, html.explanation])))


def _order(question: Question) -> list[int]:
    return grading.shuffled(question, Random(question.stem))
