"""An admin's export: written by a job, and kept for a week."""

from datetime import datetime

from django.core.files.base import ContentFile
from django.db import transaction
from django.utils.translation import gettext as _

from blueprints.models import Exam
from eightseats.foundation.core.plain import to_plain
from eightseats.jobs import queue
from packs.core.reader import faults_in
from packs.core.writing import zipped
from packs.exporting import export
from packs.models import PackExport


@transaction.atomic
def start(*, exam: Exam, now: datetime) -> PackExport:
    row = PackExport.objects.create(exam=exam, created_at=now)
    row.job = queue.enqueue(write_export, now=now, download=str(row.uuid))
    row.save(update_fields=["job"])
    return row


def write_export(*, download: str, now: datetime) -> None:
    """A job."""
    if (row := PackExport.objects.filter(uuid=download, file="").first()) is None:
        return
    queue.report(_("Gathering the lessons and questions"))
    files = export(exam=row.exam)
    queue.report(_("Checking the pack"))
    row.faults = to_plain(faults_in(files))
    row.file.save(download, ContentFile(zipped(files, row.exam.slug)), save=False)
    row.save(update_fields=["file", "faults"])


def discard_before(moment: datetime) -> None:
    for row in PackExport.objects.filter(created_at__lt=moment):
        row.file.delete(save=False)
        row.delete()
