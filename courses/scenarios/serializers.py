"""Case studies and drills over HTTP, and what their forms share with labs.

These check only types and sizes, since a draft may be unfinished. Publishing applies the content's own checks.
"""

from collections.abc import Iterable
from secrets import token_hex
from typing import Any, ClassVar

from django.utils.translation import gettext_lazy
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers
from rest_framework.utils.html import is_html_input, parse_html_dict

from blueprints.models import Exam
from blueprints.serializers.exams import web_address
from courses.models import Lesson
from courses.scenarios.core.case import Case
from courses.scenarios.core.content import MAX_CHOICES, MAX_PARTS, MAX_TITLE_LENGTH, Content, Fault
from courses.scenarios.core.drill import Drill
from courses.scenarios.index import PracticalIndex
from courses.scenarios.models import Practical
from courses.serializers.parts import ShownImageInput, Text
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.serializers import Input, Lines, ShownSerializer, Visible, nested

MAX_LISTED = 100


@nested
class PracticalSerializer(serializers.ModelSerializer[Practical]):
    exam = serializers.SlugRelatedField[Exam]("slug", read_only=True)

    class Meta:
        model = Practical
        fields = ["uuid", "kind", "exam", "title", "summary", "minutes", "retired_at"]


@extend_schema_serializer(many=False)
class PracticalIndexSerializer(ShownSerializer):
    class Meta:
        dataclass = PracticalIndex


class Codes(Lines):
    """Objectives' codes, which a form sends with commas between them."""

    def to_internal_value(self, data: Any) -> list[Any]:
        texts = super().to_internal_value(data)
        return list(dict.fromkeys(code.strip() for text in texts for code in text.split(",") if code.strip()))


class Points(serializers.DictField):
    """Points by axis. A form sends `scores.Safety`, which DRF's own field drops."""

    child = serializers.IntegerField(min_value=-1000, max_value=1000)

    def get_value(self, dictionary: Any) -> Any:
        if is_html_input(dictionary):
            return {axis: points or 0 for axis, points in parse_html_dict(dictionary, prefix="scores").items()}
        return super().get_value(dictionary)

    def to_internal_value(self, data: Any) -> dict[str, int]:
        scores = super().to_internal_value(data)
        axes = map(serializers.CharField(max_length=MAX_TITLE_LENGTH).run_validation, scores)
        return {axis: points for axis, points in zip(axes, scores.values(), strict=True) if points}


def rows(serializer: type[Input], most: int) -> serializers.ListSerializer[Any]:
    return serializers.ListSerializer(child=serializer(), max_length=most, default=list)


class PartInput(Input):
    id = Text(60, help_text="Ties learners' evidence to this part. Leave it out for a new one.")
    objectives = Codes(default=list, max_length=MAX_LISTED)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        # Never a count: a new part must not inherit the evidence of one that was removed.
        return attrs | {"id": attrs["id"] or f"part-{token_hex(3)}"}


class CitedInput(Input):
    title = serializers.CharField(max_length=500)
    url = Text(1000, validators=[web_address])
    fetched = serializers.DateField(allow_null=True, default=None)
    note = Text(200)


class PracticalInput(Input):
    kind: ClassVar[type[Content]]

    exam = Visible(Exam, "slug", required=False, help_text="Needed for a new one, and for a preview.")
    lesson = Visible(Lesson, allow_null=True, default=None, help_text="The lesson that it goes with.")
    version = serializers.IntegerField(
        min_value=0, max_value=2**31 - 1, default=0, help_text="The version that the edit started from."
    )
    on_top = serializers.BooleanField(default=False, help_text="Save even though someone has saved a newer version.")
    publish = serializers.BooleanField(default=True, help_text="False saves a draft, which may have faults.")
    title = Text(MAX_TITLE_LENGTH)
    summary = Text(1000)
    sources = rows(CitedInput, MAX_LISTED)
    images = rows(ShownImageInput, MAX_LISTED)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        for source in attrs["sources"]:
            source["fetched"] = source["fetched"] and source["fetched"].isoformat()
        return {
            "content": from_plain(self.kind, attrs | {"images": to_plain(attrs["images"])}),
            "version": None if attrs["on_top"] else attrs["version"],
            **{name: attrs.get(name) for name in ("exam", "lesson", "publish")},
        }


class CaseChoiceInput(Input):
    text = Text()
    correct = serializers.BooleanField(default=False)
    why = Text()


class StageInput(PartInput):
    title = Text(MAX_TITLE_LENGTH)
    situation = Text()
    evidence = Text()
    question = Text()
    choices = rows(CaseChoiceInput, MAX_CHOICES)
    analysis = Text()


class CaseInput(PracticalInput):
    kind = Case

    stages = rows(StageInput, MAX_PARTS)


class DrillChoiceInput(Input):
    text = Text()
    next = Text(60, help_text="The id of a step or of an ending.")
    scores = Points(default=dict)
    feedback = Text()


class DrillStepInput(PartInput):
    says = Text()
    choices = rows(DrillChoiceInput, MAX_CHOICES)


class EndingInput(Input):
    id = Text(60)
    title = Text(MAX_TITLE_LENGTH)
    text = Text()


class DrillInput(PracticalInput):
    kind = Drill

    brief = Text()
    counterpart = Text(MAX_TITLE_LENGTH)
    axes = Lines(default=list, max_length=MAX_LISTED)
    steps = rows(DrillStepInput, MAX_PARTS)
    endings = rows(EndingInput, MAX_PARTS)


class PracticalsQuery(Input):
    exam = Visible(Exam, "slug", required=False)


class NewPracticalQuery(Input):
    exam = Visible(Exam, "slug")
    lesson = Visible(Lesson, required=False)


class DrillQuery(Input):
    run = serializers.UUIDField(required=False, help_text="One of the caller's finished runs, for its debrief.")


class CommitmentInput(Input):
    version = serializers.IntegerField(help_text="As the page gave it.")
    number = serializers.IntegerField(help_text="Which decision this is, from 1.")
    choice = serializers.IntegerField(
        help_text="Its place among the choices as shown, from 0.",
        error_messages={"required": gettext_lazy("Choose one first.")},
    )


def beside_fields(faults: Iterable[Fault]) -> serializers.ValidationError:
    """Each fault at the field that it is about, nested as DRF nests its own."""
    errors: dict[Any, Any] = {}
    for fault in faults:
        node = errors
        for step in fault.path:
            node = node.setdefault(step, {})
        node.setdefault("non_field_errors", []).append(f"{fault.cause[0].upper()}{fault.cause[1:]}.")
    return serializers.ValidationError(_unwrapped(errors))


def _unwrapped(node: Any) -> Any:
    if isinstance(node, list):
        return node
    if list(node) == ["non_field_errors"]:
        return node["non_field_errors"]
    return {step: _unwrapped(inner) for step, inner in node.items()}
