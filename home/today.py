"""Today: what to do now, for each of a person's roles."""

from dataclasses import dataclass
from datetime import date, datetime

from django.db.models import QuerySet

from assessments.evidence.outlook import Outlook, outlook_for
from assessments.flashcards import decks
from assessments.quizzes.models import Attempt
from blueprints.models import Enrolment, Exam
from courses.coverage import coverage_of
from eightseats.accounts.models import Person, Role, Team
from eightseats.foundation.queries import compiled
from eightseats.notices import outbox
from eightseats.notices.models import Message, Section
from home.checklist import Checklist, checklist
from readiness import digest
from studyplans.glance import Glance, glances
from studyplans.handins import waiting_for_lead

MOST_NOTES = 3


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
    deliverables_waiting: int
    failed_mail: int
    content: list[ContentSummary]
    checklist: Checklist | None


def today_for(person: Person, *, now: datetime) -> Today:
    own = glances(person, now=now)
    led = Team.objects.led_by(person) if person.is_lead else ()
    return Today(
        day=person.today(now),
        plans=own.plans,
        on_leave=own.on_leave,
        cards_due=decks.due_today(person, now=now),
        unplanned=[Unplanned(each.exam, outlook_for(person, each.exam, now=now)) for each in _undated(person.pk)],
        unfinished=_unfinished(person.pk),
        unread=_unread(person.pk),
        teams=[TeamSummary(team, digest.section(team, now=now)) for team in led],
        deliverables_waiting=waiting_for_lead(person).count() if person.has(Role.LEAD) else 0,
        failed_mail=outbox.troubled(now=now).count() if person.is_admin else 0,
        content=[_content(exam) for exam in Exam.objects.prefetch_related("revisions")] if person.can_author else [],
        checklist=checklist() if person.is_admin else None,
    )


@compiled
def _undated(person: int) -> QuerySet[Enrolment]:
    return Enrolment.objects.filter(person=person, exam_date=None).select_related("exam")


@compiled
def _unfinished(person: int) -> QuerySet[Attempt]:
    return Attempt.objects.filter(person=person, finished_at=None)[:MOST_NOTES]


@compiled
def _unread(person: int) -> QuerySet[Message]:
    return Message.objects.filter(person=person, read_at=None)[:MOST_NOTES]


def _content(exam: Exam) -> ContentSummary:
    coverage = coverage_of(exam.latest)
    return ContentSummary(exam, coverage.percent, len(coverage.gaps))
