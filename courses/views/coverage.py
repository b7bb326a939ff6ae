"""An exam's coverage."""

from typing import Any

from django.http import HttpResponse
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request

from blueprints.models import Exam
from courses.measuring import CoveragePage, coverage_page
from courses.models import Course
from courses.serializers.courses import CoverageQuery
from eightseats.accounts.models import Person, Team
from eightseats.accounts.screens import Screen
from eightseats.foundation.schema import api

SCOPES: dict[str, tuple[Any, str]] = {
    "course": (Course.objects, "slug"),
    "person": (Person.objects, "uuid"),
    "team": (Team.objects, "slug"),
}


class ExamCoverage(Screen):
    queryset = Exam.objects.all()
    lookup_field = "slug"

    @api(CoveragePage, query=CoverageQuery)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """The coverage of the whole catalogue, of one course, or of what a person or a team has finished."""
        exam, given = self.get_object(), self.valid(CoverageQuery)
        scope = {
            name: get_object_or_404(rows.visible_to(self.person), **{field: given[name]})
            for name, (rows, field) in SCOPES.items()
            if name in given
        }
        page = coverage_page(exam, self.person, now=self.now, **scope)
        courses = Course.objects.visible_to(self.person).measured_against(exam)
        return self.show("courses/coverage.html", page, courses=courses, teams=Team.objects.visible_to(self.person))
