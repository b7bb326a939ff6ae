"""What the versions of lessons, case studies, drills and labs share."""

from django.db import models

from blueprints.models import Revision
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal


class Overtaken(Refusal):
    """Someone else saved a version after the one that an edit started from."""


class ContentVersion(models.Model):
    """Never changed. Its Markdown is rendered once, here."""

    number = models.PositiveIntegerField()
    source = models.JSONField()
    html = models.JSONField()
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+", help_text="What it was written for.")
    created_at = models.DateTimeField()
    created_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"version {self.number}"
