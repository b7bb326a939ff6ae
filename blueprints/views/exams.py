"""The list of exams, an exam's settings, and a learner's choice of it."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.decorators import action
from rest_framework.request import Request

from blueprints import refetching, revisions
from blueprints.enrolments import drop, enrol
from blueprints.history import History, history_of
from blueprints.models import Enrolment, Exam, GuideCheck
from blueprints.names import LEVELS
from blueprints.serializers.exams import ExamSerializer
from eightseats.accounts.screens import Resource
from eightseats.foundation.schema import api


class Exams(Resource):
    """An exam's own page spans the apps, so it is in `home`."""

    queryset = Exam.objects.prefetch_related("revisions")
    serializer_class = ExamSerializer
    lookup_field = "slug"

    def list(self, request: Request) -> HttpResponse:
        """The exams on the site."""
        chosen = set(self.person.enrolments.values_list("exam", flat=True))
        return self.show_list("blueprints/exams.html", self.get_queryset(), chosen=chosen)

    @action(["get"], detail=True)
    def rules(self, request: Request, slug: str) -> HttpResponse:
        """The exam's settings."""
        return self.show("blueprints/rules.html", self.get_object(), levels=LEVELS.items())

    @rules.mapping.patch
    def change_rules(self, request: Request, slug: str) -> HttpResponse:
        """Change the exam's settings."""
        exam = self.get_object()
        revisions.change_exam(exam=exam, **self.valid(ExamSerializer, exam))
        return self.done(exam, message=_("Saved."))

    @api(History)
    @action(["get"], detail=True)
    def history(self, request: Request, slug: str) -> HttpResponse:
        """Its revisions, and the checks of its guide."""
        return self.show("blueprints/history.html", history_of(self.get_object()))

    @api(GuideCheck, status=201)
    @action(["post"], detail=True)
    def refetch(self, request: Request, slug: str) -> HttpResponse:
        """Fetch the guide from its address and compare it. Any learner may ask."""
        check = refetching.ask_for_check(exam=self.get_visible_object(), by=self.person, now=self.now)
        return self.done(check, to=check.get_absolute_url(), status=201)

    @api(Enrolment)
    @action(["post"], detail=True)
    def choice(self, request: Request, slug: str) -> HttpResponse:
        """Add it to the caller's exams."""
        return self.done(
            enrol(person=self.person, exam=self.get_visible_object()), message=_("It is among your exams.")
        )

    @api(None)
    @choice.mapping.delete
    def drop_choice(self, request: Request, slug: str) -> HttpResponse:
        """Take it out of the caller's exams. Answers and forecasts stay."""
        drop(person=self.person, exam=self.get_visible_object())
        return self.done(message=_("It is no longer among your exams. Your answers are kept."))
