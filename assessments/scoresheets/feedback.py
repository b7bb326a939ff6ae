"""What a lead adds to a submitted sheet: comments, and their word that they have seen a piece of evidence."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from assessments.scoresheets.models import Comment, Rating, ScoreSheet
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from eightseats.notices.models import Section
from eightseats.notices.outbox import notify


@transaction.atomic
def add_comment(*, sheet: ScoreSheet, number: int | None, text: str, by: Person, now: datetime) -> Comment:
    about = _rating(sheet, number).subject if number else ""
    comment = Comment.objects.create(sheet=sheet, number=number, text=text, author=by, written_at=now)
    with sheet.person.reading():
        subject = _("{lead} commented on your {exam} score sheet").format(lead=by, exam=sheet.exam)
        _tell(sheet, f"comment:{comment.uuid}", subject, Section(about or _("On the whole sheet"), (text,)), now)
    return comment


@transaction.atomic
def set_confirmed(*, sheet: ScoreSheet, number: int, confirmed: bool, by: Person, now: datetime) -> None:
    """The score stays as it was submitted: the learner raises it on their next sheet."""
    rating = _rating(sheet, number)
    row = Rating.objects.filter(pk=rating.pk)
    if not confirmed:
        row.update(confirmed_at=None, confirmed_by=None)
    elif not rating.evidence:
        raise Refusal(_("row {number} names no evidence").format(number=number))
    elif row.filter(confirmed_at=None).update(confirmed_at=now, confirmed_by=by):
        with sheet.person.reading():
            subject = _("{lead} confirmed evidence on your {exam} score sheet").format(lead=by, exam=sheet.exam)
            _tell(sheet, f"confirmed:{sheet.uuid}:{number}", subject, Section(rating.subject, (rating.evidence,)), now)


def _rating(sheet: ScoreSheet, number: int) -> Rating:
    if rating := sheet.ratings.filter(number=number).first():
        return rating
    raise Refusal(_("the sheet has no row {number}").format(number=number))


def _tell(sheet: ScoreSheet, key: str, subject: str, section: Section, now: datetime) -> None:
    notify(
        person=sheet.person,
        key=f"score-sheet-{key}",
        subject=subject,
        sections=[section],
        action=_("Open the score sheet"),
        path=sheet.get_absolute_url(),
        now=now,
    )
