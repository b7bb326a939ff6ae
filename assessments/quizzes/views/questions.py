"""The question bank, for authors."""

from collections.abc import Sequence

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from assessments.quizzes import questions, regrading, reports
from assessments.quizzes.checking import Health, health_of, needing_a_look
from assessments.quizzes.core import question as core
from assessments.quizzes.core.question import Choice, Kind, Pair
from assessments.quizzes.models import Question, Regrade, Report
from assessments.quizzes.regrading import Effect, effect_of
from assessments.quizzes.serializers.questions import (
    EffectQuery,
    ExamQuery,
    NewQuestionInput,
    QuestionInput,
    QuestionSerializer,
    RegradeInput,
    ReportReplyInput,
    ReportSerializer,
)
from blueprints.core.blueprint import Blueprint
from blueprints.models import Exam
from eightseats.accounts.models import Role
from eightseats.accounts.screens import Resource
from eightseats.foundation.schema import api

ROWS = 4
KINDS = [
    (Kind.SINGLE, gettext_lazy("Single choice")),
    (Kind.MULTIPLE, gettext_lazy("Multiple response")),
    (Kind.TRUE_FALSE, gettext_lazy("True or false")),
    (Kind.SHORT, gettext_lazy("Short answer")),
    (Kind.NUMERIC, gettext_lazy("Numeric")),
    (Kind.MATCHING, gettext_lazy("Matching")),
    (Kind.ORDERING, gettext_lazy("Ordering")),
]


class QuestionFilter(filters.FilterSet):  # type: ignore[misc]  # django-filter has no type hints
    exam = filters.CharFilter("exam__slug")
    objective = filters.UUIDFilter("item__mappings__objective")
    category = filters.CharFilter("category")
    imported = filters.UUIDFilter("brought_by__uuid")
    unmapped = filters.BooleanFilter("item__mappings", "isnull", distinct=True)
    reserved = filters.BooleanFilter("reserved")
    search = filters.CharFilter("current__source__stem", "icontains")


class Questions(Resource):
    queryset = Question.objects.select_related("current", "item").prefetch_related("exam__revisions", "item__mappings")
    serializer_class = QuestionSerializer
    filterset_class = QuestionFilter
    role = Role.AUTHOR

    def list(self, request: Request) -> HttpResponse:
        """The bank's questions."""
        exams = Exam.objects.visible_to(self.person).options()
        return self.show_list("quizzes/questions.html", self.get_queryset().filter(item__retired_at=None), exams=exams)

    @extend_schema(responses=QuestionSerializer(many=True))
    @action(["get"], detail=False)
    def doubted(self, request: Request) -> HttpResponse:
        """Those that learners have reported, or whose answers point at a wrong key."""
        return self.show_list("quizzes/doubted.html", needing_a_look(self.get_queryset()))

    @api(Blueprint, query=ExamQuery)
    @action(["get"], detail=False)
    def new(self, request: Request) -> HttpResponse:
        """The objectives that a new question can be mapped to."""
        exam = self.valid(ExamQuery)["exam"]
        return self._editor(exam.latest.blueprint, exam, None)

    @api(QuestionSerializer, takes=NewQuestionInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Add a question."""
        question = questions.add_question(by=self.person, now=self.now, **self.valid(NewQuestionInput))
        again = f"{reverse('question-new')}?exam={question.exam.slug}&objective={question.objectives[0].id}"
        return self.done(question, to=again, message=_("The question is added. Here is a fresh form."), status=201)

    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A question, with its key."""
        question = self.get_object()
        return self._editor(question, question.exam, question)

    @api(QuestionSerializer, takes=QuestionInput)
    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Save the next version. Attempts that have asked it keep the version that they asked."""
        questions.change_question(question=self.get_object(), by=self.person, now=self.now, **self.valid(QuestionInput))
        question = self.get_object()
        if self.is_api or not effect_of(question).answers:
            return self.done(question, message=_("Saved."))
        return self.done(
            to=reverse("question-regrade", args=[uuid]),
            message=_("Saved. Past answers keep their marks until you regrade."),
        )

    @api(Health)
    @action(["get"], detail=True)
    def answers(self, request: Request, uuid: str) -> HttpResponse:
        """Its statistics, its open reports and its regrades."""
        return self.show("quizzes/health.html", health_of(self.get_object()))

    @api(Effect, query=EffectQuery)
    @action(["get"], detail=True)
    def regrade(self, request: Request, uuid: str) -> HttpResponse:
        """What marking past answers by today's key, or voiding the question, would do."""
        question = self.get_object()
        return self.show("quizzes/regrade.html", effect_of(question, **self.valid(EffectQuery)), question=question)

    @api(Regrade, takes=RegradeInput, status=202)
    @regrade.mapping.post
    def start_regrade(self, request: Request, uuid: str) -> HttpResponse:
        """Regrade or void a question.

        It runs in the background, is audited, and tells each learner whose mark changes.
        """
        record = regrading.regrade(question=self.get_object(), by=self.person, now=self.now, **self.valid(RegradeInput))
        return self.done(record, to=reverse("question-answers", args=[uuid]), status=202)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Retire a question. It is no longer asked. Past answers to it still count."""
        question = self.get_object()
        questions.retire_question(question=question, now=self.now)
        return self.done(
            to=f"{reverse('question-list')}?exam={question.exam.slug}", message=_("The question is retired.")
        )

    def _editor(self, subject: object, exam: Exam, question: Question | None) -> HttpResponse:
        content = question.content if question else core.Question(Kind.SINGLE, "")
        mapped = [str(each.id) for each in question.objectives] if question else self.request.GET.getlist("objective")
        return self.show(
            "quizzes/question_editor.html",
            subject,
            exam=exam,
            question=question,
            kinds=KINDS,
            mapped=mapped,
            content=content,
            truth={choice.text.lower(): choice for choice in content.choices},
            choices=_with_blanks(content.choices, Choice("")),
            pairs=_with_blanks(content.pairs, Pair("", "")),
            steps=_with_blanks(content.steps, ""),
        )


class Reports(Resource):
    queryset = Report.objects.select_related("question__exam", "person")
    serializer_class = ReportSerializer
    role = Role.AUTHOR

    @api(Report, takes=ReportReplyInput)
    @action(["post"], detail=True)
    def close(self, request: Request, uuid: str) -> HttpResponse:
        """Close a report. The learner gets the reply."""
        report = self.get_object()
        reports.close_report(report=report, now=self.now, **self.valid(ReportReplyInput))
        return self.done(report, message=_("The report is closed, and the learner is told."))


def _with_blanks(rows: Sequence[object], blank: object) -> Sequence[object]:
    return [*rows, *[blank] * (ROWS - len(rows))]
