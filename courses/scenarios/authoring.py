"""Writing case studies, drills and labs. Every save is a version, so no one's text is ever lost."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from assessments.evidence import items
from assessments.evidence.models import Item
from blueprints.models import Exam
from courses import images
from courses.models import Lesson
from courses.models.versions import Overtaken
from courses.scenarios.core.content import MAX_TITLE_LENGTH, Content, Fault
from courses.scenarios.models import Practical, Version
from courses.scenarios.objectives import content_today
from eightseats.accounts.models import Person
from eightseats.foundation.core.markdown import render_passage
from eightseats.foundation.core.plain import to_plain
from eightseats.foundation.core.refusal import Refusal


class Faulty(Refusal):
    """Content that can't be published. The message is the first of `faults`."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults[0].cause)
        self.faults = faults


@transaction.atomic
def add_practical(
    *,
    exam: Exam,
    content: Content,
    by: Person | None,
    now: datetime,
    lesson: Lesson | None = None,
    key: str = "",
    publish: bool = True,
    html: Content | None = None,
) -> Practical:
    """`content` is a Case, a Drill or a Lab, with the codes of the exam's newest revision."""
    practical = Practical.objects.create(kind=content.kind, exam=exam, key=key)
    change_practical(practical=practical, content=content, lesson=lesson, publish=publish, html=html, by=by, now=now)
    return practical


@transaction.atomic
def change_practical(
    *,
    practical: Practical,
    content: Content,
    by: Person | None,
    now: datetime,
    lesson: Lesson | None = None,
    version: int | None = None,
    publish: bool = True,
    html: Content | None = None,
) -> None:
    """`version` is the one that the author started from; without it, this save goes on top of any other.

    Saving what is there already adds no version. Publishing brings a retired one back.
    """
    latest = practical.exam.latest
    if publish and (faults := content.faults(latest.blueprint.by_code)):
        raise Faulty(faults)
    if not content.title.strip():
        raise Faulty([Fault(("title",), _("even a draft needs a title"))])
    if lesson and lesson.module.course.exam_id != practical.exam_id:
        raise Faulty(
            [Fault(("lesson",), _("the lesson belongs to another exam than {exam}").format(exam=practical.exam))]
        )
    images.check_stored(content.images)
    row = Practical.objects.filter(pk=practical.pk)
    # The UPDATE also makes a second author wait here until the first is done.
    if not (row if version is None else row.filter(newest=version)).update(newest=F("newest")):
        raise Overtaken(
            _(
                "someone else saved this while you were editing it. Your text is still here, and theirs is in the "
                "history. Read theirs, then save on top of it: both versions are kept"
            )
        )
    practical.refresh_from_db(fields=["newest", "published", "retired_at"])
    saved = practical.versions.first()
    if saved is None or (publish and saved.draft) or not _holds(saved, content, lesson):
        practical.newest += 1
        saved = practical.versions.create(
            number=practical.newest,
            draft=not publish,
            source=to_plain(content),
            html=to_plain(html or rendered(content)),
            lesson=lesson,
            revision=latest,
            created_at=now,
            created_by=by,
        )
    if publish:
        practical.published, practical.minutes, practical.retired_at = saved, content.minutes, None
        _map_parts(practical, content, now)
    if publish or practical.published is None:
        practical.title, practical.summary, practical.lesson = content.title[:MAX_TITLE_LENGTH], content.summary, lesson
    practical.save()
    practical.exam.courses.renew()


def restore_version(*, version: Version, kind: type[Content], by: Person, now: datetime) -> None:
    """It comes back as a draft, for the author to look over and publish."""
    content = content_today(version, kind)
    change_practical(practical=version.practical, content=content, lesson=version.lesson, publish=False, by=by, now=now)


@transaction.atomic
def retire_practical(*, practical: Practical, now: datetime) -> None:
    """Learners' runs and evidence are kept. A draft that was never published has none, and is deleted."""
    if Practical.objects.filter(pk=practical.pk, published=None).delete()[0]:
        return
    Practical.objects.in_use().filter(pk=practical.pk).update(retired_at=now)
    Item.objects.filter(part__practical=practical, retired_at=None).update(retired_at=now)
    practical.exam.courses.renew()


def rendered(content: Content) -> Content:
    """With each of its Markdown fields as HTML."""
    addresses = images.addresses(content.images)
    return content.rewritten(lambda text: render_passage(text, sources=len(content.sources), images=addresses))


def _holds(version: Version, content: Content, lesson: Lesson | None) -> bool:
    return version.lesson == lesson and content_today(version, type(content)) == content


def _map_parts(practical: Practical, content: Content, now: datetime) -> None:
    exam, by_code = practical.exam, practical.exam.latest.blueprint.by_code
    kind = Item.Kind.LAB_STEP if practical.kind == Practical.Kind.LAB else Item.Kind.DECISION
    before = {part.name: part.item for part in practical.parts.select_related("item")}
    for part in content.parts:
        objectives = [by_code[code].id for code in part.objectives]
        if part.id in before:
            items.remap(item=before.pop(part.id), exam=exam, objectives=objectives)
        else:
            practical.parts.create(name=part.id, item=items.add_item(kind=kind, exam=exam, objectives=objectives))
    for item in before.values():
        items.retire(item=item, now=now)
    Item.objects.filter(part__practical=practical).exclude(part__name__in=before).update(retired_at=None)
