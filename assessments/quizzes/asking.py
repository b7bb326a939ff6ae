"""A question as it is shown in an attempt. Nothing here holds a key or an explanation before it is due."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, repeat

from assessments.evidence.models import ItemMapping
from assessments.quizzes.core import grading
from assessments.quizzes.core.question import Kind
from assessments.quizzes.core.rendering import in_words
from assessments.quizzes.keys import withheld
from assessments.quizzes.misses import in_deck
from assessments.quizzes.models import Attempt, Response
from blueprints.core.blueprint import WeightedObjective
from eightseats.accounts.models import Person


@dataclass(frozen=True)
class Option:
    """`correct` and `reason` are empty until the feedback is due."""

    value: str
    html: str
    text: str
    picked: bool
    correct: bool | None
    reason: str


@dataclass(frozen=True)
class Slot:
    """A prompt to match or a step to rank, with the value given to it, that in words and, when due, the key."""

    html: str
    value: str
    given: str
    key: str


@dataclass(frozen=True)
class Feedback:
    correct: bool
    key: str
    explanation: str
    source: str
    objectives: list[WeightedObjective]
    regraded: bool
    in_deck: bool


@dataclass(frozen=True)
class Asked:
    """`withheld` says why a key is kept back. `lettered` options are called A, B, C in its text."""

    number: int
    kind: Kind
    stem: str
    options: list[Option]
    slots: list[Slot]
    answer: list[str]
    sequence: int
    flagged: bool
    feedback: Feedback | None
    withheld: str
    void: bool
    lettered: bool


def all_asked(attempt: Attempt, responses: list[Response], viewer: Person) -> list[Asked]:
    """A key is due once its question is graded. A skipped one stays unknown, so it still counts at first sight."""
    kept_back = withheld(attempt, responses, viewer)
    due = [each for each in responses if each.correct is not None and not each.void and each.number not in kept_back]
    feedback = {}
    if due:
        objectives, carded = objectives_of(attempt, due), in_deck(viewer, due)
        feedback = {each.number: _feedback(each, objectives[each.pk], each.number in carded) for each in due}
    return [_asked(each, feedback.get(each.number), kept_back.get(each.number, "")) for each in responses]


def objectives_of(attempt: Attempt, responses: list[Response]) -> dict[int, list[WeightedObjective]]:
    known = attempt.revision.blueprint.by_id
    items = {response.pk: response.version.question.item_id for response in responses}
    mappings = ItemMapping.objects.filter(item__in=items.values(), objective__in=known)
    by_item = defaultdict(list)
    for item, objective in mappings.values_list("item", "objective"):
        by_item[item].append(known[objective])
    return {response: by_item[item] for response, item in items.items()}


def _feedback(response: Response, objectives: list[WeightedObjective], carded: bool) -> Feedback:
    version, order = response.marking
    return Feedback(
        correct=bool(response.correct),
        key="" if order else grading.key(version.content, order)[0],
        explanation=version.rendered.explanation,
        source=version.content.source,
        objectives=objectives,
        regraded=version != response.version,
        in_deck=carded,
    )


def _asked(response: Response, feedback: Feedback | None, kept_back: str) -> Asked:
    version, order = response.marking
    question, html = version.content, version.rendered
    # An answer and its mark together are as good as the key.
    answer = [] if kept_back else response.answer
    key = grading.key(question, order) if feedback else []
    options = [
        Option(
            str(place),
            html.options[index],
            in_words(html.options[index]),
            bool(question.choices) and str(place) in answer,
            question.choices[index].correct if feedback and question.choices else None,
            html.reasons[index] if feedback and question.choices else "",
        )
        for place, index in enumerate(order)
    ]
    ordering = question.kind is Kind.ORDERING
    rows = [option.html for option in options] if ordering else html.prompts
    words = {option.value: str(rank) if ordering else option.text for rank, option in enumerate(options, 1)}
    slots = [
        Slot(row, value, words.get(value, ""), words.get(right, ""))
        for row, value, right in zip(rows, chain(answer, repeat("")), chain(key, repeat("")), strict=False)
    ]
    return Asked(
        response.number,
        question.kind,
        response.version.rendered.stem,
        options,
        slots,
        answer,
        response.sequence,
        response.flagged,
        feedback,
        kept_back,
        response.void,
        grading.is_lettered(response.version.content),
    )
