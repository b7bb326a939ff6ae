"""Importing, reading and editing plan templates."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound
from rest_framework.request import Request

from blueprints.models import Exam
from eightseats.accounts.models import Role, Team
from eightseats.accounts.models.people import WEEKDAYS
from eightseats.accounts.screens import Resource, Screen
from eightseats.foundation.core.refusal import about
from eightseats.foundation.schema import api
from studyplans import authoring
from studyplans.core.reading.reader import MAX_PLAN_BYTES
from studyplans.core.template import TemplateWeek
from studyplans.models import PlanTemplate
from studyplans.outline import KIND_NAMES, Outline, WeekEditor, outline_of, week_editor
from studyplans.plans import Terms
from studyplans.serializers import (
    TemplateFileInput,
    TemplateInput,
    TemplateSerializer,
    TemplateVersionInput,
    TemplateWeekInput,
)


class Templates(Resource):
    queryset = PlanTemplate.objects.select_related("exam")
    serializer_class = TemplateSerializer
    write_role = Role.AUTHOR

    def list(self, request: Request) -> HttpResponse:
        """The templates on offer. An author also gets previews and retired ones."""
        rows: Any = self.get_queryset()
        return self.show_list(
            "studyplans/templates.html",
            rows if self.person.can_author else rows.in_use(),
            exams=Exam.objects.visible_to(self.person).options(),
        )

    @api(TemplateSerializer, takes=TemplateFileInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Read a written plan into a preview, which learners see once it is published."""
        given = self.valid(TemplateFileInput)
        file = given["file"]
        data, name = (file.read(MAX_PLAN_BYTES + 1), file.name) if file else (given["text"].encode(), "")
        with about(name):
            template = authoring.import_template(exam=given["exam"], data=data, name=name, now=self.now)
        return self.done(template, to=template.get_absolute_url(), status=201)

    @api(Outline)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A template's weeks, and what it leaves out of the blueprint."""
        return self.show(
            "studyplans/template.html",
            outline_of(self.get_object(), suggest=self.person.can_author),
            teams=Team.objects.led_by(self.person),
            weekdays=WEEKDAYS,
            terms=Terms(None),
        )

    @api(TemplateSerializer, takes=TemplateInput)
    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Change its title, milestones and self-checks."""
        template = self.get_object()
        authoring.describe(template=template, **self.valid(TemplateInput))
        return self.done(template, message=_("Saved."))

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Delete a preview, or retire one that was published."""
        template = self.get_object()
        authoring.withdraw(template=template, by=self.person, now=self.now)
        return self.done(
            to=reverse("plantemplate-list"), message=_("Retired.") if template.published_at else _("Discarded.")
        )

    @api(TemplateSerializer)
    @action(["post"], detail=True)
    def publish(self, request: Request, uuid: str) -> HttpResponse:
        """Offer it to learners."""
        template = self.get_object()
        authoring.publish(template=template, by=self.person, now=self.now)
        return self.done(template, message=_("Published. Learners can start it, and leads can assign it."))

    @api(TemplateSerializer, takes=TemplateVersionInput)
    @action(["post"], detail=True)
    def suggestions(self, request: Request, uuid: str) -> HttpResponse:
        """Map each week that has no objectives to those suggested for it."""
        template = self.get_object()
        suggested = outline_of(template, suggest=True).suggestions
        authoring.map_weeks(template=template, objectives=suggested, **self.valid(TemplateVersionInput))
        return self.done(template, message=_("Mapped. Open a week to change its objectives."))


class WeekScreen(Screen):
    queryset = PlanTemplate.objects.select_related("exam")
    role = Role.AUTHOR

    def get_object(self) -> PlanTemplate:
        template: PlanTemplate = super().get_object()
        if all(week.number != self.kwargs["number"] for week in template.content.weeks):
            raise NotFound
        return template


class Weeks(WeekScreen):
    @api(WeekEditor)
    def get(self, request: Request, uuid: UUID, number: int) -> HttpResponse:
        """One week, with suggested objectives."""
        editor = week_editor(self.get_object(), number)
        return self.show("studyplans/template_week.html", editor, kinds=KIND_NAMES.items())

    @api(TemplateSerializer, takes=TemplateWeekInput)
    def put(self, request: Request, uuid: UUID, number: int) -> HttpResponse:
        """Replace a week and its objectives."""
        template, given = self.get_object(), self.valid(TemplateWeekInput)
        version, objectives = given.pop("version"), given.pop("objectives")
        week = TemplateWeek(number, **given)
        authoring.edit_week(template=template, version=version, week=week, objectives=objectives)
        return self.done(
            template, to=template.get_absolute_url(), message=_("Week {number} is saved.").format(number=number)
        )

    @extend_schema(parameters=[TemplateVersionInput], responses={204: None})
    def delete(self, request: Request, uuid: UUID, number: int) -> HttpResponse:
        """Remove a week. The later weeks move up."""
        template, given = self.get_object(), TemplateVersionInput(data=request.query_params)
        given.is_valid(raise_exception=True)
        authoring.remove_week(template=template, number=number, **given.validated_data)
        return self.done(to=template.get_absolute_url(), message=_("The week is removed."))


class NextWeek(WeekScreen):
    @api(TemplateSerializer, takes=TemplateVersionInput, status=201)
    def post(self, request: Request, uuid: UUID, number: int) -> HttpResponse:
        """Put an empty week after this one."""
        template = self.get_object()
        authoring.insert_week(template=template, after=number, **self.valid(TemplateVersionInput))
        return self.done(template, to=reverse("plantemplate-week", args=[uuid, number + 1]), status=201)


class EarlierWeek(WeekScreen):
    @api(TemplateSerializer, takes=TemplateVersionInput)
    def post(self, request: Request, uuid: UUID, number: int) -> HttpResponse:
        """Swap this week with the one before it."""
        template = self.get_object()
        authoring.move_week_up(template=template, number=number, **self.valid(TemplateVersionInput))
        return self.done(template, message=_("Moved."))
