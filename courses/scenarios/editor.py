"""A case study, a drill or a lab as its author edits, proofreads and looks back on it."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from blueprints.core.blueprint import Blueprint
from blueprints.models import Exam
from courses.core.lesson import Source
from courses.models import Lesson
from courses.scenarios.authoring import rendered
from courses.scenarios.core.content import Content, Fault
from courses.scenarios.core.drill import Drill
from courses.scenarios.models import Practical, Version
from courses.scenarios.objectives import content_today
from eightseats.foundation.core.markdown import render
from eightseats.foundation.core.plain import to_plain

_PLACES = {
    "stages": gettext_noop("stage {number}"),
    "steps": gettext_noop("step {number}"),
    "choices": gettext_noop("choice {number}"),
    "endings": gettext_noop("ending {number}"),
}


@dataclass(frozen=True)
class Proof:
    """All of it at once, answers included. `content` has the fields that an author sends, with Markdown as HTML."""

    content: object
    faults: list[str]
    sources: tuple[Source, ...]
    diagram: str  # of a drill's branches, as HTML


@dataclass(frozen=True)
class PracticalEditor:
    """`content` has the fields that an author sends."""

    exam: Exam
    practical: Practical | None
    version: int
    draft: bool
    content: object
    lesson: Lesson | None
    lessons: list[Lesson]
    blueprint: Blueprint
    proof: Proof | None
    flagged: bool = False  # a revision copied some of its objectives after a split or a merge

    @property
    def lesson_options(self) -> list[tuple[object, str]]:
        return [(lesson.uuid, lesson.title) for lesson in self.lessons]


@dataclass(frozen=True)
class SavedVersion:
    number: int
    title: str
    draft: bool
    live: bool  # the one that learners get
    saved_at: datetime
    saved_by: str  # empty where a pack brought it


@dataclass(frozen=True)
class PracticalHistory:
    practical: Practical
    versions: list[SavedVersion]


@dataclass(frozen=True)
class VersionProof:
    practical: Practical
    version: SavedVersion
    proof: Proof


def proof_of(content: Content, exam: Exam) -> Proof:
    faults = [_placed(fault) for fault in content.faults(exam.latest.blueprint.by_code)]
    diagram = ""
    if isinstance(content, Drill):
        caption = _("The branches")
        diagram = render(f"```mermaid {caption}\n{content.diagram()}\n```")
    return Proof(to_plain(rendered(content)), faults, content.sources, diagram)


def new_editor(exam: Exam, blank: Content, lesson: Lesson | None) -> PracticalEditor:
    lessons = _lessons(exam, None)
    return PracticalEditor(exam, None, 0, True, to_plain(blank), lesson, lessons, exam.latest.blueprint, None)


def editor_for(practical: Practical, kind: type[Content]) -> PracticalEditor:
    """It opens the newest version, so that a draft is carried on by whoever comes next."""
    exam, version = practical.exam, practical.versions.get(number=practical.newest)
    content = content_today(version, kind)
    return PracticalEditor(
        exam=exam,
        practical=practical,
        version=version.number,
        draft=version.draft,
        content=to_plain(content),
        lesson=version.lesson,
        lessons=_lessons(exam, version.lesson),
        blueprint=exam.latest.blueprint,
        proof=proof_of(content, exam),
        flagged=practical.parts.filter(
            item__retired_at=None,
            item__mappings__flagged=True,
            item__mappings__objective__in=exam.latest.blueprint.by_id,
        ).exists(),
    )


def history_of(practical: Practical) -> PracticalHistory:
    versions = practical.versions.select_related("created_by").defer("html")
    return PracticalHistory(practical, [_saved(version) for version in versions])


def version_proof(version: Version, kind: type[Content]) -> VersionProof:
    practical = version.practical
    return VersionProof(practical, _saved(version), proof_of(content_today(version, kind), practical.exam))


def _lessons(exam: Exam, chosen: Lesson | None) -> list[Lesson]:
    """A retired lesson that it goes with stays on offer, or the next save would drop it unasked."""
    lessons = list(Lesson.objects.in_use().filter(module__course__exam=exam).exclude(published=None))
    return [*lessons, chosen] if chosen and chosen not in lessons else lessons


def _saved(version: Version) -> SavedVersion:
    live = version.pk == version.practical.published_id
    by = version.created_by.name if version.created_by else ""
    return SavedVersion(version.number, version.source["title"], version.draft, live, version.created_at, by)


def _placed(fault: Fault) -> str:
    """Such as "Step 2, choice 1: the choice has no text."."""
    pairs = zip(fault.path[::2], fault.path[1::2], strict=False)
    place = ", ".join(_(_PLACES[str(rows)]).format(number=int(index) + 1) for rows, index in pairs)
    text = f"{place}: {fault.cause}." if place else f"{fault.cause}."
    return text[0].upper() + text[1:]
