"""Practice exams, bookings and results over HTTP."""

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from assessments.evidence.models import PracticeExam, Sitting
from blueprints.models import Exam
from eightseats.accounts.models import Person
from eightseats.accounts.serializers import PersonBrief
from eightseats.foundation.serializers import Input, Visible, nested
from readiness.serializers.fields import Day, Score

OUTCOMES = [each for each in Sitting.Outcome.choices if each[0] != Sitting.Outcome.BOOKED]


@nested
class PracticeExamSerializer(serializers.ModelSerializer[PracticeExam]):
    exam = Visible(Exam, "slug")
    taken_on = Day()
    questions = serializers.IntegerField(min_value=1, max_value=1000)
    percent = Score(
        min_value=0,
        max_value=100,
        error_messages={
            "max_value": _("Give the percentage of right answers. A scaled score can't be turned into one.")
        },
    )

    class Meta:
        model = PracticeExam
        fields = ["uuid", "exam", "provider", "taken_on", "questions", "percent"]


@nested
class SittingSerializer(serializers.ModelSerializer[Sitting]):
    person = PersonBrief()
    exam = Visible(Exam, "slug")
    chance = serializers.FloatField(source="forecast.chance", allow_null=True, help_text="As it was frozen.")

    class Meta:
        model = Sitting
        fields = ["uuid", "person", "exam", "day", "outcome", "score", "scaled", "booked_at", "chance"]


class BookingInput(Input):
    person = Visible(Person, default=serializers.CurrentUserDefault(), help_text="By default, the caller.")
    exam = Visible(Exam, "slug")
    day = Day()


class ResultInput(BookingInput):
    outcome = serializers.ChoiceField(OUTCOMES)
    score = Score(min_value=0, max_value=100_000, allow_null=True, default=None)
    scaled = serializers.BooleanField(default=False, help_text="A score above 100, or of a scaled exam, always is.")
