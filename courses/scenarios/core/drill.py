"""A drill as plain data: a conversation that branches, and what each path through it scores."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Self

from courses.core.lesson import Image, Source
from courses.scenarios.core.content import (
    MAX_PARTS,
    Content,
    Fault,
    Part,
    Path,
    choice_faults,
    id_faults,
    part_faults,
    required,
    title_faults,
)
from eightseats.foundation.core.language import gettext as _

MAX_AXES = 6
MAX_POINTS = 10
MINUTES_A_DECISION = 2


@dataclass(frozen=True)
class Reply:
    """`next` is the id of a step or of an ending. `scores` gives points by axis, and may take some away."""

    text: str
    next: str
    scores: dict[str, int] = field(default_factory=dict)
    feedback: str = ""

    @property
    def points(self) -> int:
        return sum(self.scores.values())


@dataclass(frozen=True)
class Step:
    id: str
    says: str  # the counterpart's words
    choices: tuple[Reply, ...]
    objectives: tuple[str, ...] = ()

    @property
    def best(self) -> Reply:
        return max(self.choices, key=lambda reply: reply.points)

    def merit(self, choice: int) -> float | None:
        """From 0 for the weakest choice to 1 for the strongest. Where all are worth the same, it shows nothing."""
        least, most = min(each.points for each in self.choices), self.best.points
        return (self.choices[choice].points - least) / (most - least) if most > least else None


@dataclass(frozen=True)
class Ending:
    id: str
    text: str
    title: str = ""


@dataclass(frozen=True)
class Drill(Content):
    """It starts at the first step. Paths may join, but never loop, and each must come to an ending."""

    kind = "drill"

    title: str
    brief: str
    counterpart: str
    axes: tuple[str, ...]
    steps: tuple[Step, ...]
    endings: tuple[Ending, ...]
    summary: str = ""
    sources: tuple[Source, ...] = ()
    images: tuple[Image, ...] = ()

    @property
    def parts(self) -> tuple[Step, ...]:
        return self.steps

    @property
    def minutes(self) -> int:
        return MINUTES_A_DECISION * self.decisions_from(self.steps[0].id)[1]

    @cached_property
    def by_id(self) -> dict[str, Step]:
        return {step.id: step for step in self.steps}

    def path(self, made: Sequence[int]) -> list[tuple[Step, Reply]]:
        taken: list[tuple[Step, Reply]] = []
        for choice in made:
            step = self.by_id[taken[-1][1].next] if taken else self.steps[0]
            taken.append((step, step.choices[choice]))
        return taken

    def after(self, made: Sequence[int]) -> Step | None:
        """The step that these choices lead to, unless they end the conversation."""
        return self.by_id.get(self.path(made)[-1][1].next) if made else self.steps[0]

    def ending(self, made: Sequence[int]) -> Ending | None:
        last = self.path(made)[-1][1].next if made else ""
        return next((ending for ending in self.endings if ending.id == last), None)

    def decisions_from(self, start: str) -> tuple[int, int]:
        """The fewest and the most decisions on the way from there to an ending."""
        return self._span(start, lambda _reply: 1)

    def points_range(self, axis: str) -> tuple[int, int]:
        """The least and the most that any path scores on the axis."""
        return self._span(self.steps[0].id, lambda reply: reply.scores.get(axis, 0))

    def texts(self) -> Iterator[tuple[Path, str]]:
        yield ("brief",), self.brief
        for index, step in enumerate(self.steps):
            yield ("steps", index, "says"), step.says
            for place, reply in enumerate(step.choices):
                yield ("steps", index, "choices", place, "text"), reply.text
                yield ("steps", index, "choices", place, "feedback"), reply.feedback
        for index, ending in enumerate(self.endings):
            yield ("endings", index, "text"), ending.text

    def remapped(self, codes_of: Callable[[Part], tuple[str, ...]]) -> Self:
        return replace(self, steps=tuple(replace(step, objectives=codes_of(step)) for step in self.steps))

    def diagram(self) -> str:
        """Its branches in Mermaid's notation. A draft's ids may hold anything, so only their letters are drawn."""
        nodes = {name: f"n{index}" for index, (_path, name) in enumerate(self._ids())}
        lines = ["flowchart TD"]
        for name, node in nodes.items():
            label = re.sub(r"[^\w-]", " ", name).strip() or "?"
            lines.append(f'{node}["{label}"]' if name in self.by_id else f'{node}(["{label}"])')
        for step in self.steps:
            targets = dict.fromkeys(reply.next for reply in step.choices if reply.next in nodes)
            lines += [f"{nodes[step.id]} --> {nodes[target]}" for target in targets]
        return "\n".join(lines)

    def _last_first(self) -> list[Step]:
        graph = {step.id: [reply.next for reply in step.choices] for step in self.steps}
        return [self.by_id[name] for name in TopologicalSorter(graph).static_order() if name in self.by_id]

    def _span(self, start: str, worth: Callable[[Reply], int]) -> tuple[int, int]:
        spans = {ending.id: (0, 0) for ending in self.endings}
        for step in self._last_first():
            totals = [worth(reply) + rest for reply in step.choices for rest in spans[reply.next]]
            spans[step.id] = min(totals), max(totals)
        return spans[start]

    def _faults(self, codes: Collection[str] | None) -> Iterator[Fault]:
        yield from required(("brief",), self.brief, _("the drill needs a brief"))
        yield from title_faults(("counterpart",), self.counterpart, _("say whom the learner talks to"))
        if not 1 <= len(self.axes) <= MAX_AXES or len({axis.casefold() for axis in self.axes}) < len(self.axes):
            yield Fault(("axes",), _("name from 1 to {MAX_AXES} different axes to score on").format(MAX_AXES=MAX_AXES))
        for axis in self.axes:
            yield from title_faults(("axes",), axis, _("an axis has no name"))
        yield from part_faults("steps", self.steps, codes)
        if not 1 <= len(self.endings) <= MAX_PARTS:
            yield Fault(("endings",), _("there must be from 1 to {MAX_PARTS} endings").format(MAX_PARTS=MAX_PARTS))
        yield from id_faults(self._ids())
        for index, step in enumerate(self.steps):
            yield from self._step_faults(("steps", index), step)
        for index, ending in enumerate(self.endings):
            yield from required(("endings", index, "text"), ending.text, _("say how the conversation ends"))
        yield from self._path_faults()

    def _ids(self) -> Iterator[tuple[Path, str]]:
        yield from ((("steps", index, "id"), step.id) for index, step in enumerate(self.steps))
        yield from ((("endings", index, "id"), ending.id) for index, ending in enumerate(self.endings))

    def _step_faults(self, at: Path, step: Step) -> Iterator[Fault]:
        yield from required((*at, "says"), step.says, _("write what the counterpart says"))
        if not step.choices:
            yield Fault((*at, "choices"), _('the step "{id}" is a dead end: it offers no choice').format(id=step.id))
            return
        yield from choice_faults((*at, "choices"), [reply.text for reply in step.choices])
        known = {name for _path, name in self._ids()}
        for place, reply in enumerate(step.choices):
            here = (*at, "choices", place)
            if not reply.next:
                yield Fault(
                    (*here, "next"), _("this choice is a dead end: name the step or the ending that it leads to")
                )
            elif reply.next not in known:
                yield Fault(
                    (*here, "next"),
                    _('this choice is a dead end: there is no step or ending "{next}"').format(next=reply.next),
                )
            for axis, points in reply.scores.items():
                if axis not in self.axes:
                    yield Fault((*here, "scores"), _('the drill has no axis "{axis}"').format(axis=axis))
                elif abs(points) > MAX_POINTS:
                    yield Fault(
                        (*here, "scores"),
                        _("points run from -{MAX_POINTS} to {MAX_POINTS}").format(MAX_POINTS=MAX_POINTS),
                    )

    def _path_faults(self) -> Iterator[Fault]:
        if not self.steps:
            return
        reached, waiting = set(), [self.steps[0].id]
        while waiting:
            if (name := waiting.pop()) not in reached and name in self.by_id:
                waiting += [reply.next for reply in self.by_id[name].choices]
            reached.add(name)
        for path, name in self._ids():
            if name not in reached:
                yield Fault(
                    path, _('"{name}" is unreachable: no path from the first step leads to it').format(name=name)
                )
        try:
            self._last_first()
        except CycleError as error:
            loop = error.args[1][::-1]
            first = [step.id for step in self.steps].index(loop[0])
            yield Fault(
                ("steps", first, "id"),
                _("the conversation could go round for ever: {steps}").format(steps=" > ".join(loop)),
            )
