"""A course's lessons in their order."""

from dataclasses import dataclass
from itertools import groupby

from courses.models import Course, Lesson


@dataclass(frozen=True)
class OutlineModule:
    title: str
    lessons: list[Lesson]


@dataclass(frozen=True)
class Outline:
    course: Course
    modules: list[OutlineModule]
    retired: list[Lesson]


def numbered(course: Course) -> dict[Lesson, str]:
    """The lessons now in the course, in order, each with a number such as 5.4."""
    lessons = Lesson.objects.in_use().filter(module__course=course).select_related("module")
    return {
        lesson: f"{major}.{minor}"
        for major, (_, own) in enumerate(groupby(lessons, lambda lesson: lesson.module_id), 1)
        for minor, lesson in enumerate(own, 1)
    }


def outline_of(course: Course) -> Outline:
    modules = groupby(numbered(course), lambda lesson: lesson.module.title)
    retired = Lesson.objects.filter(module__course=course).exclude(retired_at=None)
    return Outline(course, [OutlineModule(title, list(lessons)) for title, lessons in modules], list(retired))
