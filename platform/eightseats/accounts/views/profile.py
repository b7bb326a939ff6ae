"""One's own profile, ways to sign in and tokens."""

from datetime import time

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.request import Request

from eightseats.accounts import people, tokens
from eightseats.accounts.models import Token
from eightseats.accounts.models.people import WEEKDAYS
from eightseats.accounts.screens import Resource, Screen
from eightseats.accounts.serializers import ProfileSerializer, TokenSerializer, time_zones
from eightseats.accounts.sign_in.methods import SignInMethods, methods_of
from eightseats.foundation.core import locales
from eightseats.foundation.core.wording import clock
from eightseats.foundation.schema import api


class Profile(Screen):
    serializer_class = ProfileSerializer

    def get(self, request: Request) -> HttpResponse:
        """The caller's profile."""
        return self.show(
            "accounts/profile.html",
            self.person,
            zones=time_zones(),
            locales=locales.choices(),
            days=WEEKDAYS,
            hours=[(hour, clock(time(hour))) for hour in range(24)],
            welcome="welcome" in request.query_params,
        )

    def patch(self, request: Request) -> HttpResponse:
        """Change the caller's profile."""
        changes = self.valid(ProfileSerializer, self.person)
        people.change_person(person=self.person, by=self.person, now=self.now, **changes)
        onward = reverse("today") if "welcome" in request.query_params else ""
        return self.done(self.person, to=onward, message=_("Saved."))


class OwnSignIn(Screen):
    @api(SignInMethods)
    def get(self, request: Request) -> HttpResponse:
        """How you can sign in. Changing any of it needs a browser, and your password."""
        return self.show("accounts/sign_in.html", methods_of(self.person))


class Tokens(Resource):
    queryset = Token.objects.all()
    serializer_class = TokenSerializer

    def list(self, request: Request) -> HttpResponse:
        """The caller's API tokens."""
        return self.show_list("accounts/tokens.html", self.get_queryset(), now=self.now)

    @api(tokens.NewToken, takes=TokenSerializer, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Make an API token. The secret is shown this once."""
        if request.auth:
            raise exceptions.PermissionDenied(_("A token can't make another, which would outlive it. Sign in instead."))
        made = tokens.create_token(person=self.person, now=self.now, **self.valid(TokenSerializer))
        return self.show("accounts/new_token.html", made, status=201)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Revoke a token."""
        tokens.revoke_token(token=self.get_object(), now=self.now)
        return self.done(message=_("The token is revoked."))
