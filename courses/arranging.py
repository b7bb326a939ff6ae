"""The order of a course's lessons, and taking a whole course out of the catalogue."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction

from courses.models import Course, Lesson, Module


@transaction.atomic
def arrange(*, course: Course, modules: Sequence[tuple[str, Sequence[Lesson]]]) -> None:
    """Give the course these modules, by title, with these lessons. Others keep their modules, which go to the end."""
    rows = {module.title: module for module in course.modules.all()}
    titles = list(dict.fromkeys(title[:200] for title, _ in modules))
    for position, title in enumerate([*titles, *(title for title in rows if title not in titles)]):
        rows.setdefault(title, Module(course=course, title=title)).position = position
        rows[title].save()
    placed = [(rows[title[:200]], lesson) for title, lessons in modules for lesson in lessons]
    others = Lesson.objects.filter(module__course=course).exclude(pk__in=[lesson.pk for _, lesson in placed])
    placed += [(lesson.module, lesson) for lesson in others.select_related("module")]
    for position, (module, lesson) in enumerate(placed):
        lesson.module, lesson.position = module, position
    Lesson.objects.bulk_update([lesson for _, lesson in placed], ["module", "position"])
    course.modules.filter(lessons=None).delete()
    course.renew()


@transaction.atomic
def retire_course(*, course: Course, now: datetime) -> None:
    """Its lessons are retired with it. Progress in them is kept."""
    if Course.objects.in_use().filter(pk=course.pk).update(retired_at=now):
        Lesson.objects.in_use().filter(module__course=course).update(retired_at=now)
        course.renew()


@transaction.atomic
def reinstate_course(*, course: Course) -> None:
    """With the lessons that left when it did."""
    Lesson.objects.filter(module__course=course, retired_at=course.retired_at).update(retired_at=None)
    list_course(course=course)


def list_course(*, course: Course) -> None:
    """Wherever it gets a lesson that is in use, since a retired course has none."""
    Course.objects.filter(pk=course.pk).update(retired_at=None)
    course.renew()
