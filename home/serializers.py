"""Publishing over HTTP."""

from typing import Any

from rest_framework import serializers

from blueprints.names import LEVELS
from eightseats.foundation.serializers import Input


def _version() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=10**9, help_text="The draft's, when it was fetched.")


class LinkInput(Input):
    """A link that lacks either code is dropped, which is how a form removes one."""

    old = serializers.CharField(allow_blank=True, default="")
    new = serializers.CharField(allow_blank=True, default="")


class LinksInput(Input):
    version = _version()
    links = LinkInput(many=True, default=list)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return attrs | {"links": [(link["old"], link["new"]) for link in attrs["links"] if link["old"] and link["new"]]}


class PublishInput(Input):
    version = _version()
    effective_on = serializers.DateField(allow_null=True, default=None, help_text="By default, at once.")
    checked = serializers.BooleanField(default=False, help_text="Publish in spite of the reader's doubts.")
    hands_on_share = serializers.IntegerField(min_value=0, max_value=100, required=False, help_text="Of a new exam.")
    vendor = serializers.CharField(max_length=100, allow_blank=True, required=False, help_text="Of a new exam.")
    level = serializers.ChoiceField(list(LEVELS.items()), required=False, help_text="Of a new exam.")
