"""For authors: what an exam's content is missing, what has gone stale, and what a revision left for them to check."""

from dataclasses import dataclass
from datetime import date

from django.urls import reverse
from django.utils.translation import gettext as _

from assessments.quizzes.checking import needing_a_look
from assessments.quizzes.models import Question, Report
from assessments.quizzes.questions import practice_counts
from blueprints.core.blueprint import WeightedObjective
from blueprints.impact import Touched
from blueprints.models import Exam
from courses.core.freshness import Freshness
from courses.coverage import Cover, coverage_of
from courses.models import Course, Lesson
from courses.presenting import checked
from courses.scenarios import revising as practicals
from eightseats.foundation.core.wording import long_date
from home.mapping import unmapped_lessons, unmapped_questions

ENOUGH_QUESTIONS = 3
MOST_LISTED = 100


@dataclass(frozen=True)
class Need:
    objective: WeightedObjective
    cover: Cover
    questions: int


@dataclass(frozen=True)
class ContentPage:
    exam: Exam
    percent: float
    courses: list[Course]
    questions: int
    needs: list[Need]
    unmapped_lessons: int
    unmapped_questions: int
    doubted_questions: int
    reported: list[Touched]
    to_check: list[Touched]
    stale: list[Touched]


def content_page(exam: Exam, *, today: date) -> ContentPage:
    revision = exam.latest
    coverage, counts, current = coverage_of(revision), practice_counts(revision), revision.blueprint.by_id
    needs = [
        Need(each.objective, each.cover, counts[each.objective.id])
        for each in coverage.objectives
        if each.cover is not Cover.COVERED or counts[each.objective.id] < ENOUGH_QUESTIONS
    ]
    questions = Question.objects.in_use().filter(exam=exam).select_related("current")
    to_check = [
        Touched(str(each)[:140], each.get_edit_url(), _("Copied after a split or a merge"))
        for rows in (
            Lesson.objects.in_use().filter(mappings__flagged=True, mappings__objective__in=current),
            questions.filter(item__mappings__flagged=True, item__mappings__objective__in=current),
        )
        for each in rows.distinct()[:MOST_LISTED]
    ]
    reports = Report.objects.open().filter(question__exam=exam).select_related("question__current")[:MOST_LISTED]
    return ContentPage(
        exam=exam,
        percent=coverage.percent,
        courses=list(exam.courses.in_use()),
        questions=questions.count(),
        needs=needs,
        unmapped_lessons=unmapped_lessons(exam).count(),
        unmapped_questions=unmapped_questions(exam).count(),
        reported=[
            Touched(str(each.question)[:140], reverse("question-answers", args=[each.question.uuid]), each.text[:140])
            for each in reports
        ],
        doubted_questions=needing_a_look(Question.objects.filter(exam=exam)).count(),
        to_check=to_check + practicals.to_check(exam),
        stale=_stale(exam, today),
    )


def _stale(exam: Exam, today: date) -> list[Touched]:
    lessons = Lesson.objects.in_use().filter(module__course__exam=exam).select_related("published__revision")
    stale = []
    for lesson in lessons.defer("published__html"):
        found = checked(lesson, exam, today=today)
        if found.state is Freshness.SUPERSEDED:
            stale.append(
                Touched(lesson.title, lesson.get_edit_url(), _("Not checked since {guide}").format(guide=found.guide))
            )
        elif found.state is Freshness.OLD and found.on:
            stale.append(
                Touched(lesson.title, lesson.get_edit_url(), _("Last checked on {on}").format(on=long_date(found.on)))
            )
    return stale
