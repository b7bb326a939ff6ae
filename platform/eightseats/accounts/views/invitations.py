"""Inviting, and joining by an invitation's link."""

from typing import Any

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import NotFound
from rest_framework.filters import SearchFilter
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from eightseats.accounts import invitations
from eightseats.accounts.models import Invitation, Person, Role, RosterImport, Site, Team
from eightseats.accounts.screens import Resource
from eightseats.accounts.serializers import InvitationSerializer, JoinInput, time_zones
from eightseats.accounts.sign_in.methods import offer
from eightseats.foundation.core import locales
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.schema import api
from eightseats.foundation.views import DualView


class Invitations(Resource):
    queryset = Invitation.objects.select_related("team")
    serializer_class = InvitationSerializer
    filter_backends = [SearchFilter]
    search_fields = ["email", "name"]
    role = Role.ADMIN

    def list(self, request: Request) -> HttpResponse:
        """The invitations that are open."""
        return self.show_list(
            "accounts/invitations.html",
            self.get_queryset(),
            teams=Team.objects.visible_to(self.person).values_list("slug", "name"),
            rosters=RosterImport.objects.visible_to(self.person).exclude(job=None),
            roles=Role.choices,
            now=self.now,
            warnings=invitations.delivery_warnings(Site.load()),
        )

    @api(invitations.SentInvitation, takes=InvitationSerializer, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Invite someone. The link is shown this once. Inviting an address again replaces its earlier link."""
        sent = invitations.invite(by=self.person, now=self.now, **self.valid(InvitationSerializer))
        return self.show("accounts/invited.html", sent, status=201)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Withdraw an invitation."""
        invitations.withdraw(invitation=self.get_object(), by=self.person, now=self.now)
        return self.done(message=_("The invitation is withdrawn."))


class Join(DualView):
    authentication_classes = []
    permission_classes = [AllowAny]

    @api(Invitation)
    def get(self, request: Request, secret: str) -> HttpResponse:
        """The invitation behind a link."""
        if not self.is_api and invitations.find(secret, now=self.now) is None:
            return render(request._request, "accounts/link_spent.html", status=404)
        choices: dict[str, Any] = {"zones": time_zones(), "locales": locales.choices(), "offer": offer()}
        return self.show("accounts/join.html", self._invitation(secret), **choices)

    @api(Person, takes=JoinInput, status=201)
    def post(self, request: Request, secret: str) -> HttpResponse:
        """Make the account. At the page's address this also signs in."""
        invitation = self._invitation(secret)
        if settings.OIDC_ONLY and invitation.email:
            raise Refusal(_("passwords are turned off here; accept the invitation by single sign-on"))
        if not self.is_api:
            SessionAuthentication().enforce_csrf(request)  # DRF checks only those who are signed in already
        person = invitations.accept(invitation=invitation, now=self.now, **self.valid(JoinInput))
        if not self.is_api:
            login(request._request, person, settings.AUTHENTICATION_BACKENDS[0])
        return self.done(person, to=reverse("today" if invitation.email else "setup"), status=201)

    def _invitation(self, secret: str) -> Invitation:
        if invitation := invitations.find(secret, now=self.now):
            return invitation
        raise NotFound(_("This link has been used or has expired."))
