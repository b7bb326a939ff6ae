"""Reviewing cards, the day's limits, and the fact sheet."""

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework.request import Request

from assessments.flashcards import cards, decks, reviewing
from assessments.flashcards.models import Card, Review
from assessments.flashcards.serializers import CardGradeInput, CardReviewSerializer, LimitsSerializer
from eightseats.accounts.screens import Resource, Screen
from eightseats.foundation.schema import api


class Today(Screen):
    @api(reviewing.ReviewPage)
    def get(self, request: Request) -> HttpResponse:
        """The next card, and what is left of today."""
        return self.show("flashcards/review.html", reviewing.review_page(self.person, now=self.now))


class Grades(Resource):
    queryset = Review.objects.select_related("card")
    serializer_class = CardReviewSerializer

    @api(reviewing.Desk, takes=CardGradeInput)
    def create(self, request: Request) -> HttpResponse:
        """Grade a card, and get the next."""
        reviewing.grade_card(now=self.now, **self.valid(CardGradeInput))
        return self._next()

    @api(reviewing.Desk)
    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Undo a review, and get its card again."""
        review = self.get_object()
        reviewing.undo(review=review)
        return self._next(review.card)

    def _next(self, first: Card | None = None) -> HttpResponse:
        if not (self.is_api or self.is_htmx):
            return self.done(to=reverse("review"))
        return self.show("flashcards/desk.html", reviewing.desk_of(self.person, now=self.now, first=first))


class DailyLimits(Screen):
    @api(LimitsSerializer)
    def get(self, request: Request) -> HttpResponse:
        """The caller's daily limits."""
        return self.show("flashcards/limits.html", decks.limits_of(self.person))

    @api(LimitsSerializer, takes=LimitsSerializer)
    def put(self, request: Request) -> HttpResponse:
        """Set the caller's daily limits."""
        limits = cards.set_limits(person=self.person, **self.valid(LimitsSerializer))
        return self.done(limits, to=reverse("review"), message=_("Your limits are saved."))


class Facts(Screen):
    @api(cards.FactSheet)
    def get(self, request: Request) -> HttpResponse:
        """The cards that the caller finds hardest."""
        return self.show("flashcards/facts.html", cards.fact_sheet(self.person))
