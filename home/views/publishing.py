"""Comparing, publishing and withdrawing a revision."""

from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework.request import Request

from blueprints.models import Draft, Revision
from blueprints.names import LEVELS
from eightseats.accounts.models import Role
from eightseats.accounts.screens import Screen
from eightseats.foundation.schema import api
from home import publishing
from home.serializers import LinksInput, PublishInput


class Publish(Screen):
    queryset: QuerySet[Draft] = Draft.objects.open().select_related("exam")
    role = Role.ADMIN

    @api(publishing.Preview)
    def get(self, request: Request, uuid: str) -> HttpResponse:
        """What would change, and whom it would touch."""
        return self.show(
            "home/publish.html", publishing.preview(self.get_object(), now=self.now), levels=LEVELS.items()
        )

    @api(publishing.Preview, takes=LinksInput)
    def put(self, request: Request, uuid: str) -> HttpResponse:
        """Confirm or correct the links between old and new objectives. Give all of them."""
        draft = self.get_object()
        publishing.confirm_links(draft=draft, **self.valid(LinksInput))
        return self.done(publishing.preview(draft, now=self.now), message=_("The links are confirmed."))

    @api(Revision, takes=PublishInput, status=201)
    def post(self, request: Request, uuid: str) -> HttpResponse:
        """Publish the reading as a revision."""
        revision = publishing.publish(draft=self.get_object(), by=self.person, now=self.now, **self.valid(PublishInput))
        return self.done(
            revision,
            to=revision.exam.get_absolute_url(),
            message=_("{revision} is published.").format(revision=revision),
            status=201,
        )


class Withdraw(Screen):
    queryset = Revision.objects.select_related("exam")
    role = Role.ADMIN

    @api(Revision)
    def post(self, request: Request, uuid: str) -> HttpResponse:
        """Undo a publish. Nothing is deleted."""
        revision = self.get_object()
        publishing.withdraw(revision=revision, by=self.person, now=self.now)
        history = reverse("exam-history", args=[revision.exam.slug])
        return self.done(revision, to=history, message=_("{revision} is withdrawn.").format(revision=revision))
