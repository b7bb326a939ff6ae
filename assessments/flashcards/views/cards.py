"""A learner's cards, and the pictures on them."""

from django.db.models import Q, QuerySet
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django_filters import rest_framework as filters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from assessments.flashcards import cards
from assessments.flashcards.models import Card, Picture
from assessments.flashcards.serializers import CardInput, CardSerializer, CardTopicInput
from eightseats.accounts.screens import Resource, Screen
from eightseats.foundation.schema import api

STATES = {
    "new": Q(suspended=False, reviews=0),
    "seen": Q(suspended=False, reviews__gt=0),
    "suspended": Q(suspended=True),
}


class CardFilter(filters.FilterSet):  # type: ignore[misc]  # django-filter has no type hints
    topic = filters.CharFilter()
    state = filters.ChoiceFilter(choices=[(state, state) for state in STATES], method="in_state")
    search = filters.CharFilter(method="with_words")

    def in_state(self, rows: QuerySet[Card], name: str, state: str) -> QuerySet[Card]:
        return rows.filter(STATES[state])

    def with_words(self, rows: QuerySet[Card], name: str, words: str) -> QuerySet[Card]:
        return rows.filter(Q(front__icontains=words) | Q(back__icontains=words) | Q(tags__icontains=words))


class Cards(Resource):
    queryset = Card.objects.all()
    serializer_class = CardSerializer
    filterset_class = CardFilter

    def list(self, request: Request) -> HttpResponse:
        """The caller's cards."""
        states = [("new", _("New")), ("seen", _("Seen")), ("suspended", _("Suspended"))]
        topics = cards.topics_of(self.person)
        return self.show_list("flashcards/cards.html", self.get_queryset(), topics=topics, states=states)

    @api(cards.Written, takes=CardInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Write a card, or one for each deletion of a cloze."""
        written = cards.write_card(person=self.person, now=self.now, **self.valid(CardInput))
        count = len(written.cards)
        message = ngettext("Added {count} card.", "Added {count} cards.", count).format(count=count)
        return self.done(written, to=reverse("card-list"), message=message, status=201)

    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """One card."""
        return self.show("flashcards/card.html", self.get_object())

    @api(cards.Written, takes=CardInput)
    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Change a card. For a cloze card, send its `cloze` as the front and its `extra` as the back."""
        card = self.get_object()
        written = cards.change_card(card=card, now=self.now, **self.valid(CardInput))
        shown = card if card in written.cards else written.cards[0]
        return self.done(written, to=shown.get_absolute_url(), message=_("Saved."))

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Delete a card."""
        cards.delete_cards(person=self.person, cards=self.get_queryset().filter(pk=self.get_object().pk))
        return self.done(to=reverse("card-list"), message=_("The card is deleted."))

    @api(CardSerializer)
    @action(["put", "delete"], detail=True)
    def suspension(self, request: Request, uuid: str) -> HttpResponse:
        """PUT keeps the card out of every queue, and DELETE brings it back with its schedule."""
        card = self.get_object()
        cards.set_suspended(card=card, suspended=request.method == "PUT")
        message = _("Suspended. Resume it under Cards.") if card.suspended else _("The card is back.")
        return self.done(card, message=message)

    @api(None, takes=CardTopicInput)
    @action(["post"], detail=False, url_path="delete-topic")
    def delete_topic(self, request: Request) -> HttpResponse:
        """Delete all the cards of a topic."""
        cards.delete_cards(person=self.person, cards=self.get_queryset().filter(**self.valid(CardTopicInput)))
        return self.done(to=reverse("card-list"), message=_("The topic's cards are deleted."))

    @extend_schema(responses={(200, "text/plain"): OpenApiTypes.STR}, filters=True)
    @action(["get"], detail=False)
    def export(self, request: Request) -> HttpResponseBase:
        """The cards as text that Anki imports."""
        lines = cards.as_anki_text(self.filter_queryset(self.get_queryset()))
        headers = {"Content-Disposition": content_disposition_header(True, "flashcards.txt")}
        return StreamingHttpResponse(lines, content_type="text/plain; charset=utf-8", headers=headers)


class PictureFile(Screen):
    queryset = Picture.objects.all()
    lookup_field = "digest"

    @extend_schema(responses={(200, "image/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, digest: str) -> HttpResponse:
        """An image of a card."""
        picture = self.get_object()
        return HttpResponse(picture.data, content_type=picture.content_type)
