"""Pools, seats, certificates and targets over HTTP."""

from rest_framework import serializers

from blueprints.models import Exam
from eightseats.accounts.models import Person, Team
from eightseats.accounts.serializers import PersonBrief
from eightseats.foundation.serializers import Input, Lines, Visible, nested
from readiness.models import Certificate, Pool, Seat, SeatRequest, Target
from readiness.serializers.fields import Currency, Day, ExamChoice, price

MOST_SEATS = 1000


class PoolTerms(Input):
    name = serializers.CharField(max_length=100, allow_blank=True, default="")
    price = price(help_text="Of one seat.")
    currency = Currency()
    expires_on = Day()


class DraftPool(ExamChoice):
    """What a memo advised, with which the page's form starts."""

    count = serializers.IntegerField(min_value=1, required=False)
    price = price(required=False)
    currency = Currency(required=False)


class PoolInput(PoolTerms):
    team = Visible(Team, "slug")
    exam = Visible(Exam, "slug")
    count = serializers.IntegerField(min_value=1, max_value=MOST_SEATS)
    codes = Lines(child=serializers.CharField(max_length=100), max_length=MOST_SEATS, default=list)


@nested
class PoolSerializer(serializers.ModelSerializer[Pool]):
    team = Visible(Team, "slug")
    exam = Visible(Exam, "slug")

    class Meta:
        model = Pool
        fields = ["uuid", "team", "exam", "name", "price", "currency", "expires_on"]


@nested
class SeatSerializer(serializers.ModelSerializer[Seat]):
    exam = Visible(Exam, "slug")
    holder = PersonBrief(allow_null=True)
    expires_on = serializers.DateField(source="pool.expires_on")
    booked_too_late = serializers.BooleanField(help_text="The exam date falls after the voucher expires.")

    class Meta:
        model = Seat
        fields = ["uuid", "exam", "number", "code", "state", "holder", "expires_on", "booked_too_late"]


class AwardInput(Input):
    team = Visible(Team, "slug")
    exam = Visible(Exam, "slug")
    person = Visible(Person)


class VoucherCodeInput(Input):
    code = serializers.CharField(max_length=100, allow_blank=True)


@nested
class SeatRequestSerializer(serializers.ModelSerializer[SeatRequest]):
    person = PersonBrief(read_only=True)
    exam = Visible(Exam, "slug")

    class Meta:
        model = SeatRequest
        fields = ["uuid", "person", "exam", "note", "asked_at"]
        read_only_fields = ["asked_at"]


class CertificateInput(Input):
    person = Visible(Person, default=serializers.CurrentUserDefault(), help_text="By default, the caller.")
    exam = Visible(Exam, "slug")
    earned_on = Day()
    expires_on = Day(allow_null=True, default=None, help_text="By default, from the guide's validity.")


@nested
class CertificateSerializer(serializers.ModelSerializer[Certificate]):
    person = PersonBrief()
    exam = Visible(Exam, "slug")

    class Meta:
        model = Certificate
        fields = ["uuid", "person", "exam", "earned_on", "expires_on"]


@nested
class TargetSerializer(serializers.ModelSerializer[Target]):
    team = Visible(Team, "slug")
    exam = Visible(Exam, "slug")
    headcount = serializers.IntegerField(min_value=1, max_value=100_000)
    day = Day()

    class Meta:
        model = Target
        fields = ["uuid", "team", "exam", "headcount", "day"]
        validators = ()  # setting the same day again changes its headcount


class RequiredInput(Input):
    certificates = serializers.ListField(child=Visible(Exam, "slug"), source="required", max_length=100, default=list)
