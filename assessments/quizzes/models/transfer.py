"""Question banks on their way in and out, and what importing one does to each question in it."""

from typing import Self
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy

from blueprints.core.blueprint import WeightedObjective
from blueprints.models import Exam
from eightseats.accounts.models import Person
from eightseats.jobs.models import Job


class BankImportQuerySet(models.QuerySet["BankImport"]):
    def visible_to(self, person: Person) -> Self:
        return self if person.can_author else self.none()

    editable_by = visible_to


def _stored_name(upload: "BankImport", _: str) -> str:
    return f"banks/{upload.uuid}"


class BankImport(models.Model):
    """An exam takes one import at a time, so that two can't both add the same question."""

    class State(models.TextChoices):
        READING = "reading"
        PREVIEW = "preview"
        IMPORTING = "importing"
        DONE = "done"
        DISCARDED = "discarded"

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="+")
    name = models.CharField(max_length=255)
    file = models.FileField(upload_to=_stored_name, blank=True, help_text="Deleted once the import has ended.")
    state = models.CharField(max_length=10, choices=State, default=State.READING)
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    format = models.CharField(max_length=100, blank=True)
    warnings = models.JSONField(default=list)
    images = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField()
    created_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")

    objects = BankImportQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at", "-id"]
        constraints = [
            models.UniqueConstraint(fields=["exam"], condition=models.Q(state="importing"), name="one_import_at_a_time")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("bankimport-detail", args=[self.uuid])


class ImportLine(models.Model):
    """One question of the file, as the preview lists it."""

    upload = models.ForeignKey(BankImport, models.CASCADE, related_name="lines")
    position = models.PositiveIntegerField()
    where = models.TextField()
    outcome = models.CharField(max_length=12)
    reason = models.TextField(blank=True)
    stem = models.CharField(max_length=200, blank=True)
    category = models.CharField(max_length=300, blank=True)
    codes = models.JSONField(default=list, help_text="The objectives that the file names.")
    suggested = models.TextField(blank=True, help_text="The likeliest objective's code, where the file names none.")
    existing = models.UUIDField(null=True, help_text="The question in the bank that it matches or resembles.")

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["upload", "position"], name="one_line_a_place")]

    def __str__(self) -> str:
        return self.where

    @property
    def objectives(self) -> list[WeightedObjective]:
        """Those that the file names, or else the suggested one."""
        known = self.upload.exam.latest.blueprint.by_code
        return [known[code] for code in self.codes or [self.suggested] if code in known]


class BankExportQuerySet(models.QuerySet["BankExport"]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(created_by=person) if person.can_author else self.none()

    editable_by = visible_to


def _exported_name(export: "BankExport", _: str) -> str:
    return f"bank-exports/{export.uuid}"


class BankExport(models.Model):
    class Type(models.TextChoices):
        CSV = "csv", gettext_lazy("CSV, for a spreadsheet")
        GIFT = "gift", gettext_lazy("GIFT, for Moodle")

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="+")
    type = models.CharField(max_length=10, choices=Type)
    name = models.CharField(max_length=255, blank=True, help_text="The file's. Empty until it is written.")
    file = models.FileField(upload_to=_exported_name, blank=True)
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    questions = models.PositiveIntegerField(default=0)
    images = models.PositiveIntegerField(default=0)
    left_out = models.JSONField(default=list, help_text="What the format can't hold: each question's id, and why.")
    created_at = models.DateTimeField()
    created_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")

    objects = BankExportQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at", "-id"]

    def __str__(self) -> str:
        return f"{self.exam.code}: {self.get_type_display()}"

    def get_absolute_url(self) -> str:
        return reverse("bankexport-detail", args=[self.uuid])
