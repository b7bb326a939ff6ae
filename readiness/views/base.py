"""What the lead's screens share: the team in the address, and the exam in the query."""

from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework import exceptions

from blueprints.models import Exam
from eightseats.accounts.models import Team
from eightseats.accounts.screens import Screen
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.queries import compiled
from readiness.lookups import Who
from readiness.members import all_exams, usual_exam


class NoExam(Refusal):
    """On a new installation this is nobody's mistake, so a page shows it as an empty screen."""


class ExamScreen(Screen):
    @cached_property
    def exams(self) -> list[Exam]:
        return all_exams()

    @property
    def exam_options(self) -> list[tuple[str, str]]:
        return [(exam.slug, f"{exam.code}: {exam.title}") for exam in self.exams]

    def chosen_exam(self, given: dict[str, Any], who: Who) -> Exam:
        """Takes the exam out of what was given. By default it is the one that most of these people have chosen."""
        exam: Exam | None = given.pop("exam", None) or usual_exam(who, self.exams)
        if exam is None:
            raise NoExam(_("there is no exam yet; an admin can add one under “Add an exam”"))
        return exam

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, NoExam) and self.request.method == "GET" and not self.is_api:
            return self.show("readiness/no_exam.html", None, team=self.team() if isinstance(self, TeamScreen) else None)
        return super().handle_exception(exc)


class TeamScreen(ExamScreen):
    """Only an admin edits a team itself. What hangs on it here is for whoever can see it: its leads too."""

    queryset = Team.objects.all()
    lookup_field = "slug"

    def team(self) -> Team:
        team: Team
        if self.person.is_admin:
            team = self.get_visible_object()
            return team
        for team in _led(self.kwargs["slug"], self.person.pk):
            return team
        raise exceptions.NotFound


@compiled
def _led(slug: str, lead: Any) -> QuerySet[Team]:
    return Team.objects.led_by(lead).filter(slug=slug).order_by()
