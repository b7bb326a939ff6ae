"""A template against the blueprint: what each week is mapped to, what it might be, and what is left out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext_lazy

from blueprints.core.blueprint import WeightedDomain, WeightedObjective
from blueprints.models import Revision
from courses.models import Lesson
from studyplans.core.prose import without_links
from studyplans.core.template import TemplateTask, TemplateTaskKind, TemplateWeek
from studyplans.core.written import minutes_of
from studyplans.models import PlanTemplate

MOST_SUGGESTIONS = 6
LEAST_SCORE = 0.18
MOST_LESSONS = 200
SPARE_TASKS = 3

KIND_NAMES = {
    TemplateTaskKind.STUDY: gettext_lazy("study"),
    TemplateTaskKind.LAB: gettext_lazy("lab"),
    TemplateTaskKind.REFERENCE: gettext_lazy("reference"),
    TemplateTaskKind.PRACTICE: gettext_lazy("practice"),
    TemplateTaskKind.REST: gettext_lazy("rest"),
    TemplateTaskKind.EXAM: gettext_lazy("exam"),
}


@dataclass(frozen=True)
class OutlineWeek:
    """`flagged` marks one with a mapping that a revision copied after a split or a merge."""

    week: TemplateWeek
    minutes: int
    objectives: list[WeightedObjective]
    suggested: list[WeightedObjective]
    flagged: bool


@dataclass(frozen=True)
class Outline:
    template: PlanTemplate
    weeks: list[OutlineWeek]
    minutes: int
    covered: float  # percent of the exam
    left_out: list[WeightedObjective]
    milestones: list[str]
    self_checks: list[str]
    warnings: list[str]

    @property
    def suggestions(self) -> dict[int, list[UUID]]:
        """For the weeks that are not mapped yet."""
        unmapped = [row for row in self.weeks if row.suggested and not row.objectives]
        return {row.week.number: [each.id for each in row.suggested] for row in unmapped}


@dataclass(frozen=True)
class WeekEditor:
    template: PlanTemplate
    row: OutlineWeek
    domains: list[WeightedDomain]
    left_out: list[WeightedObjective]

    @property
    def open_domains(self) -> list[WeightedDomain]:
        marked = {*self.row.objectives, *self.row.suggested}
        return [domain for domain in self.domains if marked.intersection(domain.objectives)]

    @property
    def task_rows(self) -> list[TemplateTask]:
        return [*self.row.week.tasks, *[TemplateTask("")] * SPARE_TASKS]


def outline_of(template: PlanTemplate, *, suggest: bool) -> Outline:
    content, objectives = template.content, template.exam.latest.blueprint.objectives
    mapped = {(each.week, each.objective_id): each.flagged for each in template.mappings.all()}
    suggested = _suggestions(template) if suggest else {}
    weeks = []
    for week in content.weeks:
        chosen = [each for each in objectives if (week.number, each.id) in mapped]
        others = [each for each in objectives if each.code in suggested.get(week.number, ()) and each not in chosen]
        flagged = any(mapped[week.number, each.id] for each in chosen)
        weeks.append(OutlineWeek(week, sum(map(minutes_of, week.tasks)), chosen, others, flagged))
    covered = {each for row in weeks for each in row.objectives}
    return Outline(
        template=template,
        weeks=weeks,
        minutes=sum(row.minutes for row in weeks),
        covered=sum(each.share for each in covered),
        left_out=[each for each in objectives if each not in covered],
        milestones=list(content.milestones),
        self_checks=list(content.self_checks),
        warnings=[] if template.published_at else list(content.warnings),
    )


def week_editor(template: PlanTemplate, number: int) -> WeekEditor:
    outline = outline_of(template, suggest=True)
    row = next(row for row in outline.weeks if row.week.number == number)
    return WeekEditor(template, row, list(template.exam.latest.blueprint.domains), outline.left_out)


def _suggestions(template: PlanTemplate) -> dict[int, list[str]]:
    from blueprints.core.suggesting import Mapped, Suggester  # numpy is loaded only where it is needed

    revision, found = template.exam.latest, {}
    suggester = Suggester(revision.guide, (Mapped(text, codes) for text, codes in _lessons(revision)))
    for week in template.content.weeks:
        scores: Counter[str] = Counter()
        for text in _subjects(week):
            for best in suggester.suggest(text)[:1]:
                if best.score >= LEAST_SCORE:
                    scores[best.code] += round(best.score * 100)
        found[week.number] = [code for code, _ in scores.most_common(MOST_SUGGESTIONS)]
    return found


def _lessons(revision: Revision) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each one's words and codes. A plan names products and tools that the lessons use, and the guide does not."""
    known = revision.blueprint.by_id
    lessons = Lesson.objects.in_use().filter(mappings__objective__in=known).distinct()
    for lesson in lessons.select_related("published").prefetch_related("mappings")[:MOST_LESSONS]:
        codes = tuple(known[each.objective_id].code for each in lesson.mappings.all() if each.objective_id in known)
        yield f"{lesson.title}\n{lesson.version.content.body}", codes


def _subjects(week: TemplateWeek) -> Sequence[str]:
    """A week spans several subjects, so each day block, or each task outside one, is asked about by itself."""
    blocks = defaultdict(list)
    for task in week.tasks:
        blocks[task.block or task.text].append(without_links(task.full_text))
    return [f"{week.title} {week.focus}", *("\n".join(texts) for texts in blocks.values())]
