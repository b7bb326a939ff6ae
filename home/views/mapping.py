"""Mapping lessons and questions to objectives, with suggestions."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import ngettext
from rest_framework import serializers
from rest_framework.request import Request

from courses.serializers.editing import EditInput
from eightseats.accounts.models import Role
from eightseats.foundation.schema import api
from eightseats.foundation.serializers import Input
from home import mapping
from home.views.pages import ExamScreen

SORTS = [(sort, sort.value) for sort in mapping.Sort]


class MappingQuery(Input):
    sort = serializers.ChoiceField(SORTS, required=False)
    page = serializers.IntegerField(default=1)


class AcceptedInput(Input):
    uuid = serializers.UUIDField(help_text="A lesson's or a question's.")
    objectives = serializers.ListField(child=serializers.UUIDField(), default=list)

    def to_internal_value(self, data: Any) -> Any:
        if hasattr(data, "getlist"):  # a form, whose "Another objective" may be left empty
            data = {
                "uuid": data.get("uuid"),
                "objectives": [data[name] for name in data if name != "uuid" and data[name]],
            }
        return super().to_internal_value(data)


class AcceptInput(Input):
    sort = serializers.ChoiceField(SORTS)
    rows = AcceptedInput(many=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return {
            "sort": attrs["sort"],
            "chosen": {row["uuid"]: row["objectives"] for row in attrs["rows"] if row["objectives"]},
        }


class Mapping(ExamScreen):
    role = Role.AUTHOR

    @api(mapping.MappingPage, query=MappingQuery)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Lessons or questions that have no objective, with suggestions."""
        return self.show("home/mapping.html", mapping.mapping_page(self.get_object(), **self.valid(MappingQuery)))

    @api(None, takes=AcceptInput)
    def post(self, request: Request, slug: str) -> HttpResponse:
        """Map several that have no objective yet. A lesson is taken to teach its objectives fully."""
        given = self.valid(AcceptInput)
        mapped = mapping.accept(exam=self.get_visible_object(), by=self.person, now=self.now, **given)
        if given["sort"] is mapping.Sort.LESSONS:
            message = ngettext("Mapped {number} lesson.", "Mapped {number} lessons.", mapped)
        else:
            message = ngettext("Mapped {number} question.", "Mapped {number} questions.", mapped)
        return self.done(message=message.format(number=mapped))


class Suggestions(ExamScreen):
    role = Role.AUTHOR

    @api(mapping.Suggested, takes=EditInput)
    def post(self, request: Request, slug: str) -> HttpResponse:
        """The likeliest objectives for a lesson that is being written. Nothing is stored."""
        suggested = mapping.suggest_for(self.get_visible_object(), self.valid(EditInput)["edit"].content)
        return self.show("home/suggested.html", suggested)
