"""Which packs an installation holds, and those on their way in or out."""

from functools import cached_property
from typing import Self, TypeVar
from uuid import uuid4

from django.db import models
from django.urls import reverse

from blueprints.models import Exam, Revision
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import from_plain
from eightseats.jobs.models import Job
from packs.core.changes import Mark

M = TypeVar("M", bound=models.Model)


class InstalledPack(models.Model):
    """What the last import brought, so that the next can tell the pack's changes from edits made here."""

    code = models.CharField(
        max_length=200, unique=True, help_text="The pack's own, which outlasts a change to its exam's."
    )
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="packs")
    version = models.PositiveIntegerField()
    stored_marks = models.JSONField(default=dict, help_text="By each item's name, with objectives by their ids.")
    blueprint_name = models.CharField(max_length=80, blank=True, help_text="Of its newest revision. Notes have none.")
    blueprint_digest = models.CharField(max_length=64, blank=True)
    revision = models.ForeignKey(
        Revision, models.PROTECT, null=True, related_name="+", help_text="Empty where the exam has its own blueprint."
    )
    imports = models.PositiveIntegerField(default=0, help_text="Of two imports at once, only one can raise it.")
    installed_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.code}, version {self.version}"

    @cached_property
    def marks(self) -> dict[str, Mark]:
        return from_plain(dict[str, Mark], self.stored_marks)


class AdminsQuerySet(models.QuerySet[M]):
    def visible_to(self, person: Person) -> Self:
        return self if person.is_admin else self.none()

    editable_by = visible_to


class PackUpload(models.Model):
    """A zip that is read into `faults` or a `report`, and imported only once it is confirmed."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    name = models.CharField(max_length=255)
    file = models.FileField(upload_to="packs", blank=True)
    exam = models.ForeignKey(Exam, models.CASCADE, null=True, related_name="+", help_text="For notes, or once done.")
    job = models.ForeignKey(Job, models.PROTECT, null=True, related_name="+")
    faults = models.JSONField(default=list)
    report = models.JSONField(null=True, help_text="What it would change or, once finished, what it did.")
    created_at = models.DateTimeField()
    confirmed_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    objects = AdminsQuerySet["PackUpload"].as_manager()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("packupload-detail", args=[self.uuid])

    @property
    def busy(self) -> bool:
        return self.job is not None and not self.job.ended


class PackExport(models.Model):
    """An exam as a zip, which a job writes."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    exam = models.ForeignKey(Exam, models.CASCADE, related_name="+")
    file = models.FileField(upload_to="pack-exports", blank=True)
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    faults = models.JSONField(default=list, help_text="What an import would refuse, such as a link to a page here.")
    created_at = models.DateTimeField()

    objects = AdminsQuerySet["PackExport"].as_manager()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.exam.slug}.zip"

    def get_absolute_url(self) -> str:
        return reverse("packexport-detail", args=[self.uuid])

    @property
    def ready(self) -> bool:
        return bool(self.file)
