"""Plans, tasks, hand-ins and templates over HTTP."""

from typing import Any

from django.core.validators import RegexValidator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from blueprints.models import Exam
from blueprints.serializers.exams import ExamBrief
from eightseats.accounts.serializers import PersonBrief
from eightseats.foundation.serializers import FiniteFloat, Input, Lines, Visible, nested
from studyplans.core.request import WORKDAYS
from studyplans.core.template import TemplateTask, TemplateTaskKind
from studyplans.doing import USUAL_MINUTES
from studyplans.models import HandIn, Leave, Plan, PlanTemplate, Task, Week
from studyplans.plans import DEFAULT_HOURS, Terms

LONGEST_TASK = 24 * 60


@nested
class TemplateSerializer(serializers.ModelSerializer[PlanTemplate]):
    exam = ExamBrief()

    class Meta:
        model = PlanTemplate
        fields = ["uuid", "exam", "title", "version", "published_at", "retired_at"]


@nested
class PlanSerializer(serializers.ModelSerializer[Plan]):
    person = PersonBrief()
    exam = ExamBrief()
    template = serializers.UUIDField(source="template.uuid", allow_null=True)
    study_days = serializers.ListField(child=serializers.IntegerField())
    notes = serializers.ListField(child=serializers.CharField())

    class Meta:
        model = Plan
        fields = [
            *("uuid", "person", "exam", "template", "starts_on", "exam_date"),
            *("hours", "study_days", "card_minutes", "notes", "ended_at"),
        ]


@nested
class WeekSerializer(serializers.ModelSerializer[Week]):
    class Meta:
        model = Week
        fields = ["number", "starts_on", "ends_on", "title", "why", "share", "deliverable", "brief"]


@nested
class TaskSerializer(serializers.ModelSerializer[Task]):
    done = serializers.BooleanField()
    handed_in = serializers.ChoiceField(HandIn.State.choices, allow_null=True)
    links = serializers.ListField(child=serializers.ListField(child=serializers.CharField()))

    class Meta:
        model = Task
        fields = [
            *("uuid", "kind", "date", "minutes", "text", "note", "links", "objective"),
            *("deliverable", "done", "pinned", "skipped", "handed_in"),
        ]


@nested
class HandInSerializer(serializers.ModelSerializer[HandIn]):
    person = PersonBrief()
    task = serializers.UUIDField(source="task.uuid")

    class Meta:
        model = HandIn
        fields = [
            *("uuid", "person", "task", "title", "text", "link", "file_name", "created_at"),
            *("state", "comment", "reviewed_at"),
        ]


@nested
class LeaveSerializer(serializers.ModelSerializer[Leave]):
    class Meta:
        model = Leave
        fields = ["uuid", "starts_on", "ends_on"]


class LeaveInput(Input):
    starts_on = serializers.DateField()
    ends_on = serializers.DateField(allow_null=True, default=None, help_text="By default, the same day.")


class TermsInput(Input):
    exam_date = serializers.DateField()
    hours = FiniteFloat(default=DEFAULT_HOURS, help_text="A week.")
    study_days = serializers.ListField(
        child=serializers.ChoiceField(list(range(7)), allow_blank=True),
        default=sorted(WORKDAYS),
        help_text="Monday is 0.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        days = frozenset(day for day in attrs.pop("study_days") if day != "")
        attrs["terms"] = Terms(attrs.pop("exam_date"), attrs.pop("hours"), days)
        return attrs


class NewPlanInput(TermsInput):
    exam = Visible(Exam, "slug")
    template = Visible(PlanTemplate, allow_null=True, default=None, help_text="By default, the plan is generated.")
    exam_date = serializers.DateField(
        allow_null=True, default=None, help_text="By default, in eight weeks or when the template ends."
    )
    starts_on = serializers.DateField(allow_null=True, default=None, help_text="By default, today.")


class NewTaskInput(Input):
    exam = Visible(Exam, "slug")
    text = serializers.CharField(max_length=2000)
    minutes = serializers.IntegerField(min_value=1, max_value=LONGEST_TASK, default=USUAL_MINUTES)
    date = serializers.DateField(source="day", allow_null=True, default=None, help_text="By default, one with room.")
    objective = serializers.UUIDField(allow_null=True, default=None)


class TickInput(Input):
    done = serializers.BooleanField()


class MoveInput(Input):
    date = serializers.DateField(source="day")


class SkipInput(Input):
    skipped = serializers.BooleanField(default=True)


# The OpenAPI document shows this pattern, and its dialect has no flag for letter case.
_ADDRESS = r"\A[Hh][Tt][Tt][Pp][Ss]?://[^\s/]+\S*\Z"


class HandInInput(Input):
    text = serializers.CharField(max_length=50_000, allow_blank=True, default="", help_text="Markdown.")
    link = serializers.CharField(
        max_length=1000,
        allow_blank=True,
        default="",
        validators=[RegexValidator(_ADDRESS, gettext_lazy("Give an address that starts with https://."))],
    )
    file = serializers.FileField(allow_null=True, default=None)


class ReviewInput(Input):
    accept = serializers.BooleanField()
    comment = serializers.CharField(max_length=5000, allow_blank=True, default="", help_text="Needed to return it.")


class TemplateFileInput(Input):
    exam = Visible(Exam, "slug")
    file = serializers.FileField(allow_null=True, default=None)
    text = serializers.CharField(allow_blank=True, default="", trim_whitespace=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if bool(attrs["file"]) == bool(attrs["text"].strip()):
            raise serializers.ValidationError(_("Give the plan in one way: a file, or pasted text."))
        return attrs


class TemplateVersionInput(Input):
    version = serializers.IntegerField(min_value=0, max_value=10**9, help_text="The template's, when it was fetched.")


class TemplateInput(TemplateVersionInput):
    title = serializers.CharField(max_length=200)
    milestones = Lines(default=list)
    self_checks = Lines(default=list)


class TemplateTaskInput(Input):
    """One without a text is dropped, which is how a form removes it."""

    text = serializers.CharField(max_length=2000, allow_blank=True, default="")
    kind = serializers.ChoiceField([kind.value for kind in TemplateTaskKind], default=TemplateTaskKind.STUDY.value)
    block = serializers.CharField(max_length=2000, allow_blank=True, default="")
    day_from = serializers.IntegerField(min_value=1, max_value=7, allow_null=True, default=None)
    day_to = serializers.IntegerField(min_value=1, max_value=7, allow_null=True, default=None)
    minutes = serializers.IntegerField(min_value=1, max_value=7 * LONGEST_TASK, allow_null=True, default=None)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        first, last = attrs["day_from"] or attrs["day_to"], attrs["day_to"] or attrs["day_from"]
        if first and last < first:
            raise serializers.ValidationError({"day_to": _("The last day is before the first.")})
        return attrs | {"kind": TemplateTaskKind(attrs["kind"]), "day_from": first, "day_to": last}


class TemplateWeekInput(TemplateVersionInput):
    title = serializers.CharField(max_length=2000, allow_blank=True, default="")
    phase = serializers.CharField(max_length=2000, allow_blank=True, default="")
    focus = serializers.CharField(max_length=2000, allow_blank=True, default="")
    tasks = TemplateTaskInput(many=True, default=list)
    objectives = serializers.ListField(child=serializers.UUIDField(), default=list)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return attrs | {"tasks": tuple(TemplateTask(**task) for task in attrs["tasks"] if task["text"])}
