"""Starting, filling in and submitting a score sheet."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from assessments.evidence import activity
from assessments.scoresheets.models import CONFIDENT, Rating, ScoreSheet
from blueprints.enrolments import enrol, revision_for
from blueprints.models import Exam
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import listed


@dataclass(frozen=True)
class Entry:
    number: int
    score: int | None
    evidence: str


@transaction.atomic
def start_sheet(*, person: Person, exam: Exam, now: datetime) -> ScoreSheet:
    """Their draft, if they have one."""
    enrol(person=person, exam=exam)
    revision = revision_for(person, exam, now=now)
    sheet, made = ScoreSheet.objects.get_or_create(
        person=person, exam=exam, submitted_at=None, defaults={"revision": revision, "started_at": now}
    )
    if made:
        subjects = revision.responsibilities or [domain.title for domain in revision.blueprint.domains]
        Rating.objects.bulk_create(Rating(sheet=sheet, number=n, subject=text) for n, text in enumerate(subjects, 1))
    return sheet


@transaction.atomic
def save_draft(*, sheet: ScoreSheet, entries: Iterable[Entry]) -> None:
    # A write to the sheet's row, so that a save and a submit take turns.
    if not ScoreSheet.objects.filter(pk=sheet.pk, submitted_at=None).update(submitted_at=None):
        raise Refusal(_("this sheet has been submitted; start a new one to rate yourself again"))
    for entry in entries:
        if not sheet.ratings.filter(number=entry.number).update(score=entry.score, evidence=entry.evidence):
            raise Refusal(_("the sheet has no row {number}").format(number=entry.number))


@transaction.atomic
def submit(*, sheet: ScoreSheet, now: datetime) -> None:
    if not ScoreSheet.objects.filter(pk=sheet.pk, submitted_at=None).update(submitted_at=now):
        return
    ratings = list(sheet.ratings.all())
    if unrated := [rating.number for rating in ratings if rating.score is None]:
        give = ngettext("give a score in row {rows}", "give a score in rows {rows}", len(unrated))
        raise Refusal(give.format(rows=listed(unrated)))
    if bare := [rating.number for rating in ratings if (rating.score or 0) < CONFIDENT and not rating.evidence]:
        add = ngettext(
            "a score below {score} needs the evidence that would raise it; add it in row {rows}",
            "a score below {score} needs the evidence that would raise it; add it in rows {rows}",
            len(bare),
        )
        raise Refusal(add.format(score=CONFIDENT, rows=listed(bare)))
    sheet.submitted_at = now
    activity.note(sheet.person_id)
