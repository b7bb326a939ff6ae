"""What a lead tells the seat decision, and the diagnostic that they ask of the team."""

from uuid import uuid4

from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

from blueprints.models import Exam
from eightseats.accounts.models import Person, PersonalQuerySet, Team
from readiness.models.access import LedQuerySet


class Job(models.Model):
    """Such as fabric owner or pre-sales. With no `exam`, it suits whichever is drafted."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="jobs")
    name = models.CharField(max_length=100)
    exam = models.ForeignKey(Exam, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint("team", Lower("name"), name="one_job_a_name")]

    def __str__(self) -> str:
        return self.name


class Profile(models.Model):
    """One row of a team's grid of jobs and experience."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="profiles")
    person = models.ForeignKey(Person, models.CASCADE, related_name="profiles")
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="profiles")
    experience_years = models.FloatField(null=True)

    objects = PersonalQuerySet["Profile"].as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "person"], name="one_profile")]

    def __str__(self) -> str:
        return f"{self.person} in {self.team}"


class Override(models.Model):
    """A lead's own call on one person, in a team's orders for one exam. It stands until it is lifted."""

    class Kind(models.TextChoices):
        PIN = "pin", _("Pinned")
        EXCLUDE = "exclude", _("Left out")

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    team = models.ForeignKey(Team, models.CASCADE, related_name="overrides")
    person = models.ForeignKey(Person, models.CASCADE, related_name="overrides")
    exam = models.ForeignKey(Exam, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    reason = models.CharField(max_length=150)
    by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField()

    objects = LedQuerySet["Override"].as_manager()

    class Meta:
        ordering = ["person__name"]
        constraints = [models.UniqueConstraint(fields=["team", "person", "exam"], name="one_override")]

    def __str__(self) -> str:
        return f"{self.person} in the {self.exam} order of {self.team}"


class DiagnosticCall(models.Model):
    """A team is asked for enough evidence by a date. Who is missing is read from the forecasts."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="diagnostic_calls")
    exam = models.ForeignKey(Exam, models.CASCADE, related_name="+")
    due_on = models.DateField()
    by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    reported_at = models.DateTimeField(
        null=True, help_text="When the leads heard how it ended. Nobody is chased after."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "exam"], name="one_diagnostic_call")]

    def __str__(self) -> str:
        return f"{self.exam} diagnostic for {self.team} by {self.due_on}"
