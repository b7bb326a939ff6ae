"""Pools of exam vouchers, their seats, and who has asked for one."""

from typing import Self
from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from assessments.evidence.models import Sitting
from blueprints.models import Exam
from eightseats.accounts.models import Person, Team
from readiness.models.access import LedQuerySet, SharedQuerySet


class Pool(models.Model):
    """One purchase, which its team's leads and the admins manage. It has a row for each seat, so it can't overdraw."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    team = models.ForeignKey(Team, models.PROTECT, related_name="pools")
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="+")
    name = models.CharField(max_length=100, blank=True, help_text="Such as the number of the purchase order.")
    price = models.DecimalField(max_digits=10, decimal_places=2, help_text="Of one seat.")
    currency = models.CharField(max_length=3)
    expires_on = models.DateField(help_text="The last day on which a voucher can be used.")

    objects = LedQuerySet["Pool"].as_manager()

    class Meta:
        ordering = ["expires_on", "id"]
        constraints = [models.CheckConstraint(condition=Q(price__gte=0), name="no_price_below_zero")]

    def __str__(self) -> str:
        return _("{exam} vouchers").format(exam=self.exam) + (f", {self.name}" if self.name else "")

    def get_absolute_url(self) -> str:
        return reverse("pool-detail", args=[self.uuid])


class SeatQuerySet(models.QuerySet["Seat"]):
    def visible_to(self, person: Person) -> Self:
        """Whoever can see a seat can see its code."""
        return self.filter(Q(holder=person) | Q(pool__in=Pool.objects.visible_to(person)))

    def editable_by(self, person: Person) -> Self:
        return self.visible_to(person)

    def open(self) -> Self:
        return self.filter(state__in=Seat.OPEN)

    def held(self) -> Self:
        return self.filter(state__in=Seat.HELD)


class Seat(models.Model):
    """One voucher. A returned seat can be awarded again, but someone has seen its code."""

    class State(models.TextChoices):
        FREE = "free", _("Free")
        AWARDED = "awarded", _("Awarded")
        BOOKED = "booked", _("Booked")
        PASSED = "passed", _("Passed")
        FAILED = "failed", _("Failed")
        NO_SHOW = "no_show", _("No-show")
        EXPIRED = "expired", _("Expired")
        RETURNED = "returned", _("Returned")

    OPEN = (State.FREE, State.RETURNED)
    HELD = (State.AWARDED, State.BOOKED)
    SPENT = (State.PASSED, State.FAILED, State.NO_SHOW)

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    pool = models.ForeignKey(Pool, models.CASCADE, related_name="seats")
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="+", help_text="The pool's, for the constraints.")
    number = models.PositiveSmallIntegerField()
    code = models.CharField(max_length=100, blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.FREE)
    holder = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="seats")
    awarded_at = models.DateTimeField(null=True)
    sitting = models.OneToOneField(Sitting, models.SET_NULL, null=True, related_name="seat")

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["pool__expires_on", "pool_id", "number"]
        constraints = [
            models.UniqueConstraint(fields=["pool", "number"], name="one_seat_a_number"),
            models.UniqueConstraint(fields=["exam", "code"], condition=~Q(code=""), name="one_seat_a_code"),
            models.UniqueConstraint(
                fields=["holder", "exam"], condition=Q(state__in=["awarded", "booked"]), name="one_seat_in_hand"
            ),
            models.CheckConstraint(
                condition=~Q(state__in=["free", "returned"]) | Q(holder=None), name="an_open_seat_has_no_holder"
            ),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} of the {self.pool}"

    @property
    def booked_too_late(self) -> bool:
        return self.state == self.State.BOOKED and self.sitting is not None and self.sitting.day > self.pool.expires_on


class SeatRequest(models.Model):
    """It lasts until a seat is awarded, or someone withdraws or declines it."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="seat_requests")
    exam = models.ForeignKey(Exam, models.CASCADE, related_name="+")
    note = models.CharField(max_length=300, blank=True)
    asked_at = models.DateTimeField()

    objects = SharedQuerySet["SeatRequest"].as_manager()

    class Meta:
        ordering = ["asked_at", "id"]
        constraints = [models.UniqueConstraint(fields=["person", "exam"], name="one_seat_request")]

    def __str__(self) -> str:
        return f"{self.person}'s request for a seat of {self.exam}"
