"""The built-in packs, which an admin adds with one click."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path

from django.utils.translation import gettext as _

from blueprints.models import Exam
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import queue
from eightseats.jobs.models import Job
from packs import uploads
from packs.core.files import open_path
from packs.core.reader import read_pack
from packs.core.writing import zipped
from packs.installing import install
from packs.models import InstalledPack, PackUpload

BUILTIN = Path(__file__).parent / "builtin"


@dataclass(frozen=True)
class Label:
    name: str
    code: str
    version: int
    title: str
    vendor: str
    audience: str
    notice: str
    lessons: int
    questions: int
    coverage: float


@dataclass(frozen=True)
class ShelfRow:
    pack: Label
    exam: Exam | None  # once it is added
    outdated: bool  # an earlier version was added
    job: Job | None


@dataclass(frozen=True)
class Shelf:
    packs: list[ShelfRow]

    @property
    def busy(self) -> bool:
        return any(row.job and not row.job.ended for row in self.packs)


def builtin_names() -> list[str]:
    return sorted(manifest.parent.name for manifest in BUILTIN.glob("*/pack.yaml"))


def shelf() -> Shelf:
    installed = {row.code: row for row in InstalledPack.objects.select_related("exam").defer("stored_marks")}
    jobs = {
        job.arguments["name"]: job for job in Job.objects.filter(function__endswith=".install_builtin").order_by("pk")
    }
    rows = []
    for label in map(_label, builtin_names()):
        here = installed.get(label.code)
        outdated = here is not None and here.version < label.version
        rows.append(ShelfRow(label, here.exam if here else None, outdated, jobs.get(label.name)))
    return Shelf(rows)


def add_builtin(*, name: str, by: Person, now: datetime) -> Job:
    return queue.enqueue(install_builtin, name=_folder(name).name, by=by.pk, now=now)


def preview_builtin(*, name: str, now: datetime) -> PackUpload:
    files = {file: read() for file, read in open_path(_folder(name)).entries.items()}
    return uploads.start(data=zipped(files, name), name=_("{name} (built in)").format(name=name), now=now)


def install_builtin(*, name: str, by: int | None, now: datetime) -> None:
    """The job."""
    install(pack=read_pack(BUILTIN / name), by=Person.objects.filter(pk=by).first(), now=now)


def _folder(name: str) -> Path:
    if name not in builtin_names():
        raise Refusal(_("there is no such built-in pack"))
    return BUILTIN / name


@cache
def _label(name: str) -> Label:
    pack = read_pack(BUILTIN / name)
    counts = len(pack.lessons), len(pack.questions)
    return Label(
        name, pack.code, pack.version, pack.title, pack.vendor, pack.audience, pack.notice, *counts, pack.coverage
    )
