"""Asking people to act: the diagnostic with a deadline, chased daily, and a lead's nudge."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Q
from django.urls import reverse

from assessments.evidence.bank import Bank, bank_of
from assessments.evidence.core.records import ENOUGH_ANSWERS
from assessments.evidence.models import Forecast
from blueprints.enrolments import enrol
from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import long_date
from eightseats.notices.models import Message
from readiness.core.phrases import listed
from readiness.grid import suited_exams
from readiness.models import Certificate, DiagnosticCall, Override
from readiness.telling import leads_of, tell

USUAL_TIME = timedelta(days=3)  # asked on Monday and due on Thursday, for an answer on Friday
LONGEST_TIME = timedelta(days=60)
MOST_NAMED = 10


@dataclass(frozen=True)
class Diagnostic:
    """`due_on` is empty until it is assigned. With no bank, a practice exam taken elsewhere is asked for instead."""

    missing: list[Person]
    due_on: date | None
    chasing: bool
    has_bank: bool
    suggested: date


def diagnostic_of(team: Team, exam: Exam, *, today: date, now: datetime) -> Diagnostic:
    call = team.diagnostic_calls.filter(exam=exam).first()
    return Diagnostic(
        missing=list(missing(team, exam, now=now)),
        due_on=call.due_on if call else None,
        chasing=call is not None and not call.reported_at,
        has_bank=bank_of(exam.revision_on(today)) is Bank.FULL,
        suggested=today + USUAL_TIME,
    )


def missing(team: Team, exam: Exam, *, now: datetime) -> dict[Person, Exam]:
    """Those without enough evidence for the exam that the decision judges them on, which their job may choose.

    Nothing is asked of someone who is left out, or certified for a good while yet.
    """
    left_out = team.overrides.filter(exam=exam, kind=Override.Kind.EXCLUDE).values("person")
    suited = suited_exams(team)
    wanted = {person: suited.get(person.pk, exam) for person in team.learners().exclude(pk__in=left_out)}
    theirs = Q(person__in=team.learners(), exam__in=set(wanted.values()))
    settled = {
        *Certificate.objects.valid_on(now.date() + LONGEST_TIME).filter(theirs).values_list("person", "exam"),
        *Forecast.objects.filter(theirs, values__enough=True).values_list("person", "exam"),
    }
    return {
        person: own for person, own in wanted.items() if own.hands_on_share < 100 and (person.pk, own.pk) not in settled
    }


def assign(*, team: Team, exam: Exam, due_on: date | None = None, by: Person, now: datetime) -> None:
    """Assigning it again moves the deadline."""
    today = by.today(now)
    due_on = due_on or today + USUAL_TIME
    if not today <= due_on <= today + LONGEST_TIME:
        raise Refusal(f"choose a deadline within the next {LONGEST_TIME.days} days, since people are chased daily")
    if not (people := missing(team, exam, now=now)):
        raise Refusal(f"nobody in {team} lacks evidence that a diagnostic could give")
    defaults = {"due_on": due_on, "by": by, "reported_at": None}
    call, _ = DiagnosticCall.objects.update_or_create(team=team, exam=exam, defaults=defaults)
    audit.record(by, "assigned the diagnostic", call, now=now)
    for person, own in people.items():
        enrol(person=person, exam=own)
    _ask(call, people, now)


def call_off(*, team: Team, exam: Exam) -> None:
    team.diagnostic_calls.filter(exam=exam).delete()


def chase(*, now: datetime) -> None:
    """Periodic. Each person hears once a day, from their own hour. The leads hear when all are in or time is up."""
    for call in DiagnosticCall.objects.filter(reported_at=None).select_related("team", "exam", "by"):
        people = missing(call.team, call.exam, now=now)
        if people and (call.by.today(now) if call.by else now.date()) <= call.due_on:
            _ask(call, {each: own for each, own in people.items() if _is_their_time(each, call, now)}, now)
            continue
        names = [person.name for person in people]
        subject = f"{call.team}: the {call.exam} diagnostic is {'past its deadline' if names else 'complete'}"
        line = f"Still missing: {listed(names, MOST_NAMED)}." if names else "Everyone has a forecast."
        link = "See the answer", f"{reverse('team-seats', args=[call.team.slug])}?exam={call.exam.slug}"
        tell(leads_of(call.team), subject, line, key=f"diagnosed:{call.pk}:{call.due_on}", link=link, now=now)
        DiagnosticCall.objects.filter(pk=call.pk, due_on=call.due_on).update(reported_at=now)


def nudge(*, person: Person, exam: Exam, concerns: list[str], note: str = "", by: Person, now: datetime) -> None:
    """They read the same reasons that their lead sees."""
    if person == by:
        raise Refusal("a nudge is for someone in a team that you lead")
    key = f"nudge:{exam.pk}:{person.today(now)}"
    if Message.objects.filter(person=person, key=key).exists():
        raise Refusal(f"{person} has already had a nudge about {exam} today")
    lines = [note, *concerns] if note or concerns else ["Have a look at where you stand."]
    tell([person], f"{by} asks how {exam} is going", *lines, key=key, link=_forecast_link(person, exam), now=now)
    audit.record(by, f"nudged about {exam}", person, now=now)


def _ask(call: DiagnosticCall, people: dict[Person, Exam], now: datetime) -> None:
    day, why = long_date(call.due_on), f"{call.by or 'Your lead'} needs it to decide on exam seats."
    has_bank = {exam: bank_of(exam.revision_on(now.date())) is Bank.FULL for exam in set(people.values())}
    for person, exam in people.items():
        if has_bank[exam]:
            subject = f"Take the {exam} diagnostic by {day}"
            what = f"It has {ENOUGH_ANSWERS} questions, and you can stop and come back."
        else:
            subject = f"Record a practice exam for {exam} by {day}"
            what = (
                f"This site has no questions for it, so take at least {ENOUGH_ANSWERS} elsewhere and give your score."
            )
        key = f"diagnostic:{exam.pk}:{person.today(now)}:{call.due_on}"
        tell([person], subject, why, what, key=key, link=_forecast_link(person, exam), now=now)


def _is_their_time(person: Person, call: DiagnosticCall, now: datetime) -> bool:
    return now.astimezone(person.zone).hour >= person.reminder_hour and person.today(now) <= call.due_on


def _forecast_link(person: Person, exam: Exam) -> tuple[str, str]:
    return "Open your forecast", f"{reverse('person-readiness', args=[person.uuid])}?exam={exam.slug}"
