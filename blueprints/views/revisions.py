"""A published revision with its diff and exports, and the record of a check."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from blueprints import revisions
from blueprints.core import export
from blueprints.history import CheckPage, RevisionPage, check_page, revision_page
from blueprints.models import GuideCheck, Revision
from blueprints.serializers.exams import SupersededInput
from eightseats.accounts.screens import Resource
from eightseats.foundation.schema import api

EXPORTS = {
    "json": (export.to_json, "application/json"),
    "csv": (export.to_csv, "text/csv"),
    "md": (export.to_markdown, "text/markdown"),
}


class Revisions(Resource):
    queryset = Revision.objects.select_related("exam", "previous")

    @api(RevisionPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A revision's blueprint and its source."""
        return self.show("blueprints/revision.html", revision_page(self.get_object()))

    @api(Revision, takes=SupersededInput)
    @action(["post"], detail=True)
    def superseded(self, request: Request, uuid: str) -> HttpResponse:
        """Say what replaces a suggested reading. An empty text takes the mark away."""
        revision = self.get_object()
        revisions.mark_superseded(revision=revision, **self.valid(SupersededInput))
        return self.done(revision, message=_("Saved."))

    @extend_schema(
        responses={(200, kind): OpenApiTypes.BINARY for _write, kind in EXPORTS.values()}
        | {(200, "application/json"): OpenApiTypes.OBJECT}
    )
    @action(["get"], detail=True, url_path="export/(?P<kind>json|csv|md)")
    def export(self, request: Request, uuid: str, kind: str) -> HttpResponse:
        """The blueprint as a file. Each of the three uploads again as the same blueprint."""
        revision = self.get_object()
        write, content_type = EXPORTS[kind]
        name = f"{revision.exam.slug}-revision-{revision.number}.{kind}"
        headers = {"Content-Disposition": content_disposition_header(True, name)}
        return HttpResponse(write(revision.guide), f"{content_type}; charset=utf-8", headers=headers)


class GuideChecks(Resource):
    queryset = GuideCheck.objects.select_related("revision__exam", "job", "draft")

    @api(CheckPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """What a re-fetch of the guide found."""
        return self.show("blueprints/check.html", check_page(self.get_object()))
