"""Labs, runs of them, the scores that wait for a lead, and benches."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework.decorators import action
from rest_framework.request import Request

from blueprints.models import Exam
from courses.labs import benches, confirming, pages, running
from courses.labs.core.lab import Lab, Step
from courses.labs.models import StepResult
from courses.labs.rehearsal import BenchPage, bench_page
from courses.labs.serializers import (
    BaselineInput,
    BenchInput,
    LabInput,
    LabScoresInput,
    LabStartInput,
    LabWorkInput,
    StepClockInput,
)
from courses.scenarios import runs
from courses.scenarios.index import PracticalIndex
from courses.scenarios.models import Run
from courses.scenarios.serializers import PracticalsQuery
from courses.scenarios.views.practicals import Practicals, written_with
from eightseats.accounts.models import Person, Role, Team
from eightseats.accounts.screens import Resource, Screen
from eightseats.foundation.schema import api


@written_with(LabInput)
class Labs(Practicals):
    templates = "labs"
    blank = Lab("", (Step("", "", 10, "", "", ()),))

    def index(self, exam: Exam | None) -> PracticalIndex:
        return pages.lab_index(self.person, exam)

    def form_choices(self) -> dict[str, object]:
        return {"equipment": benches.equipment_in_use()}

    @api(pages.LabPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A lab, with what it needs."""
        return self.show("labs/lab.html", pages.lab_page(self.published(), self.person, now=self.now))

    @api(pages.LabRunPage, takes=LabStartInput)
    @action(["post"], detail=True, write_role=None)
    def start(self, request: Request, uuid: str) -> HttpResponse:
        """Resume the caller's open run, or start one."""
        begin = runs.start_over if self.valid(LabStartInput)["over"] else runs.open_run
        run = begin(practical=self.published(), person=self.person, now=self.now)
        return self.done(pages.run_page(run, self.person, now=self.now), to=reverse("lab-run-detail", args=[run.uuid]))


class LabRuns(Resource):
    queryset = Run.objects.filter(practical__kind=Lab.kind).select_related("person", "version", "practical__exam")

    @api(pages.LabRunPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A run's steps, outputs and scores."""
        page = pages.run_page(self.get_object(), self.person, now=self.now)
        return self.show("labs/run.html" if page.editable else "labs/record.html", page, scale=StepResult.Score.choices)

    @api(None, takes=LabWorkInput)
    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Save these steps' outputs, notes and scores. They become evidence when the run is finished."""
        running.save_work(run=self.get_object(), now=self.now, **self.valid(LabWorkInput))
        return self._saved()

    @api(None, takes=BaselineInput)
    @action(["post"], detail=True)
    def baseline(self, request: Request, uuid: str) -> HttpResponse:
        """Record what the pre-flight check showed, which unlocks the steps."""
        running.record_baseline(run=self.get_object(), now=self.now, **self.valid(BaselineInput))
        return self.done(message=_("The baseline is recorded, and the steps are unlocked."))

    @api(None, takes=StepClockInput)
    @action(["post"], detail=True)
    def clock(self, request: Request, uuid: str) -> HttpResponse:
        """Start a step's clock. Scoring the step stops it."""
        running.start_clock(run=self.get_object(), now=self.now, **self.valid(StepClockInput))
        return self._saved()

    @api(None, takes=LabWorkInput)
    @action(["post"], detail=True)
    def finish(self, request: Request, uuid: str) -> HttpResponse:
        """Save the work and end the run."""
        run = self.get_object()
        running.save_work(run=run, now=self.now, **self.valid(LabWorkInput))
        running.finish(run=run, now=self.now)
        return self.done(message=_("The lab is finished. Your scores count once a lead confirms them."))

    @api(None, takes=LabScoresInput)
    @action(["post"], detail=True, write_role=Role.LEAD)
    def confirm(self, request: Request, uuid: str) -> HttpResponse:
        """As the learner's lead, vouch for these steps' scores, as given or corrected."""
        run = self.get_visible_object()
        confirming.confirm_scores(run=run, by=self.person, now=self.now, **self.valid(LabScoresInput))
        return self.done(
            to=reverse("lab-scores"), message=_("The scores of {person} are confirmed.").format(person=run.person)
        )

    def _saved(self) -> HttpResponse:
        return render(self.request._request, "foundation/saved.html") if self.is_htmx else self.done()


class LabScores(Screen):
    role = Role.LEAD

    @api(confirming.WaitingLabs)
    def get(self, request: Request) -> HttpResponse:
        """The finished labs whose scores wait for the caller."""
        return self.show("labs/scores.html", confirming.queue_of(self.person))


class OwnBench(Screen):
    def owner(self) -> Person | Team:
        return self.person

    @api(BenchPage, query=PracticalsQuery)
    def get(self, request: Request, slug: str = "") -> HttpResponse:
        """The bench, and what share of an exam can be rehearsed on it."""
        page = bench_page(self.owner(), exam=self.valid(PracticalsQuery).get("exam"), now=self.now)
        return self.show("labs/bench.html", page)

    @api(None, takes=BenchInput)
    def put(self, request: Request, slug: str = "") -> HttpResponse:
        """Say what equipment the bench has."""
        benches.describe_bench(owner=self.owner(), **self.valid(BenchInput))
        return self.done(message=_("The bench is saved."))

    @api(None)
    def delete(self, request: Request, slug: str = "") -> HttpResponse:
        """Forget what the bench has."""
        benches.forget_bench(owner=self.owner())
        return self.done(message=_("The bench is no longer described."))


class TeamBench(OwnBench):
    """Its leads describe it. Its members see it beside their own."""

    queryset = Team.objects.all()
    lookup_field = "slug"

    def owner(self) -> Team:
        team: Team = self.get_visible_object()
        return team
