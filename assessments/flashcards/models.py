"""A learner's cards and reviews. Nobody else sees any of it, leads and admins included."""

from dataclasses import asdict
from html import unescape
from typing import Any, Self, TypeVar
from uuid import uuid4

import nh3
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.text import Truncator

from assessments.flashcards.core.scheduling import Memory, Pace, Phase
from eightseats.accounts.models import Person
from eightseats.foundation.core.markdown import render
from eightseats.jobs.models import Job

M = TypeVar("M", bound=models.Model)

IMPORTED = "anki"  # one origin for every file, so that a card which two files hold is added once
OWN = "own:"  # followed by a UUID, which the cards of one cloze text share
MEMORY = ("phase", "step", "stability", "difficulty", "due", "first_review", "last_review", "reviews", "lapses")


class OwnQuerySet(models.QuerySet[M]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(person=person)

    def editable_by(self, person: Person) -> Self:
        return self.visible_to(person)


class CardQuerySet(OwnQuerySet["Card"]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(person=person, added_at__isnull=False)


class Card(models.Model):
    """Its own copy of the text, so that it outlives its origin. The fields of `MEMORY` are empty while it is new."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="cards")
    origin = models.CharField(max_length=200)
    key = models.CharField(max_length=64, help_text="A digest of what tells it from its origin's other cards.")
    topic = models.CharField(max_length=200, blank=True, help_text="A lesson's title, or the name of an Anki deck.")
    link = models.CharField(max_length=500, blank=True)
    front = models.TextField()
    back = models.TextField(blank=True)
    cloze = models.TextField(blank=True, help_text="The text with its deletions, from which the front is made.")
    extra = models.TextField(blank=True, help_text="What the back of a cloze card adds to the text.")
    tags = models.TextField(blank=True)
    edited = models.BooleanField(default=False, help_text="The learner's wording is never replaced by the origin's.")
    suspended = models.BooleanField(default=False)
    added_at = models.DateTimeField(null=True, help_text="Empty while its import is still being written.")

    phase = models.PositiveSmallIntegerField(null=True)
    step = models.PositiveSmallIntegerField(null=True)
    stability = models.FloatField(null=True)
    difficulty = models.FloatField(null=True)
    due = models.DateTimeField(null=True)
    first_review = models.DateTimeField(null=True)
    last_review = models.DateTimeField(null=True)
    reviews = models.PositiveIntegerField(default=0)
    lapses = models.PositiveIntegerField(default=0)

    objects = CardQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["person", "origin", "key"], name="one_card_a_key")]
        # It holds all that counting today's cards reads, so that their text stays on the disk.
        indexes = [
            models.Index(
                fields=["person", "reviews", "suspended", "phase", "due", "first_review", "last_review", "added_at"],
                name="cards_to_count",
            )
        ]

    def __str__(self) -> str:
        return plain_text(self.front)

    def get_absolute_url(self) -> str:
        return reverse("card-detail", args=[self.uuid])

    @property
    def is_own(self) -> bool:
        return self.origin.startswith(OWN)

    @property
    def front_html(self) -> str:
        return render(self.front)

    @property
    def back_html(self) -> str:
        return render(self.back)

    @property
    def memory(self) -> Memory | None:
        return memory_from(*(getattr(self, name) for name in MEMORY))


def plain_text(markdown: str) -> str:
    """The start of a side, for a list."""
    words = unescape(nh3.clean(render(markdown[:2000]).replace("<img", "(image) <img"), tags=set())).split()
    return Truncator(" ".join(words)).chars(160)


def memory_from(phase: int | None, *rest: Any) -> Memory | None:
    """From the columns of `MEMORY`, in that order."""
    return None if phase is None else Memory(Phase(phase), *rest)


def memory_columns(memory: Memory | None) -> dict[str, Any]:
    return asdict(memory) if memory else dict.fromkeys(MEMORY) | {"reviews": 0, "lapses": 0}


class Review(models.Model):
    """One grade given to a card. Undoing it puts back the memory that it replaced."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    card = models.ForeignKey(Card, models.CASCADE, related_name="history")
    number = models.PositiveIntegerField()
    grade = models.PositiveSmallIntegerField()
    before = models.JSONField(null=True)
    reviewed_at = models.DateTimeField()

    objects = OwnQuerySet["Review"].as_manager()

    class Meta:
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["card", "number"], name="one_grade_a_look")]

    def __str__(self) -> str:
        return f"Review {self.number} of {self.card}"


class Limits(models.Model):
    """How much a learner takes on in a day."""

    person = models.OneToOneField(Person, models.CASCADE, related_name="+")
    daily_cap = models.PositiveSmallIntegerField(
        default=Pace.daily_cap, validators=[MinValueValidator(1), MaxValueValidator(1000)]
    )
    new_a_day = models.PositiveSmallIntegerField(default=Pace.new_a_day, validators=[MaxValueValidator(1000)])

    def __str__(self) -> str:
        return f"{self.daily_cap} cards a day"


class Picture(models.Model):
    """A raster image on a learner's cards. It is a row, so that it goes when its owner does."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64)
    content_type = models.CharField(max_length=20)
    data = models.BinaryField()

    objects = OwnQuerySet["Picture"].as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "digest"], name="one_picture_a_digest")]

    def __str__(self) -> str:
        return self.digest


class DeckImport(models.Model):
    """A file on its way into a deck. A learner has one at a time, so their cards without `added_at` are its own."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.OneToOneField(Person, models.CASCADE, related_name="+")
    name = models.CharField(max_length=255)
    file = models.FileField(upload_to="decks")
    preview = models.JSONField(null=True)
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField()
    confirmed_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    objects = OwnQuerySet["DeckImport"].as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("deckimport-detail", args=[self.uuid])

    @property
    def is_adding(self) -> bool:
        return bool(self.confirmed_at and not self.finished_at and self.job and not self.job.ended)
