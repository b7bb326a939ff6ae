"""What was scored, how each learner did on it, and the forecasts that follow."""

from functools import cached_property
from typing import Self
from uuid import uuid4

from django.db import models
from django.utils.translation import gettext_lazy as _

from assessments.evidence.core import records
from blueprints.core.weights import coverage
from blueprints.models import Exam, Mapping, Revision
from eightseats.accounts.models import Person, PersonalQuerySet
from eightseats.foundation.core.plain import from_plain, to_plain


class Item(models.Model):
    """Whatever is scored owns one. Evidence points here and not at objectives, so remapping rewrites no history."""

    class Kind(models.TextChoices):
        QUESTION = "question"
        DECISION = "decision"
        LAB_STEP = "lab_step"
        DELIVERABLE = "deliverable"

    kind = models.CharField(max_length=20, choices=Kind)
    retired_at = models.DateTimeField(null=True, help_text="It is no longer asked. Its observations still count.")
    difficulty = models.FloatField(null=True, help_text="In logits, from the last fit.")
    difficulty_variance = models.FloatField(null=True)

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class ItemMapping(Mapping):
    item = models.ForeignKey(Item, models.CASCADE, related_name="mappings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "objective"], name="one_item_mapping")]

    def __str__(self) -> str:
        return f"{self.item_id} for {self.objective_id}"


class Observation(models.Model):
    """One learner's score on one sight of an item, from 0 to 1."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="observations")
    item = models.ForeignKey(Item, models.PROTECT, related_name="observations")
    score = models.FloatField()
    at = models.DateTimeField()
    confirmed_at = models.DateTimeField(null=True)
    confirmed_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")

    objects = PersonalQuerySet["Observation"].as_manager()

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(score__range=(0, 1)), name="score_from_0_to_1")]

    def __str__(self) -> str:
        return f"{self.score} on item {self.item_id}"


class PracticeExam(models.Model):
    """One that a learner took elsewhere, on their own word."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="practice_exams")
    exam = models.ForeignKey(Exam, models.CASCADE, related_name="+")
    provider = models.CharField(max_length=100)
    taken_on = models.DateField()
    questions = models.PositiveSmallIntegerField()
    percent = models.FloatField(help_text="The percentage of right answers.")

    objects = PersonalQuerySet["PracticeExam"].as_manager()

    class Meta:
        ordering = ["-taken_on", "-id"]
        constraints = [
            models.CheckConstraint(condition=models.Q(percent__range=(0, 100)), name="practice_from_0_to_100"),
            models.UniqueConstraint(
                fields=["person", "exam", "provider", "taken_on", "questions", "percent"], name="one_practice_exam"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.provider} on {self.taken_on}"


class SittingQuerySet(PersonalQuerySet["Sitting"]):
    def editable_by(self, person: Person) -> Self:
        return self.visible_to(person)

    def booked(self) -> Self:
        return self.filter(outcome=Sitting.Outcome.BOOKED)

    def sat(self) -> Self:
        return self.filter(outcome__in=[Sitting.Outcome.PASSED, Sitting.Outcome.FAILED])


class Sitting(models.Model):
    """A real exam, booked or sat. `frozen` is the forecast at booking or, with no booking, on the eve of the day."""

    class Outcome(models.TextChoices):
        BOOKED = "booked", _("Booked")
        PASSED = "passed", _("Passed")
        FAILED = "failed", _("Failed")
        NO_SHOW = "no_show", _("No-show")

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="sittings")
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="sittings")
    day = models.DateField()
    outcome = models.CharField(max_length=10, choices=Outcome, default=Outcome.BOOKED)
    score = models.FloatField(null=True, help_text="A percentage, unless it is scaled.")
    scaled = models.BooleanField(default=False)
    booked_at = models.DateTimeField(null=True)
    result_at = models.DateTimeField(null=True, help_text="When its result was recorded.")
    frozen = models.JSONField(null=True, help_text="Empty where there was too little evidence for a forecast.")

    objects = SittingQuerySet.as_manager()

    class Meta:
        ordering = ["-day", "-id"]
        constraints = [
            models.UniqueConstraint(fields=["person", "exam", "day"], name="one_sitting_a_day"),
            models.UniqueConstraint(
                fields=["person", "exam"], condition=models.Q(outcome="booked"), name="one_booking"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.person}'s {self.exam} on {self.day}"

    @cached_property
    def forecast(self) -> records.Forecast | None:
        return from_plain(records.Forecast, self.frozen) if self.frozen else None

    @property
    def passed(self) -> bool:
        return self.outcome == self.Outcome.PASSED


class Calibration(models.Model):
    """The last fit over everyone's answers for an exam, less the difficulties, which are on the items."""

    exam = models.OneToOneField(Exam, models.CASCADE, related_name="calibration")
    values = models.JSONField()
    fitted_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"calibration of {self.exam}"


class Forecast(models.Model):
    """A learner's latest forecast, stored so that pages compute none. Its objective codes are those of `revision`.

    The fields from `chance` on repeat what a team's page needs of `values`, which is slow to read for many people.
    """

    person = models.ForeignKey(Person, models.CASCADE, related_name="forecasts")
    exam = models.ForeignKey(Exam, models.CASCADE, related_name="forecasts")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    values = models.JSONField()
    computed_at = models.DateTimeField()
    last_answer_at = models.DateTimeField(null=True)
    confirmed_domains = models.JSONField(default=list, help_text="The titles of those with confirmed hands-on work.")

    chance = models.FloatField(null=True, help_text="Empty where there is too little evidence.")
    score = models.FloatField(default=0)
    score_low = models.FloatField(default=0)
    score_high = models.FloatField(default=0)
    answers = models.PositiveIntegerField(default=0)
    practised = models.PositiveIntegerField(null=True)
    shown = models.FloatField(default=0, help_text="The percentage of the exam.")
    shown_objectives = models.TextField(default="", help_text="1 or 0 for each, in the blueprint's order.")
    mastery = models.TextField(default="", help_text="A percentage for each domain, or - for no answers, with spaces.")

    objects = PersonalQuerySet["Forecast"].as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "exam"], name="one_forecast")]

    def __str__(self) -> str:
        return f"forecast of {self.person} for {self.exam}"

    @classmethod
    def of(cls, result: records.Forecast, **fields: object) -> Self:
        shown, partly = (
            {each.code for each in result.objectives if each.standing is standing}
            for standing in (records.Standing.SHOWN, records.Standing.PARTLY)
        )
        return cls(
            values=to_plain(result),
            chance=result.chance if result.enough else None,
            score=result.score,
            score_low=result.score_low,
            score_high=result.score_high,
            answers=result.answers,
            practised=result.practised,
            shown=round(coverage({each.code: each.share for each in result.objectives}, shown, partly), 2),
            shown_objectives="".join("1" if each.code in shown else "0" for each in result.objectives),
            mastery=" ".join(f"{100 * each.mastery:.0f}" if each.answers else "-" for each in result.domains),
            **fields,
        )

    @cached_property
    def result(self) -> records.Forecast:
        return from_plain(records.Forecast, self.values)


class WeeklyForecast(models.Model):
    """Where a forecast that had enough evidence stood at the end of a week, for trends."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    exam = models.ForeignKey(Exam, models.CASCADE, related_name="+")
    monday = models.DateField()
    chance = models.FloatField()
    score = models.FloatField()
    change = models.FloatField(null=True, help_text="Of the score since their last week here. Empty in their first.")

    objects = PersonalQuerySet["WeeklyForecast"].as_manager()

    class Meta:
        ordering = ["monday"]
        constraints = [models.UniqueConstraint(fields=["person", "exam", "monday"], name="one_forecast_a_week")]
        # It holds all that a team's trend reads, so a large team's is read without scanning everyone's.
        indexes = [models.Index(fields=["person", "exam", "monday", "change"], name="weekly_changes")]

    def __str__(self) -> str:
        return f"{self.chance} in the week of {self.monday}"


class Activity(models.Model):
    """`count` rises whenever they finish something, or take that back."""

    person = models.OneToOneField(Person, models.CASCADE, related_name="activity")
    count = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.count} changes by {self.person}"
