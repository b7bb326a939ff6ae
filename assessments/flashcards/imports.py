"""Bringing an Anki file into a deck: read it, show what would change, and add it whole once the learner agrees."""

import io
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from django.core.files.base import ContentFile
from django.db import transaction
from django.utils.translation import gettext as _

from assessments.batches import batches
from assessments.flashcards.cards import delete_rows, drop_unused_pictures
from assessments.flashcards.core import deck, parcels
from assessments.flashcards.core.pictures import digests_in
from assessments.flashcards.decks import digest_of
from assessments.flashcards.models import IMPORTED, Card, DeckImport, Picture, plain_text
from eightseats.accounts.models import Person
from eightseats.foundation.core.isolation import isolated
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import queue

KEPT_FOR = timedelta(days=7)
SAMPLES = 5
SKIPS_LISTED = 200


@dataclass(frozen=True)
class Sample:
    front: str
    back: str


@dataclass(frozen=True)
class Preview:
    """`skipped` counts the cards that could not be read, and `skips` lists the first of them."""

    added: int
    updated: int
    known: int
    skipped: int
    pictures: int
    samples: list[Sample]
    skips: list[deck.Skipped]
    warnings: list[str]


@dataclass(frozen=True)
class ImportPage:
    upload: DeckImport
    preview: Preview | None


def import_page(upload: DeckImport) -> ImportPage:
    return ImportPage(upload, from_plain(Preview, upload.preview) if upload.preview else None)


@transaction.atomic
def start_import(*, person: Person, data: bytes, name: str, now: datetime) -> DeckImport:
    """It takes the place of their last one."""
    for earlier in DeckImport.objects.filter(person=person):
        discard(upload=earlier)
    upload, made = DeckImport.objects.get_or_create(person=person, defaults={"name": name[-255:], "created_at": now})
    if not made:
        raise Refusal(_("another file has just been sent; finish with that one first"))
    upload.file.save("deck", ContentFile(data))
    _hand_to(read_upload, upload, now)
    return upload


def read_upload(*, upload: str, now: datetime) -> None:
    """A job. The parcel takes the place of the file."""
    row = DeckImport.objects.filter(uuid=upload, preview__isnull=True).first()
    if row is None:
        return
    queue.report(_("Reading the deck"))
    with row.file.open("rb") as file:
        packed = isolated(parcels.pack, file.read(), name=row.name)
    preview = _preview(row.person, parcels.unpack(zipfile.ZipFile(io.BytesIO(packed))))
    original = row.file.name
    row.file.save("parcel", ContentFile(packed), save=False)
    waiting = DeckImport.objects.filter(pk=row.pk, preview__isnull=True)
    taken = waiting.update(file=row.file.name, preview=to_plain(preview))
    row.file.storage.delete(str(original if taken else row.file.name))


@transaction.atomic
def confirm(*, upload: DeckImport, now: datetime) -> None:
    """A second call does nothing, unless the first one's job has failed."""
    if upload.preview is None:
        raise Refusal(_("the file has not been read, so there is nothing to add"))
    if upload.is_adding or upload.finished_at:
        return
    if DeckImport.objects.filter(pk=upload.pk, confirmed_at=upload.confirmed_at).update(confirmed_at=now):
        upload.confirmed_at = now
        _hand_to(add_upload, upload, now)


def add_upload(*, upload: str, now: datetime) -> None:
    """A job. Cards are written out of sight in short batches, and one statement then shows them all."""
    row = DeckImport.objects.filter(uuid=upload, finished_at=None).first()
    if row is None:
        return
    hidden = Card.objects.filter(person=row.person, added_at=None)
    delete_rows(hidden)
    with row.file.open("rb") as file, zipfile.ZipFile(file) as archive:
        parcel = parcels.unpack(archive)
        new, changed = _sort(row.person, parcel)
        done = 0
        for batch in batches(new):
            queue.report(_("Adding cards: {done} of {total}").format(done=done, total=len(new)))
            done += len(Card.objects.bulk_create(batch, ignore_conflicts=True))
        queue.report(_("Adding the images"))
        for digest, content_type in parcel.pictures.items():
            picture = Picture(person=row.person, digest=digest, content_type=content_type, data=archive.read(digest))
            Picture.objects.bulk_create([picture], ignore_conflicts=True)
    for batch in batches(changed):
        Card.objects.filter(edited=False).bulk_update(batch, ["front", "back", "tags"])
    with transaction.atomic():
        hidden.update(added_at=now)
        DeckImport.objects.filter(pk=row.pk).update(finished_at=now, file="")
    row.file.delete(save=False)
    drop_unused_pictures(row.person)


@transaction.atomic
def discard(*, upload: DeckImport) -> None:
    if upload.is_adding or not DeckImport.objects.filter(pk=upload.pk, confirmed_at=upload.confirmed_at).delete()[0]:
        raise Refusal(_("the cards of {upload} are being added; try again in a moment").format(upload=upload))
    transaction.on_commit(partial(upload.file.delete, save=False))


def discard_old(*, now: datetime) -> None:
    """Periodic: a file that nobody came back to is not kept."""
    for upload in DeckImport.objects.filter(created_at__lt=now - KEPT_FOR).select_related("job", "person"):
        if not upload.is_adding:
            delete_rows(Card.objects.filter(person=upload.person, added_at=None))
            discard(upload=upload)


def _hand_to(job: Callable[..., None], upload: DeckImport, now: datetime) -> None:
    upload.job = queue.enqueue(job, now=now, upload=str(upload.uuid))
    upload.save(update_fields=["job"])


def _preview(person: Person, parcel: parcels.Parcel) -> Preview:
    new, changed = _sort(person, parcel)
    return Preview(
        added=len(new),
        updated=len(changed),
        known=len(parcel.cards) - len(new) - len(changed),
        skipped=len(parcel.skipped),
        pictures=len(parcel.pictures),
        samples=[Sample(plain_text(card.front), plain_text(card.back)) for card in (new + changed)[:SAMPLES]],
        skips=list(parcel.skipped[:SKIPS_LISTED]),
        warnings=list(parcel.warnings),
    )


def _sort(person: Person, parcel: parcels.Parcel) -> tuple[list[Card], list[Card]]:
    """The cards that the deck lacks, and those of an earlier import whose wording has changed."""
    held = Card.objects.visible_to(person).values_list("pk", "origin", "key", "edited", "front", "back", named=True)
    alike, earlier = set(), {}
    for each in held.iterator():
        alike.add(parcels.likeness(each.front, each.back))
        if each.origin == IMPORTED:
            earlier[each.key] = each
    new, changed = [], []
    for card in parcel.cards:
        key, likeness = digest_of(card.key), parcels.likeness(card.front, card.back)
        row = Card(person=person, origin=IMPORTED, key=key, topic=card.deck, front=card.front, back=card.back)
        row.tags = " ".join(card.tags)
        if before := earlier.get(key):
            if not before.edited and _differs(before.front, before.back, card):
                row.pk = before.pk
                changed.append(row)
        elif likeness not in alike:
            new.append(row)
        alike.add(likeness)
    return new, changed


def _differs(front: str, back: str, card: deck.Card) -> bool:
    """A text export of the same notes lacks their images, which is no reason to lose them."""
    if parcels.likeness(front, back) != parcels.likeness(card.front, card.back):
        return True
    loses_images = digests_in(front + back) and not digests_in(card.front + card.back)
    return (front, back) != (card.front, card.back) and not loses_images
