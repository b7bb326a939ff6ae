"""A score sheet as it is shown: beside the earlier ones, what was measured, and what the lead has said."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from math import ceil

from django.db.models import Avg
from django.utils.translation import gettext as _

from assessments.evidence.outlook import Outlook, outlook_for
from assessments.scoresheets.measuring import LEAST_ANSWERS, Measure, Mismatch, measures, mismatch
from assessments.scoresheets.models import CONFIDENT, Comment, Rating, ScoreSheet
from blueprints.enrolments import revision_for

TRAIL = 4
LINE = 95  # characters in a printed line at the usual size


@dataclass(frozen=True)
class Confirmation:
    evidence: str
    by: str
    at: datetime


@dataclass(frozen=True)
class Row:
    """`earlier` holds the last few scores, oldest first. `earned` is evidence that was confirmed on the last sheet."""

    number: int
    subject: str
    score: int | None
    evidence: str
    confirmed: Confirmation | None
    previous: int | None
    earlier: list[int]
    earned: Confirmation | None
    measured: Measure | None
    mismatch: Mismatch | None
    comments: list[Comment]

    @property
    def change(self) -> int:
        return self.score - self.previous if self.score and self.previous else 0


@dataclass(frozen=True)
class Dated:
    sheet: ScoreSheet
    average: float


@dataclass(frozen=True)
class Disagreement:
    """A self-rating, of one row or the sheet's average, against what was measured of `subject`.

    A row that nothing measures disagrees only `with_all` the domains, and `mastery` is then the nearest one's.
    """

    subject: str
    rating: float
    of_average: bool
    mastery: float
    mismatch: Mismatch
    with_all: bool = False


@dataclass(frozen=True)
class SheetPage:
    """Measurements are today's, so a sheet with a `newer` one is not held against them. `history` is oldest first."""

    sheet: ScoreSheet
    rows: list[Row]
    average: float | None
    before: Dated | None
    newer: ScoreSheet | None
    history: list[Dated]
    disagreements: list[Disagreement]
    comments: list[Comment]
    outlook: Outlook

    @property
    def row_options(self) -> list[tuple[int, str]]:
        return [(row.number, f"{row.number}. {row.subject}") for row in self.rows]

    @property
    def print_size(self) -> str:
        """A fuller sheet is set smaller, so that it stays on one page."""
        texts = [text for row in self.rows for text in (row.subject, row.evidence, *(c.text for c in row.comments))]
        texts += [*(comment.text for comment in self.comments), *(each.subject for each in self.disagreements)]
        lines = sum(ceil(len(text) / LINE) for text in texts) + len(self.rows)
        return "usual" if lines <= 40 else "small" if lines <= 65 else "tiny"


def sheet_page(sheet: ScoreSheet, *, now: datetime) -> SheetPage:
    person, exam = sheet.person, sheet.exam
    outlook = outlook_for(person, exam, now=now)
    submitted = ScoreSheet.objects.submitted().filter(person=person, exam=exam).select_related("person", "exam")
    averages = dict(submitted.values_list("pk").annotate(Avg("ratings__score")))
    history = [Dated(each, averages[each.pk]) for each in submitted.filter(pk__in=averages).order_by("pk")]
    past = [each for each in history if each.sheet.pk < sheet.pk]
    newer = history[-1].sheet if history and history[-1].sheet.pk > sheet.pk else None

    ratings = list(sheet.ratings.select_related("confirmed_by"))
    subjects = [rating.subject for rating in ratings]
    measured = {} if newer else measures(subjects, outlook, revision_for(person, exam, now=now).guide)
    trails, comments = _trails(past), defaultdict(list)
    for comment in sheet.comments.select_related("author"):
        comments[comment.number].append(comment)
    rows = [
        _row(each, trails[each.subject], measured.get(each.subject), comments[each.number], outlook.pass_mark)
        for each in ratings
    ]
    scores = [row.score for row in rows if row.score]
    average = sum(scores) / len(scores) if scores else None
    return SheetPage(
        sheet=sheet,
        rows=rows,
        average=average,
        before=past[-1] if past else None,
        newer=newer,
        history=history,
        disagreements=_disagreements(rows, average, outlook) if average and not newer else [],
        comments=comments[None],
        outlook=outlook,
    )


def _trails(past: list[Dated]) -> dict[str, list[Rating]]:
    """By wording, since a new revision may number its responsibilities differently."""
    ratings = Rating.objects.filter(sheet__in=[each.sheet for each in past[-TRAIL:]]).select_related("confirmed_by")
    trails = defaultdict(list)
    for rating in ratings.order_by("sheet_id"):
        trails[rating.subject].append(rating)
    return trails


def _row(rating: Rating, trail: list[Rating], measure: Measure | None, comments: list[Comment], mark: float) -> Row:
    return Row(
        number=rating.number,
        subject=rating.subject,
        score=rating.score,
        evidence=rating.evidence,
        confirmed=_confirmation(rating),
        previous=trail[-1].score if trail else None,
        earlier=[each.score for each in trail if each.score],
        earned=_confirmation(trail[-1]) if trail else None,
        measured=measure,
        mismatch=mismatch(rating.score, measure.mastery, mark) if measure else None,
        comments=comments,
    )


def _confirmation(rating: Rating) -> Confirmation | None:
    if rating.confirmed_at is None:
        return None
    return Confirmation(rating.evidence, str(rating.confirmed_by or _("a former lead")), rating.confirmed_at)


def _disagreements(rows: list[Row], average: float, outlook: Outlook) -> list[Disagreement]:
    """Row by row, and the average against each domain that has no row of its own."""
    found = [
        Disagreement(row.subject, row.score, False, row.measured.mastery, row.mismatch)
        for row in rows
        if row.mismatch and row.score and row.measured
    ]
    rated = {row.subject for row in rows}
    for domain in outlook.domains:
        way = mismatch(round(average, 1), domain.mastery, outlook.pass_mark)
        if way and domain.title not in rated and domain.answers >= LEAST_ANSWERS:
            found.append(Disagreement(domain.title, average, True, domain.mastery or 0, way))
    told = {each.mismatch for each in found if each.of_average}
    return found + [each for row in rows if (each := _with_all(row, outlook)) and each.mismatch not in told]


def _with_all(row: Row, outlook: Outlook) -> Disagreement | None:
    if row.measured or not row.score or any(domain.answers < LEAST_ANSWERS for domain in outlook.domains):
        return None
    results = [domain.mastery or 0 for domain in outlook.domains]
    nearest = max(results) if row.score >= CONFIDENT else min(results)
    way = mismatch(row.score, nearest, outlook.pass_mark)
    return Disagreement(row.subject, row.score, False, nearest, way, with_all=True) if way else None
