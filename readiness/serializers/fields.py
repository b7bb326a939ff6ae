"""Fields that several of this app's forms share."""

from datetime import date
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from blueprints.models import Exam
from eightseats.foundation.serializers import FiniteFloat, Input, Visible

YEARS = range(1990, 2100)


class Day(serializers.DateField):
    """A date field lets a year of two or five digits through, which is always a slip."""

    def to_internal_value(self, value: Any) -> date:
        day = super().to_internal_value(value)
        if day.year not in YEARS:
            raise serializers.ValidationError(_("Check the year."))
        return day


class Currency(serializers.RegexField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            r"^[A-Za-z]{3}$", error_messages={"invalid": gettext_lazy("Use three letters, such as USD.")}, **options
        )

    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(data).upper()


class Score(FiniteFloat):
    """A fraction read as a percentage would wreck a forecast without a word."""

    def to_internal_value(self, data: Any) -> float:
        score = super().to_internal_value(data)
        if 0 < score <= 1:
            raise serializers.ValidationError(_("Give a percentage, such as 80, and not a fraction."))
        return score


def price(**options: Any) -> serializers.DecimalField:
    return serializers.DecimalField(10, 2, min_value=0, **options)


class ExamChoice(Input):
    exam = Visible(Exam, "slug", required=False, help_text="By default, the one that most have chosen.")
