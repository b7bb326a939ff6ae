"""Importing an Anki file."""

from django.http import HttpResponse
from django.urls import reverse
from rest_framework.decorators import action
from rest_framework.request import Request

from assessments.flashcards import imports
from assessments.flashcards.core.deck import MAX_DECK_BYTES
from assessments.flashcards.models import DeckImport
from assessments.flashcards.serializers import DeckFileInput, DeckImportSerializer
from eightseats.accounts.screens import Resource
from eightseats.foundation.core.files import check_size
from eightseats.foundation.schema import api


class Imports(Resource):
    queryset = DeckImport.objects.select_related("job").order_by("pk")
    serializer_class = DeckImportSerializer

    def list(self, request: Request) -> HttpResponse:
        """The caller's last upload, if there is one."""
        return self.show_list("flashcards/imports.html", self.get_queryset())

    @api(DeckImportSerializer, takes=DeckFileInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Upload a deck.

        The file is read in the background; fetch the import until it has a preview, or its job an error.
        """
        file = self.valid(DeckFileInput)["file"]
        check_size(file.size, MAX_DECK_BYTES)
        upload = imports.start_import(person=self.person, data=file.read(), name=file.name, now=self.now)
        return self.done(upload, to=upload.get_absolute_url(), status=201)

    @api(imports.ImportPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """What an uploaded deck would add."""
        return self.show("flashcards/import.html", imports.import_page(self.get_object()))

    @api(DeckImportSerializer)
    @action(["post"], detail=True)
    def confirm(self, request: Request, uuid: str) -> HttpResponse:
        """Add the cards, in the background; the import then gets its `finished_at`."""
        upload = self.get_object()
        imports.confirm(upload=upload, now=self.now)
        return self.done(upload, to=upload.get_absolute_url())

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Discard an uploaded deck."""
        imports.discard(upload=self.get_object())
        return self.done(to=reverse("deckimport-list"))
