"""All that is stored about a person, as a zip archive for them to download."""

import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from mimetypes import guess_extension
from pathlib import PurePosixPath
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from allauth.account.models import EmailConfirmation
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialToken
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import BinaryField, DateField, Field, FileField, Model, QuerySet, TextField
from django.db.models.functions import Cast

from assessments.quizzes.models import Response
from assessments.scoresheets.models import Comment
from eightseats.accounts import audit
from eightseats.accounts.models import AuditEntry, Invitation, Person, RosterLine
from eightseats.notices.models import Webhook
from home.privacy.core.names import entries_with
from home.privacy.graph import own_rows, own_tables, parts
from home.privacy.titles import TITLES
from readiness.models import Memo, Override, Seat
from studyplans.models import Assignment, HandIn

BATCH = 200
MEMOS = "readiness/memo.json"

# Secrets, and what a row of theirs says of other people.
_NEVER = {"password", "digest"}
_WITHHELD: dict[type[Model], set[str]] = {
    Assignment: {"left_out"},
    Authenticator: {"data"},
    EmailConfirmation: {"key"},
    SocialToken: {"token", "token_secret"},
    Webhook: {"sealed_url"},
}
# Of a row that is not theirs they get the dates, and these words, which are by them or about them.
_THEIR_WORDS: dict[tuple[type[Model], str], set[str]] = {
    (AuditEntry, "about"): {"by", "action", "subject"},
    (Comment, "author"): {"text"},
    (HandIn, "reviewed_by"): {"comment"},
    (Override, "by"): {"reason"},
    (Seat, "holder"): {"pool", "number", "state"},
}


@dataclass(frozen=True)
class Kind:
    title: str
    file: str
    rows: int


@dataclass(frozen=True)
class OwnData:
    kinds: list[Kind]


@dataclass(frozen=True)
class _Table:
    file: str
    rows: QuerySet[Any]
    fields: list[Field[Any, Any]]


def contents(person: Person) -> OwnData:
    counts = {each.file: each.rows.count() for each in _tables(person)} | {MEMOS: _memos(person).count()}
    files = dict.fromkeys([*TITLES, *counts])  # a table that has no title yet is still listed
    return OwnData([Kind(str(TITLES.get(file, file)), file, counts[file]) for file in files if counts.get(file)])


def write(person: Person, *, now: datetime) -> IO[bytes]:
    """A temporary file, at its start."""
    audit.record(person, "downloaded their data", person, now=now)
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for table in _tables(person):
            _add_json(archive, table.file, _records(table, archive))
        _add_json(archive, MEMOS, _in_memos(person))
    file.seek(0)
    return file


def _tables(person: Person) -> Iterator[_Table]:
    yield _whole(Person.objects.filter(pk=person.pk))
    yield _whole(Invitation.objects.filter(email=person.email))
    yield _whole(RosterLine.objects.filter(email=person.email))
    for model in reversed(own_tables()):
        rows = own_rows(model, person)
        # While an attempt is open, the order of a question's choices could give its key away.
        yield _whole(rows.exclude(attempt__finished_at=None) if model is Response else rows)
    for model, part in parts():
        words = _THEIR_WORDS.get((model, part), set())
        fields = [each for each in model._meta.fields if each.name in words or isinstance(each, DateField)]
        rows = model._base_manager.filter(**{part: person})
        yield _Table(f"{_stem(model)}.{part}.json", rows, fields)


def _whole(rows: QuerySet[Any]) -> _Table:
    withheld = _NEVER | _WITHHELD.get(rows.model, set())
    fields = [each for each in rows.model._meta.fields if each.name not in withheld]
    return _Table(f"{_stem(rows.model)}.json", rows, fields)


def _stem(model: type[Model]) -> str:
    return model._meta.label_lower.replace(".", "/")


def _records(table: _Table, archive: ZipFile) -> Iterator[dict[str, object]]:
    """A link to another row of theirs is its `id`, and one to something shared is that thing's name."""
    links = [field for field in table.fields if field.related_model and field.related_model not in own_tables()]
    last = 0
    while rows := list(table.rows.filter(pk__gt=last).order_by("pk")[:BATCH]):
        named = {field: _named(field, rows) for field in links}
        for row in rows:
            values = {field: _value(row, field, archive) for field in table.fields}
            yield {field.name: named[field].get(value) if field in named else value for field, value in values.items()}
        last = rows[-1].pk


def _named(field: Any, rows: list[Model]) -> dict[object, str]:
    found = field.related_model._base_manager.in_bulk({field.value_from_object(row) for row in rows} - {None})
    return {key: str(each) for key, each in found.items()}


def _value(row: Model, field: Field[Any, Any], archive: ZipFile) -> object:
    """A file goes into the archive, and its place there is the value."""
    value, place = field.value_from_object(row), f"files/{row._meta.model_name}-{row.pk}"
    if isinstance(field, BinaryField):
        place += guess_extension(getattr(row, "content_type", "")) or ""
        archive.writestr(place, bytes(value))
        return place
    if not isinstance(field, FileField):
        return value
    if value:
        name = PurePosixPath((getattr(row, "file_name", "") or value.name).replace("\\", "/")).name
        with suppress(FileNotFoundError), value.open("rb") as stored, archive.open(f"{place}-{name}", "w") as copy:
            shutil.copyfileobj(stored, copy)
            return f"{place}-{name}"
    return None


def _memos(person: Person) -> QuerySet[Memo]:
    return Memo.objects.alias(words=Cast("snapshot", TextField())).filter(words__contains=str(person.uuid))


def _in_memos(person: Person) -> Iterator[dict[str, object]]:
    key = str(person.uuid)
    for memo in _memos(person).iterator(10):
        yield {"memo": str(memo), "issued_at": memo.issued_at, "about_you": list(entries_with(key, memo.snapshot))}


def _add_json(archive: ZipFile, name: str, records: Iterable[dict[str, object]]) -> None:
    """One record a line. They wait in a file, since making them may add other files to the archive."""
    with TemporaryFile() as lines:
        for record in records:
            text = json.dumps(record, cls=DjangoJSONEncoder, ensure_ascii=False)
            lines.write(f"{',' if lines.tell() else '['}\n{text}".encode(errors="replace"))
        if lines.tell():
            lines.write(b"\n]\n")
            lines.seek(0)
            with archive.open(name, "w") as member:
                shutil.copyfileobj(lines, member)
