"""A person's page: why this forecast?"""

from dataclasses import dataclass
from datetime import datetime

from assessments.evidence.models import PracticeExam, Sitting
from assessments.evidence.outlook import Outlook, outlook_for
from assessments.quizzes.models import Attempt
from assessments.scoresheets.models import ScoreSheet
from blueprints.models import Exam
from eightseats.accounts.models import Person, Team
from readiness.members import Roll
from readiness.models import Override, Profile
from readiness.waiting import Waiting, waiting_for
from studyplans.models import Plan


@dataclass(frozen=True)
class PersonPage:
    person: Person
    exam: Exam
    outlook: Outlook
    concerns: list[str]
    waiting: Waiting
    plan: Plan | None
    attempts: list[Attempt]
    practice_exams: list[PracticeExam]
    sittings: list[Sitting]
    score_sheets: list[ScoreSheet]
    profiles: list[Profile]
    overrides: list[Override]


def person_page(person: Person, exam: Exam, viewer: Person, *, now: datetime) -> PersonPage:
    """What a team's lead has entered about them is for that team's leads, and for themselves."""
    attempts = person.attempts.filter(revision__exam=exam).exclude(finished_at=None).select_related("revision__exam")
    teams = Team.objects.all() if viewer == person else Team.objects.visible_to(viewer)
    outlook = outlook_for(person, exam, now=now)
    roll = Roll([person.pk], exam, now=now)
    return PersonPage(
        person=person,
        exam=exam,
        outlook=outlook,
        concerns=[text for member in roll.members.values() for text in member.concerns],
        waiting=waiting_for(viewer, roll),
        plan=person.plans.filter(exam=exam, ended_at=None).first(),
        attempts=list(attempts[:10]),
        practice_exams=list(person.practice_exams.filter(exam=exam).select_related("exam")),
        sittings=list(person.sittings.filter(exam=exam).select_related("exam")),
        score_sheets=list(person.score_sheets.filter(exam=exam).exclude(submitted_at=None)[:5]),
        profiles=list(person.profiles.filter(team__in=teams).select_related("team", "job")),
        overrides=list(person.overrides.filter(exam=exam, team__in=teams).select_related("team", "exam", "by")),
    )
