"""Benches, and what learners record while they run a lab. The lab itself is a `Practical`."""

from typing import Self

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy

from assessments.evidence.models import Observation
from courses.scenarios.models import Run
from eightseats.accounts.models import Membership, Person, Team


class BenchQuerySet(models.QuerySet["Bench"]):
    def used_by(self, person: int) -> Self:
        """Their own, and those of their teams."""
        return self.filter(Q(person=person) | Q(team__in=Membership.objects.filter(person=person).values("team")))


class Bench(models.Model):
    """The equipment that one person or one team can rehearse on."""

    person = models.OneToOneField(Person, models.CASCADE, null=True, related_name="bench")
    team = models.OneToOneField(Team, models.CASCADE, null=True, related_name="bench")
    equipment = models.JSONField(default=list)
    notes = models.TextField(blank=True, help_text="Where it is, and how to book it.")

    objects = BenchQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.CheckConstraint(condition=Q(person=None) ^ Q(team=None), name="a_bench_has_one_owner")]

    def __str__(self) -> str:
        return f"the bench of {self.team or self.person}"


class Baseline(models.Model):
    """What the pre-flight check showed. It is what a rollback returns to, so it is never changed."""

    run = models.OneToOneField(Run, models.CASCADE, related_name="baseline")
    output = models.TextField()
    recorded_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"baseline of run {self.run_id}"


class StepResult(models.Model):
    """`score` is the learner's own. Finishing the run makes the observation, whose score a lead may correct."""

    class Score(models.TextChoices):
        NOT_YET = "not_yet", gettext_lazy("Not yet")
        WITH_HELP = "with_help", gettext_lazy("With help")
        UNAIDED = "unaided", gettext_lazy("Unaided")

    run = models.ForeignKey(Run, models.CASCADE, related_name="results")
    step = models.CharField(max_length=60)
    output = models.TextField(blank=True)
    note = models.TextField(blank=True)
    score = models.CharField(max_length=10, choices=Score, blank=True)
    started_at = models.DateTimeField(null=True)
    stopped_at = models.DateTimeField(null=True)
    observation = models.OneToOneField(Observation, models.SET_NULL, null=True, related_name="step_result")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "step"], name="one_result_a_step")]

    def __str__(self) -> str:
        return f"{self.step} in run {self.run_id}"


WORTH: dict[str, float] = {
    StepResult.Score.NOT_YET: 0.0,
    StepResult.Score.WITH_HELP: 0.5,
    StepResult.Score.UNAIDED: 1.0,
}
