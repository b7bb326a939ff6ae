"""Labs, their runs and benches over HTTP."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from courses.labs.core.lab import MAX_STEP_MINUTES, Lab
from courses.labs.models import StepResult
from courses.labs.running import StepWork
from courses.scenarios.core.content import MAX_PARTS, MAX_TITLE_LENGTH
from courses.scenarios.serializers import MAX_LISTED, PartInput, PracticalInput, rows
from courses.serializers.parts import Text
from eightseats.foundation.serializers import Input, Lines

MAX_OUTPUT_LENGTH = 100_000
MAX_EQUIPMENT = 500


class LabStepInput(PartInput):
    title = Text(MAX_TITLE_LENGTH)
    minutes = serializers.IntegerField(min_value=0, max_value=MAX_STEP_MINUTES, default=0)
    instructions = Text()
    expect = Text()
    rollback = Text()
    needs = Lines(default=list, max_length=MAX_LISTED)


class LabInput(PracticalInput):
    kind = Lab

    introduction = Text()
    needs = Lines(default=list, max_length=MAX_LISTED)
    changes_hardware = serializers.BooleanField(default=False)
    warning = Text()
    preflight = Text()
    steps = rows(LabStepInput, MAX_PARTS)


class LabStartInput(Input):
    over = serializers.BooleanField(default=False, help_text="Give up the open run, in place of resuming it.")


class BaselineInput(Input):
    output = Text(MAX_OUTPUT_LENGTH, trim_whitespace=False)


class StepClockInput(Input):
    step = serializers.CharField(max_length=60)


class StepWorkInput(StepClockInput):
    output = Text(MAX_OUTPUT_LENGTH, trim_whitespace=False)
    note = Text(2000)
    score = serializers.ChoiceField(StepResult.Score.choices, allow_blank=True, default="")


class LabWorkInput(Input):
    steps = rows(StepWorkInput, MAX_PARTS)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return {"steps": [StepWork(**row) for row in attrs["steps"]]}


class StepScoreInput(StepClockInput):
    score = serializers.ChoiceField(StepResult.Score.choices)


class LabScoresInput(Input):
    steps = rows(StepScoreInput, MAX_PARTS)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs["steps"]:
            raise serializers.ValidationError(_("Name at least one step to confirm."))
        return {"scores": {row["step"]: row["score"] for row in attrs["steps"]}}


class BenchInput(Input):
    equipment = Lines(default=list, max_length=MAX_EQUIPMENT)
    notes = Text(2000)
