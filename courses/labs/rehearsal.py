"""What share of an exam can be rehearsed on a bench, and what is reading only."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from uuid import UUID

from blueprints.core import weights
from blueprints.core.blueprint import Blueprint, WeightedObjective
from blueprints.enrolments import revision_for
from blueprints.models import Exam, Revision
from courses.labs.benches import benches_of, equipment_in_use, pooled
from courses.labs.core.equipment import distinct, key, lacking
from courses.labs.core.lab import Lab
from courses.scenarios.models import Practical
from courses.scenarios.objectives import mapped_in
from eightseats.accounts.models import Person, Team

ADDITIONS_LISTED = 3


class Reach(StrEnum):
    HANDS_ON = "hands_on"
    LACKS_EQUIPMENT = "lacks_equipment"
    NO_LAB = "no_lab"


@dataclass(frozen=True)
class BenchStep:
    lab: Practical
    number: int
    title: str
    lacking: list[str]  # nothing, where it runs on the bench
    objectives: list[WeightedObjective]


@dataclass(frozen=True)
class ObjectiveReach:
    objective: WeightedObjective
    reach: Reach
    steps: list[BenchStep]


@dataclass(frozen=True)
class DomainReach:
    """Both figures are percentages of the whole exam."""

    title: str
    share: float
    hands_on: float
    objectives: list[ObjectiveReach]


@dataclass(frozen=True)
class BenchAddition:
    equipment: list[str]
    gain: float  # in percent of the exam


@dataclass(frozen=True)
class Rehearsal:
    """An objective counts in full when any of its steps runs. Until a bench is `described`, every step does."""

    described: bool
    percent: float
    possible: float  # with all that the labs need
    weighted: bool
    domains: list[DomainReach]
    reading_only: list[BenchStep]
    additions: list[BenchAddition]


@dataclass(frozen=True)
class Equipment:
    name: str
    ticked: bool


@dataclass(frozen=True)
class SharedBench:
    team: Team
    equipment: list[str]
    notes: str


@dataclass(frozen=True)
class BenchPage:
    team: Team | None  # None for the caller's own bench
    described: bool
    equipment: list[Equipment]  # all that any lab needs, and whatever else the bench has
    notes: str
    shared: list[SharedBench]  # a person's teams' benches, which count as theirs too
    exam: Exam | None
    exams: list[Exam]
    rehearsal: Rehearsal | None


def rehearsal_of(revision: Revision, equipment: Collection[str] | None) -> Rehearsal:
    blueprint, steps = revision.blueprint, _steps(revision, equipment)
    by_objective = defaultdict(list)
    for step in steps:
        for objective in step.objectives:
            by_objective[objective.id].append(step)
    hands_on = {objective.id for step in steps if not step.lacking for objective in step.objectives}

    def reach(objective: WeightedObjective) -> ObjectiveReach:
        own = by_objective.get(objective.id, [])
        state = Reach.HANDS_ON if objective.id in hands_on else Reach.LACKS_EQUIPMENT if own else Reach.NO_LAB
        return ObjectiveReach(objective, state, own)

    domains = [
        DomainReach(
            domain.title,
            domain.share,
            weights.coverage({each.id: each.share for each in domain.objectives}, hands_on),
            [reach(each) for each in domain.objectives],
        )
        for domain in blueprint.domains
    ]
    reading_only = [step for step in steps if step.lacking]
    return Rehearsal(
        described=equipment is not None,
        percent=weights.coverage(blueprint.shares, hands_on),
        possible=weights.coverage(blueprint.shares, by_objective),
        weighted=blueprint.weighted,
        domains=domains,
        reading_only=reading_only,
        additions=_additions(blueprint, reading_only, hands_on),
    )


def bench_page(owner: Person | Team, *, exam: Exam | None, now: datetime) -> BenchPage:
    team, benches = owner if isinstance(owner, Team) else None, benches_of(owner)
    own = next((bench for bench in benches if bench.team == team), None)
    have = own.equipment if own else []
    names = distinct([*equipment_in_use(), *have])
    exams = list(Exam.objects.all())
    exam = exam or _likeliest_exam(owner, exams)
    rehearsal = None
    if exam:
        revision = exam.revision_on(now.date()) if isinstance(owner, Team) else revision_for(owner, exam, now=now)
        rehearsal = rehearsal_of(revision, pooled(benches))
    return BenchPage(
        team=team,
        described=own is not None,
        equipment=[Equipment(name, key(name) in map(key, have)) for name in names],
        notes=own.notes if own else "",
        shared=[SharedBench(each.team, each.equipment, each.notes) for each in benches if each.team and each != own],
        exam=exam,
        exams=exams,
        rehearsal=rehearsal,
    )


def _likeliest_exam(owner: Person | Team, exams: list[Exam]) -> Exam | None:
    people = owner.learners() if isinstance(owner, Team) else [owner]
    chosen = list(Exam.objects.filter(enrolments__person__in=people).values_list("pk", flat=True))
    with_labs = set(Practical.objects.in_use().filter(kind=Lab.kind).values_list("exam", flat=True))
    return max(exams, key=lambda exam: (chosen.count(exam.pk), exam.pk in with_labs), default=None)


def _steps(revision: Revision, equipment: Collection[str] | None) -> list[BenchStep]:
    rows = Practical.objects.in_use().filter(exam=revision.exam_id, kind=Lab.kind)
    labs = {each: each.version.content(Lab) for each in rows.select_related("exam", "published")}
    mapped = mapped_in(revision, labs)
    return [
        BenchStep(practical, number, step.title, lacking(lab, step, equipment), mapped[practical.pk, step.id])
        for practical, lab in labs.items()
        for number, step in enumerate(lab.steps, 1)
    ]


def _additions(blueprint: Blueprint, reading_only: list[BenchStep], hands_on: set[UUID]) -> list[BenchAddition]:
    """What some step lacks, with all that adding just that would open. The most for each piece added comes first."""
    lacks = [(frozenset(map(key, step.lacking)), step) for step in reading_only]
    additions = []
    for added, names in {keys: step.lacking for keys, step in lacks}.items():
        opened = {each.id for keys, step in lacks if keys <= added for each in step.objectives}
        if gain := weights.coverage(blueprint.shares, opened - hands_on):
            additions.append(BenchAddition(names, gain))
    return sorted(additions, key=lambda each: -each.gain / len(each.equipment))[:ADDITIONS_LISTED]
