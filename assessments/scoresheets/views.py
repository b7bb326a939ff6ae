"""The score sheet."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request

from assessments.scoresheets import feedback, sheets
from assessments.scoresheets.models import Comment, ScoreSheet
from assessments.scoresheets.page import SheetPage, sheet_page
from assessments.scoresheets.serializers import (
    EntriesInput,
    ScoreSheetSerializer,
    SheetCommentSerializer,
    SheetEvidenceInput,
)
from blueprints.models import Exam
from eightseats.accounts.screens import Resource
from eightseats.foundation.schema import api


class ScoreSheets(Resource):
    queryset = ScoreSheet.objects.select_related("person", "exam")
    serializer_class = ScoreSheetSerializer

    def list(self, request: Request) -> HttpResponse:
        """The caller's own sheets."""
        chosen = Exam.objects.visible_to(self.person).filter(enrolments__person=self.person)
        return self.show_list("scoresheets/sheets.html", self.get_queryset().filter(person=self.person), exams=chosen)

    def create(self, request: Request) -> HttpResponse:
        """Start a score sheet."""
        sheet = sheets.start_sheet(person=self.person, now=self.now, **self.valid(ScoreSheetSerializer))
        return self.done(sheet, to=sheet.get_absolute_url(), status=201)

    @api(SheetPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A sheet's ratings, beside what was measured."""
        sheet = self.get_object()
        own = sheet.person == self.person
        template = "scoresheets/draft.html" if own and not sheet.submitted_at else "scoresheets/sheet.html"
        reviews = ScoreSheet.objects.reviewable_by(self.person).filter(pk=sheet.pk).exists()
        return self.show(template, sheet_page(sheet, now=self.now), own=own, reviews=reviews)

    @api(ScoreSheetSerializer, takes=EntriesInput)
    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Save these rows of the draft."""
        sheet = self.get_object()
        sheets.save_draft(sheet=sheet, **self.valid(EntriesInput))
        return self.show("foundation/saved.html", sheet)

    @api(ScoreSheetSerializer, takes=EntriesInput)
    @action(["post"], detail=True)
    def submit(self, request: Request, uuid: str) -> HttpResponse:
        """Date the sheet and keep it."""
        sheet = self.get_object()
        sheets.save_draft(sheet=sheet, **self.valid(EntriesInput))
        sheets.submit(sheet=sheet, now=self.now)
        return self.done(sheet, message=_("Your score sheet is submitted."))

    @api(SheetCommentSerializer, takes=SheetCommentSerializer, status=201)
    @action(["post"], detail=True)
    def comments(self, request: Request, uuid: str) -> HttpResponse:
        """A lead comments on the sheet or, with a `number`, on one row."""
        sheet = self._reviewed(uuid)
        comment = feedback.add_comment(sheet=sheet, by=self.person, now=self.now, **self.valid(SheetCommentSerializer))
        return self.done(comment, message=_("Your comment is sent."), status=201)

    @api(None, takes=SheetEvidenceInput)
    @action(["post"], detail=True)
    def evidence(self, request: Request, uuid: str) -> HttpResponse:
        """A lead confirms that they have seen a row's evidence, or takes that back."""
        sheet = self._reviewed(uuid)
        feedback.set_confirmed(sheet=sheet, by=self.person, now=self.now, **self.valid(SheetEvidenceInput))
        return self.done()

    def _reviewed(self, uuid: str) -> ScoreSheet:
        sheet: ScoreSheet = get_object_or_404(ScoreSheet.objects.reviewable_by(self.person), uuid=uuid)
        return sheet


class Comments(Resource):
    queryset = Comment.objects.all()
    serializer_class = SheetCommentSerializer

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Delete a comment."""
        self.get_object().delete()
        return self.done(message=_("The comment is deleted."))
