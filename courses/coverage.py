"""What share of an exam some lessons teach, objective by objective."""

from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

from django.db.models import QuerySet

from blueprints.core import weights
from blueprints.core.blueprint import WeightedObjective
from blueprints.models import Revision
from courses.models import Lesson, LessonMapping
from eightseats.foundation.queries import compiled


class Cover(StrEnum):
    COVERED = "covered"
    PARTLY = "partly"
    GAP = "gap"


@dataclass(frozen=True)
class Teaching:
    lesson: UUID
    title: str
    missing: str


@dataclass(frozen=True)
class ObjectiveCoverage:
    objective: WeightedObjective
    cover: Cover
    lessons: list[Teaching]


@dataclass(frozen=True)
class DomainCoverage:
    """Both figures are percentages of the whole exam."""

    title: str
    share: float
    covered: float
    objectives: list[ObjectiveCoverage]


@dataclass(frozen=True)
class Coverage:
    percent: float
    weighted: bool  # false where the guide gives no weights, so that the domains count equally
    domains: list[DomainCoverage]

    @property
    def objectives(self) -> list[ObjectiveCoverage]:
        return [objective for domain in self.domains for objective in domain.objectives]

    @property
    def gaps(self) -> list[WeightedObjective]:
        return [each.objective for each in self.objectives if each.cover is Cover.GAP]

    def ids(self, cover: Cover) -> set[UUID]:
        return {each.objective.id for each in self.objectives if each.cover is cover}


def coverage_of(revision: Revision, lessons: QuerySet[Lesson] | None = None) -> Coverage:
    """By default, of every lesson that is in use."""
    blueprint = revision.blueprint
    mappings = LessonMapping.objects.filter(objective__in=blueprint.by_id, lesson__retired_at=None).order_by(
        "lesson_id"
    )
    if lessons is not None:
        mappings = mappings.filter(lesson__in=lessons)
    teaching: dict[UUID, list[Teaching]] = defaultdict(list)
    for objective, lesson, title, missing in mappings.values_list(
        "objective", "lesson__uuid", "lesson__title", "missing"
    ):
        teaching[objective].append(Teaching(lesson, title, missing))
    partly = set(teaching)
    fully = {objective for objective in partly if not all(each.missing for each in teaching[objective])}

    def cover(objective: UUID) -> Cover:
        return Cover.COVERED if objective in fully else Cover.PARTLY if objective in partly else Cover.GAP

    domains = [
        DomainCoverage(
            domain.title,
            domain.share,
            weights.coverage({each.id: each.share for each in domain.objectives}, fully, partly),
            [ObjectiveCoverage(each, cover(each.id), teaching[each.id]) for each in domain.objectives],
        )
        for domain in blueprint.domains
    ]
    return Coverage(sum(domain.covered for domain in domains), blueprint.weighted, domains)


def percent_taught(revision: Revision) -> float:
    """`coverage_of(revision).percent`, for a busy page that shows no more."""
    taught = _taught(revision.exam_id)
    shares = {each.id: each.share for each in revision.blueprint.objectives}
    return weights.coverage(shares, {key for key, missing in taught if not missing}, {key for key, _ in taught})


@compiled
def _taught(exam: int) -> QuerySet[LessonMapping, tuple[UUID, str]]:
    mappings = LessonMapping.objects.filter(objective__exam=exam, lesson__retired_at=None)
    return mappings.order_by().values_list("objective", "missing").distinct()
