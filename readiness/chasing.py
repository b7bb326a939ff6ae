"""Asking people to act: the diagnostic with a deadline, chased daily, and a lead's nudge."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from django.db.models import Exists, FilteredRelation, IntegerField, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from assessments.evidence.bank import Bank, bank_of
from assessments.evidence.core.records import ENOUGH_ANSWERS
from assessments.evidence.models import Forecast
from blueprints.enrolments import enrol
from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person, Team
from eightseats.foundation.addresses import address
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import listed, long_date
from eightseats.foundation.queries import compiled
from eightseats.notices.models import Message
from readiness.lookups import learner_ids
from readiness.members import Roll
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
    people = list(missing(team, exam, now=now))
    call = next(iter(_calls(team.pk, exam.pk)), None) if people else None
    return Diagnostic(
        missing=people,
        due_on=call.due_on if call else None,
        chasing=call is not None and not call.reported_at,
        has_bank=not people or bank_of(exam.revision_on(today)) is Bank.FULL,
        suggested=today + USUAL_TIME,
    )


def missing(team: Team, exam: Exam, *, now: datetime) -> dict[Person, int]:
    """Those without enough evidence for the exam that the decision judges them on, with that exam's id.

    Nothing is asked of someone who is left out, or certified for a good while yet.
    """
    people = _unmeasured(team.pk, exam.pk, exam.hands_on_share, now.date() + LONGEST_TIME)
    return {person: person.own_exam for person in people}


def assign(*, team: Team, exam: Exam, due_on: date | None = None, by: Person, now: datetime) -> None:
    """Assigning it again moves the deadline."""
    today = by.today(now)
    due_on = due_on or today + USUAL_TIME
    if not today <= due_on <= today + LONGEST_TIME:
        raise Refusal(
            _("choose a deadline within the next {days} days, since people are chased daily").format(
                days=LONGEST_TIME.days
            )
        )
    if not (people := missing(team, exam, now=now)):
        raise Refusal(_("nobody in {team} lacks evidence that a diagnostic could give").format(team=team))
    defaults = {"due_on": due_on, "by": by, "reported_at": None}
    call, _made = DiagnosticCall.objects.update_or_create(team=team, exam=exam, defaults=defaults)
    audit.record(by, "assigned the diagnostic", call, now=now)
    exams = Exam.objects.in_bulk(people.values())
    for person, own in people.items():
        enrol(person=person, exam=exams[own])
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
        for lead in leads_of(call.team):
            with lead.reading():
                _report(lead, call, list(people), now)
        DiagnosticCall.objects.filter(pk=call.pk, due_on=call.due_on).update(reported_at=now)


def nudge(*, person: Person, exam: Exam, note: str = "", by: Person, now: datetime) -> None:
    """They read the same reasons that their lead sees."""
    if person == by:
        raise Refusal(_("a nudge is for someone in a team that you lead"))
    key = f"nudge:{exam.pk}:{person.today(now)}"
    if Message.objects.filter(person=person, key=key).exists():
        raise Refusal(_("{person} has already had a nudge about {exam} today").format(person=person, exam=exam))
    with person.reading():
        concerns = Roll([person.pk], exam, now=now).members[person.pk].own_concerns
        lines = [note, *concerns] if note or concerns else [_("Have a look at where you stand.")]
        subject = _("{lead} asks how {exam} is going").format(lead=by, exam=exam)
        tell(person, subject, *lines, key=key, link=_forecast_link(person, exam), now=now)
    audit.record(by, f"nudged about {exam}", person, now=now)


def _ask(call: DiagnosticCall, people: dict[Person, int], now: datetime) -> None:
    exams = Exam.objects.in_bulk(people.values())
    banks = {pk: bank_of(exam.revision_on(now.date())) for pk, exam in exams.items()}
    for person, own in people.items():
        with person.reading():
            if banks[own] is Bank.FULL:
                subject = _("Take the {exam} diagnostic by {day}")
                what = _("It has {count} questions, and you can stop and come back.")
            else:
                subject = _("Record a practice exam for {exam} by {day}")
                what = _(
                    "This site has too few questions for it, so take at least {count} elsewhere and give your score."
                )
            tell(
                person,
                subject.format(exam=exams[own], day=long_date(call.due_on)),
                _("{lead} needs it to decide on exam seats.").format(lead=call.by or _("Your lead")),
                what.format(count=ENOUGH_ANSWERS),
                key=f"diagnostic:{own}:{person.today(now)}:{call.due_on}",
                link=_forecast_link(person, exams[own]),
                now=now,
            )


def _report(lead: Person, call: DiagnosticCall, people: list[Person], now: datetime) -> None:
    if people:
        subject = _("{team}: the {exam} diagnostic is past its deadline")
        line = _("Still missing: {people}.").format(people=listed(people, most=MOST_NAMED))
    else:
        subject, line = _("{team}: the {exam} diagnostic is complete"), _("Everyone has a forecast.")
    link = _("See the answer"), f"{address('team-seats', call.team.slug)}?exam={call.exam.slug}"
    key = f"diagnosed:{call.pk}:{call.due_on}"
    tell(lead, subject.format(team=call.team, exam=call.exam), line, key=key, link=link, now=now)


def _is_their_time(person: Person, call: DiagnosticCall, now: datetime) -> bool:
    return now.astimezone(person.zone).hour >= person.reminder_hour and person.today(now) <= call.due_on


def _forecast_link(person: Person, exam: Exam) -> tuple[str, str]:
    return _("Open your forecast"), f"{address('person-readiness', person.uuid)}?exam={exam.slug}"


@compiled
def _calls(team: int, exam: int) -> QuerySet[DiagnosticCall]:
    return DiagnosticCall.objects.filter(team=team, exam=exam)


@compiled
def _unmeasured(team: int, exam: int, hands_on_share: int, certified_until: date) -> QuerySet[Any]:
    theirs = Q(person=OuterRef("pk"), exam=OuterRef("own_exam"))
    left_out = Override.objects.filter(person=OuterRef("pk"), team=team, exam=exam, kind=Override.Kind.EXCLUDE)
    people: QuerySet[Any] = Person.objects.filter(pk__in=learner_ids(team), is_active=True).annotate(
        profile=FilteredRelation("profiles", condition=Q(profiles__team=team)),
        own_exam=Coalesce("profile__job__exam", exam, output_field=IntegerField()),
    )
    hands_on = Coalesce("profile__job__exam__hands_on_share", hands_on_share, output_field=IntegerField())
    people = people.alias(hands_on=hands_on)
    return people.filter(
        ~Exists(Forecast.objects.filter(theirs, chance__isnull=False)),
        ~Exists(Certificate.objects.valid_on(certified_until).filter(theirs)),
        ~Exists(left_out),
        hands_on__lt=100,
    )
