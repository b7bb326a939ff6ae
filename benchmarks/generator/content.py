"""What the generated learners study: the demo's exam, with one of its courses grown to 65 lessons."""

from dataclasses import replace
from datetime import datetime
from itertools import cycle

from benchmarks.generator.jobs import run_waiting
from blueprints.models import Exam
from courses import authoring
from courses.models import Course, Lesson
from packs.demo.cast import EXAM
from packs.shelf import install_builtin

LESSONS = 65


def add_content(*, now: datetime) -> Exam:
    install_builtin(name=EXAM.lower(), by=None, now=now)
    course = long_course()
    originals = list(lessons_of(course))
    for number, lesson in zip(range(len(originals), LESSONS), cycle(originals)):
        part = number // len(originals) + 1
        authoring.add_lesson(
            course=course,
            content=replace(lesson.version.content, title=f"{lesson.title}, part {part}"),
            taught=dict(lesson.mappings.values_list("objective", "missing")),
            module=f"{lesson.module.title}, part {part}",
            by=None,
            now=now,
        )
    run_waiting(now=now)
    return course.exam


def the_exam() -> Exam:
    return Exam.objects.get(code=EXAM)


def long_course() -> Course:
    return max(Course.objects.filter(exam=the_exam()).order_by("pk"), key=lambda course: len(lessons_of(course)))


def lessons_of(course: Course) -> list[Lesson]:
    return list(Lesson.objects.in_use().filter(module__course=course))
