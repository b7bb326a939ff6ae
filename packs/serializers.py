"""The input and the JSON of the pack screens."""

from rest_framework import serializers

from blueprints.models import Exam
from eightseats.foundation.serializers import Input, Visible, nested
from eightseats.jobs.serializers import JobSerializer
from packs.models import PackExport, PackUpload


@nested
class PackUploadSerializer(serializers.ModelSerializer[PackUpload]):
    exam: "serializers.SlugRelatedField[Exam]" = serializers.SlugRelatedField("slug", read_only=True, allow_null=True)
    job = JobSerializer(read_only=True, allow_null=True)

    class Meta:
        model = PackUpload
        fields = ["uuid", "name", "exam", "job", "created_at", "confirmed_at", "finished_at"]


@nested
class PackExportSerializer(serializers.ModelSerializer[PackExport]):
    exam: "serializers.SlugRelatedField[Exam]" = serializers.SlugRelatedField("slug", read_only=True)
    job = JobSerializer(read_only=True, allow_null=True)
    ready = serializers.BooleanField(read_only=True)

    class Meta:
        model = PackExport
        fields = ["uuid", "exam", "job", "ready", "faults", "created_at"]


class PackInput(Input):
    name = serializers.CharField()


class PackFileInput(Input):
    file = serializers.FileField(allow_empty_file=True)
    exam = Visible(Exam, "slug", required=False, allow_null=True, help_text="For a folder of notes.")


class PackConfirmInput(Input):
    overwrite = serializers.ListField(
        child=serializers.CharField(), default=list, help_text="The names of the clashes that the pack wins."
    )


class PackExportInput(Input):
    exam = Visible(Exam, "slug")
