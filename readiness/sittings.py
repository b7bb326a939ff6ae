"""Booking a real exam and recording its result, with what follows for the forecast, the seat and the certificate."""

from datetime import date, datetime, timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from assessments.evidence import forecasts, terms
from assessments.evidence.models import Sitting
from blueprints.enrolments import enrol, revision_at
from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import long_date
from eightseats.jobs import queue
from readiness import certificates, rules
from readiness.models import Certificate, Seat

FURTHEST_BOOKING = timedelta(days=2 * 365)


def book(*, person: Person, exam: Exam, day: date, by: Person, now: datetime) -> Sitting:
    """Freeze today's forecast. Booking again moves the date, and leaves the forecast as it was frozen."""
    today = person.today(now)
    if not today <= day <= today + FURTHEST_BOOKING:
        raise Refusal(_("book a day within the next two years; for an exam already sat, record its result"))
    rules.check_may_sit(person, exam, day)
    frozen = _frozen(person, exam, day, now)
    try:
        with transaction.atomic():
            sitting, _made = Sitting.objects.update_or_create(
                person=person,
                exam=exam,
                outcome=Sitting.Outcome.BOOKED,
                defaults={"day": day},
                create_defaults={"day": day, "booked_at": now, "frozen": frozen},
            )
            awarded = Seat.objects.filter(holder=person, exam=exam, state=Seat.State.AWARDED)
            awarded.update(state=Seat.State.BOOKED, sitting=sitting)
            enrol(person=person, exam=exam)
            audit.record(by, "booked", sitting, now=now)
    except IntegrityError:
        raise Refusal(_("a result for {day} is already recorded").format(day=long_date(day))) from None
    return sitting


def record_result(
    *,
    person: Person,
    exam: Exam,
    day: date,
    outcome: str,
    score: float | None = None,
    scaled: bool = False,
    by: Person,
    now: datetime,
) -> Sitting:
    """It settles their booking and their seat, unless it is from before they had those."""
    if day > person.today(now):
        raise Refusal(_("that date is still to come; record the result once the exam is sat"))
    sitting = Sitting.objects.booked().filter(person=person, exam=exam).first()
    if not (sitting and sitting.booked_at and person.today(sitting.booked_at) <= day):
        eve = terms.start_of(day, person) - timedelta(seconds=1)
        sitting = Sitting(person=person, exam=exam, frozen=_frozen(person, exam, day, eve))
    sitting.day, sitting.outcome, sitting.result_at = day, outcome, now
    if score is not None and outcome != Sitting.Outcome.NO_SHOW:
        on_a_scale = exam.revision_on(day).facts.scale_max not in (None, 100)
        sitting.score, sitting.scaled = score, scaled or on_a_scale or score > 100
    try:
        with transaction.atomic():
            _settle(sitting)
            audit.record(by, f"recorded a result: {outcome.replace('_', '-')}", sitting, now=now)
    except IntegrityError:
        raise Refusal(
            _("{day} already has a result or a booking; delete that first to change it").format(day=long_date(day))
        ) from None
    _learn(sitting, now)
    return sitting


def remove(*, sitting: Sitting, by: Person, now: datetime) -> None:
    """Cancel a booking, or take back a result entered by mistake, which leaves its booking as it was before."""
    was_sat = sitting.outcome != Sitting.Outcome.BOOKED
    seat = Seat.objects.filter(sitting=sitting)
    try:
        with transaction.atomic():
            audit.record(by, "deleted a result" if was_sat else "cancelled a booking", sitting, now=now)
            if was_sat and sitting.booked_at:
                Sitting.objects.filter(pk=sitting.pk).update(
                    outcome=Sitting.Outcome.BOOKED, score=None, scaled=False, result_at=None
                )
                Certificate.objects.filter(sitting=sitting).delete()
                seat.update(state=Seat.State.BOOKED)
            else:
                seat.update(state=Seat.State.AWARDED)
                sitting.delete()
    except IntegrityError:
        raise Refusal(
            _("{person} has a later booking or seat for {exam}; undo that first").format(
                person=sitting.person, exam=sitting.exam
            )
        ) from None
    if was_sat:
        _learn(sitting, now)


def _settle(sitting: Sitting) -> None:
    person, exam = sitting.person, sitting.exam
    if not sitting.pk:
        sitting.save()
    elif not (
        Sitting.objects.booked()
        .filter(pk=sitting.pk)
        .update(
            day=sitting.day,
            outcome=sitting.outcome,
            score=sitting.score,
            scaled=sitting.scaled,
            result_at=sitting.result_at,
        )
    ):
        raise Refusal(_("this booking already has its result"))
    if not Seat.objects.filter(sitting=sitting).update(state=sitting.outcome):
        # A voucher that was used with no booking recorded may have been written off as expired meanwhile.
        theirs = Seat.objects.filter(
            holder=person,
            exam=exam,
            state__in=[Seat.State.AWARDED, Seat.State.EXPIRED],
            awarded_at__lt=terms.start_of(sitting.day + timedelta(days=1), person),
            pool__expires_on__gte=sitting.day,
        )
        if seat := theirs.first():
            Seat.objects.filter(pk=seat.pk, holder=person).update(state=sitting.outcome, sitting=sitting)
    if sitting.passed:
        defaults = {"expires_on": certificates.usual_expiry(exam, sitting.day), "sitting": sitting}
        Certificate.objects.get_or_create(person=person, exam=exam, earned_on=sitting.day, defaults=defaults)


def _frozen(person: Person, exam: Exam, day: date, at: datetime) -> Any:
    forecast = forecasts.compute(person, revision_at(exam, day, day), now=at)
    return forecast.values if forecast.result.enough and exam.hands_on_share < 100 else None


def _learn(sitting: Sitting, now: datetime) -> None:
    """Their own forecast moves at once, and everyone else's after a new fit."""
    forecasts.refresh(person=sitting.person, exam=sitting.exam, now=now)
    if sitting.frozen:
        queue.enqueue(forecasts.refit, exam=sitting.exam_id, now=now)
