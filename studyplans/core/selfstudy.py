"""Turning the minutes that a gap has beyond its material into sessions, each with something definite to do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from blueprints.core.guide import Reading
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import gettext_noop
from studyplans.core.availability import minutes_a_day
from studyplans.core.dividing import STEP
from studyplans.core.gaps import Gap, study_key
from studyplans.core.phrasing import headline, parse, written_as_commands
from studyplans.core.plan import TaskKind, Work
from studyplans.core.prose import clipped
from studyplans.core.request import PlanRequest
from studyplans.core.verbs import HANDS_ON

USUAL_SESSION = 55
SHORTEST_SESSION = 30
READINGS_A_GAP = 3


@dataclass(frozen=True)
class Step:
    name: str
    kind: TaskKind
    text: str
    note: str = ""


_READ = Step("read", TaskKind.READING, gettext_noop("Read up (no lesson exists): {objective}"))
_RECALL = Step(
    "recall",
    TaskKind.REVIEW,
    gettext_noop("Recall from memory: {objective}"),
    gettext_noop("Write down all that you know, then check it and mend the holes."),
)
_TEACH = Step(
    "teach",
    TaskKind.EXERCISE,
    gettext_noop("Teach it: {objective}"),
    gettext_noop("Explain it aloud, with no notes. Look up whatever you stumbled on."),
)
_DEEPER = Step(
    "deeper",
    TaskKind.REVIEW,
    gettext_noop("Go deeper: {objective}"),
    gettext_noop("Read the reference pages for the defaults, the limits and the exceptions."),
)
_BY_HAND = (
    Step(
        "try",
        TaskKind.EXERCISE,
        gettext_noop("Try it: {objective}"),
        gettext_noop("Follow a documented example on a bench or a simulator, and keep notes."),
    ),
    Step(
        "unaided",
        TaskKind.EXERCISE,
        gettext_noop("Do it unaided: {objective}"),
        gettext_noop("Start clean, with other values and with your notes closed."),
    ),
    Step(
        "break",
        TaskKind.EXERCISE,
        gettext_noop("Break it and mend it: {objective}"),
        gettext_noop("Get one thing wrong on purpose, and see how it shows."),
    ),
    _DEEPER,
    Step(
        "timed",
        TaskKind.EXERCISE,
        gettext_noop("Do it against the clock: {objective}"),
        gettext_noop("Run it through twice, and note where the time goes."),
    ),
    _TEACH,
    _RECALL,
)
_ON_PAPER = (
    Step(
        "map",
        TaskKind.EXERCISE,
        gettext_noop("Map it out: {objective}"),
        gettext_noop("Draw the terms and how they relate, on one page, in your own words."),
    ),
    Step(
        "apply",
        TaskKind.EXERCISE,
        gettext_noop("Apply it: {objective}"),
        gettext_noop("Take a system or a case that you know, and work out how it applies."),
    ),
    _RECALL,
    _DEEPER,
    Step(
        "contrast",
        TaskKind.EXERCISE,
        gettext_noop("Tell it apart: {objective}"),
        gettext_noop("List what it is easily confused with, and the differences."),
    ),
    _TEACH,
)


class SelfStudy:
    """Hands out each gap's steps in order, from one week to the next."""

    def __init__(self, request: PlanRequest) -> None:
        self._request = request
        self._commands = written_as_commands(request.guide)
        self._steps: dict[str, Iterator[tuple[str, Step]]] = {}
        day = minutes_a_day(request)
        self._session = max(SHORTEST_SESSION, day / max(1, round(day / USUAL_SESSION)))

    def sessions(self, gap: Gap, minutes: int) -> list[Work]:
        number = max(1, round(minutes / self._session))
        size, longer = divmod(minutes // STEP, number)
        steps = self._steps.setdefault(gap.code, self._ladder(gap))
        return [
            Work(
                key=key,
                kind=step.kind,
                minutes=STEP * (size + (index < longer)),
                text=_(step.text).format(objective=headline(gap.objective.text)),
                objective=gap.code,
                note=_(step.note) if step.note else self._where_to_read(gap),
                reading_only=gap.reading_only,
            )
            for index, (key, step) in zip(range(number), steps, strict=False)
        ]

    def _ladder(self, gap: Gap) -> Iterator[tuple[str, Step]]:
        by_hand = parse(gap.objective.text, commands=self._commands).ask in HANDS_ON and not gap.reading_only
        ladder = _BY_HAND if by_hand else _ON_PAPER
        opening = (_RECALL, *(step for step in ladder if step != _RECALL)) if gap.taught else (_READ, *ladder)
        for turn in count(1):
            for step in opening if turn == 1 else ladder:
                key = study_key(gap.identity, f"{step.name}-{turn}")
                if key not in self._request.kept:
                    yield key, step

    def _where_to_read(self, gap: Gap) -> str:
        """The guide's readings for the gap's domain, and its general ones that share a word with the objective."""
        words = _words(" ".join((gap.objective.text, *gap.objective.details)))
        readings = [
            reading
            for reading in self._request.guide.readings
            if reading.domain == gap.domain or (reading.domain is None and words & _words(reading.title))
        ] or [reading for reading in self._request.guide.readings if reading.domain is None]
        readings.sort(key=lambda reading: -len(words & _words(reading.title)))
        cited = "; ".join(map(_cited, readings[:READINGS_A_GAP]))
        where = _("The guide suggests: {readings}.") if cited else _("Use the vendor's documentation.")
        details = clipped("; ".join(detail.rstrip(".") for detail in gap.objective.details), 400)
        cover = _("Cover: {details}.").format(details=details) if details else ""
        return f"{where.format(readings=cited)} {cover}".strip()


def _cited(reading: Reading) -> str:
    if reading.superseded_by:
        return _("{new}, which replaces {old}").format(new=reading.superseded_by, old=reading.title)
    return f"{reading.title} ({reading.url})" if reading.url else reading.title


def _words(text: str) -> set[str]:
    """Names, and words long enough to carry a subject."""
    return {word.lower() for word in re.findall(r"\w{2,}", text) if len(word) > 4 or not word[1:].islower()}
