"""Questions, their reports and their regrades over HTTP."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from assessments.quizzes.core import question as core
from assessments.quizzes.core.banks.bank import MAX_OPTIONS
from assessments.quizzes.models import Question, Regrade, Report
from blueprints.core.blueprint import WeightedObjective
from blueprints.models import Exam
from blueprints.serializers.exams import ExamBrief
from eightseats.foundation.serializers import FiniteFloat, Input, Lines, ShownSerializer, Visible, nested
from eightseats.jobs.serializers import JobSerializer


class Markdown(serializers.CharField):
    """Keeps the first line's indent, which makes it code."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=20_000, allow_blank=True, trim_whitespace=False, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data).replace("\r\n", "\n").rstrip().lstrip("\n")
        return text if text.startswith(("    ", "\t")) else text.lstrip()


def _text() -> Markdown:
    return Markdown(default="")


@nested
class QuestionSerializer(serializers.ModelSerializer[Question]):
    exam = ExamBrief()
    content = ShownSerializer(dataclass=core.Question)
    objectives = ShownSerializer(dataclass=WeightedObjective, many=True)

    class Meta:
        model = Question
        fields = ["uuid", "exam", "category", "reserved", "content", "objectives", "doubt", "voided_at"]


class ChoiceInput(Input):
    text = _text()
    correct = serializers.BooleanField(default=False)
    why = _text()


class PairInput(Input):
    left = _text()
    right = _text()


class QuestionInput(Input):
    """Only the fields of its kind are kept, and empty rows are dropped."""

    kind = serializers.ChoiceField([kind.value for kind in core.Kind], default=core.Kind.SINGLE.value)
    stem = Markdown()
    choices = ChoiceInput(many=True, default=list)
    answer = serializers.BooleanField(allow_null=True, default=None, help_text="For true or false.")
    why_true = _text()
    why_false = _text()
    accepted = Lines(default=list)
    case_sensitive = serializers.BooleanField(default=False)
    value = FiniteFloat(allow_null=True, default=None)
    tolerance = FiniteFloat(min_value=0, default=0.0)
    pairs = PairInput(many=True, default=list)
    steps = serializers.ListField(child=Markdown(), default=list)
    explanation = _text()
    source = _text()  # type: ignore[assignment]  # a field, not DRF's own argument
    category = serializers.CharField(max_length=300, allow_blank=True, required=False)
    reserved = serializers.BooleanField(default=False)
    objectives = serializers.ListField(
        child=serializers.UUIDField(),
        allow_empty=False,
        error_messages=dict.fromkeys(
            ["required", "empty"], gettext_lazy("Choose the objective that this question tests.")
        ),
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kind = core.Kind(attrs["kind"])
        if any(len(attrs[rows]) > MAX_OPTIONS for rows in ("choices", "pairs", "steps")):
            raise serializers.ValidationError(_("A question can have up to {most} options.").format(most=MAX_OPTIONS))
        if kind is core.Kind.MATCHING and any(row["left"] and not row["right"] for row in attrs["pairs"]):
            raise serializers.ValidationError(_("Every prompt needs its match."))
        choices = tuple(core.Choice(**row) for row in attrs["choices"] if row["text"])
        truth = (
            core.Choice("True", attrs["answer"] is True, attrs["why_true"]),
            core.Choice("False", attrs["answer"] is False, attrs["why_false"]),
        )
        own: dict[core.Kind, dict[str, Any]] = {
            core.Kind.TRUE_FALSE: {"choices": choices if attrs["answer"] is None else truth},
            core.Kind.SHORT: {"accepted": tuple(attrs["accepted"]), "case_sensitive": attrs["case_sensitive"]},
            core.Kind.NUMERIC: {"value": attrs["value"], "tolerance": attrs["tolerance"]},
            core.Kind.MATCHING: {"pairs": tuple(core.Pair(**row) for row in attrs["pairs"] if row["right"])},
            core.Kind.ORDERING: {"steps": tuple(filter(None, attrs["steps"]))},
        }
        content = core.Question(
            kind,
            attrs["stem"],
            explanation=attrs["explanation"],
            source=attrs["source"],
            **own.get(kind, {"choices": choices}),
        )
        return {key: attrs[key] for key in ("exam", "category", "reserved", "objectives") if key in attrs} | {
            "content": content
        }


class NewQuestionInput(QuestionInput):
    exam = Visible(Exam, "slug")


class ExamQuery(Input):
    exam = Visible(Exam, "slug")


@nested
class ReportSerializer(serializers.ModelSerializer[Report]):
    question = serializers.UUIDField(source="question.uuid")
    person = serializers.CharField(source="person.name")

    class Meta:
        model = Report
        fields = ["uuid", "question", "person", "text", "created_at", "closed_at", "reply"]


class ReportInput(Input):
    text = serializers.CharField(max_length=2000)


class ReportReplyInput(Input):
    reply = serializers.CharField(max_length=2000, allow_blank=True, default="")


@nested
class RegradeSerializer(serializers.ModelSerializer[Regrade]):
    by = serializers.CharField(source="by.name", default="")
    job = JobSerializer()

    class Meta:
        model = Regrade
        fields = ["void", "reason", "changed", "job", "at", "by"]


class EffectQuery(Input):
    void = serializers.BooleanField(default=False, help_text="Void the question, instead of marking by its key.")


class RegradeInput(EffectQuery):
    version = serializers.IntegerField(min_value=1, max_value=2**53, help_text="From the effect that you were shown.")
    reason = serializers.CharField(max_length=500, help_text="For the audit log.")
