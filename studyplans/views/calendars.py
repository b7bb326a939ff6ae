"""The private calendar feed."""

from dataclasses import dataclass
from datetime import datetime

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from eightseats.accounts.screens import Screen
from eightseats.foundation.schema import api
from eightseats.foundation.views import DualView
from studyplans import calendars
from studyplans.models import Feed, Plan


@dataclass(frozen=True)
class FeedState:
    since: datetime | None
    plans: list[Plan]


class Subscription(Screen):
    @api(FeedState)
    def get(self, request: Request) -> HttpResponse:
        """Whether the caller has a calendar address."""
        since = Feed.objects.filter(person=self.person).values_list("created_at", flat=True).first()
        plans = Plan.objects.editable_by(self.person).select_related("person", "exam", "template")
        return self.show("studyplans/calendar.html", FeedState(since, list(plans)))

    @api(calendars.FeedAddress, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Make the address, which is shown only now. Any earlier one stops working."""
        address = calendars.open_feed(person=self.person, now=self.now)
        return self.show("studyplans/calendar.html#address", address, status=201)

    @api(None)
    def delete(self, request: Request) -> HttpResponse:
        """Revoke the calendar address."""
        calendars.revoke_feed(person=self.person, now=self.now)
        return self.done(message=_("The address no longer works."))


class FeedFile(DualView):
    """The secret in the address is the proof, since a calendar app can't sign in."""

    authentication_classes = []
    permission_classes = [AllowAny]

    @extend_schema(operation_id="calendar_feed", responses={(200, "text/calendar"): OpenApiTypes.BINARY})
    def get(self, request: Request, secret: str) -> HttpResponse:
        """A person's plans as iCalendar."""
        calendar = calendars.feed_at(secret, now=self.now)
        if calendar is None:
            raise NotFound
        return HttpResponse(calendar, "text/calendar; charset=utf-8")
