"""An admin's zip: read it, show every fault or what would change, and import it once they agree."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from django.core.files.base import ContentFile
from django.db import transaction
from django.utils.translation import gettext as _

from blueprints.models import Exam
from eightseats.accounts.models import Person
from eightseats.foundation.core.isolation import isolated
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import queue
from packs import downloads
from packs.core.advice import advice
from packs.core.faults import Fault
from packs.core.files import open_zip
from packs.core.reader import faults_as_json, read_pack_or_notes
from packs.installing import carry_out
from packs.models import PackUpload
from packs.proposals import Report, propose

KEPT_FOR = timedelta(days=7)


@dataclass(frozen=True)
class UploadPage:
    upload: PackUpload
    faults: list[Fault]
    report: Report | None


def upload_page(upload: PackUpload) -> UploadPage:
    report = from_plain(Report, upload.report) if upload.report else None
    return UploadPage(upload, from_plain(list[Fault], upload.faults), report)


@transaction.atomic
def start(*, data: bytes, name: str, now: datetime, exam: Exam | None = None) -> PackUpload:
    upload = PackUpload(name=name[-255:], exam=exam, created_at=now)
    upload.file.save(str(upload.uuid), ContentFile(data))
    _hand_to(read_upload, upload, now)
    return upload


def read_upload(*, upload: str, now: datetime) -> None:
    """A job. Only a zip that a child process has read within its caps is read here."""
    if (row := PackUpload.objects.filter(uuid=upload, confirmed_at=None).first()) is None:
        return
    queue.report(_("Checking the pack"))
    data = _bytes(row)
    if faults := json.loads(isolated(faults_as_json, data, name=row.name)):
        PackUpload.objects.filter(pk=row.pk).update(faults=faults)
        return
    queue.report(_("Comparing it with what is here"))
    pack = read_pack_or_notes(open_zip(data, row.name))
    report = propose(pack, exam=row.exam).report
    warnings = [*report.warnings, *pack.warnings, *(advice(pack) if pack.revisions else ())]
    PackUpload.objects.filter(pk=row.pk).update(report=to_plain(replace(report, warnings=warnings)))


@transaction.atomic
def confirm(*, upload: PackUpload, overwrite: Collection[str], by: Person, now: datetime) -> None:
    """`overwrite` names the clashes that the pack wins. A second call does nothing, unless the first has failed."""
    report = upload_page(upload).report
    if report is None:
        raise Refusal(_("the zip has not been read without faults, so there is nothing to import"))
    if upload.busy or upload.finished_at:
        return
    if unknown := set(overwrite) - {each.name for each in report.clashes}:
        raise Refusal(
            _("{unknown} is not among the edits that this import would overwrite").format(unknown=min(unknown))
        )
    if PackUpload.objects.filter(pk=upload.pk, job=upload.job).update(confirmed_at=now):
        upload.confirmed_at = now
        _hand_to(import_upload, upload, now, overwrite=sorted(overwrite), by=by.pk)


def import_upload(*, upload: str, overwrite: list[str], by: int, now: datetime) -> None:
    """A job. It compares again, so an edit made since the preview is kept."""
    if (row := PackUpload.objects.filter(uuid=upload, finished_at=None).first()) is None:
        return
    pack = read_pack_or_notes(open_zip(_bytes(row), row.name))
    proposal = propose(pack, exam=row.exam, overwrite=set(overwrite).__contains__)
    exam = carry_out(proposal=proposal, by=Person.objects.filter(pk=by).first(), now=now)
    PackUpload.objects.filter(pk=row.pk).update(finished_at=now, exam=exam, report=to_plain(proposal.report), file="")
    row.file.delete(save=False)


@transaction.atomic
def discard(*, upload: PackUpload) -> None:
    if upload.confirmed_at and upload.busy:
        raise Refusal(_("the pack is being imported; wait until that is done"))
    if upload.file:
        transaction.on_commit(partial(upload.file.storage.delete, str(upload.file.name)))
    upload.delete()


def discard_old(*, now: datetime) -> None:
    """Periodic: a zip that nobody came back to is not kept, nor is an export."""
    for upload in PackUpload.objects.filter(created_at__lt=now - KEPT_FOR).select_related("job"):
        if not upload.busy:
            discard(upload=upload)
    downloads.discard_before(now - KEPT_FOR)


def _bytes(upload: PackUpload) -> bytes:
    with upload.file.open("rb") as file:
        return bytes(file.read())


def _hand_to(job: Callable[..., None], upload: PackUpload, now: datetime, **arguments: object) -> None:
    upload.job = queue.enqueue(job, now=now, key="", upload=str(upload.uuid), **arguments)
    upload.save(update_fields=["job"])
