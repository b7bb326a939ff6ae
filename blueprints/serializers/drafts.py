"""Uploading a guide, and correcting its reading."""

import re
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from blueprints.core.guide import Domain, Facts, Guide, Objective, Reading
from blueprints.models import Draft, Exam
from blueprints.serializers.exams import ExamBrief, web_address
from eightseats.foundation.serializers import FiniteFloat, Input, Lines, Visible, nested
from eightseats.jobs.serializers import JobSerializer

_READING = re.compile(r"(.*?) ?<(https?://\S+)>")


@nested
class DraftSerializer(serializers.ModelSerializer[Draft]):
    exam = ExamBrief(allow_null=True)
    job = JobSerializer(allow_null=True)
    revision = serializers.UUIDField(source="revision.uuid", allow_null=True)

    class Meta:
        model = Draft
        fields = ["uuid", "exam", "name", "url", "sha256", "job", "version", "created_at", "revision", "discarded_at"]


class UploadInput(Input):
    """One of `file`, `url`, `text` and `by_hand`."""

    file = serializers.FileField(required=False, allow_empty_file=True)
    url = serializers.CharField(required=False, max_length=1000, validators=[web_address])
    text = serializers.CharField(required=False, trim_whitespace=False)
    by_hand = serializers.BooleanField(default=False)
    exam = Visible(Exam, "slug", required=False, allow_null=True, help_text="By default it is told from the code.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if sum(bool(attrs.get(way)) for way in ("file", "url", "text", "by_hand")) != 1:
            raise serializers.ValidationError(_("Give the guide in one way: a file, an address, or pasted text."))
        return attrs


class ObjectiveInput(Input):
    code = serializers.CharField(max_length=40, allow_blank=True, default="", help_text="By default, its place.")
    text = serializers.CharField(max_length=5000)
    details = Lines(default=list)


class DomainInput(Input):
    title = serializers.CharField(max_length=1000)
    weight_min = FiniteFloat(min_value=0, max_value=100, allow_null=True, default=None)
    weight_max = FiniteFloat(min_value=0, max_value=100, allow_null=True, default=None)
    objectives = ObjectiveInput(many=True, default=list)
    readings = Lines(default=list, help_text="Each a title, with any address after it in angle brackets.")


def _count(most: int = 10_000, least: int = 1) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=least, max_value=most, allow_null=True, default=None)


class FactsInput(Input):
    document = serializers.CharField(max_length=200, allow_blank=True, default="")
    dated = serializers.RegexField(
        r"^[0-9]{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12][0-9]|3[01]))?)?$",
        allow_blank=True,
        default="",
        error_messages={"invalid": gettext_lazy("Write it as 2026, 2026-05 or 2026-05-14.")},
    )
    minutes = _count(1440)
    questions_min = _count(1000)
    questions_max = _count(1000)
    unscored = _count(1000, least=0)
    pass_mark = FiniteFloat(min_value=1, max_value=10_000, allow_null=True, default=None)
    scale_min = _count(least=0)
    scale_max = _count()
    price = serializers.DecimalField(10, 2, min_value=0, allow_null=True, default=None)
    currency = serializers.RegexField(
        r"^[A-Za-z]{3}$",
        allow_blank=True,
        default="",
        error_messages={"invalid": gettext_lazy("Use three letters, such as USD.")},
    )
    valid_months = _count(600)
    prerequisites = serializers.CharField(max_length=5000, allow_blank=True, default="")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if (attrs["pass_mark"] or 0) > (attrs["scale_max"] or 100):
            raise serializers.ValidationError({"pass_mark": _("Give a percentage, or the top of its scale as well.")})
        if attrs["scale_max"] and (attrs["scale_min"] or 0) >= attrs["scale_max"]:
            raise serializers.ValidationError({"scale_max": _("The top of the scale must be above its bottom.")})
        if attrs["pass_mark"] and attrs["pass_mark"] < (attrs["scale_min"] or 0):
            raise serializers.ValidationError({"pass_mark": _("The pass mark must lie on its scale.")})
        if attrs["price"] is not None and not attrs["currency"]:
            raise serializers.ValidationError({"currency": _("A price needs its currency.")})
        attrs["questions_min"], attrs["questions_max"] = _span(attrs["questions_min"], attrs["questions_max"])
        if attrs["questions_min"] and (attrs["unscored"] or 0) >= attrs["questions_min"]:
            raise serializers.ValidationError({"unscored": _("At least one question must be scored.")})
        return attrs | {"currency": attrs["currency"].upper()}


class ReadingInput(Input):
    """The whole reading, which replaces the one before."""

    version = serializers.IntegerField(min_value=0, max_value=10**9, help_text="The draft's, when it was fetched.")
    exam = Visible(Exam, "slug", allow_null=True, default=None, help_text="The exam that this revises.")
    exam_code = serializers.CharField(max_length=40)
    title = serializers.CharField(max_length=200)
    facts = FactsInput(default=dict)
    responsibilities = Lines(default=list)
    readings = Lines(default=list)
    domains = DomainInput(many=True, allow_empty=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        readings = [_reading(line, None) for line in attrs["readings"]]
        domains = []
        for index, domain in enumerate(attrs["domains"]):
            objectives = (
                Objective(o["code"], " ".join(o["text"].split()), tuple(o["details"])) for o in domain["objectives"]
            )
            domains.append(
                Domain(domain["title"], *_span(domain["weight_min"], domain["weight_max"]), tuple(objectives))
            )
            readings += [_reading(line, index) for line in domain["readings"]]
        guide = Guide(
            tuple(domains),
            attrs["exam_code"],
            attrs["title"],
            Facts(**attrs["facts"]),
            tuple(attrs["responsibilities"]),
            tuple(readings),
        )
        return {"guide": guide, "exam": attrs["exam"], "version": attrs["version"]}


def reading_line(reading: Reading) -> str:
    return f"{reading.title} <{reading.url}>" if reading.url else reading.title


def _reading(line: str, domain: int | None) -> Reading:
    linked = _READING.fullmatch(line)
    return Reading(linked[1] or linked[2], linked[2], domain) if linked else Reading(line, domain=domain)


def _span(one: Any, other: Any) -> tuple[Any, Any]:
    """One end alone stands for both."""
    ends = [end for end in (one, other) if end is not None]
    return (min(ends), max(ends)) if ends else (None, None)
