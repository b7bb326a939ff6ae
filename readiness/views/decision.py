"""The seat decision, what the lead tells it, and its memos."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from blueprints.models import Exam
from eightseats.accounts.models import Role, Team
from eightseats.accounts.screens import Resource
from eightseats.foundation.schema import api
from eightseats.jobs.serializers import JobSerializer
from readiness import follow_up, grid, memos, seats
from readiness.core.phrases import bar
from readiness.models import Memo, Override
from readiness.serializers.decision import (
    GridInput,
    GridRow,
    MemoInput,
    MemoSerializer,
    OverrideInput,
    OverrideSerializer,
    SeatsInput,
)
from readiness.views.base import ExamScreen, TeamScreen

LEAST_CHANCES = [tenths / 10 for tenths in range(3, 10)]


class QuestionScreen(ExamScreen):
    def question(self, given: dict[str, Any], team: Team) -> seats.Question:
        exam = self.chosen_exam(given, team)
        return replace(seats.usual_question(team, exam, today=self.person.today(self.now)), **given)


class Decision(QuestionScreen, TeamScreen):
    @api(seats.Answer, query=SeatsInput)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """The answer to an order for seats. Nothing is saved."""
        team = self.team()
        question = self.question(self.valid(SeatsInput), team)
        answer = seats.answer(team, question, today=self.person.today(self.now), now=self.now)
        if self.is_htmx:
            return self.show("readiness/seats.html#answer", answer)
        others = Exam.objects.visible_to(self.person).exclude(pk=question.exam.pk).prefetch_related("revisions")
        return self.show(
            "readiness/seats.html",
            answer,
            exams=self.exam_options,
            others=[(other, question.prices.get(other.slug)) for other in others],
            people=team.learners().values_list("uuid", "name"),
            least_chances=[(each, bar(each)) for each in sorted({*LEAST_CHANCES, question.least_chance})],
        )


class Grid(TeamScreen):
    serializer_class = GridRow
    filter_backends = ()

    @extend_schema(responses=GridRow(many=True))
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Each member's job and experience."""
        team = self.team()
        exams = [(exam.slug, exam.code) for exam in self.exams]
        return self.show_list("readiness/grid.html", grid.rows_of(team), team=team, exams=exams, jobs=team.jobs.all())

    @api(None, takes=GridInput)
    def post(self, request: Request, slug: str) -> HttpResponse:
        """Save these people's rows."""
        grid.save(team=self.team(), by=self.person, now=self.now, **self.valid(GridInput))
        return self.done(message=_("The jobs are saved."))


class Overrides(Resource):
    queryset = Override.objects.select_related("team", "person", "exam")
    serializer_class = OverrideSerializer

    @api(OverrideSerializer, takes=OverrideInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Pin a person, or leave them out, in a team's orders for one exam."""
        return self.done(grid.override(by=self.person, now=self.now, **self.valid(OverrideInput)), status=201)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Lift a pin or an exclusion."""
        grid.lift(override=self.get_object(), by=self.person, now=self.now)
        return self.done()


class Memos(Resource, QuestionScreen):
    queryset = Memo.objects.select_related("team", "revision__exam")
    serializer_class = MemoSerializer
    write_role = Role.LEAD

    def list(self, request: Request) -> HttpResponse:
        """The issued memos."""
        return self.show_list("readiness/memos.html", Memo.objects.visible_to(self.person).listed())

    @api(MemoSerializer, takes=MemoInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Issue a memo on an order."""
        given = self.valid(MemoInput)
        team = given.pop("team")
        question = self.question(given, team)
        memo = memos.issue(team=team, question=question, by=self.person, now=self.now)
        return self.done(memo, to=memo.get_absolute_url(), status=201)

    @api(memos.MemoPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A memo as it was issued, and whether it has been overtaken."""
        return self.show("readiness/memo.html", memos.memo_page(self.get_object(), now=self.now))

    @api(JobSerializer, status=202)
    @action(["post"], detail=True)
    def plans(self, request: Request, uuid: str) -> HttpResponse:
        """Start the plans that the memo calls for."""
        job = follow_up.ask_for_plans(memo=self.get_visible_object(), by=self.person, now=self.now)
        return self.done(job, status=202)

    @extend_schema(responses={(200, "application/pdf"): OpenApiTypes.BINARY})
    @action(["get"], detail=True)
    def pdf(self, request: Request, uuid: str) -> HttpResponse:
        """The memo as a PDF."""
        from readiness.core.pdf import memo_pdf  # reportlab is loaded only where it is needed

        memo = self.get_object()
        name = f"memo-{memo.team.slug}-{memo.text.issued_on}.pdf"
        headers = {"Content-Disposition": content_disposition_header(True, name)}
        return HttpResponse(memo_pdf(memo.text), "application/pdf", headers=headers)
