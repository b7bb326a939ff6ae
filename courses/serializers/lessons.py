"""Lessons, and what learners do in them, over HTTP."""

from rest_framework import serializers

from courses.models import Explanation, Lesson, LessonDraft, LessonVersion
from eightseats.accounts.serializers import PersonBrief
from eightseats.foundation.serializers import Input, nested


@nested
class LessonSerializer(serializers.ModelSerializer[Lesson]):
    class Meta:
        model = Lesson
        fields = ["uuid", "title", "summary", "minutes"]


@nested
class LessonVersionSerializer(serializers.ModelSerializer[LessonVersion]):
    author = serializers.CharField(source="created_by", allow_null=True)

    class Meta:
        model = LessonVersion
        fields = ["number", "note", "from_pack", "created_at", "author"]


@nested
class LessonDraftSerializer(serializers.ModelSerializer[LessonDraft]):
    title = serializers.CharField(source="content.title")
    lesson = LessonSerializer(allow_null=True)

    class Meta:
        model = LessonDraft
        fields = ["uuid", "title", "lesson", "based_on", "saved_at"]


class ExplanationSerializer(serializers.ModelSerializer[Explanation]):
    person = PersonBrief()
    lesson = LessonSerializer()
    made = serializers.ListField(child=serializers.CharField())

    class Meta:
        model = Explanation
        fields = ["person", "lesson", "text", "made", "shared", "saved_at"]


class FinishedInput(Input):
    finished = serializers.BooleanField()


class PlaceInput(Input):
    anchor = serializers.CharField(max_length=40, allow_blank=True, default="", help_text="A segment's.")


class NoteInput(Input):
    text = serializers.CharField(max_length=50_000, allow_blank=True)


class PretestInput(Input):
    number = serializers.IntegerField()
    answer = serializers.ListField(
        child=serializers.CharField(max_length=1000, allow_blank=True),
        max_length=100,
        default=list,
        help_text="The places of the options picked, from 0, or what was typed, or an option's place for each slot.",
    )


class CheckInput(Input):
    after = serializers.IntegerField(default=0, help_text="The number of a question to go past.")


class CheckAnswerInput(PretestInput):
    attempt = serializers.UUIDField()
    number = serializers.IntegerField(min_value=1, max_value=10_000)


class ExplanationInput(Input):
    text = serializers.CharField(max_length=10_000)
    made = serializers.ListField(child=serializers.IntegerField(), default=list, help_text="Points' numbers, from 1.")
    shared = serializers.BooleanField(default=False)


class ExplanationQuery(Input):
    lesson = serializers.UUIDField(required=False)
