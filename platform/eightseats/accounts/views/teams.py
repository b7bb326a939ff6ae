"""Teams and their members."""

from django.db.models import Count, OuterRef, Prefetch, Subquery
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework.decorators import action
from rest_framework.filters import SearchFilter
from rest_framework.request import Request

from eightseats.accounts import teams
from eightseats.accounts.models import Membership, Person, Role, Team
from eightseats.accounts.screens import Resource
from eightseats.accounts.serializers import MemberInput, TeamSerializer
from eightseats.foundation.schema import api

MOST_TO_CHOOSE_FROM = 100  # in a larger organisation, someone is added by their address


class Teams(Resource):
    queryset = Team.objects.prefetch_related("memberships__person")
    serializer_class = TeamSerializer
    lookup_field = "slug"
    filter_backends = [SearchFilter]
    search_fields = ["name"]
    write_role = Role.ADMIN

    def list(self, request: Request) -> HttpResponse:
        """The teams that the caller may see."""
        rows = self.get_queryset()
        if not self.is_api:  # the page names only the leads
            members = Membership.objects.filter(team=OuterRef("pk")).order_by().values("team")
            leads = Prefetch("memberships", Membership.objects.filter(leads=True).select_related("person"), "leads")
            size = Subquery(members.annotate(size=Count("pk")).values("size"))
            rows = rows.prefetch_related(None).prefetch_related(leads).annotate(size=size)
        return self.show_list("accounts/teams.html", rows)

    def create(self, request: Request) -> HttpResponse:
        """Make a team."""
        team = teams.create_team(**self.valid(TeamSerializer))
        made = _("{team} is made.").format(team=team)
        return self.done(team, to=reverse("team-detail", args=[team.slug]), message=made, status=201)

    def retrieve(self, request: Request, slug: str) -> HttpResponse:
        """One team."""
        team = self.get_object()
        others = Person.objects.editable_by(self.person).filter(is_active=True).exclude(memberships__team=team)
        few = [] if self.is_api else list(others.values_list("uuid", "name")[: MOST_TO_CHOOSE_FROM + 1])
        return self.show("accounts/team.html", team, others=few, by_address=len(few) > MOST_TO_CHOOSE_FROM)

    def partial_update(self, request: Request, slug: str) -> HttpResponse:
        """Rename a team."""
        team = self.get_object()
        teams.rename_team(team=team, name=self.valid(TeamSerializer, team).get("name", team.name))
        return self.done(team, message=_("Renamed."))

    @api(TeamSerializer, takes=MemberInput)
    @action(["post"], detail=True)
    def members(self, request: Request, slug: str) -> HttpResponse:
        """Add, change or remove one member."""
        teams.set_member(team=self.get_object(), by=self.person, now=self.now, **self.valid(MemberInput))
        return self.done(self.get_object(), message=_("Saved."))
