"""What belongs to the installation as a whole."""

from typing import Self

from django.conf import settings
from django.db import models
from django.utils.translation import gettext as _

from eightseats.accounts.core.hosts import domain_of, is_loopback
from eightseats.accounts.models.people import Person
from eightseats.foundation.core.refusal import Refusal


class Site(models.Model):
    """One row, since one installation serves one organisation."""

    address = models.CharField(max_length=200, blank=True)
    mail_tested_at = models.DateTimeField(null=True)
    allowed_domains = models.JSONField(default=list, blank=True, help_text="Of new accounts. Empty allows any.")
    open_to_domains = models.BooleanField(
        default=False, help_text="Whether single sign-on from an allowed domain makes a learner with no invitation."
    )
    demo = models.BooleanField(default=False)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_site")]

    def __str__(self) -> str:
        return self.link("")

    @classmethod
    def load(cls) -> "Site":
        return cls.objects.filter(pk=1).first() or cls(pk=1)

    def link(self, path: str) -> str:
        return (self.address or settings.LOCAL_ADDRESS) + path

    @property
    def is_loopback(self) -> bool:
        """Whether its links work on this machine only."""
        return is_loopback(self.link(""))

    def allows(self, email: str) -> bool:
        return not self.allowed_domains or domain_of(email) in self.allowed_domains

    def check_allows(self, email: str) -> None:
        if not self.allows(email):
            raise Refusal(_("the domain of {email} is not allowed here; an admin can allow it").format(email=email))


class AuditQuerySet(models.QuerySet["AuditEntry"]):
    def visible_to(self, person: Person) -> Self:
        return self if person.is_admin else self.none()

    def editable_by(self, person: Person) -> Self:
        return self.none()


class AuditEntry(models.Model):
    """Who changed what. Rows are only ever added, and changed only to erase a person."""

    at = models.DateTimeField(db_index=True)
    by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    about = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    action = models.CharField(max_length=200)
    subject = models.CharField(max_length=300)

    objects = AuditQuerySet.as_manager()

    class Meta:
        ordering = ["-at", "-id"]

    def __str__(self) -> str:
        return f"{self.action}: {self.subject}"
