"""People, their roles and their teams, and who may see whom."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from typing import ClassVar, Self, TypeVar
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import dates, timezone
from django.utils.translation import gettext_lazy as _

from eightseats.foundation.languages import speaking

M = TypeVar("M", bound=models.Model)

WEEKDAYS = list(dates.WEEKDAYS.items())


class Role(models.TextChoices):
    LEARNER = "learner", _("Learner")
    LEAD = "lead", _("Lead")
    AUTHOR = "author", _("Author")
    ADMIN = "admin", _("Admin")


class PersonQuerySet(models.QuerySet["Person"]):
    def visible_to(self, person: "Person") -> Self:
        if person.is_admin:
            return self
        return self.filter(Q(pk=person.pk) | Q(pk__in=Membership.objects.led_by(person).values("person")))

    def editable_by(self, person: "Person") -> Self:
        return self if person.is_admin else self.none()


class PersonManager(BaseUserManager["Person"]):
    pass


class Person(AbstractBaseUser):
    """`is_lead` is true while they lead a team; `teams.py` keeps it so, to spare each page a query."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    email = models.EmailField(unique=True)
    name = models.CharField(max_length=150)
    former_names = models.JSONField(default=list, editable=False, help_text="So that erasing them finds these too.")
    time_zone = models.CharField(max_length=64, default="UTC")
    locale = models.CharField(max_length=10, blank=True, default="")  # a tag; blank for the site's own style
    is_learner = models.BooleanField(default=True)
    is_lead = models.BooleanField(default=False)
    is_author = models.BooleanField(default=False)
    is_admin = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    simulated = models.BooleanField(default=False)
    wants_mail = models.BooleanField(default=True)
    reminder_day = models.PositiveSmallIntegerField(choices=WEEKDAYS, default=0)
    reminder_hour = models.PositiveSmallIntegerField(default=8, validators=[MaxValueValidator(23)])
    joined_at = models.DateTimeField()
    session_epoch = models.PositiveIntegerField(default=0, editable=False, help_text="Raising it ends every session.")

    objects: ClassVar = PersonManager.from_queryset(PersonQuerySet)()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    class Meta:
        ordering = ["name", "email"]
        indexes = [models.Index(fields=["name", "email"], name="people_by_name")]
        constraints = [models.CheckConstraint(condition=Q(email=Lower("email")), name="email_in_lower_case")]

    def __str__(self) -> str:
        return self.name

    def get_session_auth_hash(self) -> str:
        return f"{super().get_session_auth_hash()}:{self.session_epoch}"

    def get_session_auth_fallback_hash(self) -> Iterator[str]:
        return (f"{each}:{self.session_epoch}" for each in super().get_session_auth_fallback_hash())

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def roles(self) -> list[str]:
        return [role for role in Role.values if getattr(self, f"is_{role}")]

    @property
    def role_names(self) -> str:
        return ", ".join(str(Role(role).label).lower() for role in self.roles)

    @property
    def can_author(self) -> bool:
        return self.has(Role.AUTHOR)

    def has(self, role: Role) -> bool:
        """An admin can do whatever any role can."""
        return self.is_admin or role in self.roles

    def today(self, now: datetime) -> date:
        return now.astimezone(self.zone).date()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """What is written inside is in their language, locale and time zone."""
        with speaking(self.locale), timezone.override(self.zone):
            yield


class PersonalQuerySet(models.QuerySet[M]):
    """Rows that belong to a `person`: they write them, and their leads and the admins can read them too."""

    def visible_to(self, person: Person) -> Self:
        if person.is_admin:
            return self
        if not person.is_lead:
            return self.filter(person=person)
        return self.filter(person__in=Person.objects.visible_to(person))

    def editable_by(self, person: Person) -> Self:
        return self.filter(person=person)


class TeamQuerySet(models.QuerySet["Team"]):
    def visible_to(self, person: Person) -> Self:
        return self if person.is_admin else self.led_by(person)

    def led_by(self, person: Person) -> Self:
        return self.filter(memberships__person=person, memberships__leads=True)

    def editable_by(self, person: Person) -> Self:
        return self if person.is_admin else self.none()


class Team(models.Model):
    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=100)

    objects = TeamQuerySet.as_manager()

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(Lower("name"), name="one_team_a_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("team-readiness", args=[self.slug])

    def learners(self) -> PersonQuerySet:
        people: PersonQuerySet = Person.objects.filter(memberships__team=self, memberships__learns=True, is_active=True)
        return people


class MembershipQuerySet(models.QuerySet["Membership"]):
    def led_by(self, person: Person) -> Self:
        return self.filter(learns=True, team__memberships__person=person, team__memberships__leads=True)


class Membership(models.Model):
    """A lead sees the results of those who learn in the team. One person may do both."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="memberships")
    person = models.ForeignKey(Person, models.CASCADE, related_name="memberships")
    leads = models.BooleanField(default=False)
    learns = models.BooleanField(default=True)

    objects = MembershipQuerySet.as_manager()

    class Meta:
        ordering = ["-leads", "person__name"]
        constraints = [
            models.UniqueConstraint(fields=["team", "person"], name="one_membership"),
            models.CheckConstraint(condition=Q(leads=True) | Q(learns=True), name="a_member_leads_or_learns"),
        ]

    def __str__(self) -> str:
        return f"{self.person} in {self.team}"
