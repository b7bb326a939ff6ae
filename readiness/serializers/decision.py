"""The team's page, the seat question, the lead's grid and memos over HTTP."""

from typing import Any

from rest_framework import serializers

from blueprints.models import Exam
from eightseats.accounts.models import Person, Team
from eightseats.accounts.serializers import PersonBrief, TeamBrief
from eightseats.foundation.serializers import FiniteFloat, Input, Visible, nested
from readiness.dashboard import FILTERS, SORTS
from readiness.grid import Entry
from readiness.models import Memo, Override, Profile
from readiness.serializers.fields import Currency, Day, ExamChoice, price


class SelectionInput(ExamChoice):
    name = serializers.CharField(max_length=150, allow_blank=True, default="", help_text="A part of the name.")
    show = serializers.ChoiceField(list(FILTERS), default="all")
    sort = serializers.RegexField(
        rf"^({'|'.join(SORTS)}|[1-9][0-9]{{0,2}})$", default="chance", help_text="Or the number of a domain."
    )


class NudgeInput(Input):
    exam = Visible(Exam, "slug")
    note = serializers.CharField(max_length=1000, allow_blank=True, default="")


class DiagnosticInput(ExamChoice):
    due_on = Day(allow_null=True, default=None, help_text="By default, in three days.")


class SeatsInput(ExamChoice):
    seats = serializers.IntegerField(min_value=1, max_value=100_000, default=8)
    budget = price(allow_null=True, default=None, help_text="It takes the place of the seats.")
    least_chance = FiniteFloat(min_value=0.1, max_value=0.9, default=0.7)
    sit_by = Day(allow_null=True, default=None)
    price = price(allow_null=True, default=None)
    currency = Currency(allow_blank=True, default="", help_text="Of the prices given here.")
    offers = serializers.ListField(
        child=Visible(Exam, "slug"),
        source="others",
        max_length=100,
        required=False,
        help_text="By default, those that the team's jobs call for, and the same vendor's associate exam.",
    )
    prices = serializers.DictField(
        child=serializers.DecimalField(10, 2, min_value=0, allow_null=True),
        required=False,
        help_text="Of the other exams, by slug. In a query, write `prices.SLUG=125`.",
    )
    headcount = serializers.IntegerField(
        min_value=1, max_value=100_000, allow_null=True, required=False, help_text="By default, the team's next target."
    )

    def validate_prices(self, prices: dict[str, Any]) -> dict[str, Any]:
        return {slug: amount for slug, amount in prices.items() if amount is not None}


class MemoInput(SeatsInput):
    team = Visible(Team, "slug")


@nested
class MemoSerializer(serializers.ModelSerializer[Memo]):
    team = TeamBrief()

    class Meta:
        model = Memo
        fields = ["uuid", "team", "question", "recommendation", "issued_at"]


class GridRow(Input):
    person = PersonBrief(source="*")
    job = serializers.CharField(allow_null=True)
    experience_years = serializers.FloatField(allow_null=True)
    exam = serializers.SlugField(allow_null=True)


class GridEntryInput(Input):
    person = Visible(Person)
    job = serializers.CharField(max_length=100, allow_blank=True, default="")
    experience_years = FiniteFloat(min_value=0, max_value=70, allow_null=True, default=None)
    exam = Visible(Exam, "slug", allow_null=True, default=None, help_text="The one that suits the job.")

    def validate(self, attrs: dict[str, Any]) -> Entry:
        return Entry(**attrs)


class GridInput(Input):
    entries = GridEntryInput(many=True)


@nested
class ProfileSerializer(serializers.ModelSerializer[Profile]):
    team = TeamBrief()
    job = serializers.CharField(source="job.name", allow_null=True)

    class Meta:
        model = Profile
        ref_name = "JobAndExperience"
        fields = ["team", "job", "experience_years"]


class OverrideInput(Input):
    team = Visible(Team, "slug")
    person = Visible(Person)
    exam = Visible(Exam, "slug", help_text="The one drafted.")
    kind = serializers.ChoiceField(Override.Kind.choices)
    reason = serializers.CharField(max_length=150)


@nested
class OverrideSerializer(serializers.ModelSerializer[Override]):
    team = TeamBrief()
    person = PersonBrief()
    exam = Visible(Exam, "slug")
    by = serializers.CharField(source="by.name", allow_null=True)

    class Meta:
        model = Override
        fields = ["uuid", "team", "person", "exam", "kind", "reason", "by", "at"]
