"""The lead's screens: the team, several teams, and a person."""

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from blueprints.models import Exam
from eightseats.accounts.models import Person, Role, Team
from eightseats.accounts.screens import Screen
from eightseats.foundation.core.spreadsheet import csv_lines
from eightseats.foundation.schema import api
from readiness import chasing, dashboard, export, side_by_side
from readiness.person_page import PersonPage, person_page
from readiness.serializers.decision import DiagnosticInput, NudgeInput, SelectionInput
from readiness.serializers.fields import ExamChoice
from readiness.views.base import ExamScreen, TeamScreen


class SelectionScreen(TeamScreen):
    def selection(self) -> tuple[Team, Exam, dashboard.Selection]:
        team, given = self.team(), self.valid(SelectionInput) if self.request.query_params else {}
        return team, self.chosen_exam(given, team), dashboard.Selection(**given)


class TeamReadiness(SelectionScreen):
    @api(dashboard.Dashboard, query=SelectionInput)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Each member's forecast, and who needs attention."""
        page = dashboard.dashboard_of(*self.selection(), self.person, now=self.now)
        by_domain = [(str(number), domain.title) for number, domain in enumerate(page.domains, 1)]
        return self.show(
            "readiness/team.html#people" if self.is_htmx else "readiness/team.html",
            page,
            exams=self.exam_options,
            filters=[(key, label) for key, (label, _wanted) in dashboard.FILTERS.items()],
            sorts=[*dashboard.SORTS.items(), *by_domain],
        )


class TeamExport(SelectionScreen):
    @extend_schema(parameters=[SelectionInput], responses={(200, "text/csv"): OpenApiTypes.STR})
    def get(self, request: Request, slug: str) -> StreamingHttpResponse:
        """The dashboard's people as CSV."""
        team, exam, selection = self.selection()
        name = f"{slug}-{exam.slug}-{self.person.today(self.now)}.csv"
        headers = {"Content-Disposition": content_disposition_header(True, name)}
        lines = csv_lines(export.as_table(team, exam, selection, now=self.now))
        return StreamingHttpResponse(lines, "text/csv; charset=utf-8", headers=headers)


class TeamsSideBySide(ExamScreen):
    role = Role.LEAD

    @api(side_by_side.Comparison, query=ExamChoice)
    def get(self, request: Request) -> HttpResponse:
        """The caller's teams, side by side."""
        teams = list(Team.objects.visible_to(self.person))
        exam = self.chosen_exam(self.valid(ExamChoice), side_by_side.learners_of(teams))
        page = side_by_side.compare(teams, exam, now=self.now)
        return self.show("readiness/side_by_side.html", page, exams=self.exam_options)


class Diagnostic(TeamScreen):
    @api(chasing.Diagnostic, takes=DiagnosticInput)
    def post(self, request: Request, slug: str) -> HttpResponse:
        """Ask everyone who lacks a forecast to take the diagnostic, and chase them daily until the deadline."""
        team, given = self.team(), self.valid(DiagnosticInput)
        exam = self.chosen_exam(given, team)
        chasing.assign(team=team, exam=exam, by=self.person, now=self.now, **given)
        state = chasing.diagnostic_of(team, exam, today=self.person.today(self.now), now=self.now)
        return self.done(state, message=_("They have been asked, and will be reminded each day."))


class DiagnosticStop(TeamScreen):
    @api(None, takes=ExamChoice)
    def post(self, request: Request, slug: str) -> HttpResponse:
        """Stop chasing the diagnostic."""
        team = self.team()
        chasing.call_off(team=team, exam=self.chosen_exam(self.valid(ExamChoice), team))
        return self.done(message=_("Nobody will be chased any more."))


class PersonReadiness(ExamScreen):
    queryset = Person.objects.all()

    @api(PersonPage, query=ExamChoice)
    def get(self, request: Request, uuid: str) -> HttpResponse:
        """A person's forecast, and what lies behind it.

        Learners can open their own, and see all that their lead sees.
        """
        person = self.get_object()
        exam = self.chosen_exam(self.valid(ExamChoice), [person.pk])
        page = person_page(person, exam, self.person, now=self.now)
        today, own = person.today(self.now), person == self.person
        return self.show("readiness/person.html", page, exams=self.exam_options, today=today, own=own)


class Nudge(Screen):
    queryset = Person.objects.filter(is_active=True)
    role = Role.LEAD

    @api(None, takes=NudgeInput)
    def post(self, request: Request, uuid: str) -> HttpResponse:
        """Send them the reasons why they need attention, at most once a day for an exam."""
        person, given = self.get_visible_object(), self.valid(NudgeInput)
        chasing.nudge(person=person, by=self.person, now=self.now, **given)
        return self.done(message=_("{person} has been nudged.").format(person=person))
