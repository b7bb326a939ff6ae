"""What the database knows of some people and one exam: a query for each kind of fact, however many they are."""

from collections.abc import Callable
from datetime import date
from enum import StrEnum
from typing import Any, Generic, TypeVar

from django.db.models import Avg, DateField, F, FilteredRelation, Q, QuerySet, Value
from django.db.models.functions import Cast

from assessments.evidence.models import Forecast, Sitting
from assessments.evidence.seconds import Seconds
from assessments.scoresheets.models import ScoreSheet
from blueprints.models import Exam
from courses.scenarios.models import Run
from eightseats.accounts.models import Membership, Person, Team
from eightseats.foundation.queries import compiled
from readiness.backlogs import with_overdue
from readiness.models import Certificate, Profile, Seat, SeatRequest
from studyplans.models import HandIn, Plan
from studyplans.offers import BEHIND

UNLIKELY = 0.5  # a high self-rating with less of a chance than this is overconfident

Ids = QuerySet[Any, Any] | list[int]
Who = Team | Ids  # a team's learners, or these people
Row = TypeVar("Row")


class Lookup(Generic[Row]):
    """A queryset of (people's ids, an exam's id, today). For one team, which is the busy page, it is compiled once."""

    def __init__(self, build: Callable[[Ids, int, date], QuerySet[Any, Row]]) -> None:
        def of_team(team: int, exam: int, today: date) -> QuerySet[Any, Row]:
            return build(learner_ids(team), exam, today)

        self._build, self._of_team = build, compiled(of_team)

    def __call__(self, who: Who, exam: Exam, today: date) -> list[Row]:
        if isinstance(who, Team):
            return self._of_team(who.pk, exam.pk, today)
        return list(self._build(who, exam.pk, today))


def learner_ids(team: int) -> QuerySet[Membership, Any]:
    """Those who have been deactivated too, which spares a join."""
    return Membership.objects.filter(team=team, learns=True).values("person")


@Lookup
def standings(people: Ids, exam: int, today: date) -> QuerySet[Any, Any]:
    """The likeliest to pass first."""
    own = FilteredRelation("forecasts", condition=Q(forecasts__exam=exam))
    summary = "revision chance score score_low score_high answers practised shown mastery shown_objectives"
    rows: QuerySet[Any] = Person.objects.filter(pk__in=people, is_active=True).annotate(own=own)
    return rows.order_by(F("own__chance").desc(nulls_last=True), "name", "email").values_list(
        *("pk", "uuid", "name", "email", "simulated"),
        *(f"own__{name}" for name in summary.split()),
        Seconds("own__last_answer_at"),
    )


@Lookup
def confirmed_domains(people: Ids, exam: int, today: date) -> QuerySet[Any, tuple[int, list[str]]]:
    return Forecast.objects.filter(person__in=people, exam=exam).values_list("person", "confirmed_domains")


@Lookup
def suited_exams(people: Ids, exam: int, today: date) -> QuerySet[Any, tuple[int, str]]:
    return Profile.objects.filter(person__in=people, job__exam__isnull=False).values_list("person", "job__exam__code")


@Lookup
def self_ratings(people: Ids, exam: int, today: date) -> QuerySet[Any, tuple[int, float]]:
    """Of those who are unlikely to pass. Each one's latest sheet comes last."""
    unlikely = Forecast.objects.filter(person__in=people, exam=exam, chance__lt=UNLIKELY).values("person")
    sheets = ScoreSheet.objects.submitted().filter(person__in=unlikely, exam=exam).order_by("submitted_at")
    return sheets.annotate(mean=Avg("ratings__score")).values_list("person", "mean")


@Lookup
def backlogs(people: Ids, exam: int, today: date) -> QuerySet[Any, tuple[int, int | None]]:
    """The plans under way whose learner is behind, with how far; and with None, those that want counting again."""
    plans = Plan.objects.open().filter(person__in=people, exam=exam, exam_date__gte=today)
    return with_overdue(plans, today).filter(Q(overdue=None) | Q(overdue__gte=BEHIND)).values_list("person", "overdue")


class Fact(StrEnum):
    SEAT = "seat"  # with the voucher's last day, and any day booked
    NO_RESULT = "no_result"  # with the day booked
    ASKED = "asked"
    CERTIFIED = "certified"


@Lookup
def credentials(people: Ids, exam: int, today: date) -> QuerySet[Any, tuple[str, int, date, date | None]]:
    """A Fact, the person, and its days. Each is rare, so they share one query."""

    def facts(rows: QuerySet[Any], fact: Fact, person: str = "person", *days: str) -> QuerySet[Any, Any]:
        blanks = [Cast(Value(None), DateField()) for _ in range(2 - len(days))]
        theirs = rows.filter(exam=exam, **{f"{person}__in": people}).order_by()
        return theirs.values_list(Value(fact.value), person, *days, *blanks)

    return facts(Seat.objects.held(), Fact.SEAT, "holder", "pool__expires_on", "sitting__day").union(
        facts(Sitting.objects.booked().filter(day__lt=today), Fact.NO_RESULT, "person", "day"),
        facts(SeatRequest.objects.all(), Fact.ASKED),
        facts(Certificate.objects.valid_on(today), Fact.CERTIFIED),
        all=True,
    )


@Lookup
def hand_ins(people: Ids, exam: int, today: date) -> QuerySet[Any, Any]:
    """Those that wait for review."""
    waiting = HandIn.objects.filter(state=HandIn.State.WAITING, person__in=people, task__plan__exam=exam)
    return waiting.order_by().values_list("created_at", "person", "task__uuid", "task__deliverable", "task__text")


@Lookup
def labs(people: Ids, exam: int, today: date) -> QuerySet[Any, Any]:
    """Those with scores that wait to be confirmed."""
    unconfirmed = Q(results__observation__isnull=False, results__observation__confirmed_at=None)
    runs = Run.objects.filter(unconfirmed, person__in=people, practical__exam=exam, finished=True)
    return runs.order_by().values_list("ended_at", "person", "uuid", "practical__title").distinct()
