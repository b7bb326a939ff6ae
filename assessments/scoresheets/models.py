"""Self-assessment. A rating is never evidence, so it can't raise a forecast."""

from typing import Self
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from blueprints.models import Exam, Revision
from eightseats.accounts.models import Person, PersonalQuerySet

CONFIDENT = 4


class ScoreSheetQuerySet(PersonalQuerySet["ScoreSheet"]):
    def submitted(self) -> Self:
        return self.exclude(submitted_at=None)

    def reviewable_by(self, person: Person) -> Self:
        """For comments and confirming. Nobody vouches for their own."""
        return self.visible_to(person).submitted().exclude(person=person)


class ScoreSheet(models.Model):
    """A draft until it is submitted. After that its scores and evidence never change."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="score_sheets")
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="+")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    started_at = models.DateTimeField()
    submitted_at = models.DateTimeField(null=True)

    objects = ScoreSheetQuerySet.as_manager()

    class Meta:
        ordering = ["-started_at", "-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["person", "exam"], condition=models.Q(submitted_at=None), name="one_draft_score_sheet"
            )
        ]

    def __str__(self) -> str:
        return _("{exam} score sheet").format(exam=self.exam)

    def get_absolute_url(self) -> str:
        return reverse("scoresheet-detail", args=[self.uuid])


class Rating(models.Model):
    """On one of the guide's job responsibilities, or on a domain where it lists none."""

    sheet = models.ForeignKey(ScoreSheet, models.CASCADE, related_name="ratings")
    number = models.PositiveSmallIntegerField()
    subject = models.TextField()
    score = models.PositiveSmallIntegerField(null=True)
    evidence = models.TextField(blank=True, help_text="The one piece of evidence that would raise the score.")
    confirmed_at = models.DateTimeField(null=True, help_text="When a lead said that they had seen the evidence.")
    confirmed_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["sheet", "number"], name="one_rating_a_subject"),
            models.CheckConstraint(condition=models.Q(score__range=(1, 5)), name="rating_from_1_to_5"),
        ]

    def __str__(self) -> str:
        return self.subject


class CommentQuerySet(models.QuerySet["Comment"]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(sheet__in=ScoreSheet.objects.visible_to(person))

    def editable_by(self, person: Person) -> Self:
        return self.visible_to(person).filter(author=person)


class Comment(models.Model):
    """A lead's word on a submitted sheet, or on one of its rows."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    sheet = models.ForeignKey(ScoreSheet, models.CASCADE, related_name="comments")
    number = models.PositiveSmallIntegerField(null=True)
    author = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    text = models.TextField()
    written_at = models.DateTimeField()

    objects = CommentQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text[:80]
