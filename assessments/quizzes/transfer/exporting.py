"""An exam's questions as a file. Each carries its id, so that importing the file again updates them."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files import File
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from assessments.batches import batches
from assessments.quizzes.core import question as core
from assessments.quizzes.core.banks.bank import Entry
from assessments.quizzes.core.banks.export import WRITERS
from assessments.quizzes.core.exhibits import shown_in
from assessments.quizzes.core.matching import RESERVED_TAG
from assessments.quizzes.models import BankExport, Exhibit, Question
from assessments.quizzes.transfer.reading import codes_by_item
from blueprints.models import Exam
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import queue


@transaction.atomic
def start_export(*, exam: Exam, type: str, by: Person, now: datetime) -> BankExport:
    """It takes the place of their last one of that exam and type, and of any whose author is gone."""
    if not exam.questions.in_use().exists():
        raise Refusal(_("{exam} has no questions to export").format(exam=exam.code))
    for earlier in BankExport.objects.filter(Q(created_by=by) | Q(created_by=None), exam=exam, type=type):
        earlier.delete()
        transaction.on_commit(partial(earlier.file.delete, save=False))
    export = BankExport(exam=exam, type=type, created_by=by, created_at=now)
    export.job = queue.enqueue(write, export=str(export.uuid), now=now)
    export.save()
    return export


def write(*, export: str, now: datetime) -> None:
    """The job. Questions that show images are zipped with them."""
    unwritten = BankExport.objects.filter(uuid=export, name="")
    if (row := unwritten.first()) is None:
        return
    name, images = f"{row.exam.slug}-questions.{row.type}", set[str]()
    keys = list(row.exam.questions.in_use().order_by("category", "pk").values_list("pk", flat=True))
    with TemporaryFile() as text, TemporaryFile() as zipped:
        left_out = WRITERS[row.type](_entries(row.exam, keys, images), text)
        if kept := _zip(zipped, name, text, images) if images else 0:
            name = f"{row.exam.slug}-questions-{row.type}.zip"
        row.file.save(name, File(zipped if kept else text), save=False)
    done = {"questions": len(keys) - len(left_out), "images": kept, "left_out": to_plain(left_out)}
    if not unwritten.update(name=name, file=row.file.name, **done):
        row.file.delete(save=False)


def _entries(exam: Exam, keys: list[int], images: set[str]) -> Iterator[Entry]:
    """`images` gains the names of those that they show."""
    codes, done = codes_by_item(exam), 0
    for batch in batches(keys, pause=0):
        queue.report(_("Writing questions: {done} of {total}").format(done=done, total=len(keys)))
        done += len(batch)
        questions = Question.objects.filter(pk__in=batch).order_by("category", "pk")
        for uuid, source, category, name, item, tags, reserved in questions.values_list(
            "uuid", "current__source", "category", "name", "item", "tags", "reserved"
        ):
            images.update(shown_in(str(source)))
            yield Entry(
                from_plain(core.Question, source),
                where=str(uuid),
                category=category,
                name=name,
                identifier=str(uuid),
                objectives=tuple(sorted(codes[item])),
                tags=(*tags, *[RESERVED_TAG] * reserved),
            )


def _zip(file: IO[bytes], name: str, text: IO[bytes], images: set[str]) -> int:
    """How many of the images there were to put in."""
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        text.seek(0)
        with archive.open(name, "w") as member:
            copyfileobj(text, member)
        for batch in batches(sorted(images), pause=0):
            queue.report(_("Adding the images"))
            for exhibit in Exhibit.objects.filter(name__in=batch):
                with exhibit.file.open("rb") as image:
                    archive.writestr(exhibit.name, image.read())
        return len(archive.namelist()) - 1
