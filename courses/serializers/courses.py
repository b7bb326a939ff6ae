"""Courses, their outlines and their coverage over HTTP."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from blueprints.models import Exam
from courses.models import Course, Lesson
from eightseats.foundation.serializers import Input, Visible, nested


@nested
class CourseSerializer(serializers.ModelSerializer[Course]):
    exam = Visible(Exam, "slug")

    class Meta:
        model = Course
        fields = ["slug", "exam", "title", "summary", "retired_at"]
        read_only_fields = ["slug", "retired_at"]


class CourseChange(Input):
    title = serializers.CharField(max_length=200)
    summary = serializers.CharField(max_length=2000, allow_blank=True)
    other_exams = serializers.ListField(child=Visible(Exam, "slug"), help_text="Its own may be among them.")


class ModuleInput(Input):
    title = serializers.CharField(max_length=200)
    lessons = serializers.ListField(child=serializers.UUIDField(), default=list)


class OutlineInput(Input):
    modules = ModuleInput(many=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """The instance is the course."""
        own = Lesson.objects.filter(module__course=self.instance).in_bulk(field_name="uuid")
        listed = [lesson for module in attrs["modules"] for lesson in module["lessons"]]
        if len(own.keys() & listed) < len(listed):
            raise serializers.ValidationError(_("List only lessons of this course, and each of them once."))
        if len({module["title"] for module in attrs["modules"]}) < len(attrs["modules"]):
            raise serializers.ValidationError(_("Two modules have the same title."))
        return {"modules": [(row["title"], [own[each] for each in row["lessons"]]) for row in attrs["modules"]]}


class CoverageQuery(Input):
    course = serializers.SlugField(required=False)
    person = serializers.UUIDField(required=False)
    team = serializers.SlugField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) > 1:
            raise serializers.ValidationError(_("Give only one of course, person and team."))
        return attrs
