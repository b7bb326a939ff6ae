"""People as their leads and the admins see them, and the audit log."""

from django.db.models import Prefetch
from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.decorators import action
from rest_framework.filters import SearchFilter
from rest_framework.request import Request

from eightseats.accounts import people
from eightseats.accounts.audit import BY_SOMEONE_ERASED
from eightseats.accounts.models import AuditEntry, Membership, Person, Role
from eightseats.accounts.screens import Resource
from eightseats.accounts.serializers import AuditEntrySerializer, PersonSerializer
from eightseats.accounts.sign_in import resets
from eightseats.accounts.sign_in.methods import SignInMethods, methods_of
from eightseats.foundation.schema import api


class People(Resource):
    queryset = Person.objects.all()
    serializer_class = PersonSerializer
    filter_backends = [SearchFilter]
    search_fields = ["name", "email"]

    def list(self, request: Request) -> HttpResponse:
        """The people whom the caller may see."""
        rows = self.get_queryset()
        if self.person.is_admin and not self.is_api:
            rows = rows.prefetch_related(Prefetch("memberships", Membership.objects.select_related("team").order_by()))
        return self.show_list("accounts/people.html", rows)

    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """One person."""
        person = self.get_object()
        methods = methods_of(person) if self.person.is_admin and not self.is_api else None
        return self.show("accounts/person.html", person, methods=methods)

    def partial_update(self, request: Request, uuid: str) -> HttpResponse:
        """Change a person's details or roles."""
        person = self.get_object()
        people.change_person(person=person, by=self.person, now=self.now, **self.valid(PersonSerializer, person))
        return self.done(person, message=_("Saved."))

    @api(SignInMethods)
    @action(["get"], detail=True, url_path="sign-in", role=Role.ADMIN)
    def sign_in(self, request: Request, uuid: str) -> HttpResponse:
        """How they can sign in."""
        return (
            self.show("accounts/person.html", methods_of(self.get_object()))
            if self.is_api
            else self.retrieve(request, uuid)
        )

    @api(resets.ResetLink)
    @action(["post"], detail=True, url_path="reset-link")
    def reset_link(self, request: Request, uuid: str) -> HttpResponse:
        """A link that sets a new password. It does not sign in, and leaves the second step as it is."""
        link = resets.reset_link(person=self.get_object(), by=self.person, now=self.now)
        return self.show("accounts/reset_link.html", link)

    @api(None)
    @action(["delete"], detail=True, url_path="two-step")
    def two_step(self, request: Request, uuid: str) -> HttpResponse:
        """Turn their two-step sign-in off, and end their sessions."""
        resets.reset_second_step(person=self.get_object(), by=self.person, now=self.now)
        return self.done(message=_("Two-step sign-in is off. They can turn it on again on their profile."))

    @api(None)
    @action(["delete"], detail=True, url_path="single-sign-on")
    def single_sign_on(self, request: Request, uuid: str) -> HttpResponse:
        """Forget which account at the provider is theirs."""
        resets.unlink_provider(person=self.get_object(), by=self.person, now=self.now)
        return self.done(message=_("Unlinked. Their next single sign-on finds them by their address."))


class AuditLog(Resource):
    queryset = AuditEntry.objects.select_related("by")
    serializer_class = AuditEntrySerializer
    filter_backends = [SearchFilter]
    search_fields = ["action", "subject", "by__name"]
    role = Role.ADMIN

    def list(self, request: Request) -> HttpResponse:
        """Who changed what, and when."""
        return self.show_list("accounts/audit.html", self.get_queryset(), erased=BY_SOMEONE_ERASED)
