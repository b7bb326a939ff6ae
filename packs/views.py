"""Adding the built-in packs, and importing and exporting packs as zips."""

from django.http import FileResponse, Http404, HttpResponse, HttpResponseBase
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from blueprints.models import Exam
from eightseats.accounts.models import Role
from eightseats.accounts.screens import Resource, Screen
from eightseats.foundation.core.files import check_size
from eightseats.foundation.schema import api
from eightseats.jobs.models import Job
from packs import downloads, shelf, uploads
from packs.core.files import MAX_PACK_BYTES
from packs.models import PackExport, PackUpload
from packs.serializers import (
    PackConfirmInput,
    PackExportInput,
    PackExportSerializer,
    PackFileInput,
    PackInput,
    PackUploadSerializer,
)


class Packs(Screen):
    role = Role.ADMIN

    @api(shelf.Shelf)
    def get(self, request: Request) -> HttpResponse:
        """The built-in packs, and which are installed."""
        return self.show("packs/shelf.html", shelf.shelf())

    @api(Job, takes=PackInput, status=202)
    def post(self, request: Request) -> HttpResponse:
        """Install a built-in pack, as a job."""
        return self.done(shelf.add_builtin(by=self.person, now=self.now, **self.valid(PackInput)), status=202)


class PackUpdates(Screen):
    role = Role.ADMIN

    @api(PackUploadSerializer, takes=PackInput, status=201)
    def post(self, request: Request) -> HttpResponse:
        """A built-in pack as an upload, to see what its version would change before it is confirmed."""
        upload = shelf.preview_builtin(now=self.now, **self.valid(PackInput))
        return self.done(upload, to=upload.get_absolute_url(), status=201)


class PackExports(Resource):
    role = Role.ADMIN
    queryset = PackExport.objects.select_related("job", "exam")
    serializer_class = PackExportSerializer

    @api(PackExportSerializer, takes=PackExportInput, status=202)
    def create(self, request: Request) -> HttpResponse:
        """Export an exam as a pack.

        The zip is written in the background; fetch the export until it is `ready`, or its job has an error.
        """
        export = downloads.start(now=self.now, **self.valid(PackExportInput))
        return self.done(export, to=export.get_absolute_url(), status=202)

    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """How far an export is."""
        return self.show("packs/export.html", self.get_object())

    @extend_schema(responses={(200, "application/zip"): OpenApiTypes.BINARY})
    @action(["get"], detail=True)
    def file(self, request: Request, uuid: str) -> HttpResponseBase:
        """The exported pack, as a zip archive."""
        export = self.get_object()
        if not export.ready:
            raise Http404
        return FileResponse(export.file.open("rb"), as_attachment=True, filename=str(export))


class PackUploads(Resource):
    role = Role.ADMIN
    queryset = PackUpload.objects.select_related("job", "exam")
    serializer_class = PackUploadSerializer

    def list(self, request: Request) -> HttpResponse:
        """The packs that were uploaded in the last week."""
        exams = Exam.objects.visible_to(self.person).options()
        return self.show_list("packs/uploads.html", self.get_queryset(), exams=exams)

    @api(PackUploadSerializer, takes=PackFileInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Upload a pack.

        The zip is read in the background; fetch the upload until it has faults or a report, or its job an error.
        """
        given = self.valid(PackFileInput)
        check_size(given["file"].size, MAX_PACK_BYTES)
        upload = uploads.start(data=given["file"].read(), name=given["file"].name, exam=given.get("exam"), now=self.now)
        return self.done(upload, to=upload.get_absolute_url(), status=201)

    @api(uploads.UploadPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """What an uploaded pack would change, or its faults."""
        return self.show("packs/upload.html", uploads.upload_page(self.get_object()))

    @api(PackUploadSerializer, takes=PackConfirmInput)
    @action(["post"], detail=True)
    def confirm(self, request: Request, uuid: str) -> HttpResponse:
        """Import it, in the background; the upload then gets its `finished_at`."""
        upload = self.get_object()
        uploads.confirm(upload=upload, by=self.person, now=self.now, **self.valid(PackConfirmInput))
        return self.done(upload, to=upload.get_absolute_url())

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Discard an uploaded pack."""
        uploads.discard(upload=self.get_object())
        return self.done(to=reverse("packupload-list"))
