"""Reading a lesson and working through it. Writing one is in `editing`."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.fields import UUIDField
from rest_framework.request import Request

from assessments.quizzes.sitting import Sitting
from courses import checks, reading, studying
from courses.core.pretest import Marked
from courses.models import Explanation, Lesson
from courses.serializers.lessons import (
    CheckAnswerInput,
    CheckInput,
    ExplanationInput,
    ExplanationQuery,
    ExplanationSerializer,
    FinishedInput,
    LessonSerializer,
    NoteInput,
    PlaceInput,
    PretestInput,
)
from eightseats.accounts.models import Role
from eightseats.accounts.screens import Resource
from eightseats.foundation.schema import api


class Reading(Resource):
    queryset = Lesson.objects.select_related("published__revision", "module__course__exam")
    serializer_class = LessonSerializer
    write_role = Role.AUTHOR

    @api(reading.LessonPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A lesson, with the caller's progress."""
        return self._page(uuid)

    @api(None, takes=FinishedInput)
    @action(["post"], detail=True, write_role=None)
    def progress(self, request: Request, uuid: str) -> HttpResponse:
        """Mark it as finished, or as not."""
        given = self.valid(FinishedInput)
        studying.set_finished(lesson=self.get_visible_object(), person=self.person, now=self.now, **given)
        return self.done(message=_("Marked as finished.") if given["finished"] else _("Marked as not finished."))

    @api(None, takes=PlaceInput)
    @action(["post"], detail=True, write_role=None)
    def place(self, request: Request, uuid: str) -> HttpResponse:
        """Remember where the learner is, so that they can resume there."""
        studying.set_place(lesson=self.get_visible_object(), person=self.person, now=self.now, **self.valid(PlaceInput))
        return self.done() if self.is_api else HttpResponse(status=204)

    @api(None, takes=NoteInput)
    @action(["put"], detail=True, write_role=None)
    def note(self, request: Request, uuid: str) -> HttpResponse:
        """Save the caller's note. Nobody else can read it."""
        studying.save_note(lesson=self.get_visible_object(), person=self.person, now=self.now, **self.valid(NoteInput))
        return self.done() if self.is_api else self.show("foundation/saved.html", None)

    @api(Marked, takes=PretestInput)
    @action(["post"], detail=True, write_role=None)
    def pretest(self, request: Request, uuid: str) -> HttpResponse:
        """Mark one answer. Nothing is stored."""
        marked = studying.try_pretest(self.get_visible_object(), **self.valid(PretestInput))
        return self.show("courses/lesson/pretest.html#marked", marked)

    @api(Sitting, takes=CheckInput)
    @action(["post"], detail=True, write_role=None)
    def check(self, request: Request, uuid: str) -> HttpResponse:
        """The next question of the lesson's retrieval check, which is started if none is open."""
        lesson, given = self.get_visible_object(), self.valid(CheckInput)
        return self._asking(lesson, checks.go_on(lesson=lesson, person=self.person, now=self.now, **given))

    @api(Sitting, takes=CheckAnswerInput)
    @check.mapping.put
    def answer(self, request: Request, uuid: str) -> HttpResponse:
        """Answer a question of the retrieval check.

        It is marked at once and counts as evidence. A miss becomes a flashcard.
        """
        lesson, given = self.get_visible_object(), self.valid(CheckAnswerInput)
        return self._asking(lesson, checks.answer(lesson=lesson, person=self.person, now=self.now, **given))

    @api(reading.LessonPage, takes=ExplanationInput)
    @action(["put"], detail=True, write_role=None, url_path="teach-back")
    def teach_back(self, request: Request, uuid: str) -> HttpResponse:
        """Save the learner's own words. The lesson then shows them the author's points."""
        lesson = self.get_visible_object()
        studying.explain(lesson=lesson, person=self.person, now=self.now, **self.valid(ExplanationInput))
        return self._page(uuid, "courses/lesson/teach_back.html")

    @api(reading.LessonPage)
    @action(["post"], detail=True, write_role=None)
    def flashcards(self, request: Request, uuid: str) -> HttpResponse:
        """Add the lesson's flashcards to the learner's deck."""
        lesson = self.get_visible_object()
        studying.add_flashcards(lesson=lesson, person=self.person, now=self.now)
        return self._page(uuid, "courses/lesson/flashcards.html")

    def _page(self, uuid: str, template: str = "courses/lesson.html") -> HttpResponse:
        try:
            page = reading.lesson_page(UUIDField().to_internal_value(uuid), self.person, now=self.now)
        except (ValidationError, Lesson.DoesNotExist):
            raise NotFound from None
        return self.show(template, page)

    def _asking(self, lesson: Lesson, sitting: Sitting) -> HttpResponse:
        return self.show("courses/lesson/checking.html", sitting, lesson=lesson)


class TeachBacks(Resource):
    queryset = Explanation.objects.select_related("person", "lesson").order_by("-saved_at", "-pk")
    serializer_class = ExplanationSerializer

    @extend_schema(parameters=[ExplanationQuery])
    def list(self, request: Request) -> HttpResponse:
        """The caller's own, and those that their learners have shared."""
        rows = self.get_queryset()
        if lesson := self.valid(ExplanationQuery).get("lesson"):
            rows = rows.filter(lesson__uuid=lesson)
        return self.show_list("courses/teach_backs.html", rows)
