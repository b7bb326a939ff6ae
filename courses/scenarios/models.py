"""Practicals (case studies, drills and labs) with every version, and learners' runs through them."""

from typing import Self, TypeVar
from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy

from assessments.evidence.models import Item
from blueprints.models import ContentQuerySet, Exam
from courses.models import Lesson
from courses.models.versions import ContentVersion
from courses.scenarios.core.content import Content
from eightseats.accounts.models import Person, PersonalQuerySet
from eightseats.foundation.addresses import address
from eightseats.foundation.core.plain import from_plain

C = TypeVar("C", bound=Content)


class PracticalQuerySet(ContentQuerySet["Practical"]):
    def visible_to(self, person: Person) -> Self:
        """A retired one can still be opened from someone's history."""
        return self if person.can_author else self.exclude(published=None)

    def in_use(self) -> Self:
        return self.filter(retired_at=None).exclude(published=None)


class Practical(models.Model):
    """An identity that outlasts its edits. The listed fields repeat `published` or, before that, the newest draft."""

    class Kind(models.TextChoices):
        CASE = "case", gettext_lazy("case study")
        DRILL = "drill", gettext_lazy("drill")
        LAB = "lab", gettext_lazy("lab")

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    kind = models.CharField(max_length=10, choices=Kind)
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="practicals")
    key = models.CharField(max_length=200, blank=True, help_text="Its id in the pack that brought it.")
    lesson = models.ForeignKey(Lesson, models.SET_NULL, null=True, related_name="practicals")
    title = models.CharField(max_length=200)
    summary = models.TextField(blank=True)
    minutes = models.PositiveIntegerField(default=0)
    newest = models.PositiveIntegerField(default=0, help_text="The number of its newest version, draft or not.")
    published = models.OneToOneField("Version", models.PROTECT, null=True, related_name="+")
    retired_at = models.DateTimeField(null=True)

    objects = PracticalQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["exam", "kind", "key"], condition=~Q(key=""), name="one_practical_a_key")
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return address(f"{self.kind}-detail", self.uuid)

    def get_edit_url(self) -> str:
        return reverse(f"{self.kind}-edit", args=[self.uuid])

    @property
    def version(self) -> "Version":
        """The published version or, before there is one, the newest draft."""
        return self.published or self.versions.get(number=self.newest)

    @property
    def has_draft(self) -> bool:
        return self.published is None or self.published.number != self.newest


class Version(ContentVersion):
    """A draft may have faults. Its objective codes are those of `revision`."""

    practical = models.ForeignKey(Practical, models.CASCADE, related_name="versions")
    draft = models.BooleanField()
    lesson = models.ForeignKey(Lesson, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["practical", "number"], name="one_practical_version_a_number")]

    def content(self, kind: type[C]) -> C:
        return from_plain(kind, self.source)

    def rendered(self, kind: type[C]) -> C:
        return from_plain(kind, self.html)


class ScoredPart(models.Model):
    """The evidence item of a stage or a step. Its mappings, not a version's codes, say what it shows today."""

    practical = models.ForeignKey(Practical, models.CASCADE, related_name="parts")
    name = models.CharField(max_length=60, help_text="The part's id in the content.")
    item = models.OneToOneField(Item, models.PROTECT, related_name="part")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["practical", "name"], name="one_part_a_name")]

    def __str__(self) -> str:
        return self.name


class Run(models.Model):
    """One way through one version. It is open until it is finished, or given up for a fresh start."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="runs")
    practical = models.ForeignKey(Practical, models.PROTECT, related_name="runs")
    version = models.ForeignKey(Version, models.PROTECT, related_name="+")
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    finished = models.BooleanField(default=False)

    objects = PersonalQuerySet["Run"].as_manager()

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(fields=["person", "practical"], condition=Q(ended_at=None), name="one_open_run")
        ]

    def __str__(self) -> str:
        return f"{self.person} in {self.practical}"


class Decision(models.Model):
    """A choice that a learner committed to. It is never taken back."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="decisions")
    number = models.PositiveIntegerField()
    choice = models.PositiveSmallIntegerField(help_text="Its place in the author's order, from 0.")
    at = models.DateTimeField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["run", "number"], name="one_decision_a_turn")]

    def __str__(self) -> str:
        return f"decision {self.number}"
