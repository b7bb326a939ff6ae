"""Learners' attempts at questions, and the extra time that some are given."""

from datetime import datetime
from typing import Self
from uuid import uuid4

from django.db import models

from assessments.evidence.models import Observation
from assessments.quizzes.core import grading
from assessments.quizzes.models.questions import QuestionVersion
from blueprints.models import Revision
from eightseats.accounts.models import Person, PersonalQuerySet
from eightseats.foundation.addresses import address

LESSON_CHECK = "lesson:"


class Attempt(models.Model):
    """Its questions and their order are fixed at the start, and only extra time moves its deadline. It ends once."""

    class Mode(models.TextChoices):
        PRACTICE = "practice"
        DIAGNOSTIC = "diagnostic"
        TIMED = "timed"
        MOCK = "mock"

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="attempts")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    mode = models.CharField(max_length=20, choices=Mode)
    title = models.CharField(max_length=300)
    purpose = models.CharField(max_length=100, help_text="What it is for. Starting it again resumes the open one.")
    note = models.TextField(blank=True, help_text="Where the bank was too thin for the draw.")
    size = models.PositiveSmallIntegerField()
    started_at = models.DateTimeField()
    deadline = models.DateTimeField(null=True)
    extra_minutes = models.PositiveSmallIntegerField(default=0, help_text="The part of its time that a lead granted.")
    finished_at = models.DateTimeField(null=True)
    right = models.PositiveSmallIntegerField(null=True)
    voided = models.PositiveSmallIntegerField(default=0, help_text="How many of its questions don't count.")

    objects = PersonalQuerySet["Attempt"].as_manager()

    class Meta:
        ordering = ["-started_at", "-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["person", "purpose"], condition=models.Q(finished_at=None), name="one_open_attempt"
            )
        ]
        indexes = [models.Index(fields=["deadline"], condition=models.Q(finished_at=None), name="open_deadlines")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return address("attempt-detail", self.uuid)

    def question_url(self, number: int) -> str:
        return f"{self.get_absolute_url()}questions/{number}/"

    def resume_url(self) -> str:
        """Its first unanswered question, or else its summary."""
        unanswered = None if self.finished_at else self.responses.filter(answered_at=None).first()
        return (unanswered or self).get_absolute_url()

    def seconds_left(self, now: datetime) -> int | None:
        return int((self.deadline - now).total_seconds()) if self.deadline and not self.finished_at else None

    @property
    def out_of(self) -> int:
        return self.size - self.voided

    @property
    def lesson(self) -> str:
        """The id of the lesson whose check this is, or nothing."""
        return self.purpose.removeprefix(LESSON_CHECK) if self.purpose.startswith(LESSON_CHECK) else ""

    @property
    def gives_feedback(self) -> bool:
        """Whether each answer is marked as it is given."""
        return self.mode == self.Mode.PRACTICE


class ResponseQuerySet(models.QuerySet["Response"]):
    def visible_to(self, person: Person) -> Self:
        if person.is_lead or person.is_admin:
            return self.filter(attempt__in=Attempt.objects.visible_to(person))
        return self.editable_by(person)

    def editable_by(self, person: Person) -> Self:
        return self.filter(attempt__person=person)


class Response(models.Model):
    """Its answer changes only until it is graded, and only for a higher `sequence`."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="responses")
    number = models.PositiveSmallIntegerField()
    version = models.ForeignKey(QuestionVersion, models.PROTECT, related_name="responses")
    corrected = models.ForeignKey(
        QuestionVersion, models.PROTECT, null=True, related_name="+", help_text="Whose key counts since a regrade."
    )
    void = models.BooleanField(default=False)
    order = models.JSONField(help_text="For each place, the index of the option shown there.")
    answer = models.JSONField(default=list)
    sequence = models.BigIntegerField(default=0)
    flagged = models.BooleanField(default=False)
    answered_at = models.DateTimeField(null=True)
    correct = models.BooleanField(null=True, help_text="Empty until it is graded.")
    observation = models.OneToOneField(Observation, models.SET_NULL, null=True, related_name="+")

    objects = ResponseQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["attempt", "number"], name="one_response_a_place")]

    def __str__(self) -> str:
        return f"question {self.number}"

    def get_absolute_url(self) -> str:
        return self.attempt.question_url(self.number)

    @property
    def marking(self) -> tuple[QuestionVersion, list[int]]:
        """The version whose key counts, and the order in which its options were shown."""
        if (
            self.corrected
            and (order := grading.reorder(self.version.content, self.order, self.corrected.content)) is not None
        ):
            return self.corrected, order
        return self.version, self.order

    def is_right(self) -> bool:
        version, order = self.marking
        return grading.is_right(version.content, order, self.answer)


class ExtraTimeQuerySet(PersonalQuerySet["ExtraTime"]):
    def editable_by(self, person: Person) -> Self:
        return self.visible_to(person) if person.is_admin else self.visible_to(person).exclude(person=person)


class ExtraTime(models.Model):
    """It lengthens each timed attempt of the learner's, one that is under way too."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.OneToOneField(Person, models.CASCADE, related_name="extra_time")
    percent = models.PositiveSmallIntegerField()
    granted_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    granted_at = models.DateTimeField()

    objects = ExtraTimeQuerySet.as_manager()

    class Meta:
        ordering = ["person__name", "id"]

    def __str__(self) -> str:
        return f"{self.percent}% more time for {self.person}"
