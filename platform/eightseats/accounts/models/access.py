"""The two secrets that let someone in. Only their hashes are stored."""

from datetime import datetime
from typing import Self
from uuid import uuid4

from django.db import models

from eightseats.accounts.models.people import Person, Role, Team


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(accepted_at=None).exclude(email="") if person.is_admin else self.none()

    editable_by = visible_to

    def usable(self, now: datetime) -> Self:
        return self.filter(accepted_at=None, expires_at__gt=now)


class Invitation(models.Model):
    """Works once. The one without an address makes the first admin."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    digest = models.CharField(max_length=64, unique=True)
    email = models.EmailField(blank=True)
    name = models.CharField(max_length=150, blank=True)
    roles = models.JSONField(default=list)
    team = models.ForeignKey(Team, models.SET_NULL, null=True, blank=True, related_name="invitations")
    invited_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    expires_at = models.DateTimeField()
    accepted_at = models.DateTimeField(null=True)

    objects = InvitationQuerySet.as_manager()

    class Meta:
        ordering = ["email"]
        constraints = [
            models.UniqueConstraint(fields=["email"], condition=models.Q(accepted_at=None), name="one_open_invitation")
        ]

    def __str__(self) -> str:
        return self.email or "the first admin"

    @property
    def role_names(self) -> str:
        return ", ".join(str(Role(role).label).lower() for role in self.roles)


class TokenQuerySet(models.QuerySet["Token"]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(person=person)

    editable_by = visible_to


class Token(models.Model):
    """A personal key to the API, with its owner's rights or fewer."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    digest = models.CharField(max_length=64, unique=True)
    person = models.ForeignKey(Person, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=100)
    read_only = models.BooleanField(default=False)
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField()

    objects = TokenQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name
