"""Today: what to do now, for each of a person's roles."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from django.db.models import Exists, QuerySet

from assessments.evidence.outlook import Outlook, outlook_for
from assessments.flashcards import decks
from assessments.quizzes.models import Attempt
from blueprints.models import Enrolment, Exam
from courses.coverage import coverage_of
from eightseats.accounts.models import Person, Role, Team
from eightseats.foundation.queries import compiled
from eightseats.notices import outbox
from eightseats.notices.models import WEEKLY, Message, Section
from home.checklist import Checklist, checklist
from readiness import digest
from studyplans.glance import Glance, glances
from studyplans.handins import waiting_for_lead

MOST_NOTES = 3
MOST_TEAMS = 3  # each digest goes through all of a team's members
NEWS_FOR = timedelta(days=7)


@dataclass(frozen=True)
class Unplanned:
    exam: Exam
    outlook: Outlook


@dataclass(frozen=True)
class TeamSummary:
    team: Team
    digest: Section | None


@dataclass(frozen=True)
class ContentSummary:
    exam: Exam
    percent: float
    gaps: int


@dataclass(frozen=True)
class Today:
    day: date
    plans: list[Glance]
    on_leave: bool
    cards_due: int
    unplanned: list[Unplanned]
    unfinished: list[Attempt]
    unread: list[Message]
    teams: list[TeamSummary]
    more_teams: int
    deliverables_waiting: int
    failed_mail: int
    content: list[ContentSummary]
    checklist: Checklist | None


def today_for(person: Person, *, now: datetime) -> Today:
    own = glances(person, now=now)
    led = list(Team.objects.led_by(person)) if person.is_lead else []
    digests = digest.sections(led[:MOST_TEAMS], now=now) if led else {}
    since = now - NEWS_FOR
    undated, unfinished, unread = _any_of_each(person.pk, since)[0]
    chosen = _undated(person.pk) if undated else ()
    return Today(
        day=person.today(now),
        plans=own.plans,
        on_leave=own.on_leave,
        cards_due=decks.due_today(person, now=now),
        unplanned=[Unplanned(each.exam, outlook_for(person, each.exam, now=now)) for each in chosen],
        unfinished=list(_unfinished(person.pk)[:MOST_NOTES]) if unfinished else [],
        unread=list(_unread(person.pk, since)[:MOST_NOTES]) if unread else [],
        teams=[TeamSummary(team, digests.get(team)) for team in led[:MOST_TEAMS]],
        more_teams=len(led[MOST_TEAMS:]),
        deliverables_waiting=waiting_for_lead(person).count() if person.has(Role.LEAD) else 0,
        failed_mail=outbox.troubled(now=now).count() if person.is_admin else 0,
        content=[_content(exam) for exam in Exam.objects.prefetch_related("revisions")] if person.can_author else [],
        checklist=checklist() if person.is_admin else None,
    )


def _undated(person: int) -> QuerySet[Enrolment]:
    return Enrolment.objects.filter(person=person, exam_date=None).select_related("exam")


def _unfinished(person: int) -> QuerySet[Attempt]:
    return Attempt.objects.filter(person=person, finished_at=None)


def _unread(person: int, since: datetime) -> QuerySet[Message]:
    """Without the weekly message, which says what this page says."""
    return Message.objects.filter(person=person, read_at=None, created_at__gt=since).exclude(key__startswith=WEEKLY)


@compiled
def _any_of_each(person: int, since: datetime) -> QuerySet[Person, tuple[Any, ...]]:
    """On most days there is none of the three, and one query finds that out."""
    rows = _undated(person), _unfinished(person), _unread(person, since)
    return Person.objects.filter(pk=person).order_by().values_list(*map(Exists, rows))


def _content(exam: Exam) -> ContentSummary:
    coverage = coverage_of(exam.latest)
    return ContentSummary(exam, coverage.percent, len(coverage.gaps))
