"""Starting, answering and finishing attempts."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request

from assessments.quizzes import attempts, extra_time, misses, reports
from assessments.quizzes.asking import Asked, all_asked
from assessments.quizzes.models import Attempt, ExtraTime, Report, Response
from assessments.quizzes.offers import offers_to
from assessments.quizzes.results import Summary, summary_of
from assessments.quizzes.serializers.attempts import (
    AnswerInput,
    AttemptSerializer,
    ExtraTimeInput,
    ExtraTimeSerializer,
    StartInput,
)
from assessments.quizzes.serializers.questions import ReportInput
from assessments.quizzes.sitting import Saved, Sitting, own_response, own_response_to_show, save, sitting_at
from assessments.quizzes.starting import PRACTICE_SIZE, TIMED_SIZE, Start
from eightseats.accounts.models import Person, Role
from eightseats.accounts.screens import Resource, Screen
from eightseats.foundation.core.wording import percent
from eightseats.foundation.schema import api

PAST_THE_LAST = 2**16  # a database refuses to compare with a number of any size


class Attempts(Resource):
    queryset = Attempt.objects.select_related("revision__exam", "person")
    serializer_class = AttemptSerializer

    def list(self, request: Request) -> HttpResponse:
        """The caller's own attempts."""
        return self.show_list(
            "quizzes/practice.html",
            self.get_queryset().filter(person=self.person),
            offers=offers_to(self.person, now=self.now),
            extra=extra_time.percent_for(self.person),
        )

    @api(AttemptSerializer, takes=StartInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Start an attempt. An unfinished attempt of the same kind is resumed instead."""
        given = self.valid(StartInput)
        start = Start(person=self.person, exam=given["exam"], now=self.now)
        objectives = start.domain(given["domain"]) if given["domain"] else given["objectives"]
        ways: dict[str, Callable[[], Attempt]] = {
            "diagnostic": start.diagnostic,
            "mock": start.mock,
            "weakest": start.weakest,
            "misses": start.misses,
            "practice": lambda: start.practice(objectives, size=given["size"] or PRACTICE_SIZE),
            "timed": lambda: start.timed(objectives, size=given["size"] or TIMED_SIZE, minutes=given["minutes"] or 0),
        }
        attempt = ways[given["kind"]]()
        return self.done(attempt, to=attempt.resume_url(), status=201)

    @api(Summary)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """An attempt, with its results once it is finished."""
        attempt = self.get_object()
        attempts.finish_if_overdue(attempt=attempt, now=self.now)
        template = "quizzes/results.html" if attempt.finished_at else "quizzes/hand_in.html"
        return self.show(template, summary_of(attempt, viewer=self.person, now=self.now))

    @api(AttemptSerializer)
    @action(["post"], detail=True)
    def finish(self, request: Request, uuid: str) -> HttpResponse:
        """Hand the attempt in."""
        attempt = self.get_object()
        attempts.finish(attempt=attempt, now=self.now)
        return self.done(attempt, to=attempt.get_absolute_url())


class OneQuestion(Screen):
    queryset = Response.objects.select_related("attempt", "version")

    def get_response(self, own: Callable[[int, UUID, int], list[Response]] = own_response) -> Response:
        """Nearly always it is the caller's own, which `own` finds more cheaply."""
        attempt, number = self.kwargs["uuid"], min(self.kwargs["number"], PAST_THE_LAST)
        for mine in own(self.person.pk, attempt, number):
            mine.attempt.person = self.person
            return mine
        theirs: Response = get_object_or_404(self.get_queryset(), attempt__uuid=attempt, number=number)
        return theirs


class AttemptQuestion(OneQuestion):
    @api(Sitting)
    def get(self, request: Request, uuid: str, number: int) -> HttpResponse:
        """One question as it was asked. Its key comes only when it is due."""
        response = self.get_response(own_response_to_show)
        attempts.finish_if_overdue(attempt=response.attempt, now=self.now)
        if response.attempt.finished_at and response.correct is None:  # it may have been graded just now
            response.refresh_from_db(fields=["answer", "correct"])
        page = self.show("quizzes/question.html", sitting_at(response, viewer=self.person, now=self.now))
        patch_cache_control(page, no_store=True)  # or the back button would show an old answer and an old clock
        return page

    @api(Saved, takes=AnswerInput)
    def put(self, request: Request, uuid: str, number: int) -> HttpResponse:
        """Save an answer. In practice it is marked at once, and then can't change."""
        saved = save(response=self.get_response(), now=self.now, **self.valid(AnswerInput))
        return self.done(saved, to=request.path)


class MissCard(OneQuestion):
    @api(Asked)
    def post(self, request: Request, uuid: str, number: int) -> HttpResponse:
        """Add a missed question to the caller's flashcards."""
        response = self.get_response()
        misses.add_card(response=response, now=self.now)
        if self.is_htmx:
            return self.show("quizzes/feedback.html#in_deck", None, just_added=True)
        return self.done(all_asked(response.attempt, [response], self.person)[0])


class QuestionReport(OneQuestion):
    @api(Report, takes=ReportInput, status=201)
    def post(self, request: Request, uuid: str, number: int) -> HttpResponse:
        """Tell the authors what is wrong with the question."""
        report = reports.report_question(response=self.get_response(), now=self.now, **self.valid(ReportInput))
        return self.done(report, message=_("Reported. The reply will come to your inbox."), status=201)


class ExtraTimes(Resource):
    queryset = ExtraTime.objects.select_related("person", "granted_by")
    serializer_class = ExtraTimeSerializer
    write_role = Role.LEAD

    def list(self, request: Request) -> HttpResponse:
        """The grants of extra time."""
        people = Person.objects.visible_to(self.person).filter(is_learner=True, is_active=True)
        learners = [(str(uuid), name) for uuid, name in people.values_list("uuid", "name")]
        return self.show_list("quizzes/extra_time.html", self.get_queryset(), learners=learners)

    @api(ExtraTimeSerializer, takes=ExtraTimeInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Grant a learner extra time.

        It replaces any that the learner had. An attempt under way is lengthened, and never shortened.
        """
        granted = extra_time.grant(by=self.person, now=self.now, **self.valid(ExtraTimeInput))
        message = _("{person} has {share} extra time.").format(person=granted.person, share=percent(granted.percent))
        return self.done(granted, message=message, status=201)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Withdraw a grant of extra time."""
        extra_time.withdraw(granted=self.get_object(), by=self.person, now=self.now)
        return self.done(message=_("The extra time is withdrawn."))
