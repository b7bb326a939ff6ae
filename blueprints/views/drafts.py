"""Uploading and reviewing guides."""

from typing import Any

from django.http import FileResponse, Http404, HttpResponse, HttpResponseBase
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from blueprints import drafts
from blueprints.models import Draft, Exam
from blueprints.review import Review, review_of
from blueprints.serializers.drafts import DraftSerializer, ReadingInput, UploadInput
from eightseats.accounts.models import Role
from eightseats.accounts.screens import Resource
from eightseats.foundation.core.files import check_size
from eightseats.foundation.schema import api


class Drafts(Resource):
    queryset = Draft.objects.select_related("exam", "job", "revision")
    serializer_class = DraftSerializer
    role = Role.ADMIN

    def list(self, request: Request) -> HttpResponse:
        """The drafts that are neither published nor discarded."""
        rows = self.get_queryset().filter(revision=None, discarded_at=None).defer("as_read", "as_edited")
        return self.show_list("blueprints/upload.html", rows, exams=Exam.objects.visible_to(self.person).options())

    @api(DraftSerializer, takes=UploadInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Upload a guide. The guide is read in the background; fetch the draft until its job has ended."""
        given = self.valid(UploadInput)
        common: dict[str, Any] = {"by": self.person, "now": self.now, "exam": given.get("exam")}
        if file := given.get("file"):
            check_size(file.size)
            draft = drafts.start_from_file(data=file.read(), name=file.name, **common)
        elif text := given.get("text"):
            draft = drafts.start_from_file(data=text.encode(), name="Pasted text.txt", **common)
        elif url := given.get("url"):
            draft = drafts.start_from_url(url=url, **common)
        else:
            draft = drafts.start_by_hand(**common)
        return self.done(draft, to=draft.get_absolute_url(), status=201)

    @api(Review)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """The reading of a guide, with its doubts."""
        review = review_of(self.get_object())
        editable = review.guide and review.draft.is_open
        template = "blueprints/review.html" if editable else "blueprints/draft_state.html"
        return self.show(template, review, exams=Exam.objects.visible_to(self.person).options())

    @api(Review, takes=ReadingInput)
    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Correct the reading."""
        draft = self.get_object()
        drafts.edit(draft=draft, **self.valid(ReadingInput))
        return self.done(review_of(draft), to=reverse("draft-publish", args=[draft.uuid]))

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Discard the draft."""
        drafts.discard(draft=self.get_object(), now=self.now)
        return self.done(to=reverse("draft-list"), message=_("The draft is discarded."))

    @extend_schema(responses={(200, "application/octet-stream"): OpenApiTypes.BINARY})
    @action(["get"], detail=True)
    def original(self, request: Request, uuid: str) -> HttpResponseBase:
        """The file as it came, always as a download, so that an HTML guide never runs on this site."""
        draft = self.get_object()
        if not draft.file:
            raise Http404
        name = "".join(letter for letter in draft.name if letter.isprintable())
        return FileResponse(
            draft.file.open("rb"), as_attachment=True, filename=name, content_type="application/octet-stream"
        )
