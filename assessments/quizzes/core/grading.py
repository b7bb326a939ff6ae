"""Shuffling a question's options, and marking an answer.

An answer is a list of texts. Options are named by the place that they were shown in, counting from 0, so that an answer
gives nothing away:

- choice kinds: the places picked;
- short and numeric: what was typed;
- matching: for each prompt, the place of the option picked;
- ordering: for each option, the rank given to it, from 0.
"""

import math
import re
import unicodedata
from collections.abc import Sequence
from random import Random

from assessments.quizzes.core.question import CHOICE_KINDS, Kind, Question
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.refusal import Refusal

_TYPOGRAPHY = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "−": "-", "–": "-", "—": "--"})
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_ONE_COMMA_GROUP = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_ABOVE = re.compile(r"\b(?:all|none|both|neither|any|either) of (?:the above|these)\b", re.IGNORECASE)
_BY_LETTER = re.compile(
    r"(?:[Bb]oth |[Nn]either |[Ee]ither |[Oo]nly )?[A-H](?:(?:,|,? (?:and|or|nor|&)) [A-H])+(?: only)?\.?"
)
_OWN_LETTERS = re.compile(r"\bB\b")  # as in "hosts A and B", which the choices then mean
_NAMED_LETTER = re.compile(r"\b(?:[Oo]ptions?|[Cc]hoices?|[Aa]nswers?(?: is|:)?) \(?[A-H]\b|\b[A-H] is (?:in)?correct")


def options(question: Question) -> list[str]:
    """What is shuffled, in the author's order."""
    if question.kind is Kind.MATCHING:
        return list(dict.fromkeys(pair.right for pair in question.pairs))
    return [choice.text for choice in question.choices] or list(question.steps)


def prompts(question: Question) -> list[str]:
    return [pair.left for pair in question.pairs if pair.left]


def is_lettered(question: Question) -> bool:
    """Whether its text names choices by place or letter ("All of the above", "A and C"), so they can't be shuffled."""
    texts = [choice.text for choice in question.choices]
    if any(map(_ABOVE.search, texts)):
        return True
    if not texts or _OWN_LETTERS.search(question.stem):
        return False
    reasons = [question.explanation, *(choice.why for choice in question.choices)]
    return any(map(_BY_LETTER.fullmatch, texts)) or any(map(_NAMED_LETTER.search, reasons))


def shuffled(question: Question, random: Random) -> list[int]:
    """For each place, the index of the option shown there."""
    order = list(range(len(options(question))))
    if question.kind is not Kind.TRUE_FALSE and not is_lettered(question):
        random.shuffle(order)
    return order


def reorder(asked: Question, order: Sequence[int], corrected: Question) -> list[int] | None:
    """`order` in terms of a later version, so that its key can mark an old answer. None if it offered other options."""
    before, after = options(asked), options(corrected)
    if (asked.kind, prompts(asked), sorted(before)) != (corrected.kind, prompts(corrected), sorted(after)):
        return None
    moved = dict(zip(*(sorted(range(len(texts)), key=texts.__getitem__) for texts in (before, after)), strict=True))
    return [moved[index] for index in order]


def key_differs(asked: Question, order: Sequence[int], corrected: Question) -> bool:
    """Whether a later version offers the same options, and may mark an answer otherwise."""
    moved = reorder(asked, order, corrected)
    typed = {(frozenset(each.accepted), each.case_sensitive, each.tolerance) for each in (asked, corrected)}
    return moved is not None and (len(typed) > 1 or key(asked, order) != key(corrected, moved))


def key(question: Question, order: Sequence[int]) -> list[str]:
    """A right answer."""
    if question.kind in CHOICE_KINDS:
        return [str(place) for place, index in enumerate(order) if question.choices[index].correct]
    if question.kind is Kind.MATCHING:
        shown = [options(question)[index] for index in order]
        return [str(shown.index(pair.right)) for pair in question.pairs if pair.left]
    if question.kind is Kind.ORDERING:
        return [str(index) for index in order]
    return [question.accepted[0] if question.kind is Kind.SHORT else f"{question.value:.12g}"]


def check(question: Question, answer: Sequence[str]) -> None:
    """Refuse what no learner could have meant. A part left empty is fine."""
    if question.kind in (Kind.SHORT, Kind.NUMERIC, Kind.SINGLE, Kind.TRUE_FALSE) and len(answer) > 1:
        raise Refusal(_("this question takes one answer"))
    if question.kind is Kind.NUMERIC and any(answer):
        number(answer[0])
    if (places := len(options(question))) and not set(answer) <= {"", *map(str, range(places))}:
        raise Refusal(_("that is not one of the options"))


def is_right(question: Question, order: Sequence[int], answer: Sequence[str]) -> bool:
    """All or nothing, as vendors mark. The answer must have passed `check`."""
    if not any(answer):
        return False
    if question.kind is Kind.SHORT:
        return _plain(answer[0], question) in {_plain(accepted, question) for accepted in question.accepted}
    if question.value is not None and question.kind is Kind.NUMERIC:
        miss = abs(number(answer[0]) - question.value)
        return miss <= question.tolerance or math.isclose(miss, question.tolerance, abs_tol=abs(question.value) * 1e-12)
    if question.kind in CHOICE_KINDS:
        return set(answer) - {""} == set(key(question, order))
    if question.kind is Kind.ORDERING:
        # By text, since two steps with the same words may swap.
        ranked = {rank: question.steps[index] for rank, index in zip(answer, order, strict=False)}
        return ranked == {str(rank): step for rank, step in enumerate(question.steps)}
    return list(answer) == key(question, order)


def number(typed: str) -> float:
    text = "".join(unicodedata.normalize("NFKC", typed).translate(_TYPOGRAPHY).split())
    if _ONE_COMMA_GROUP.fullmatch(text):
        either = _("{number} can be read in two ways; write {whole} or {decimal}")
        raise Refusal(either.format(number=text, whole=text.replace(",", ""), decimal=text.replace(",", ".")))
    try:
        value = float(text.replace(",", "" if _GROUPED.fullmatch(text) else "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise Refusal(_("answer with a number alone, without a unit"))
    return value


def _plain(text: str, question: Question) -> str:
    """A phone's keyboard curls quotes and joins hyphens, which must not fail a command."""
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).split())
    return text if question.case_sensitive else text.casefold()
