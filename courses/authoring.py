"""Writing courses and lessons. Each change to a lesson is a version."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from functools import partial
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from assessments.quizzes.models import Question
from blueprints.models import Exam
from courses import images
from courses.arranging import list_course
from courses.core import lesson as core
from courses.core.changes import is_material
from courses.linking import Taught, link_lesson, links_of
from courses.models import Course, Lesson, LessonMapping, LessonVersion, Module
from courses.models.versions import Overtaken
from eightseats.accounts.models import Person
from eightseats.foundation.core.markdown import Document, render_document, render_passage
from eightseats.foundation.core.plain import to_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.slugs import free_slug


def add_course(*, exam: Exam, title: str, summary: str = "", key: str = "") -> Course:
    slug = free_slug(key or title, Course.objects.all(), fallback="course")
    return Course.objects.create(exam=exam, slug=slug, key=key, title=title[:200], summary=summary)


@transaction.atomic
def change_course(
    *, course: Course, title: str | None = None, summary: str | None = None, other_exams: Iterable[Exam] | None = None
) -> None:
    """Its lessons lose their mappings to an exam that it is no longer measured against."""
    course.title = title or course.title
    course.summary = course.summary if summary is None else summary
    course.save(update_fields=["title", "summary"])
    if other_exams is not None:
        kept = {exam for exam in other_exams if exam != course.exam}
        dropped = course.other_exams.exclude(pk__in=[exam.pk for exam in kept])
        LessonMapping.objects.filter(lesson__module__course=course, objective__exam__in=dropped).delete()
        course.other_exams.set(kept)
    course.renew()


@transaction.atomic
def add_lesson(
    *,
    course: Course,
    content: core.Lesson,
    taught: Taught,
    by: Person | None,
    now: datetime,
    module: str = "",
    key: str = "",
    builds_on: Iterable[Lesson] = (),
    check: Iterable[Question] = (),
    note: str = "",
    exams: Sequence[Exam] = (),
    from_pack: bool = False,
    html: tuple[Document, core.Story | None] | None = None,
) -> Lesson:
    """It goes to the end of the module with that title, which is made if need be.

    `html` is `rendered(content)`, from a caller that keeps its transaction short.
    """
    lesson = Lesson(key=key, minutes=0)
    _place(lesson, course, module)
    lesson.save()
    link_lesson(lesson=lesson, taught=taught, builds_on=builds_on, check=check, exams=exams)
    version = LessonVersion(number=1, revision=course.exam.latest, note=note, from_pack=from_pack)
    _publish(lesson, version, content, by, now, html)
    list_course(course=course)
    return lesson


@transaction.atomic
def change_lesson(
    *,
    lesson: Lesson,
    content: core.Lesson,
    version: int,
    by: Person | None,
    now: datetime,
    taught: Taught | None = None,
    builds_on: Iterable[Lesson] | None = None,
    check: Iterable[Question] | None = None,
    module: str = "",
    note: str = "",
    material: bool | None = None,
    rechecked: bool = False,
    exams: Sequence[Exam] = (),
    from_pack: bool = False,
    html: tuple[Document, core.Story | None] | None = None,
) -> None:
    """Publish the next version, unless nothing differs. `version` is the one that the author started from.

    Links that are None stay as they are. Where `material` is None, the amount of change decides. The lesson counts as
    checked against the newest revision only if it was `rechecked`, or its `checked` date moved forward.
    """
    before, links = lesson.version, links_of(lesson)
    overtaken = Overtaken(
        _("someone else published this lesson while you were editing it; open the editor to see both")
    )
    if version != before.number:
        raise overtaken
    if module and module != lesson.module.title:
        _place(lesson, lesson.module.course, module)
        lesson.save(update_fields=["module", "position"])
    link_lesson(lesson=lesson, taught=taught, builds_on=builds_on, check=check, exams=exams)
    rechecked = rechecked or (content.checked or date.min) > (before.content.checked or date.min)
    revision = lesson.module.course.exam.latest if rechecked else before.revision
    if (content, links_of(lesson), revision) == (before.content, links, before.revision):
        return
    if is_material(before.content, content) if material is None else material:
        lesson.changed_in = version + 1
    following = LessonVersion(number=version + 1, revision=revision, note=note, from_pack=from_pack)
    try:
        _publish(lesson, following, content, by, now, html)
    except IntegrityError:
        raise overtaken from None


def restore_version(*, lesson: Lesson, number: int, version: int, by: Person, now: datetime) -> None:
    """An earlier text becomes the newest version. History only grows, and the mappings stay as they are."""
    earlier = lesson.versions.filter(number=number).first()
    if earlier is None:
        raise Refusal(_("this lesson has no version {number}").format(number=number))
    note = _("Restored version {number}").format(number=number)
    change_lesson(lesson=lesson, content=earlier.content, version=version, note=note, by=by, now=now)


def map_lesson(*, lesson: Lesson, exam: Exam, objectives: Iterable[UUID], by: Person, now: datetime) -> None:
    """It teaches these of the exam fully. The version tells an open editor, which would otherwise undo it unasked."""
    version = lesson.version
    change_lesson(
        lesson=lesson,
        content=version.content,
        html=(version.document, version.story),
        version=version.number,
        taught=dict.fromkeys(objectives, ""),
        exams=[exam],
        note=_("Mapped to {exam}").format(exam=exam),
        by=by,
        now=now,
    )


@transaction.atomic
def retire_lesson(*, lesson: Lesson, now: datetime) -> None:
    Lesson.objects.in_use().filter(pk=lesson.pk).update(retired_at=now)
    lesson.module.course.renew()


@transaction.atomic
def reinstate_lesson(*, lesson: Lesson) -> None:
    Lesson.objects.filter(pk=lesson.pk).update(retired_at=None)
    list_course(course=lesson.module.course)


def rendered(content: core.Lesson) -> tuple[Document, core.Story | None]:
    """Its text, and its story with the opening and the ending as HTML."""
    sources, addresses = len(content.sources), images.addresses(content.images)
    story = content.story and content.story.rewritten(partial(render_passage, sources=sources, images=addresses))
    return render_document(content.body, sources=sources, images=addresses), story


def _place(lesson: Lesson, course: Course, title: str) -> None:
    module = course.modules.filter(title=title[:200]).first() if title else course.modules.last()
    if module is None:
        last = course.modules.aggregate(last=Max("position", default=-1))["last"]
        module = Module.objects.create(course=course, title=title[:200] or _("Lessons"), position=last + 1)
    lesson.module = module
    lesson.position = module.lessons.aggregate(last=Max("position", default=0))["last"] + 1


def _publish(
    lesson: Lesson,
    version: LessonVersion,
    content: core.Lesson,
    by: Person | None,
    now: datetime,
    html: tuple[Document, core.Story | None] | None,
) -> None:
    images.check_stored(content.images)
    version.lesson, version.created_by, version.created_at = lesson, by, now
    version.source, version.links = to_plain(content), to_plain(links_of(lesson))
    version.html, version.story_html = map(to_plain, html or rendered(content))
    version.save()
    lesson.published, lesson.title, lesson.summary = version, content.title[:200], content.summary
    lesson.minutes = content.minutes or content.likely_minutes
    lesson.save(update_fields=["published", "title", "summary", "minutes", "changed_in"])
    lesson.module.course.renew()
