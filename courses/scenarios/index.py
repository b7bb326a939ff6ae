"""The list of one kind of practical, exam by exam, with how far a person has got in each."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from html import unescape

from django.db.models import QuerySet
from django.utils.html import strip_tags
from django.utils.text import Truncator

from blueprints.models import Exam
from courses.scenarios.core.case import Case, reading_minutes
from courses.scenarios.core.content import Content
from courses.scenarios.models import Practical, Run
from eightseats.accounts.models import Person
from eightseats.foundation.queries import compiled

OPENING_WORDS = 60

_PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.DOTALL)
_CITATION = re.compile(r"<sup>.*?</sup>")


class RunState(StrEnum):
    NEW = "new"
    STARTED = "started"
    FINISHED = "finished"


@dataclass(frozen=True)
class PracticalCard:
    number: int
    practical: Practical
    opening: str
    words: int
    parts: int  # stages or steps
    state: RunState
    changes_hardware: bool = False
    runnable_steps: int | None = None  # of a lab, once the person has a bench


@dataclass(frozen=True)
class PracticalShelf:
    exam: Exam
    cards: list[PracticalCard]
    words: int
    minutes: int
    finished: int
    drafts: list[Practical]  # this and `retired` are for authors only
    retired: list[Practical]


@dataclass(frozen=True)
class PracticalIndex:
    shelves: list[PracticalShelf]


@dataclass(frozen=True)
class Companion:
    """A practical that goes with a lesson."""

    practical: Practical
    state: RunState


def index_of(
    kind: type[Content],
    person: Person,
    *,
    exam: Exam | None = None,
    finish: Callable[[PracticalCard], PracticalCard] = lambda card: card,
) -> PracticalIndex:
    """The person's own exams come first. `finish` adds to each card what only its kind knows."""
    rows = Practical.objects.visible_to(person).filter(kind=kind.kind).select_related("exam", "published")
    if exam:
        rows = rows.filter(exam=exam)
    if not person.can_author:
        rows = rows.in_use()
    by_exam = defaultdict(list)
    for practical in rows:
        by_exam[practical.exam].append(practical)
    chosen, states = set(person.enrolments.values_list("exam", flat=True)), _states(person)
    shelves = []
    for each in sorted(by_exam, key=lambda each: (each.pk not in chosen, each.code)):
        kept = [practical for practical in by_exam[each] if not practical.retired_at]
        cards = [
            finish(_card(number, practical, kind, states[practical.pk]))
            for number, practical in enumerate((practical for practical in kept if practical.published), 1)
        ]
        words = sum(card.words for card in cards)
        minutes = reading_minutes(words) if kind is Case else sum(card.practical.minutes for card in cards)
        shelves.append(
            PracticalShelf(
                exam=each,
                cards=cards,
                words=words,
                minutes=minutes,
                finished=sum(card.state is RunState.FINISHED for card in cards),
                drafts=[practical for practical in kept if practical.has_draft and person.can_author],
                retired=[practical for practical in by_exam[each] if practical.retired_at],
            )
        )
    return PracticalIndex(shelves)


def companions_of(practicals: Sequence[Practical], person: Person) -> list[Companion]:
    states = _states(person) if practicals else {}
    return [Companion(practical, states[practical.pk]) for practical in practicals]


def _states(person: Person) -> dict[int, RunState]:
    """Replaying something doesn't unfinish it."""
    states = defaultdict[int, RunState](lambda: RunState.NEW)
    for practical, finished in _runs(person.pk):
        states[practical] = RunState.FINISHED if finished else RunState.STARTED
    return states


@compiled
def _runs(person: int) -> QuerySet[Run, tuple[int, bool]]:
    return Run.objects.filter(person=person).order_by("finished").values_list("practical", "finished")


def _card(number: int, practical: Practical, kind: type[Content], state: RunState) -> PracticalCard:
    content = practical.version.content(kind)
    opening = content.summary or _opening(practical.version.rendered(kind))
    return PracticalCard(number, practical, opening, content.words, len(content.parts), state)


def _opening(rendered: Content) -> str:
    _path, html = next(rendered.texts())
    paragraph = _PARAGRAPH.search(html)
    text = unescape(strip_tags(_CITATION.sub("", paragraph[1]))) if paragraph else ""
    return Truncator(text).words(OPENING_WORDS)
