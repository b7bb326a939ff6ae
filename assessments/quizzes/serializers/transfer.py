"""Imports, exports and images over HTTP."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from assessments.quizzes.core.matching import Outcome
from assessments.quizzes.models import BankExport, BankImport, ImportLine
from blueprints.models import Exam
from blueprints.serializers.exams import ExamBrief
from eightseats.foundation.serializers import Input, Visible, nested
from eightseats.jobs.serializers import JobSerializer


@nested
class BankImportSerializer(serializers.ModelSerializer[BankImport]):
    exam = ExamBrief()
    job = JobSerializer()

    class Meta:
        model = BankImport
        fields = ["uuid", "exam", "name", "state", "job", "format", "warnings", "images", "created_at"]


@nested
class ImportLineSerializer(serializers.ModelSerializer[ImportLine]):
    class Meta:
        model = ImportLine
        fields = ["where", "outcome", "reason", "stem", "category", "codes", "suggested", "existing"]


class BankInput(Input):
    exam = Visible(Exam, "slug")
    file = serializers.FileField(required=False, allow_empty_file=True)
    text = serializers.CharField(allow_blank=True, default="", help_text="Instead of a file.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("file" in attrs) == bool(attrs["text"]):
            raise serializers.ValidationError(_("Either choose a file or paste the questions."))
        return attrs


class CategoryInput(Input):
    name = serializers.CharField(max_length=300)
    objective = serializers.CharField(max_length=100, allow_blank=True, default="", help_text="Its code.")


class ChoicesInput(Input):
    suggestions = serializers.BooleanField(default=False, help_text="Accept the suggested objectives.")
    similar = serializers.BooleanField(default=False, help_text="Add those that look like duplicates too.")
    reserved = serializers.BooleanField(default=False, help_text="Keep the new questions for mock exams.")
    categories = CategoryInput(many=True, default=list)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return attrs | {
            "categories": {row["name"]: row["objective"] for row in attrs["categories"] if row["objective"]}
        }


class LinesQuery(Input):
    outcome = serializers.ChoiceField([outcome.value for outcome in Outcome], required=False)


@nested
class BankExportSerializer(serializers.ModelSerializer[BankExport]):
    exam = ExamBrief()
    job = JobSerializer()
    type = serializers.CharField()

    class Meta:
        model = BankExport
        fields = ["uuid", "exam", "type", "job", "name", "questions", "images", "left_out", "created_at"]


class BankExportInput(Input):
    exam = Visible(Exam, "slug")
    type = serializers.ChoiceField(BankExport.Type.values)


class ImageInput(Input):
    file = serializers.FileField(help_text="PNG, JPEG, GIF or WebP.")
