"""Importing a roster: its preview, its job and its links."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from eightseats.accounts.models import Role, RosterImport
from eightseats.accounts.rosters import importing, links, preview
from eightseats.accounts.rosters.serializers import RosterInput, RosterLineSerializer, RosterQuery, RosterSerializer
from eightseats.accounts.screens import Resource
from eightseats.foundation.core.wording import listed
from eightseats.foundation.paging import Paging
from eightseats.foundation.schema import api


class Rosters(Resource):
    queryset = RosterImport.objects.select_related("job")
    serializer_class = RosterSerializer
    role = Role.ADMIN

    @api(preview.RosterSummary, takes=RosterInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Read a roster for its preview. Nobody is invited until it is confirmed."""
        roster = preview.preview(now=self.now, **self.valid(RosterInput))
        return self.done(preview.summary(roster, now=self.now), to=roster.get_absolute_url(), status=201)

    @api(preview.RosterSummary)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """What each row of a roster will do, or has done."""
        summary, paging = preview.summary(self.get_object(), now=self.now), Paging()
        if self.is_api:
            return self.done(summary)
        lines = paging.paginate_queryset(self._lines(summary.roster), request, self) or []
        links.attach(summary.roster, [line for line in lines if line.unmailed], now=self.now)
        new_teams = listed(summary.new_teams, most=12)
        return self.show("accounts/roster.html", summary, lines=paging.page, new_teams=new_teams)

    @extend_schema(parameters=[RosterQuery], responses=RosterLineSerializer(many=True))
    @action(["get"], detail=True, serializer_class=RosterLineSerializer)
    def rows(self, request: Request, uuid: str) -> HttpResponse:
        """What each row will do, or did."""
        roster = self.get_object()
        if not self.is_api:
            return self.done(to=roster.get_absolute_url())
        return self.show_list("", self._lines(roster))

    @api(preview.RosterSummary, status=202)
    @action(["post"], detail=True)
    def confirm(self, request: Request, uuid: str) -> HttpResponse:
        """Start the job that makes the teams and invites the people. After a failure, it does what is left."""
        roster = self.get_object()
        importing.confirm(roster=roster, by=self.person, now=self.now)
        return self.done(preview.summary(roster, now=self.now), to=roster.get_absolute_url(), status=202)

    @extend_schema(request=None, responses={(200, "text/csv"): OpenApiTypes.BINARY})
    @action(["post"], detail=True)
    def links(self, request: Request, uuid: str) -> HttpResponse:
        """The invitation links that still work, as CSV. It is a POST, so that a read-only token can't have them."""
        table = links.as_csv(self.get_object(), by=self.person, now=self.now)
        headers = {"Content-Disposition": 'attachment; filename="invitations.csv"'}
        return HttpResponse(table, "text/csv; charset=utf-8", headers=headers)

    def _lines(self, roster: RosterImport) -> QuerySet[Any]:
        return roster.lines.filter(**self.valid(RosterQuery))
