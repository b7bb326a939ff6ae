"""What changed between two versions of a lesson."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass

from rapidfuzz.distance import Indel

from assessments.quizzes.core.question import Question
from blueprints.core.diff.changes import Words
from courses.core.lesson import Lesson
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.wording import duration

MATERIAL_WORDS = 60
MATERIAL_SHARE = 0.25


@dataclass(frozen=True)
class Change:
    part: str
    passages: list[list[Words]]


def is_material(before: Lesson, after: Lesson) -> bool:
    """Whether someone who finished `before` should look again. Renaming, reordering and mended typos are not."""
    if (before.resource and before.resource.url) != (after.resource and after.resource.url):
        return True
    old, new = Counter(before.text.split()), Counter(after.text.split())
    changed = max((old - new).total(), (new - old).total())
    return changed >= MATERIAL_WORDS or changed > MATERIAL_SHARE * max(old.total(), new.total())


def changes(before: Lesson | None, after: Lesson) -> list[Change]:
    """The changed passages of each part, word by word."""
    new = _parts(after)
    old = _parts(before) if before else dict.fromkeys(new, "")
    return [Change(part, list(_passages(old[part], new[part]))) for part in old if old[part] != new[part]]


def _passages(before: str, after: str) -> Iterator[list[Words]]:
    for removed, added, _kept in _steps(before.split("\n"), after.split("\n")):
        old, new = (re.findall(r"\s+|\S+[ \t]*", "\n".join(lines)) for lines in (removed, added))
        runs = [
            run
            for gone, come, kept in _steps(old, new)
            for run in (Words("".join(gone), "removed"), Words("".join(come), "added"), Words("".join(kept), "kept"))
            if run.text
        ]
        if runs:
            yield runs


def _steps(old: list[str], new: list[str]) -> Iterator[tuple[list[str], list[str], list[str]]]:
    """What was removed, what was added in its place, and what follows unchanged."""
    a = b = 0
    for block in Indel.opcodes(old, new).as_matching_blocks():
        yield old[a : block.a], new[b : block.b], new[block.b : block.b + block.size]
        a, b = block.a + block.size, block.b + block.size


def _parts(lesson: Lesson) -> dict[str, str]:
    teach_back = lesson.teach_back
    return {
        _("Title"): lesson.title,
        _("Summary"): lesson.summary,
        _("Level and length"): _row([lesson.bloom, lesson.minutes and duration(lesson.minutes)]),
        _("Outcomes"): "\n".join(lesson.outcomes),
        _("Outside resource"): _row(astuple(lesson.resource)) if lesson.resource else "",
        _("Story"): "\n".join(filter(None, astuple(lesson.story))) if lesson.story else "",
        _("Text"): lesson.body,
        _("Pre-test"): "\n".join(map(_question, lesson.pretest)),
        _("Teach-back"): "\n".join([teach_back.prompt, *teach_back.points]) if teach_back else "",
        _("Flashcards"): "\n".join(_row(astuple(card)) for card in lesson.flashcards),
        _("Images"): "\n".join(_row([image.name, image.digest[:8]]) for image in lesson.images),
        _("Sources"): "\n".join(_row(astuple(source)) for source in lesson.sources),
        _("Sources checked"): _row([lesson.checked]),
    }


def _question(question: Question) -> str:
    choices = [_row([choice.text, choice.correct and _("right"), choice.why]) for choice in question.choices]
    number = "" if question.value is None else f"{question.value:g} ± {question.tolerance:g}"
    pairs = [_row(astuple(pair)) for pair in question.pairs]
    lines = [question.stem, *choices, *question.accepted, number, *pairs, *question.steps, question.explanation]
    return "\n".join(filter(None, lines))


def _row(values: Iterable[object]) -> str:
    return " · ".join(str(value) for value in values if value)
