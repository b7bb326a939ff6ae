"""Each learner's dated plan. Its days are dates in their own time zone."""

from datetime import date, timedelta
from typing import Self
from uuid import UUID, uuid4

from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext as _

from blueprints.core.blueprint import WeightedObjective
from blueprints.models import Exam, Revision
from eightseats.accounts.models import Person, PersonalQuerySet, Team
from eightseats.foundation.addresses import address
from eightseats.jobs.models import Job
from studyplans.models.authored import PlanTemplate


class PlanQuerySet(PersonalQuerySet["Plan"]):
    def open(self) -> Self:
        return self.filter(ended_at=None)

    def editable_by(self, person: Person) -> Self:
        return super().editable_by(person).open()


class Plan(models.Model):
    """The fields from `revision` to `equipment` record its inputs. When today's differ, a replan is offered."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="plans")
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="plans")
    template = models.ForeignKey(PlanTemplate, models.PROTECT, null=True, related_name="plans")
    assigned_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    starts_on = models.DateField()
    exam_date = models.DateField()
    hours = models.FloatField(help_text="A week, for everything.")
    study_days = models.JSONField(help_text="Monday is 0.")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    standings = models.JSONField(default=dict)
    leave = models.JSONField(default=list)
    card_minutes = models.PositiveIntegerField(default=0, help_text="A week.")
    equipment = models.JSONField(null=True, help_text="Of their bench, if one was described.")
    not_fitting = models.JSONField(default=list)
    notes = models.JSONField(default=list)
    version = models.PositiveIntegerField(default=0, help_text="Raised by each change to it or to a task.")
    created_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)

    objects = PlanQuerySet.as_manager()

    class Meta:
        ordering = ["exam_date", "id"]
        constraints = [
            models.UniqueConstraint(fields=["person", "exam"], condition=Q(ended_at=None), name="one_open_plan")
        ]

    def __str__(self) -> str:
        return _("{exam} plan").format(exam=self.exam)

    def get_absolute_url(self) -> str:
        return address("plan-detail", self.uuid)

    def is_under_way(self, today: date) -> bool:
        return self.ended_at is None and today <= self.exam_date


class Week(models.Model):
    plan = models.ForeignKey(Plan, models.CASCADE, related_name="weeks")
    number = models.PositiveSmallIntegerField()
    starts_on = models.DateField()
    ends_on = models.DateField()
    title = models.TextField()
    why = models.TextField()
    gaps = models.JSONField(help_text="The ids of its objectives.")
    share = models.FloatField(help_text="The percentage of the exam that its gaps stand for.")
    deliverable = models.TextField(blank=True)
    brief = models.TextField(blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["plan", "number"], name="one_week_a_number")]

    def __str__(self) -> str:
        return f"Week {self.number}: {self.title}"

    def gaps_in(self, revision: Revision) -> list[WeightedObjective]:
        known = revision.blueprint.by_id
        return [known[gap] for gap in map(UUID, self.gaps) if gap in known]


class LeaveQuerySet(PersonalQuerySet["Leave"]):
    def days(self, first: date, last: date) -> frozenset[date]:
        spans = self.filter(ends_on__gte=first, starts_on__lte=last)
        return frozenset(day for span in spans for day in span.days(first, last))


class Leave(models.Model):
    """Days without study, for all of a person's plans. No reason is asked for."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="leave")
    starts_on = models.DateField()
    ends_on = models.DateField()

    objects = LeaveQuerySet.as_manager()

    class Meta:
        ordering = ["starts_on", "ends_on"]
        constraints = [models.CheckConstraint(condition=Q(ends_on__gte=F("starts_on")), name="leave_runs_forwards")]

    def __str__(self) -> str:
        return f"{self.starts_on} to {self.ends_on}"

    def days(self, first: date, last: date) -> list[date]:
        start, end = max(self.starts_on, first), min(self.ends_on, last)
        return [start + timedelta(days=n) for n in range((end - start).days + 1)]


class Feed(models.Model):
    """A person's calendar address. Only the digest of its secret is kept."""

    person = models.OneToOneField(Person, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"the calendar feed of {self.person}"


class Assignment(models.Model):
    """A lead's order of plans for a team, which a job carries out."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="+")
    template = models.ForeignKey(PlanTemplate, models.PROTECT, null=True, related_name="+")
    by = models.ForeignKey(Person, models.CASCADE, related_name="+")
    created_at = models.DateTimeField()
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    started = models.PositiveIntegerField(default=0)
    left_out = models.JSONField(default=list)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.exam} plans for {self.team}"
