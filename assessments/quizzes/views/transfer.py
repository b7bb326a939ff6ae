"""Importing and exporting question banks, and the images that questions show."""

from dataclasses import dataclass

from django.http import FileResponse, Http404, HttpResponse, HttpResponseBase
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request

from assessments.quizzes import exhibits
from assessments.quizzes.models import BankExport, BankImport, Exhibit
from assessments.quizzes.serializers.transfer import (
    BankExportInput,
    BankExportSerializer,
    BankImportSerializer,
    BankInput,
    ChoicesInput,
    ImageInput,
    ImportLineSerializer,
    LinesQuery,
)
from assessments.quizzes.transfer import importing
from assessments.quizzes.transfer.exporting import start_export
from assessments.quizzes.transfer.preview import Preview, preview_of
from assessments.quizzes.transfer.reading import start_import
from blueprints.models import Exam
from eightseats.accounts.models import Role
from eightseats.accounts.screens import Resource, Screen
from eightseats.foundation.core.files import MEGABYTE, check_size
from eightseats.foundation.schema import api

MAX_IMAGE_BYTES = 5 * MEGABYTE


class BankImports(Resource):
    queryset = BankImport.objects.select_related("exam", "job")
    serializer_class = BankImportSerializer
    role = Role.AUTHOR

    def list(self, request: Request) -> HttpResponse:
        """The imports of banks."""
        rows = self.get_queryset().exclude(state=BankImport.State.DISCARDED)
        return self.show_list("quizzes/imports.html", rows, exams=Exam.objects.visible_to(self.person).options())

    @api(BankImportSerializer, takes=BankInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Upload a bank. The file is read in the background; fetch the import until its job has ended."""
        given = self.valid(BankInput)
        if "file" in given:
            check_size(given["file"].size)
        data, name = (
            (given["file"].read(), given["file"].name)
            if "file" in given
            else (given["text"].encode(), _("Pasted text"))
        )
        upload = start_import(exam=given["exam"], data=data, name=name, by=self.person, now=self.now)
        return self.done(upload, to=upload.get_absolute_url(), status=201)

    @api(Preview)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """What an import will add, update and skip, and why."""
        return self.show("quizzes/import.html", preview_of(self.get_object()))

    @api(BankImportSerializer, takes=ChoicesInput, status=202)
    @action(["post"], detail=True)
    def confirm(self, request: Request, uuid: str) -> HttpResponse:
        """Import what the preview shows. The questions are written in the background, and show all at once."""
        upload = self.get_object()
        importing.confirm(
            upload=upload, choices=importing.Choices(**self.valid(ChoicesInput)), by=self.person, now=self.now
        )
        return self.done(upload, to=upload.get_absolute_url(), status=202)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Discard an import."""
        importing.discard(upload=self.get_object(), now=self.now)
        return self.done(to=reverse("bankimport-list"), message=_("The file is discarded. The bank is as it was."))

    @extend_schema(responses=ImportLineSerializer(many=True), parameters=[LinesQuery])
    @action(["get"], detail=True, serializer_class=ImportLineSerializer)
    def lines(self, request: Request, uuid: str) -> HttpResponse:
        """Every question of the file, with what becomes of it and why."""
        upload = self.get_object()
        return self.show_list("quizzes/import_lines.html", upload.lines.filter(**self.valid(LinesQuery)), upload=upload)


class BankExports(Resource):
    queryset = BankExport.objects.select_related("exam", "job")
    serializer_class = BankExportSerializer
    role = Role.AUTHOR

    def list(self, request: Request) -> HttpResponse:
        """The exports of banks."""
        exams = Exam.objects.visible_to(self.person).options()
        return self.show_list("quizzes/exports.html", self.get_queryset(), exams=exams, types=BankExport.Type.choices)

    @api(BankExportSerializer, takes=BankExportInput, status=202)
    def create(self, request: Request) -> HttpResponse:
        """Export a bank. The file is written in the background; fetch the export until it has a name."""
        export = start_export(by=self.person, now=self.now, **self.valid(BankExportInput))
        return self.done(export, to=export.get_absolute_url(), status=202)

    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """How far an export is."""
        return self.show("quizzes/export.html", self.get_object())

    @extend_schema(responses={(200, "application/octet-stream"): OpenApiTypes.BINARY})
    @action(["get"], detail=True)
    def file(self, request: Request, uuid: str) -> HttpResponseBase:
        """The exported bank."""
        export = self.get_object()
        if not export.name:
            raise Http404
        kind = "application/octet-stream"
        return FileResponse(export.file.open("rb"), as_attachment=True, filename=export.name, content_type=kind)


@dataclass(frozen=True)
class Kept:
    """A question shows it as `![what it shows](name)`."""

    name: str


class Exhibits(Screen):
    role = Role.AUTHOR

    @api(Kept, takes=ImageInput, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Keep an image for a question to show."""
        file = self.valid(ImageInput)["file"]
        check_size(file.size, MAX_IMAGE_BYTES)
        return self.done(Kept(exhibits.add_exhibit(file.read())), status=201)


class ExhibitFile(Screen):
    @extend_schema(responses={(200, "image/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, name: str) -> HttpResponseBase:
        """An image of a question."""
        exhibit = get_object_or_404(Exhibit, name=name)
        if not exhibits.may_see(self.person, name):
            raise Http404
        kind = name.rpartition(".")[2].replace("jpg", "jpeg")
        return FileResponse(exhibit.file.open("rb"), filename=name, content_type=f"image/{kind}")
