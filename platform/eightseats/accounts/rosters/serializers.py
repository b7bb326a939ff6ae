"""A roster over HTTP."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from eightseats.accounts.core.roster import MAX_ROSTER_BYTES
from eightseats.accounts.models import RosterImport, RosterLine, Team
from eightseats.foundation.core.files import check_size
from eightseats.foundation.serializers import Input, Visible, nested


@nested
class RosterSerializer(serializers.ModelSerializer[RosterImport]):
    class Meta:
        model = RosterImport
        fields = ["uuid", "created_at"]


class RosterLineSerializer(serializers.ModelSerializer[RosterLine]):
    class Meta:
        model = RosterLine
        fields = ["where", "email", "name", "team", "role", "outcome", "remark", "done", "unmailed"]


class RosterQuery(Input):
    outcome = serializers.ChoiceField(RosterLine.Outcome.choices, required=False)


class RosterInput(Input):
    """A `file` or pasted `text`."""

    file = serializers.FileField(required=False, allow_empty_file=True)
    text = serializers.CharField(required=False, trim_whitespace=False)
    team = Visible(Team, "slug", allow_null=True, default=None, help_text="For the rows that name none.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("file" in attrs) == ("text" in attrs):
            raise serializers.ValidationError(_("Give either a file or pasted addresses."))
        if file := attrs.pop("file", None):
            check_size(file.size, MAX_ROSTER_BYTES)
        return attrs | {"data": file.read() if file else attrs.pop("text").encode()}
