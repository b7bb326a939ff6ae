"""Writing, changing, removing and exporting a learner's cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from uuid import uuid4

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from assessments.batches import batches
from assessments.flashcards.core import cloze, deck, pictures
from assessments.flashcards.core.anki.text import TEXT_HEAD, write_notes
from assessments.flashcards.core.queue import hardest
from assessments.flashcards.decks import digest_of, held_by
from assessments.flashcards.models import OWN, Card, Limits, Picture
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal


@dataclass(frozen=True)
class Written:
    """A cloze text makes a card for each of its numbers."""

    cards: list[Card]


@dataclass(frozen=True)
class FactSheet:
    """The hardest first."""

    cards: list[Card]


@transaction.atomic
def write_card(*, person: Person, front: str, back: str, topic: str, now: datetime) -> Written:
    same = Q(front=front, back=back) | Q(cloze=front, extra=back)
    if Card.objects.visible_to(person).filter(same).exists():
        raise Refusal(_("this card is in your deck already"))
    return _write_own(person, f"{OWN}{uuid4()}", front, back, topic, now)


@transaction.atomic
def change_card(*, card: Card, front: str, back: str, topic: str, now: datetime) -> Written:
    """Its schedule stays. A cloze text gains a card for a new number, and loses that of a number which is gone."""
    if card.is_own:
        return _write_own(card.person, card.origin, front, back, topic, now)
    if front != card.front and cloze.numbers(front):
        raise Refusal(_("only a card that you wrote can become a cloze card; write a new one with this text"))
    card.edited |= (front, back) != (card.front, card.back)
    card.front, card.back, card.topic = front, back, topic
    card.save(update_fields=["front", "back", "topic", "edited"])
    return Written([card])


def _write_own(person: Person, origin: str, front: str, back: str, topic: str, now: datetime) -> Written:
    if is_cloze := bool(cloze.numbers(front)):
        made = cloze.cloze_cards(front, extra=back)
    elif back:
        made = [deck.Card(front, back, key="1")]
    else:
        raise Refusal(_("give the card a back, or hide an answer in its front like this: {{c1::answer}}"))
    shared = {"topic": topic, "cloze": front if is_cloze else "", "extra": back if is_cloze else ""}
    rows = []
    for card in made:
        text = {"front": card.front, "back": card.back, **shared}
        row, _made = Card.objects.update_or_create(
            text, text | {"added_at": now}, person=person, origin=origin, key=digest_of(card.key)
        )
        rows.append(row)
    Card.objects.filter(person=person, origin=origin).exclude(pk__in=[row.pk for row in rows]).delete()
    return Written(rows)


def set_suspended(*, card: Card, suspended: bool) -> None:
    card.suspended = suspended
    card.save(update_fields=["suspended"])


def set_limits(*, person: Person, **limits: int) -> Limits:
    return Limits.objects.update_or_create(limits, person=person)[0]


def delete_cards(*, person: Person, cards: QuerySet[Card]) -> None:
    delete_rows(cards)
    drop_unused_pictures(person)


def delete_rows(cards: QuerySet[Card]) -> None:
    """In batches, so that a large deck never holds up other people's writes."""
    for batch in batches(list(cards.values_list("pk", flat=True))):
        Card.objects.filter(pk__in=batch).only("pk").delete()


def drop_unused_pictures(person: Person) -> None:
    # Listed before the cards are read, since an import writes its cards first and their pictures after.
    unused = dict(Picture.objects.filter(person=person).values_list("digest", "pk"))
    if not unused:
        return
    shown = Q(front__contains=pictures.ADDRESS) | Q(back__contains=pictures.ADDRESS)
    for front, back in Card.objects.filter(shown, person=person).values_list("front", "back").iterator():
        for digest in pictures.digests_in(front + back):
            unused.pop(digest, None)
    for pk in unused.values():
        Picture.objects.filter(pk=pk).delete()


def topics_of(person: Person) -> list[tuple[str, str]]:
    """As the options of a form."""
    counts = Card.objects.visible_to(person).exclude(topic="").values_list("topic").annotate(Count("pk"))
    return [(topic, f"{topic} ({count:,})") for topic, count in counts.order_by("topic")]


def fact_sheet(person: Person) -> FactSheet:
    keys = hardest(held_by(person, new=0))
    found = Card.objects.in_bulk(keys)
    return FactSheet([found[key] for key in keys if key in found])


def as_anki_text(cards: QuerySet[Card]) -> Iterator[str]:
    """A batch at a time, since a large deck takes long to render."""
    yield TEXT_HEAD
    for keys in batches(list(cards.order_by("pk").values_list("pk", flat=True)), pause=0):
        rows = Card.objects.filter(pk__in=keys).order_by("pk").values_list("front", "back", "topic", "tags")
        yield write_notes(
            deck.Card(pictures.with_own_names(front), pictures.with_own_names(back), topic, tuple(tags.split()))
            for front, back, topic, tags in rows
        )
