"""A learner's personal gaps, the time that each needs, and the order in which they are worked."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from blueprints.core.guide import Objective
from blueprints.core.weights import objective_shares
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext
from studyplans.core.dividing import STEP, in_steps, prerequisites_first
from studyplans.core.phrasing import headline
from studyplans.core.plan import TaskKind, Work
from studyplans.core.request import Material, MaterialKind, PlanRequest

# Minutes for each percent of the exam: a whole exam takes 20 hours at the least, and more than 100 would be padding.
LEAST_RATE = 12
FULL_RATE = 60
LEAST_TASK = 10
RECALL = 15
SESSION = 45
LARGEST_LEAST_PIECE = 20
LARGEST_FULL_PIECE = 150
PRACTICE_QUESTIONS = 10
MINUTES_A_QUESTION = 2

Group = TypeVar("Group", bound=Hashable)


@dataclass(frozen=True)
class Gap:
    objective: Objective
    identity: str
    domain: int
    share: float
    weight: float  # the share, halved where the learner knows it partly
    materials: tuple[Material, ...]
    practice: Work | None
    studied: int  # minutes of self-study that a replan keeps

    @property
    def code(self) -> str:
        return self.objective.code

    @property
    def taught(self) -> bool:
        return any(material.kind is MaterialKind.LESSON for material in self.materials)

    @property
    def reading_only(self) -> bool:
        labs = [material for material in self.materials if material.kind is MaterialKind.LAB]
        return bool(labs) and not any(lab.runnable for lab in labs)

    @property
    def full_minutes(self) -> float:
        return max(0, self.weight * FULL_RATE - self.studied)

    @property
    def least_self_study(self) -> float:
        """A lesson may serve several gaps, so each has practice or a recall that is its own."""
        if self.taught:
            return 0 if self.practice else RECALL
        return max(LEAST_TASK, self.weight * LEAST_RATE - self.studied)


@dataclass(frozen=True)
class Piece:
    """The smallest thing that goes into a week: a task of fixed length, or a part of a gap's self-study."""

    gap: Gap
    least: int
    work: Work | None = None


class Syllabus:
    """The gaps of one request, in the guide's order."""

    def __init__(self, request: PlanRequest) -> None:
        self.gaps = _find_gaps(request)
        codes = {gap.code for gap in self.gaps}
        self._needs = {material.key: material.prerequisites for material in request.materials}
        # Material that serves only what the learner knows is skipped, even as a prerequisite.
        self._to_do = {
            material.key: material
            for material in request.materials
            if material.key not in request.kept and (not material.objectives or codes.intersection(material.objectives))
        }

    def ordered(self, gaps: Sequence[Gap]) -> list[Gap]:
        """As given, with each domain together, except that what is built on comes first."""
        home = {
            material.key: gap for gap in reversed(gaps) for material in gap.materials if material.key in self._to_do
        }
        links = [
            (gap, home[key])
            for gap in gaps
            for material in gap.materials
            for key in material.prerequisites
            if key in home and material.key in home
        ]
        domains = _ranks(gaps, links, lambda gap: gap.domain)
        codes = _ranks(gaps, [link for link in links if link[0].domain == link[1].domain], lambda gap: gap.code)
        return sorted(gaps, key=lambda gap: (domains[gap.domain], codes[gap.code]))

    def pieces(self, gaps: Sequence[Gap]) -> list[Piece]:
        """A lesson stands with the first gap that it serves, and a lab or a case study with the last."""
        last = {material.key: gap for gap in gaps for material in gap.materials}
        seen: set[str] = set()
        pieces = []
        for gap in gaps:
            lessons = [material.key for material in gap.materials if material.kind is MaterialKind.LESSON]
            others = [material.key for material in gap.materials if last[material.key] is gap]
            fixed = [
                _material_work(self._to_do[key], gap)
                for key in prerequisites_first(filter(self._to_do.get, lessons + others), self._needs, seen)
                if key in self._to_do
            ]
            material = [Piece(gap, work.minutes, work) for work in fixed]
            pieces += material + _self_study(gap) if gap.taught else _self_study(gap) + material
            if gap.practice:
                pieces.append(Piece(gap, gap.practice.minutes, gap.practice))
        return pieces


def study_key(identity: str, step: str) -> str:
    return f"study:{step}:{identity}"


def reading_only_note() -> str:
    return _("Your bench can't run it. Read the steps, and predict the output of each.")


def _find_gaps(request: PlanRequest) -> list[Gap]:
    shares = objective_shares(request.guide.domains)
    materials = defaultdict(list)
    for material in request.materials:
        for code in set(material.objectives):
            materials[code].append(material)
    sessions = Counter(key.split(":", 2)[-1] for key in request.kept if key.startswith("study:"))
    gaps = []
    for index, domain in enumerate(request.guide.domains):
        for objective in domain.objectives:
            code = objective.code
            if code not in request.known:
                identity = request.identities.get(code, code)
                gap = Gap(
                    objective=objective,
                    identity=identity,
                    domain=index,
                    share=shares[code],
                    weight=shares[code] / (2 if code in request.partly else 1),
                    materials=tuple(materials[code]),
                    practice=_practice(request, objective, f"practice:{identity}"),
                    studied=sessions[identity] * SESSION,
                )
                gaps.append(gap)
    return gaps


def _ranks(gaps: Sequence[Gap], links: Sequence[tuple[Gap, Gap]], group: Callable[[Gap], Group]) -> dict[Group, int]:
    needs = defaultdict(list)
    for gap, needed in links:
        needs[group(gap)].append(group(needed))
    return {name: rank for rank, name in enumerate(prerequisites_first(map(group, gaps), needs))}


def _practice(request: PlanRequest, objective: Objective, key: str) -> Work | None:
    questions = min(PRACTICE_QUESTIONS, request.questions.get(objective.code, 0))
    if questions <= 0 or key in request.kept:
        return None
    minutes = max(LEAST_TASK, in_steps(questions * MINUTES_A_QUESTION))
    text = ngettext(
        "Answer {n} practice question: {objective}", "Answer {n} practice questions: {objective}", questions
    ).format(n=questions, objective=headline(objective.text))
    return Work(key, TaskKind.PRACTICE, minutes, text, objective.code)


def _material_work(material: Material, gap: Gap) -> Work:
    text = {
        MaterialKind.LESSON: _("Lesson: {title}"),
        MaterialKind.LAB: _("Lab: {title}") if material.runnable else _("Lab (reading only): {title}"),
        MaterialKind.CASE: _("Case study: {title}"),
    }[material.kind]
    notes = (
        [] if gap.code in material.objectives else [_("The material for {code} builds on it.").format(code=gap.code)]
    )
    if not material.runnable:
        notes.append(reading_only_note())
    return Work(
        key=material.key,
        kind=TaskKind(material.kind),
        minutes=material.minutes,
        text=text.format(title=material.title),
        objective=gap.code,
        material=material.key,
        note=" ".join(notes),
        reading_only=not material.runnable,
    )


def _self_study(gap: Gap) -> list[Piece]:
    """In pieces, so that a heavy objective can run over several weeks."""
    least = in_steps(gap.least_self_study)
    if gap.taught:
        return [Piece(gap, least)] + [Piece(gap, 0)] * int(gap.full_minutes // LARGEST_FULL_PIECE)
    count = math.ceil(least / LARGEST_LEAST_PIECE)
    steps, longer = divmod(least // STEP, count)
    return [Piece(gap, STEP * (steps + (index < longer))) for index in range(count)]
