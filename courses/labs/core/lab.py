"""A lab as plain data: what a pack gives, and what a stored version holds."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from typing import Self

from courses.core.lesson import Image, Source
from courses.scenarios.core.content import Content, Fault, Part, Path, id_faults, part_faults, required, title_faults
from eightseats.foundation.core.language import gettext as _

MAX_STEP_MINUTES = 600


@dataclass(frozen=True)
class Step:
    """`needs` names the equipment that this step takes beyond the whole lab's."""

    id: str
    title: str
    minutes: int
    instructions: str
    expect: str
    objectives: tuple[str, ...]
    rollback: str = ""
    needs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lab(Content):
    """`preflight` says what to record as the baseline. Where there is one, the steps are locked until it is recorded.

    A lab that `changes_hardware` carries a standard warning, to which `warning` adds. Equipment goes by plain names,
    such as "InfiniBand fabric": a bench lists those that it has.
    """

    kind = "lab"

    title: str
    steps: tuple[Step, ...]
    summary: str = ""
    introduction: str = ""
    needs: tuple[str, ...] = ()
    changes_hardware: bool = False
    warning: str = ""
    preflight: str = ""
    sources: tuple[Source, ...] = ()
    images: tuple[Image, ...] = ()

    @property
    def parts(self) -> tuple[Step, ...]:
        return self.steps

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)

    def texts(self) -> Iterator[tuple[Path, str]]:
        for field in ("introduction", "warning", "preflight"):
            yield (field,), getattr(self, field)
        for index, step in enumerate(self.steps):
            for field in ("instructions", "expect", "rollback"):
                yield ("steps", index, field), getattr(step, field)

    def remapped(self, codes_of: Callable[[Part], tuple[str, ...]]) -> Self:
        return replace(self, steps=tuple(replace(step, objectives=codes_of(step)) for step in self.steps))

    def _faults(self, codes: Collection[str] | None) -> Iterator[Fault]:
        yield from part_faults("steps", self.steps, codes)
        yield from id_faults((("steps", index, "id"), step.id) for index, step in enumerate(self.steps))
        yield from _equipment_faults(("needs",), self.needs)
        if self.changes_hardware:
            yield from required(
                ("preflight",), self.preflight, _("a lab that changes hardware needs a pre-flight check")
            )
        for index, step in enumerate(self.steps):
            at = ("steps", index)
            yield from title_faults((*at, "title"), step.title, _("the step needs a title"))
            yield from required((*at, "instructions"), step.instructions, _("say what to do"))
            yield from required((*at, "expect"), step.expect, _("say what to expect"))
            yield from _equipment_faults((*at, "needs"), step.needs)
            if not 1 <= step.minutes <= MAX_STEP_MINUTES:
                yield Fault(
                    (*at, "minutes"),
                    _("a step takes from 1 to {MAX_STEP_MINUTES} minutes").format(MAX_STEP_MINUTES=MAX_STEP_MINUTES),
                )
            if not step.objectives:
                yield Fault((*at, "objectives"), _("a step is scored against an objective, so it needs at least one"))
            if self.changes_hardware:
                cause = _("this lab changes hardware: say how to roll the step back, or that there is nothing to undo")
                yield from required((*at, "rollback"), step.rollback, cause)


def _equipment_faults(path: Path, needs: tuple[str, ...]) -> Iterator[Fault]:
    for name in needs:
        yield from title_faults(path, name, _("a piece of equipment has no name"))
