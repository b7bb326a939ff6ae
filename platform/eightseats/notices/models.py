"""Messages, each one row for both the inbox and the outbox, and the webhooks of leads."""

from dataclasses import dataclass
from typing import Self
from uuid import uuid4

from django.db import models
from django.utils.translation import gettext as _

from eightseats.accounts.models import Person, Team
from eightseats.foundation.addresses import address
from eightseats.foundation.core.plain import from_plain

WEEKLY = "weekly:"  # opens the key of each weekly message


@dataclass(frozen=True)
class Section:
    """Plain text, which the inbox, the text mail and the HTML mail each lay out."""

    heading: str
    lines: tuple[str, ...]


class MessageQuerySet(models.QuerySet["Message"]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(person=person)

    editable_by = visible_to


class Message(models.Model):
    """A person gets each `key` once, however many workers try to write it."""

    class Mail(models.TextChoices):
        NONE = "none"
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="messages")
    key = models.CharField(max_length=100)
    subject = models.CharField(max_length=250)
    body = models.JSONField()
    action = models.CharField(max_length=100)
    path = models.CharField(max_length=300)
    created_at = models.DateTimeField()
    read_at = models.DateTimeField(null=True)

    mail = models.CharField(max_length=10, choices=Mail, default=Mail.NONE)
    tries = models.PositiveSmallIntegerField(default=0)
    next_try_at = models.DateTimeField(null=True, db_index=True, help_text="Also the lease of whoever is sending it.")
    error = models.TextField(blank=True)

    objects = MessageQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at", "-id"]
        constraints = [models.UniqueConstraint(fields=["key", "person"], name="one_message_a_key")]
        indexes = [models.Index(fields=["created_at"], condition=~models.Q(error=""), name="troubled_mail")]

    def __str__(self) -> str:
        return self.subject

    def get_absolute_url(self) -> str:
        return address("message-detail", self.uuid)

    @property
    def sections(self) -> list[Section]:
        return from_plain(list[Section], self.body)

    @property
    def is_weekly(self) -> bool:
        return self.key.startswith(WEEKLY)


class WebhookQuerySet(models.QuerySet["Webhook"]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(lead=person, team__in=Team.objects.led_by(person))

    editable_by = visible_to


class Webhook(models.Model):
    """Where a lead has a team's digest posted. It holds only the newest digest, so there is never a backlog."""

    class Service(models.TextChoices):
        SLACK = "slack"
        TEAMS = "teams"

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    lead = models.ForeignKey(Person, models.CASCADE, related_name="+")
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    service = models.CharField(max_length=10, choices=Service)
    host = models.CharField(max_length=2000)
    sealed_url = models.TextField(help_text="A secret, which is never shown again.")

    key = models.CharField(max_length=100, blank=True)
    digest = models.JSONField(null=True)
    queued_at = models.DateTimeField(null=True)
    tries = models.PositiveSmallIntegerField(default=0)
    next_try_at = models.DateTimeField(null=True, help_text="Also the lease of whoever is posting it.")
    posted_at = models.DateTimeField(null=True)
    error = models.TextField(blank=True)

    objects = WebhookQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["lead", "team"], name="one_webhook_a_team")]

    def __str__(self) -> str:
        return _("{service} at {host}").format(service=self.get_service_display(), host=self.host)
