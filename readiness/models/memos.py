"""Issued memos."""

from functools import cached_property
from typing import Self
from uuid import uuid4

from django.db import models
from django.utils.translation import gettext as _

from blueprints.models import Revision
from eightseats.accounts.models import Person, Team
from eightseats.foundation.addresses import address
from eightseats.foundation.core.plain import from_plain
from readiness.core.memo import MemoText
from readiness.models.access import LedQuerySet


class MemoQuerySet(LedQuerySet["Memo"]):
    def editable_by(self, person: Person) -> Self:
        return self.none()

    def listed(self) -> Self:
        """With only what a list shows."""
        own = ("uuid", "question", "recommendation", "issued_at")
        return self.select_related("team", "revision").only(*own, "team__slug", "team__name", "revision__exam_code")


class Memo(models.Model):
    """A snapshot, which never changes once it is issued."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    team = models.ForeignKey(Team, models.PROTECT, related_name="memos")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    snapshot = models.JSONField()
    question = models.TextField(default="", help_text="It and the next two repeat the snapshot, which can be large.")
    recommendation = models.TextField(default="")
    recheck_on = models.DateField(null=True, help_text="Empty where no seat is held.")
    query = models.TextField(default="", help_text="What asks the Seats page the same question.")
    issued_at = models.DateTimeField()
    issued_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")

    objects = MemoQuerySet.as_manager()

    class Meta:
        ordering = ["-issued_at", "-id"]

    def __str__(self) -> str:
        return _("{exam} seats for {team}").format(exam=self.revision.exam_code, team=self.team)

    def get_absolute_url(self) -> str:
        return address("memo-detail", self.uuid)

    @property
    def asking_again(self) -> str:
        """The address of today's answer to the same order."""
        return f"{address('team-seats', self.team.slug)}?{self.query}"

    @cached_property
    def text(self) -> MemoText:
        return from_plain(MemoText, self.snapshot)
