"""Keeping each learner's stored forecast in step with their answers."""

from collections.abc import Iterable, Sequence
from copy import copy
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import JSONField, QuerySet, Value
from django.utils.translation import gettext as _

from assessments.evidence import activity
from assessments.evidence.core import records
from assessments.evidence.models import Forecast, PracticeExam, Sitting, WeeklyForecast
from blueprints.enrolments import revision_at, revision_for
from blueprints.models import Enrolment, Exam, Revision
from eightseats.accounts.models import Person
from eightseats.foundation.queries import compiled
from eightseats.jobs import queue
from eightseats.jobs.models import Job

ASSUMED_QUESTIONS = records.ASSUMED_QUESTIONS
_WORKED_OUT = [field.name for field in Forecast._meta.fields if field.name not in ("id", "person", "exam")]


def compute(person: Person, revision: Revision, *, now: datetime) -> Forecast:
    """A forecast that is not saved."""
    from assessments.evidence.computing import Forecasting  # numpy is loaded only where it is needed

    return next(Forecasting.of_person(person, revision).forecasts([(person, revision)], now))


def refresh(*, person: Person, exam: Exam, now: datetime) -> Forecast:
    row = compute(person, revision_for(person, exam, now=now), now=now)
    _store([row], exam, now)
    activity.note(person.pk)
    return row


def latest(person: Person, exam: Exam, *, now: datetime) -> Forecast | None:
    """Their stored forecast, if they have one. One that a revision has overtaken is worked out again first."""
    for row in _stored(person.pk, exam.pk):
        revision = revision_for(person, exam, now=now)
        if row.revision_id != revision.pk:
            return refresh(person=person, exam=exam, now=now)
        row.revision = revision
        return row
    return None


def current(people: Iterable[Person], exam: Exam, *, now: datetime) -> dict[int, Forecast]:
    """The same for many, by person's id."""
    by_id = {person.pk: person for person in people}
    rows = {row.person_id: row for row in Forecast.objects.filter(exam=exam, person__in=by_id)}
    for person, revision in _revisions([by_id[pk] for pk in rows], exam, now):
        if rows[person.pk].revision_id == revision.pk:
            rows[person.pk].revision = revision
        else:
            rows[person.pk] = refresh(person=person, exam=exam, now=now)
    return rows


def schedule_refit(*, now: datetime) -> None:
    """Once a day, which also lets old answers fade from the forecasts of those who have stopped."""
    for exam in Forecast.objects.values_list("exam", flat=True).distinct():
        queue.enqueue(refit, key=_daily_key(exam, now), exam=exam, now=now)


def refit_today(*, now: datetime) -> None:
    """The day's refits, here and now, so that no job repeats them."""
    for exam in Forecast.objects.values_list("exam", flat=True).distinct():
        refit(exam=exam, now=now)
        done = {
            "function": f"{__name__}.refit",
            "arguments": {"exam": exam},
            "state": Job.State.DONE,
            "created_at": now,
        }
        Job.objects.get_or_create(key=_daily_key(exam, now), defaults=done)


def rebuild(*, now: datetime) -> dict[Exam, int]:
    """Work everything out again from the evidence alone, and count each exam's forecasts."""
    counts = {}
    for exam in Exam.objects.all():
        _refit(exam, now, afresh=True)
        if count := exam.forecasts.filter(person__is_active=True).count():
            counts[exam] = count
    return counts


def refit(*, exam: int, now: datetime) -> None:
    """The job: learn the items' difficulties and the shared gap from everyone, then work every forecast out again."""
    _refit(Exam.objects.get(pk=exam), now, afresh=False)


def _refit(exam: Exam, now: datetime, *, afresh: bool) -> None:
    from assessments.evidence.computing import BATCH, Forecasting  # numpy is loaded only where it is needed

    before = dict(exam.forecasts.values_list("person", "computed_at"))
    everyone = Forecasting.of_everyone(exam)
    ids = set(before)
    if afresh:
        elsewhere = (PracticeExam.objects.filter(exam=exam), Sitting.objects.sat().filter(exam=exam))
        ids.update(everyone.records, *(rows.values_list("person", flat=True) for rows in elsewhere))
    if not ids:
        return
    everyone.fit(now)
    in_order = sorted(ids)
    for start in range(0, len(in_order), BATCH):
        queue.report(_("{done} of {all} forecasts").format(done=start, all=len(in_order)))
        people = list(Person.objects.filter(pk__in=in_order[start : start + BATCH], is_active=True))
        rows = list(everyone.forecasts(_revisions(people, exam, now), now))
        with transaction.atomic():
            # Whoever has answered since this job read the answers must not get an older forecast back.
            stored = exam.forecasts.select_for_update().filter(person__in=people).values_list("person", "computed_at")
            moved = {pk: at for pk, at in stored if at != before.get(pk) or at > now}
            _store([row for row in rows if row.person_id not in moved], exam, now)
        for person in (each for each in people if each.pk in moved):
            refresh(person=person, exam=exam, now=max(now, moved[person.pk]))


def _daily_key(exam: int, now: datetime) -> str:
    return f"refit:{exam}:{now.date()}"


def _store(rows: Sequence[Forecast], exam: Exam, now: datetime) -> None:
    # Plain values go to PostgreSQL as arrays, and escaping JSON for an array would be a fifth of the refit.
    copies = [copy(row) for row in rows]
    for row in copies:
        row.values = Value(row.values, JSONField())
    Forecast.objects.bulk_create(
        copies, update_conflicts=True, unique_fields=["person", "exam"], update_fields=_WORKED_OUT
    )
    weeks = {}
    for row in rows:
        if row.chance is not None and exam.hands_on_share < 100:
            today = row.person.today(now)
            monday = today - timedelta(days=today.weekday())
            weeks[row.person_id] = WeeklyForecast(
                person_id=row.person_id, exam=exam, monday=monday, chance=row.chance, score=row.score
            )
    past = WeeklyForecast.objects.filter(exam=exam, person__in=weeks).order_by("monday")
    for person, monday, score in past.values_list("person", "monday", "score"):
        if monday < weeks[person].monday:
            weeks[person].change = round(weeks[person].score - score, 4)
    WeeklyForecast.objects.bulk_create(
        weeks.values(),
        update_conflicts=True,
        unique_fields=["person", "exam", "monday"],
        update_fields=["chance", "score", "change"],
    )


def _revisions(people: list[Person], exam: Exam, now: datetime) -> list[tuple[Person, Revision]]:
    if len(exam.standing) == 1:
        return [(person, exam.latest) for person in people]
    dates = dict(Enrolment.objects.filter(exam=exam, person__in=people).values_list("person", "exam_date"))
    return [(person, revision_at(exam, dates.get(person.pk), person.today(now))) for person in people]


@compiled
def _stored(person: int, exam: int) -> QuerySet[Forecast]:
    return Forecast.objects.filter(person=person, exam=exam)
