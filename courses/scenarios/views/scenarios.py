"""Working through case studies and drills."""

from django.http import HttpResponse
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request

from assessments.quizzes.core.question import Choice
from courses.scenarios import runs
from courses.scenarios.cases import CasePage, case_page
from courses.scenarios.core.case import Case, Stage
from courses.scenarios.core.drill import Drill, Ending, Reply, Step
from courses.scenarios.drills import DrillPage, drill_page
from courses.scenarios.serializers import CaseInput, CommitmentInput, DrillInput, DrillQuery
from courses.scenarios.views.practicals import Practicals, written_with
from eightseats.foundation.schema import api


class Scenarios(Practicals):
    @api(None, takes=CommitmentInput)
    @action(["post"], detail=True, write_role=None)
    def decide(self, request: Request, uuid: str) -> HttpResponse:
        """Commit to a choice. It can't be taken back, and it counts as evidence."""
        practical, given = self.published(), self.valid(CommitmentInput)
        runs.decide(practical=practical, person=self.person, now=self.now, **given)
        # A browser loads nothing for a new fragment alone, so the address changes too.
        return self.done(to=f"{practical.get_absolute_url()}?decided={given['number']}#decision-{given['number']}")

    @api(None)
    @action(["post"], detail=True, write_role=None)
    def replay(self, request: Request, uuid: str) -> HttpResponse:
        """Start over, in the published version."""
        practical = self.published()
        runs.start_over(practical=practical, person=self.person, now=self.now)
        return self.done(to=practical.get_absolute_url())


@written_with(CaseInput)
class Cases(Scenarios):
    templates = "scenarios/cases"
    blank = Case("", (Stage("", "", "", (Choice("", correct=True), Choice("")), ""),))

    @api(CasePage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A case study, as far as the caller has got."""
        return self.show("scenarios/cases/case.html", case_page(self.published(), self.person, now=self.now))


@written_with(DrillInput)
class Drills(Scenarios):
    templates = "scenarios/drills"
    blank = Drill(
        title="",
        brief="",
        counterpart="",
        axes=("Accuracy", "Positioning", "Safety"),
        steps=(Step("opening", "", (Reply("", ""), Reply("", ""))),),
        endings=(Ending("end", ""),),
    )

    @api(DrillPage, query=DrillQuery)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A drill, as far as the caller has got, with the debrief once it is over."""
        practical, asked = self.published(), self.valid(DrillQuery).get("run")
        run = get_object_or_404(runs.runs_of(self.person, practical), uuid=asked, finished=True) if asked else None
        return self.show("scenarios/drills/drill.html", drill_page(practical, self.person, now=self.now, run=run))
