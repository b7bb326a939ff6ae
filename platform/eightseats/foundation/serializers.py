"""JSON for the dataclasses that screens show, and the fields that forms share."""

import math
from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers
from rest_framework_dataclasses.serializers import DataclassSerializer

S = TypeVar("S", bound=type[serializers.ModelSerializer[Any]])

_nested: dict[type[Model], type[serializers.ModelSerializer[Any]]] = {}
_made: dict[type, serializers.BaseSerializer[Any]] = {}


def nested(serializer: S) -> S:
    """Say how a model appears inside a screen. Without this it can't appear at all, so nothing leaks by default."""
    _nested[serializer.Meta.model] = serializer
    return serializer


class ShownSerializer(DataclassSerializer[Any]):
    @property
    def serializer_dataclass_field(self) -> type["ShownSerializer"]:
        return ShownSerializer

    def build_standard_field(self, field_name: str, type_info: Any) -> Any:
        if type_info.base_type is object:
            return serializers.JSONField, {}
        return super().build_standard_field(field_name, type_info)

    def build_relational_field(self, field_name: str, type_info: Any) -> Any:
        return _nested[type_info.base_type], {"read_only": True}


def serializer_for(kind: type) -> serializers.BaseSerializer[Any]:
    """One serves every request, through `to_representation`, since building its fields costs more than using them."""
    if kind not in _made:
        _made[kind] = _nested[kind]() if issubclass(kind, Model) else ShownSerializer(dataclass=kind)
    return _made[kind]


class Input(serializers.Serializer[Any]):
    """Validates the arguments of a write that is not a plain edit of one row."""


class Visible(serializers.SlugRelatedField[Any]):
    """Names a row that the caller may see. Any other is reported as not existing."""

    default_error_messages = {"does_not_exist": _("There is no such choice here.")}

    def __init__(self, model: type[Model], slug_field: str = "uuid", **kwargs: Any) -> None:
        super().__init__(slug_field, queryset=model._default_manager.all(), **kwargs)

    def get_queryset(self) -> QuerySet[Any]:
        rows: Any = super().get_queryset()
        visible: QuerySet[Any] = rows.visible_to(self.context["request"].user)
        return visible

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(serializers.CharField().run_validation(data))


class Lines(serializers.ListField):
    """A list of texts, which a form sends as the lines of a text area."""

    child = serializers.CharField(max_length=2000)

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and all(isinstance(text, str) for text in data):
            data = [line for text in data for line in text.splitlines() if line.strip()]
        return super().to_internal_value(data)


class FiniteFloat(serializers.FloatField):
    """DRF's own field lets "nan" past its limits."""

    def to_internal_value(self, data: Any) -> float:
        value = super().to_internal_value(data)
        if not math.isfinite(value):
            self.fail("invalid")
        return value
