"""An exam's published content as a pack, without the bytes of its images."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import TypeVar
from uuid import UUID

from assessments.evidence.models import ItemMapping
from assessments.quizzes.models import Question
from blueprints.core.levels import Level
from blueprints.models import Exam
from blueprints.revisions import links_of
from courses.labs.core.lab import Lab
from courses.models import Lesson
from courses.scenarios.core.case import Case
from courses.scenarios.core.content import Content
from courses.scenarios.core.drill import Drill
from courses.scenarios.objectives import content_today
from packs.core import pack as core
from studyplans.models import PlanTemplate, WeekMapping

K = TypeVar("K")

_KINDS: dict[str, type[Content]] = {kind.kind: kind for kind in (Case, Drill, Lab)}


def pack_of(exam: Exam) -> core.Pack:
    """Whatever has no key goes by an id that no pack can hold."""
    installed = exam.packs.exclude(blueprint_name="").order_by("installed_at").last()
    reading = _Reading(exam)
    return core.Pack(
        code=exam.code,
        title=exam.title,
        version=installed.version if installed else 1,
        revisions=revisions_of(exam),
        vendor=exam.vendor,
        level=Level(exam.level),
        audience=exam.audience,
        notice=exam.notice,
        rules=core.Rules(
            exam.experience_years,
            exam.hands_on_share,
            exam.retake_wait_days,
            exam.attempts_a_year,
            exam.rules_source,
            exam.rules_checked_on,
        ),
        courses=reading.courses(),
        questions=reading.questions(),
        deliverables=reading.deliverables(),
        practicals=reading.practicals(),
        plans=reading.plans(),
    )


def revisions_of(exam: Exam) -> tuple[core.Revision, ...]:
    """Named for their dates where those put them in order."""
    names = [revision.facts.dated for revision in exam.standing]
    if not all(names) or names != sorted(set(names)):
        names = [f"{number:03}{dated and '-'}{dated}" for number, dated in enumerate(names, 1)]
    return tuple(
        core.Revision(name, revision.guide, revision.effective_on, tuple(links_of(revision)))
        for name, revision in zip(names, exam.standing, strict=True)
    )


def _id(key: str, pk: int) -> str:
    return key or f"#{pk}"


class _Reading:
    def __init__(self, exam: Exam) -> None:
        self.exam = exam
        self.objectives = exam.latest.blueprint.objectives
        self.place = {objective.id: index for index, objective in enumerate(self.objectives)}

    def codes(self, mappings: Iterable[tuple[K, UUID]]) -> defaultdict[K, tuple[str, ...]]:
        """For each owner, in the order of the newest revision."""
        codes = defaultdict[K, tuple[str, ...]](tuple)
        current = [(owner, self.place[objective]) for owner, objective in mappings if objective in self.place]
        for owner, place in sorted(current, key=lambda each: each[1]):
            codes[owner] += (self.objectives[place].code,)
        return codes

    def courses(self) -> tuple[core.Course, ...]:
        rows = Lesson.objects.in_use().filter(module__course__exam=self.exam)
        rows = rows.select_related("module__course", "published")
        lessons = rows.prefetch_related("mappings", "builds_on__module__course", "check_questions")
        return tuple(
            core.Course(_id(course.key, course.pk), course.title, course.summary, self._modules(own))
            for course, own in groupby(lessons, lambda lesson: lesson.module.course)
        )

    def _modules(self, lessons: Iterable[Lesson]) -> tuple[core.Module, ...]:
        modules = groupby(lessons, lambda lesson: lesson.module.title)
        return tuple(core.Module(title, tuple(map(self._lesson, own))) for title, own in modules)

    def _lesson(self, row: Lesson) -> core.PackLesson:
        taught = self.codes((each.missing, each.objective_id) for each in row.mappings.all())
        return core.PackLesson(
            id=_id(row.key, row.pk),
            content=replace(row.version.content, minutes=row.minutes),
            objectives=taught.pop("", ()),
            partly=dict(sorted((code, missing) for missing, codes in taught.items() for code in codes)),
            builds_on=tuple(self._lesson_id(each) for each in row.builds_on.all()),
            check=tuple(self._question_id(each) for each in row.check_questions.all()),
        )

    def _lesson_id(self, row: Lesson) -> str:
        return _id(row.key if row.module.course.exam_id == self.exam.pk else "", row.pk)

    def _question_id(self, row: Question) -> str:
        return _id(row.key if row.exam_id == self.exam.pk else "", row.pk)

    def questions(self) -> tuple[core.PackQuestion, ...]:
        codes = self.codes(ItemMapping.objects.filter(item__question__exam=self.exam).values_list("item", "objective"))
        rows = Question.objects.in_use().filter(exam=self.exam).select_related("current").defer("current__html")
        return tuple(
            core.PackQuestion(_id(row.key, row.pk), row.content, codes[row.item_id], row.reserved, row.category)
            for row in rows.order_by("pk").iterator()
        )

    def deliverables(self) -> tuple[core.Deliverable, ...]:
        codes = self.codes(self.exam.deliverables.values_list("pk", "mappings__objective"))
        return tuple(
            core.Deliverable(_id(row.key, row.pk), row.title, row.brief, codes[row.pk], row.minutes)
            for row in self.exam.deliverables.all()
        )

    def practicals(self) -> tuple[core.PackPractical, ...]:
        return tuple(
            core.PackPractical(
                _id(row.key, row.pk),
                content_today(row.version, _KINDS[row.kind]),
                self._lesson_id(row.lesson) if row.lesson else "",
            )
            for row in self.exam.practicals.in_use().select_related("published", "lesson__module__course")
        )

    def plans(self) -> tuple[core.PackPlan, ...]:
        mappings = WeekMapping.objects.filter(template__exam=self.exam)
        codes = self.codes(((each.template_id, each.week), each.objective_id) for each in mappings)
        return tuple(
            core.PackPlan(
                _id(row.key, row.pk),
                replace(row.content, title=row.title),
                {week.number: codes[row.pk, week.number] for week in row.content.weeks},
            )
            for row in PlanTemplate.objects.in_use().filter(exam=self.exam)
        )
