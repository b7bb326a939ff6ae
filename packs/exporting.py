"""An exam, with all that is published for it, as the files of a pack."""

import json
import re
from dataclasses import replace
from typing import Any

from django.db.models import QuerySet

from assessments.quizzes.core.exhibits import NAME
from assessments.quizzes.models import Exhibit, Question
from blueprints.models import Exam
from courses.images import image_bytes
from courses.models import Lesson
from eightseats.foundation.core.plain import to_plain
from packs.core.ids import Ids
from packs.core.pack import Pack, PackLesson
from packs.core.writing import Files, write_pack
from packs.snapshot import pack_of

BATCH = 500


def export(*, exam: Exam) -> Files:
    """What was written in the browser gets its id here, and keeps it: the next export or import knows it again."""
    _give_keys(exam.courses.all(), "course")
    _give_keys(Lesson.objects.filter(module__course__exam=exam), "lesson")
    _give_keys(Question.objects.published().filter(exam=exam).select_related("current"), "question")
    _give_keys(exam.practicals.exclude(published=None), "practical")
    _give_keys(exam.plan_templates.exclude(published_at=None), "plan")
    _give_keys(exam.deliverables.all(), "deliverable")
    exam.courses.renew()  # links between lessons go by their ids
    pack = _self_contained(pack_of(exam))
    shown = [*(each.content.images for each in pack.lessons), *(each.content.images for each in pack.practicals)]
    images = {image.digest: image_bytes(image) for own in shown for image in own}
    return write_pack(replace(pack, images=images, exhibits=_exhibits(pack)))


def _give_keys(rows: QuerySet[Any], noun: str) -> None:
    ids = Ids(rows.values_list("key", flat=True))
    unnamed = list(rows.exclude(key__regex=r"^[a-z0-9-]+$").order_by("pk"))
    for row in unnamed:
        row.key = ids.new(str(row), noun)
    for start in range(0, len(unnamed), BATCH):
        rows.model.objects.bulk_update(unnamed[start : start + BATCH], ["key"])


def _self_contained(pack: Pack) -> Pack:
    """Without references to what is retired, reserved since, or another exam's."""
    lessons = {lesson.id for lesson in pack.lessons}
    askable = {question.id for question in pack.questions if not question.reserved}

    def pruned(lesson: PackLesson) -> PackLesson:
        builds_on = tuple(each for each in lesson.builds_on if each in lessons)
        return replace(lesson, builds_on=builds_on, check=tuple(each for each in lesson.check if each in askable))

    practicals = tuple(each if each.lesson in lessons else replace(each, lesson="") for each in pack.practicals)
    return replace(pack.with_lessons(pruned), practicals=practicals)


def _exhibits(pack: Pack) -> dict[str, bytes]:
    text = "".join(json.dumps(to_plain(question.content)) for question in pack.questions)
    shown = set(re.findall(NAME, text))
    found = {}
    for exhibit in Exhibit.objects.filter(name__in=shown):
        with exhibit.file.open("rb") as file:
            found[exhibit.name] = file.read()
    return found
