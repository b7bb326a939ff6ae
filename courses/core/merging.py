"""Joining two people's edits of one lesson, so that neither loses text."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import fields, is_dataclass, replace
from difflib import SequenceMatcher
from typing import Any, TypeVar

from courses.core.lesson import Lesson, Links, Source

T = TypeVar("T", bound=Hashable)

MINE, BETWEEN, THEIRS = "<<<<<<< your draft", "=======", ">>>>>>> published meanwhile"

_CITATION = re.compile(r"\[\^(\d{1,3})\]")
_PASSAGES = ("body", "opening", "ending")


def merge(base: Lesson, mine: Lesson, theirs: Lesson) -> Lesson:
    """Where both changed a passage, it holds both between marks. Where both changed a one-line field, mine stands."""
    sources = tuple(_sequence(base.sources, mine.sources, theirs.sources, _both))
    merged: Lesson = _value("", *(_citing(each, sources) for each in (base, mine, theirs)))
    return merged


def merge_links(base: Links, mine: Links, theirs: Links) -> Links:
    taught = {
        objective: missing
        for objective in mine.taught | theirs.taught
        if (missing := _value("", *(each.taught.get(objective) for each in (base, mine, theirs)))) is not None
    }
    builds_on, check = (
        tuple(sorted(set(ours) & set(others) | {*ours, *others} - set(before)))
        for before, ours, others in (
            (base.builds_on, mine.builds_on, theirs.builds_on),
            (base.check, mine.check, theirs.check),
        )
    )
    return Links(taught, builds_on, check)


def has_clash(text: str) -> bool:
    return MINE in text or THEIRS in text


def _value(name: str, base: Any, mine: Any, theirs: Any) -> Any:
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    if mine is None:  # I removed what they were changing
        return theirs
    if is_dataclass(mine) and not isinstance(mine, type) and theirs:
        return replace(
            mine,
            **{
                each.name: _value(each.name, *(getattr(side, each.name, None) for side in (base, mine, theirs)))
                for each in fields(mine)
            },
        )
    if name in _PASSAGES:
        return "\n".join(_sequence((base or "").split("\n"), mine.split("\n"), theirs.split("\n"), _marked))
    return tuple(_sequence(base or (), mine, theirs, _both)) if isinstance(mine, tuple) else mine


def _sequence(
    base: Sequence[T], mine: Sequence[T], theirs: Sequence[T], clash: Callable[[list[T], list[T]], list[T]]
) -> list[T]:
    """Between the items that neither touched, take the side that changed."""
    in_mine, in_theirs = _kept(base, mine), _kept(base, theirs)
    stable = [(at, in_mine[at], in_theirs[at]) for at in in_mine if at in in_theirs]
    merged: list[T] = []
    starts = (0, 0, 0)
    for ends in [*stable, (len(base), len(mine), len(theirs))]:
        before, ours, others = (list(each[a:b]) for each, a, b in zip((base, mine, theirs), starts, ends, strict=True))
        merged += others if ours in (before, others) else ours if others == before else clash(ours, others)
        merged += base[ends[0] : ends[0] + 1]
        starts = (ends[0] + 1, ends[1] + 1, ends[2] + 1)
    return merged


def _kept(base: Sequence[T], edited: Sequence[T]) -> dict[int, int]:
    blocks = SequenceMatcher(None, base, edited).get_matching_blocks()
    return {block.a + offset: block.b + offset for block in blocks for offset in range(block.size)}


def _both(mine: list[T], theirs: list[T]) -> list[T]:
    return list(dict.fromkeys(theirs + mine))


def _marked(mine: list[str], theirs: list[str]) -> list[str]:
    return [MINE, *mine, BETWEEN, *theirs, THEIRS]


def _citing(lesson: Lesson, sources: tuple[Source, ...]) -> Lesson:
    """The same lesson with these sources. Citations go by position, so each must follow its source."""
    by_title = {source.title: number for number, source in enumerate(sources, 1)}
    moved = {
        str(old): sources.index(source) + 1 if source in sources else by_title.get(source.title, old)
        for old, source in enumerate(lesson.sources, 1)
    }

    def follow(text: str) -> str:
        return _CITATION.sub(lambda match: f"[^{moved.get(match[1], match[1])}]", text)

    return replace(lesson.rewritten(follow), sources=sources)
