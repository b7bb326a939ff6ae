"""From an admin's file, address or pasted text to a reading that they can correct."""

import hashlib
import json
from collections import Counter
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from blueprints.core.checks import doubts_in
from blueprints.core.guide import Domain, Guide, Objective, still_superseded
from blueprints.core.parsing import guide_as_json
from blueprints.models import Draft, Exam
from blueprints.recognising import recognise, with_facts_of
from eightseats.accounts.models import Person
from eightseats.foundation.core import fetching
from eightseats.foundation.core.files import check_size
from eightseats.foundation.core.isolation import isolated
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import queue


def start_from_file(*, data: bytes, name: str, by: Person, now: datetime, exam: Exam | None = None) -> Draft:
    check_size(len(data))
    draft = Draft(exam=exam, name=name[-255:], created_by=by, created_at=now)
    keep_file(draft, data)
    return _start_reading(draft, now)


def start_from_url(*, url: str, by: Person, now: datetime, exam: Exam | None = None) -> Draft:
    fetching.checked_host(url, settings.PRIVATE_FETCH_HOSTS)
    return _start_reading(Draft(exam=exam, name=name_in(url), url=url, created_by=by, created_at=now), now)


def start_by_hand(*, by: Person, now: datetime, exam: Exam | None = None) -> Draft:
    """From nothing or, for a known exam, from its newest revision."""
    guide = exam.latest.guide if exam else Guide((Domain("", objectives=(Objective("", ""),)),))
    return Draft.objects.create(exam=exam, name=_("Typed in"), as_edited=to_plain(guide), created_by=by, created_at=now)


def read_draft(*, draft: str, now: datetime) -> None:
    """The job."""
    row = Draft.objects.get(uuid=draft)
    if row.file:
        with row.file.open("rb") as file:
            data = file.read()
    else:
        data = download(row.url)
        keep_file(row, data)
        row.save(update_fields=["file", "sha256"])
    take_reading(row, read(data, row.name))
    row.save(update_fields=["as_read", "as_edited", "exam"])


def take_reading(draft: Draft, as_read: dict[str, Any]) -> None:
    guide, draft.exam = recognise(replace(from_plain(Guide, as_read), source=()), draft.exam)
    draft.as_read, draft.as_edited = as_read, to_plain(guide)


def download(url: str) -> bytes:
    queue.report(_("Fetching the guide"))
    hosts = settings.PRIVATE_FETCH_HOSTS
    return isolated(fetching.download, url.encode(), seconds=fetching.SECONDS, private_hosts=hosts)


def read(data: bytes, name: str) -> dict[str, Any]:
    queue.report(_("Reading the guide"))
    reading: dict[str, Any] = json.loads(isolated(guide_as_json, data, hint=PurePosixPath(name).suffix.lower()))
    return reading


def keep_file(draft: Draft, data: bytes) -> None:
    draft.sha256 = hashlib.sha256(data).hexdigest()
    draft.file.save("guide", ContentFile(data), save=False)


def name_in(url: str) -> str:
    parts = urlsplit(url)
    return (PurePosixPath(unquote(parts.path).replace("\x00", "")).name or parts.netloc)[-255:]


def edit(*, draft: Draft, guide: Guide, exam: Exam | None, version: int) -> None:
    """Replace the reading with the admin's. Confirmed links are dropped when the outline that they name changes."""
    before = draft.guide
    if before is None:
        raise Refusal(_("the guide has not been read yet"))
    guide = _with_codes(guide)
    if twice := [code for code, n in Counter(each.code for each in guide.objectives).items() if n > 1]:
        raise Refusal(
            _("two objectives have the code {code}; change one, or clear it to number it by its place").format(
                code=twice[0]
            )
        )
    # The reader's doubts about the file can't be checked again after an edit, so they stay on as remarks.
    about_the_file = [doubt.message for doubt in before.doubts if doubt not in doubts_in(before.domains)]
    guide = replace(
        guide,
        readings=still_superseded(guide.readings, before.readings),
        doubts=tuple(doubts_in(guide.domains)),
        warnings=(*before.warnings, *about_the_file),
    )
    exam = exam or Exam.objects.filter(code__iexact=guide.exam_code).first()
    if exam and exam != draft.exam:
        guide = with_facts_of(exam, guide)
    links = draft.links if guide.objectives == before.objectives and exam == draft.exam else None
    save_changes(draft, version, as_edited=to_plain(guide), exam=exam, links=links)


def save_changes(draft: Draft, version: int, **changes: object) -> None:
    if not Draft.objects.open().filter(pk=draft.pk, version=version).update(version=F("version") + 1, **changes):
        raise Refusal(_("someone changed this draft or its exam meanwhile; open it in a new tab to see how it stands"))
    draft.refresh_from_db()


def discard(*, draft: Draft, now: datetime) -> None:
    Draft.objects.open().filter(pk=draft.pk).update(discarded_at=now)


@transaction.atomic
def _start_reading(draft: Draft, now: datetime) -> Draft:
    draft.job = queue.enqueue(read_draft, draft=str(draft.uuid), now=now)
    draft.save()
    return draft


def _with_codes(guide: Guide) -> Guide:
    """An objective without a code is numbered by its place or, where that number is taken, the next free one."""
    taken = {objective.code for objective in guide.objectives}

    def free_code(domain: int, place: int) -> str:
        code = next(code for n in count(place) if (code := f"{domain}.{n}") not in taken)
        taken.add(code)
        return code

    domains = (
        replace(
            domain,
            objectives=tuple(
                replace(objective, code=objective.code or free_code(d, o))
                for o, objective in enumerate(domain.objectives, 1)
            ),
        )
        for d, domain in enumerate(guide.domains, 1)
    )
    return replace(guide, domains=tuple(domains))
