"""An author's unpublished text, and publishing it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction
from django.utils.translation import gettext as _

from assessments.quizzes.models import Question
from courses import authoring
from courses.core import lesson as core
from courses.core.merging import merge, merge_links
from courses.linking import links_of
from courses.models import Course, Lesson, LessonDraft
from courses.models.versions import Overtaken
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.core.refusal import Refusal


@dataclass(frozen=True)
class Edit:
    """What the editor holds. `version` is the one that it started from, and `draft` names a new lesson's draft."""

    content: core.Lesson
    links: core.Links
    module: str = ""
    version: int = 0
    draft: UUID | None = None


def save_draft(*, course: Course, lesson: Lesson | None, edit: Edit, by: Person, now: datetime) -> LessonDraft:
    values = {
        "course": lesson.module.course if lesson else course,
        "based_on": edit.version,
        "module": edit.module,
        "source": to_plain(edit.content),
        "links": to_plain(edit.links),
        "saved_at": now,
    }
    if lesson:
        return LessonDraft.objects.update_or_create(lesson=lesson, author=by, defaults=values)[0]
    uuid = edit.draft or uuid4()
    if LessonDraft.objects.filter(uuid=uuid).exclude(author=by, lesson=None).exists():
        raise Refusal(_("this draft can't be saved under that id; start a new lesson"))
    return LessonDraft.objects.update_or_create(uuid=uuid, author=by, defaults=values)[0]


def discard_draft(*, draft: LessonDraft) -> None:
    draft.delete()


@transaction.atomic
def publish_new(*, course: Course, edit: Edit, by: Person, now: datetime) -> Lesson:
    lesson = authoring.add_lesson(course=course, by=by, now=now, **_arguments(course, edit))
    if edit.draft:
        LessonDraft.objects.editable_by(by).filter(uuid=edit.draft, lesson=None).delete()
    return lesson


def publish(*, lesson: Lesson, edit: Edit, by: Person, now: datetime, **about: Any) -> None:
    """If someone else published first, the edit becomes its author's draft and `Overtaken` is raised."""
    course = lesson.module.course
    try:
        authoring.change_lesson(
            lesson=lesson, version=edit.version, by=by, now=now, **about, **_arguments(course, edit)
        )
    except Overtaken:
        save_draft(course=course, lesson=lesson, edit=edit, by=by, now=now)
        raise
    lesson.drafts.editable_by(by).delete()


def catch_up(*, lesson: Lesson, edit: Edit, keep_mine: bool, by: Person, now: datetime) -> LessonDraft:
    """Base the edit on the newest version: with what was published meanwhile merged in, or else left to the history."""
    content, links = edit.content, edit.links
    if not keep_mine:
        base = lesson.versions.filter(number=edit.version).first()
        if base is None:
            raise Refusal(_("this lesson has no version {version}").format(version=edit.version))
        content = merge(base.content, content, lesson.version.content)
        links = merge_links(from_plain(core.Links, base.links), links, links_of(lesson))
    caught_up = Edit(content, links, edit.module, lesson.version.number)
    return save_draft(course=lesson.module.course, lesson=lesson, edit=caught_up, by=by, now=now)


def _arguments(course: Course, edit: Edit) -> dict[str, Any]:
    builds_on = list(Lesson.objects.filter(uuid__in=edit.links.builds_on))
    check = list(Question.objects.filter(uuid__in=edit.links.check, exam__in=course.exams, reserved=False))
    if len(builds_on) < len(edit.links.builds_on):
        raise Refusal(_("a lesson that it builds on doesn't exist"))
    if len(check) < len(edit.links.check):
        raise Refusal(_("a question of the retrieval check is not in this exam's bank, or is reserved for mock exams"))
    return {
        "content": edit.content,
        "module": edit.module,
        "taught": {UUID(objective): missing for objective, missing in edit.links.taught.items()},
        "builds_on": builds_on,
        "check": check,
        "exams": course.exams,
    }
