"""A roster between its preview and the end of its invitations."""

from typing import Self
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from eightseats.accounts.models.people import Person, Role
from eightseats.jobs.models import Job


class RosterImportQuerySet(models.QuerySet["RosterImport"]):
    def visible_to(self, person: Person) -> Self:
        return self if person.is_admin else self.none()

    editable_by = visible_to


class RosterImport(models.Model):
    """It has a job once it is confirmed."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    warnings = models.JSONField(default=list)
    new_teams = models.JSONField(default=list)
    created_at = models.DateTimeField()
    confirmed_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")

    objects = RosterImportQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at", "-id"]

    def __str__(self) -> str:
        return f"the roster of {self.created_at.date()}"

    def get_absolute_url(self) -> str:
        return reverse("rosterimport-detail", args=[self.uuid])


class RosterLine(models.Model):
    """What one row will do or, once `done`, has done. `unmailed` holds until its invitation has gone by mail."""

    class Outcome(models.TextChoices):
        INVITE = "invite", _("invite")
        JOIN = "join", _("add to the team")
        SKIP = "skip", _("skip")

    roster = models.ForeignKey(RosterImport, models.CASCADE, related_name="lines")
    where = models.TextField()
    email = models.TextField(blank=True)
    name = models.TextField(blank=True)
    team = models.TextField(blank=True)
    role = models.CharField(max_length=10, choices=Role)
    outcome = models.CharField(max_length=10, choices=Outcome)
    remark = models.TextField(blank=True)
    done = models.BooleanField(default=False)
    unmailed = models.BooleanField(default=False)

    link = ""  # never stored

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.where}: {self.email}"
