"""How the screens describe themselves in the OpenAPI document."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from drf_spectacular.contrib.rest_framework_dataclasses import OpenApiDataclassSerializerExtensions
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import get_doc
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import SAFE_METHODS

from eightseats.foundation.serializers import serializer_for

F = TypeVar("F", bound=Callable[..., Any])

_REFUSALS = {
    "400": "The input was refused. The keys name the fields at fault; `detail` is about the whole request.",
    "401": "No valid token or session.",
    "403": "The caller lacks the role, or the token is read-only.",
    "404": "There is no such thing, or the caller may not see it.",
    "413": "The request is larger than the limit.",
    "429": "Too many requests; Retry-After says how long to wait.",
    "503": "The database or the file store is not answering; try again.",
    "507": "The server's disk is full.",
}


def api(
    gives: type | None,
    *,
    takes: type[serializers.BaseSerializer[Any]] | None = None,
    query: type[serializers.Serializer[Any]] | None = None,
    status: int = 200,
) -> Callable[[F], F]:
    """Describe a handler: it gives a dataclass, a model, a serializer's data, or nothing."""
    if gives is None:
        responses: dict[int, Any] = {204: None}
    else:
        responses = {status: gives if issubclass(gives, serializers.BaseSerializer) else serializer_for(gives)}
    return extend_schema(request=takes, responses=responses, parameters=[query] if query else None)


class Schema(AutoSchema):
    """A handler's docstring describes it. A class's is for whoever reads the code, and is left out."""

    def get_summary(self) -> str:
        return self._sentences()[0]

    def get_description(self) -> str:  # type: ignore[override]  # as in drf-spectacular, which differs from DRF
        guards = ["role"] if self.method in SAFE_METHODS else ["role", "write_role"]
        roles = {getattr(self.view, guard, None) for guard in guards}
        needs = [f"It needs the {role} role." for role in sorted(filter(None, roles))]
        return " ".join([*self._sentences()[1:], *needs])

    def _sentences(self) -> list[str]:
        handler = getattr(self.view, getattr(self.view, "action", None) or self.method.lower())
        return re.split(r"(?<=\.) ", " ".join(get_doc(handler).split()))

    def _map_serializer(self, serializer: Any, direction: Any, bypass_extensions: bool = False) -> Any:
        schema = super()._map_serializer(serializer, direction, bypass_extensions)  # type: ignore[no-untyped-call]
        kind = serializer if isinstance(serializer, type) else type(serializer)
        if not kind.__doc__ and schema.get("description") == get_doc(kind):  # which is then a base class's
            del schema["description"]
        return schema

    def _get_response_bodies(self, direction: Any = "response") -> Any:
        content = {"application/json": {"schema": {"type": "object", "additionalProperties": {}}}}
        refusals = {code: {"description": text, "content": content} for code, text in _REFUSALS.items()}
        return {**super()._get_response_bodies(direction), **refusals}


class ShownName(OpenApiDataclassSerializerExtensions):
    """Two apps may each have a Week or a Domain, so a dataclass's name starts with its app's."""

    target_class = "eightseats.foundation.serializers.ShownSerializer"
    priority = 1

    def get_name(self, auto_schema: Any = None, direction: Any = None) -> str:
        kind = self.target.dataclass_definition.dataclass_type
        path = kind.__module__.split(".")
        app = path[1] if path[0] in ("eightseats", "assessments") else path[0]
        return f"{app}.{'core.' if 'core' in path else ''}{kind.__name__}"
