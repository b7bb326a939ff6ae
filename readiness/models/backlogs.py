"""How far behind each plan was when it was last counted."""

from django.db import models

from studyplans.models import Plan


class Backlog(models.Model):
    """`overdue` holds while the day, the plan's version and the count of its learner's activity are still these."""

    plan = models.OneToOneField(Plan, models.CASCADE, related_name="backlog")
    overdue = models.PositiveIntegerField()
    day = models.DateField()
    version = models.PositiveIntegerField()
    activity = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.overdue} overdue in plan {self.plan_id}"
