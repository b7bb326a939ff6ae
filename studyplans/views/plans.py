"""Making a plan, for oneself or for a team, and the leave that it goes round."""

from django.http import HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from blueprints.enrolments import most_chosen, takers
from blueprints.models import Exam
from eightseats.accounts.models import Team
from eightseats.accounts.models.people import WEEKDAYS
from eightseats.accounts.screens import Resource, Screen
from eightseats.foundation.schema import api
from studyplans import assigning, leave, plans
from studyplans.calendars import calendar_of
from studyplans.models import Leave, Plan, PlanTemplate
from studyplans.serializers import LeaveInput, LeaveSerializer, NewPlanInput, PlanSerializer, TermsInput
from studyplans.timeline import PlanPage, plan_page


class Plans(Resource):
    queryset = Plan.objects.select_related("person", "exam", "revision", "template")
    serializer_class = PlanSerializer

    def list(self, request: Request) -> HttpResponse:
        """The caller's own open plans."""
        today = self.person.today(self.now)
        return self.show_list(
            "studyplans/plans.html",
            self.get_queryset().filter(person=self.person, ended_at=None),
            exams=Exam.objects.visible_to(self.person).options(),
            has_templates=PlanTemplate.objects.in_use().exists(),
            weekdays=WEEKDAYS,
            terms=plans.Terms(plans.default_exam_date(today)),
        )

    @api(PlanSerializer, takes=NewPlanInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Start a plan for the caller."""
        plan = plans.start_plan(person=self.person, now=self.now, **self.valid(NewPlanInput))
        return self.done(plan, to=plan.get_absolute_url(), message=_("Your plan is ready."), status=201)

    @api(plans.Preview, takes=NewPlanInput)
    @action(["post"], detail=False)
    def sketch(self, request: Request) -> HttpResponse:
        """What a new plan would be. Nothing is saved."""
        asked = self.valid(NewPlanInput)
        plan = plans.new_plan(person=self.person, now=self.now, **asked)
        return self.show("studyplans/preview.html", plans.preview(plan, asked["terms"], now=self.now), new=True)

    @api(PlanPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A plan's weeks and tasks."""
        page = plan_page(self.get_object(), now=self.now)
        own = page.plan.person == self.person and not page.plan.ended_at
        terms = plans.Terms(page.chosen_date, page.plan.hours, page.plan.study_days)
        objectives = [(each.id, str(each)) for each in page.plan.revision.blueprint.objectives]
        return self.show("studyplans/plan.html", page, weekdays=WEEKDAYS, own=own, terms=terms, objectives=objectives)

    @api(plans.Preview, takes=TermsInput)
    @action(["post"], detail=True)
    def preview(self, request: Request, uuid: str) -> HttpResponse:
        """What a replan would give. Nothing is saved."""
        preview = plans.preview(self.get_object(), now=self.now, **self.valid(TermsInput))
        return self.show("studyplans/preview.html", preview)

    @api(PlanSerializer, takes=TermsInput)
    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Replan from today. Finished work and the learner's own edits stay."""
        plan = self.get_object()
        plans.replan(plan=plan, now=self.now, **self.valid(TermsInput))
        return self.done(plan, message=_("Replanned. Your finished work and your own changes are where they were."))

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """End the plan, and with it its reminders."""
        plans.end_plan(plan=self.get_object(), now=self.now)
        return self.done(to=reverse("plan-list"), message=_("The plan has ended."))

    @extend_schema(responses={(200, "text/calendar"): OpenApiTypes.BINARY})
    @action(["get"], detail=True)
    def calendar(self, request: Request, uuid: str) -> HttpResponse:
        """The plan as an iCalendar file."""
        plan = self.get_object()
        headers = {"Content-Disposition": content_disposition_header(True, f"{plan.exam.slug}-plan.ics")}
        return HttpResponse(calendar_of(plan, now=self.now), "text/calendar; charset=utf-8", headers=headers)


class LeaveDays(Resource):
    queryset = Leave.objects.all()
    serializer_class = LeaveSerializer

    def list(self, request: Request) -> HttpResponse:
        """The caller's own, until it is over."""
        coming = self.get_queryset().filter(person=self.person, ends_on__gte=self.person.today(self.now))
        open_plans = Plan.objects.editable_by(self.person).select_related("exam")
        return self.show_list("studyplans/leave.html", coming, plans=open_plans)

    @api(LeaveSerializer, takes=LeaveInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Add days off."""
        added = leave.add_leave(person=self.person, now=self.now, **self.valid(LeaveInput))
        return self.done(added, message=_("Added. Replan to move your tasks round it."), status=201)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Remove days off."""
        self.get_object().delete()
        return self.done(message=_("Removed. Replan to use those days."))


class TeamPlans(Screen):
    queryset = Team.objects.all()
    lookup_field = "slug"

    @api(assigning.TeamPlans)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """The members' plans."""
        team, templates = self.get_object(), PlanTemplate.objects.in_use().select_related("exam")
        exams = Exam.objects.visible_to(self.person)
        usual = most_chosen(exams, takers(team.learners()))
        return self.show(
            "studyplans/team.html",
            assigning.team_plans(team),
            chosen=request.query_params.get("exam") or (usual and usual.slug),
            exams=exams.options(),
            templates=[(str(each.uuid), f"{each.exam}: {each}") for each in templates],
            weekdays=WEEKDAYS,
            terms=plans.Terms(None),
        )

    @api(assigning.TeamPlans, takes=NewPlanInput, status=202)
    def post(self, request: Request, slug: str) -> HttpResponse:
        """Start a plan for each member who has none for that exam. `last.job` says when that is done."""
        team = self.get_visible_object()
        assigning.assign_to_team(team=team, by=self.person, now=self.now, **self.valid(NewPlanInput))
        return self.done(assigning.team_plans(team), status=202)
