"""The review screen: the source beside its reading, with each doubt at its place."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from blueprints.core.guide import Domain, Guide, Objective, SourceLine
from blueprints.core.titles import exam_title
from blueprints.models import Draft
from blueprints.serializers.drafts import reading_line


@dataclass(frozen=True)
class ObjectiveRow:
    objective: Objective
    doubts: list[str]


@dataclass(frozen=True)
class DomainRow:
    domain: Domain
    doubts: list[str]
    objectives: list[ObjectiveRow]
    readings: list[str]


@dataclass(frozen=True)
class Review:
    """`guide` is empty while the file is being read, and when it could not be."""

    draft: Draft
    guide: Guide | None
    source: tuple[SourceLine, ...]

    @property
    def exam_code(self) -> str:
        return (self.guide and self.guide.exam_code) or (self.draft.exam.code if self.draft.exam else "")

    @property
    def title(self) -> str:
        if self.draft.exam:
            return self.draft.exam.title
        return exam_title(self.guide.title, self.guide.exam_code) if self.guide else ""

    @property
    def title_hint(self) -> str:
        return _("A revision keeps the exam's title. Change that in its settings.") if self.draft.exam else ""

    @property
    def domains(self) -> list[DomainRow]:
        return [
            DomainRow(
                domain,
                self._doubts(index, ""),
                [ObjectiveRow(objective, self._doubts(None, objective.code)) for objective in domain.objectives],
                self._readings(index),
            )
            for index, domain in enumerate(self.guide.domains if self.guide else ())
        ]

    @property
    def general_readings(self) -> list[str]:
        return self._readings(None)

    def _doubts(self, domain: int | None, code: str) -> list[str]:
        doubts = self.guide.doubts if self.guide else ()
        return [doubt.message for doubt in doubts if doubt.code == code and (code or doubt.domain == domain)]

    def _readings(self, domain: int | None) -> list[str]:
        return [reading_line(each) for each in (self.guide.readings if self.guide else ()) if each.domain == domain]


def review_of(draft: Draft) -> Review:
    return Review(draft, draft.guide, draft.reading.source if draft.reading else ())
