"""Questions with their unchangeable versions, and the images that they show."""

from functools import cached_property
from typing import Self
from uuid import uuid4

from django.db import models
from django.urls import reverse

from assessments.evidence.models import Item
from assessments.quizzes.core import question as core
from assessments.quizzes.core.rendering import Rendered, in_words
from assessments.quizzes.models.transfer import BankImport
from blueprints.core.blueprint import WeightedObjective
from blueprints.models import Exam
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import from_plain

_PUBLISHED = models.Q(brought_by=None) | models.Q(brought_by__state=BankImport.State.DONE)


class QuestionQuerySet(models.QuerySet["Question"]):
    def visible_to(self, person: Person) -> Self:
        """A question holds its key, so learners meet one only through an attempt."""
        return self.published() if person.can_author else self.none()

    editable_by = visible_to

    def published(self) -> Self:
        return self.filter(_PUBLISHED)

    def in_use(self) -> Self:
        return self.filter(item__retired_at=None)


class Question(models.Model):
    """Until the import that brings it is done, its item counts as retired, so that no app asks or counts it."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="questions")
    item = models.OneToOneField(Item, models.PROTECT, related_name="question")
    key = models.CharField(max_length=200, blank=True, help_text="Its id in the pack that brought it.")
    identifier = models.CharField(max_length=200, blank=True, help_text="Its id in the bank that brought it.")
    name = models.CharField(max_length=300, blank=True)
    category = models.CharField(max_length=300, blank=True, help_text="Where its bank filed it.")
    tags = models.JSONField(default=list)
    brought_by = models.ForeignKey(BankImport, models.PROTECT, null=True, related_name="questions")
    voided_at = models.DateTimeField(null=True, help_text="It is retired, and no answer to it counts.")
    doubt = models.CharField(max_length=300, blank=True, help_text="Why the answers to it point at a wrong key.")
    reserved = models.BooleanField(default=False, help_text="Asked only in mock exams.")
    current = models.OneToOneField("QuestionVersion", models.PROTECT, null=True, related_name="+")

    objects = QuestionQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(fields=["exam", "key"], condition=~models.Q(key=""), name="one_question_a_key")
        ]

    def __str__(self) -> str:
        return self.content.stem

    def get_absolute_url(self) -> str:
        return reverse("question-detail", args=[self.uuid])

    get_edit_url = get_absolute_url

    @property
    def version(self) -> "QuestionVersion":
        assert self.current, "a question is saved together with its first version"
        return self.current

    @property
    def content(self) -> core.Question:
        return self.version.content

    @property
    def audit_name(self) -> str:
        return f"{self.exam.code} {self.uuid}: {self}"

    @property
    def in_words(self) -> str:
        return in_words(self.version.rendered.stem)

    @property
    def objectives(self) -> list[WeightedObjective]:
        mapped = {mapping.objective_id for mapping in self.item.mappings.all()}
        return [objective for objective in self.exam.latest.blueprint.objectives if objective.id in mapped]


class VersionQuerySet(models.QuerySet["QuestionVersion"]):
    def published(self) -> Self:
        return self.filter(_PUBLISHED)


class QuestionVersion(models.Model):
    """Never changed, so that an attempt keeps the question as it was asked."""

    question = models.ForeignKey(Question, models.CASCADE, related_name="versions")
    source = models.JSONField()
    html = models.JSONField()
    created_at = models.DateTimeField()
    created_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    brought_by = models.ForeignKey(BankImport, models.PROTECT, null=True, related_name="versions")

    objects = VersionQuerySet.as_manager()

    def __str__(self) -> str:
        return self.content.stem

    @cached_property
    def content(self) -> core.Question:
        return from_plain(core.Question, self.source)

    @cached_property
    def rendered(self) -> Rendered:
        return from_plain(Rendered, self.html)


class Exhibit(models.Model):
    """An image, named after its content, so that it never changes under a version that shows it."""

    name = models.CharField(max_length=30, unique=True)
    file = models.FileField(upload_to="exhibits")

    def __str__(self) -> str:
        return self.name
