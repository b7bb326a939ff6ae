"""A case study as plain data: what a pack gives, and what a stored version holds."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from assessments.quizzes.core.question import Choice
from courses.core.lesson import Image, Source
from courses.scenarios.core.content import Content, Fault, Part, Path, choice_faults, id_faults, part_faults, required
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.wording import WORDS_A_MINUTE


@dataclass(frozen=True)
class Stage:
    """The learner reads `situation` and `evidence`, commits to a choice, and only then sees `analysis`.

    Any choice that is marked correct counts as right. Evidence is Markdown too: logs, tables, a Mermaid topology.
    """

    id: str
    situation: str
    question: str
    choices: tuple[Choice, ...]
    analysis: str
    title: str = ""
    evidence: str = ""
    objectives: tuple[str, ...] = ()

    def merit(self, choice: int) -> float:
        return float(self.choices[choice].correct)


@dataclass(frozen=True)
class Case(Content):
    """Without a `summary`, the index shows how the first situation opens."""

    kind = "case"

    title: str
    stages: tuple[Stage, ...]
    summary: str = ""
    sources: tuple[Source, ...] = ()
    images: tuple[Image, ...] = ()

    @property
    def parts(self) -> tuple[Stage, ...]:
        return self.stages

    @property
    def minutes(self) -> int:
        return reading_minutes(self.words)

    def after(self, made: Sequence[int]) -> Stage | None:
        """The stage that follows these choices, unless they finish the case."""
        return self.stages[len(made)] if len(made) < len(self.stages) else None

    def texts(self) -> Iterator[tuple[Path, str]]:
        for index, stage in enumerate(self.stages):
            for field in ("situation", "evidence", "question", "analysis"):
                yield ("stages", index, field), getattr(stage, field)
            for place, choice in enumerate(stage.choices):
                yield ("stages", index, "choices", place, "text"), choice.text
                yield ("stages", index, "choices", place, "why"), choice.why

    def remapped(self, codes_of: Callable[[Part], tuple[str, ...]]) -> Self:
        return replace(self, stages=tuple(replace(stage, objectives=codes_of(stage)) for stage in self.stages))

    def _faults(self, codes: Collection[str] | None) -> Iterator[Fault]:
        yield from part_faults("stages", self.stages, codes)
        yield from id_faults((("stages", index, "id"), stage.id) for index, stage in enumerate(self.stages))
        for index, stage in enumerate(self.stages):
            at = ("stages", index)
            yield from required((*at, "situation"), stage.situation, _("the stage needs a situation"))
            yield from required((*at, "question"), stage.question, _("say what the learner must decide"))
            yield from required((*at, "analysis"), stage.analysis, _("the stage needs an analysis"))
            yield from choice_faults((*at, "choices"), [choice.text for choice in stage.choices])
            if stage.choices and not any(choice.correct for choice in stage.choices):
                yield Fault((*at, "choices"), _("no choice is marked as right"))
            elif len(stage.choices) > 1 and all(choice.correct for choice in stage.choices):
                yield Fault((*at, "choices"), _("every choice is marked as right, so the decision shows nothing"))


def reading_minutes(words: int) -> int:
    return max(1, (words + WORDS_A_MINUTE // 2) // WORDS_A_MINUTE)
