"""Downloading one's data, and an admin's deactivating and erasing of someone."""

from django.http import FileResponse, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from eightseats.accounts.models import Person, Role
from eightseats.accounts.screens import Screen
from eightseats.accounts.serializers import PersonSerializer
from eightseats.foundation.schema import api
from eightseats.foundation.serializers import Input
from home.privacy import archive, erasing, leaving


class ErasureInput(Input):
    email = serializers.CharField(max_length=254, help_text="Their address, to confirm.")


class OwnData(Screen):
    @api(archive.OwnData)
    def get(self, request: Request) -> HttpResponse:
        """The kinds of record that are stored about you, and how many of each."""
        return self.show("privacy/own_data.html", archive.contents(self.person))


class OwnArchive(Screen):
    @extend_schema(responses={(200, "application/zip"): OpenApiTypes.BINARY})
    def get(self, request: Request) -> FileResponse:
        """All of it, with your files."""
        file = archive.write(self.person, now=self.now)
        return FileResponse(file, as_attachment=True, filename="my-data.zip", content_type="application/zip")


class Deactivation(Screen):
    queryset = Person.objects.all()
    serializer_class = PersonSerializer
    role = Role.ADMIN

    @api(PersonSerializer)
    def post(self, request: Request, uuid: str) -> HttpResponse:
        """End their sessions, tokens, calendar feed, webhooks, mail and open invitations."""
        person = self.get_object()
        leaving.deactivate(person=person, by=self.person, now=self.now)
        return self.done(person, message=_("{name} is deactivated.").format(name=person))

    @api(PersonSerializer)
    def delete(self, request: Request, uuid: str) -> HttpResponse:
        """Let them sign in again."""
        person = self.get_object()
        leaving.reactivate(person=person, by=self.person, now=self.now)
        return self.done(person, message=_("{name} can sign in again.").format(name=person))


class Erasure(Screen):
    queryset = Person.objects.all()
    role = Role.ADMIN

    @api(None, takes=ErasureInput)
    def post(self, request: Request, uuid: str) -> HttpResponse:
        """Erase someone who is deactivated. It can't be undone."""
        erasing.erase(person=self.get_object(), by=self.person, now=self.now, **self.valid(ErasureInput))
        return self.done(to=reverse("person-list"), message=_("They are erased."))
