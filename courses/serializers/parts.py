"""The parts of a lesson as the editor sends them. A draft may be unfinished, so most rules wait for publishing."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from assessments.quizzes.core.question import CHOICE_KINDS, Choice, Kind, Pair, Question
from blueprints.serializers.exams import web_address
from courses.core import lesson as core
from eightseats.foundation.serializers import FiniteFloat, Input, Lines


class Text(serializers.CharField):
    """It may be left empty, and its lines end alike whatever sent it."""

    def __init__(self, max_length: int = 20_000, **about: Any) -> None:
        super().__init__(max_length=max_length, allow_blank=True, default="", **about)

    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(data).replace("\r\n", "\n")


class Part(Input):
    """It validates to its dataclass or, where it was left empty, to False, since DRF allows no None here."""

    @property
    def publishing(self) -> bool:
        return getattr(self.root, "publishes", False)

    def need(self, met: object, field: str, message: str) -> None:
        if self.publishing and not met:
            raise serializers.ValidationError({field: message})

    def validate_url(self, url: str) -> str:
        if url and self.publishing:
            web_address(url)
        return url


class LessonSourceInput(Part):
    title = Text(500)
    url = Text(1000)
    fetched = serializers.DateField(allow_null=True, default=None)
    note = Text(200)

    def validate(self, attrs: dict[str, Any]) -> core.Source:
        return core.Source(**attrs | {"title": attrs["title"] or attrs["url"]})


class StoryInput(Part):
    title = Text(200)
    setting = Text(300)
    opening = Text()
    ending = Text()

    def validate(self, attrs: dict[str, Any]) -> Any:
        self.need(attrs["opening"] or not any(attrs.values()), "opening", _("A story needs its opening situation."))
        return any(attrs.values()) and core.Story(**attrs)


class ResourceInput(Part):
    medium = serializers.ChoiceField([each.value for each in core.Medium], default=core.Medium.COURSE.value)
    url = Text(1000)
    provider = Text(200)
    part = Text(200)

    def validate(self, attrs: dict[str, Any]) -> Any:
        medium = core.Medium(attrs.pop("medium"))
        return any(attrs.values()) and core.OutsideResource(medium, **attrs)


class TeachBackInput(Part):
    prompt = Text(2000)
    points = Lines(default=list, max_length=30)

    def validate(self, attrs: dict[str, Any]) -> Any:
        self.need(attrs["prompt"] or not attrs["points"], "prompt", _("The teach-back needs something to explain."))
        return any(attrs.values()) and core.TeachBack(attrs["prompt"], tuple(attrs["points"]))


class LessonFlashcardInput(Part):
    front = Text()
    back = Text()

    def validate(self, attrs: dict[str, Any]) -> Any:
        for side, written in attrs.items():
            self.need(written or not any(attrs.values()), side, _("A flashcard needs both of its sides."))
        return any(attrs.values()) and core.Flashcard(**attrs)


class ShownImageInput(Part):
    name = serializers.CharField(max_length=200)
    digest = serializers.RegexField(r"^[0-9a-f]{64}$")

    def validate(self, attrs: dict[str, Any]) -> core.Image:
        return core.Image(**attrs)


class PretestChoiceInput(Part):
    text = Text(5000)
    correct = serializers.BooleanField(default=False)
    why = Text(5000)


class PretestPairInput(Part):
    left = Text(5000)
    right = Text(5000)


class PretestQuestionInput(Part):
    """Only the fields of its kind are kept."""

    kind = serializers.ChoiceField([kind.value for kind in Kind], default=Kind.SINGLE.value)
    stem = Text()
    choices = PretestChoiceInput(many=True, default=list)
    accepted = Lines(default=list)
    case_sensitive = serializers.BooleanField(default=False)
    value = FiniteFloat(allow_null=True, default=None)
    tolerance = FiniteFloat(min_value=0, default=0.0)
    pairs = PretestPairInput(many=True, default=list)
    steps = Lines(default=list)
    explanation = Text()
    source = Text(1000)  # type: ignore[assignment]  # a field, not DRF's own argument

    def validate(self, attrs: dict[str, Any]) -> Any:
        kind = Kind(attrs["kind"])
        choices = tuple(Choice(**row) for row in attrs["choices"] if row["text"])
        own: dict[Kind, dict[str, Any]] = {
            **{each: {"choices": choices} for each in CHOICE_KINDS},
            Kind.SHORT: {"accepted": tuple(attrs["accepted"]), "case_sensitive": attrs["case_sensitive"]},
            Kind.NUMERIC: {"value": attrs["value"], "tolerance": attrs["tolerance"]},
            Kind.MATCHING: {"pairs": tuple(Pair(**row) for row in attrs["pairs"] if row["right"])},
            Kind.ORDERING: {"steps": tuple(attrs["steps"])},
        }
        question = Question(kind, attrs["stem"], explanation=attrs["explanation"], source=attrs["source"], **own[kind])
        if question == Question(kind, ""):
            return False
        self.need(not question.fault(), "stem", _("In the pre-test, {cause}.").format(cause=question.fault()))
        return question


class TaughtInput(Part):
    objective = serializers.UUIDField()
    cover = serializers.ChoiceField(["none", "partly", "fully"], default="fully")
    missing = Text(1000)

    def validate(self, attrs: dict[str, Any]) -> Any:
        partly = attrs["cover"] == "partly"
        self.need(attrs["missing"] or not partly, "missing", _("Say what the lesson leaves out."))
        # A space keeps a draft's "partly" until its note is written.
        return attrs["cover"] != "none" and (str(attrs["objective"]), (attrs["missing"] or " ") if partly else "")
