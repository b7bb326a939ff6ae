"""Exams and their revisions over HTTP."""

from urllib.parse import urlsplit

from django.utils.translation import gettext as _
from rest_framework import serializers

from blueprints.core.guide import Facts, Reading
from blueprints.models import Enrolment, Exam, GuideCheck, Revision
from eightseats.foundation.serializers import Input, ShownSerializer, nested
from eightseats.jobs.serializers import JobSerializer


def web_address(url: str) -> None:
    try:
        usable = urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname
    except ValueError:
        usable = False
    if not usable:
        raise serializers.ValidationError(_("Give an address that starts with https:// or http://."))


@nested
class ExamBrief(serializers.ModelSerializer[Exam]):
    class Meta:
        model = Exam
        fields = ["slug", "code", "title"]


class ExamSerializer(serializers.ModelSerializer[Exam]):
    class Meta:
        model = Exam
        exclude = ["id"]
        read_only_fields = ["slug"]
        extra_kwargs = {"guide_url": {"validators": [web_address]}}


@nested
class RevisionSerializer(serializers.ModelSerializer[Revision]):
    exam = ExamBrief()
    facts = ShownSerializer(dataclass=Facts)
    responsibilities = serializers.ListField(child=serializers.CharField())
    readings = ShownSerializer(dataclass=Reading, many=True)

    class Meta:
        model = Revision
        fields = [
            "uuid",
            "exam",
            "number",
            "facts",
            "responsibilities",
            "readings",
            "effective_on",
            "published_at",
            "checked_at",
            "withdrawn_at",
        ]


@nested
class EnrolmentSerializer(serializers.ModelSerializer[Enrolment]):
    exam = ExamBrief()

    class Meta:
        model = Enrolment
        fields = ["exam", "exam_date"]


@nested
class GuideCheckSerializer(serializers.ModelSerializer[GuideCheck]):
    job = JobSerializer()
    draft = serializers.UUIDField(source="draft.uuid", allow_null=True)

    class Meta:
        model = GuideCheck
        fields = ["uuid", "url", "asked_at", "job", "draft"]


class SupersededInput(Input):
    position = serializers.IntegerField(help_text="The reading's place in the list, from 0.")
    superseded_by = serializers.CharField(max_length=500, allow_blank=True)
