"""What ties a lesson to the rest: the objectives that it teaches, the lessons that it builds on, and its check."""

from collections.abc import Iterable, Mapping, Sequence
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from assessments.quizzes.models import Question
from blueprints import mappings
from blueprints.models import Exam
from courses.core import lesson as core
from courses.models import Lesson, LessonMapping
from eightseats.foundation.core.refusal import Refusal

Taught = Mapping[UUID, str]  # each objective with what is missing of it: nothing, where the lesson teaches it all


@transaction.atomic
def link_lesson(
    *,
    lesson: Lesson,
    taught: Taught | None = None,
    builds_on: Iterable[Lesson] | None = None,
    check: Iterable[Question] | None = None,
    exams: Sequence[Exam] = (),
) -> None:
    """Set what it teaches, builds on and asks, without a new version. What is None stays as it is.

    `taught` replaces its mappings to `exams`, which by default is only the course's own.
    """
    if taught is not None:
        first, *others = exams or [lesson.module.course.exam]
        mappings.check_objectives(first, taught.keys() - _objectives(others))
        for exam in (first, *others):
            mappings.clear(lesson.mappings.all(), exam)
        LessonMapping.objects.bulk_create(
            LessonMapping(lesson=lesson, objective_id=each, missing=missing) for each, missing in taught.items()
        )
    if builds_on is not None:
        earlier = list(builds_on)
        _refuse_cycle(lesson, earlier)
        lesson.builds_on.set(earlier)
    if check is not None:
        lesson.check_questions.set(check)
    lesson.module.course.renew()


def links_of(lesson: Lesson) -> core.Links:
    current = lesson.mappings.filter(objective__in=_objectives(lesson.module.course.exams))
    return core.Links(
        {str(objective): missing for objective, missing in current.values_list("objective", "missing")},
        tuple(sorted(map(str, lesson.builds_on.values_list("uuid", flat=True)))),
        tuple(sorted(map(str, lesson.check_questions.values_list("uuid", flat=True)))),
    )


def _objectives(exams: Iterable[Exam]) -> set[UUID]:
    return {objective for exam in exams for objective in exam.latest.blueprint.by_id}


def _refuse_cycle(lesson: Lesson, earlier: list[Lesson]) -> None:
    later, found = set[int](), {lesson.pk}
    while found and earlier:
        later |= found
        found = set(Lesson.objects.filter(builds_on__in=found).values_list("pk", flat=True)) - later
    for each in earlier:
        if each.pk in later:
            raise Refusal(
                _("it can't build on “{title}”: the lessons would build on each other in a circle").format(
                    title=each.title
                )
            )
