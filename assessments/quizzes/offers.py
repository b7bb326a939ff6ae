"""What a learner can start, for each exam that they have chosen."""

from dataclasses import dataclass
from datetime import datetime

from assessments.evidence.bank import Bank
from assessments.evidence.outlook import outlook_for
from assessments.quizzes.starting import minutes_for, mock_size
from blueprints.core.blueprint import WeightedDomain
from blueprints.enrolments import revision_for
from blueprints.models import Exam
from eightseats.accounts.models import Person


@dataclass(frozen=True)
class Offer:
    exam: Exam
    domains: tuple[WeightedDomain, ...]
    mock_questions: int
    mock_minutes: int
    bank: Bank
    has_forecast: bool


def offers_to(person: Person, *, now: datetime) -> list[Offer]:
    return [_offer(person, exam, now) for exam in Exam.objects.visible_to(person).filter(enrolments__person=person)]


def _offer(person: Person, exam: Exam, now: datetime) -> Offer:
    revision, outlook = revision_for(person, exam, now=now), outlook_for(person, exam, now=now)
    size = mock_size(revision)
    return Offer(
        exam, revision.blueprint.domains, size, minutes_for(revision, size), outlook.bank, bool(outlook.chance)
    )
