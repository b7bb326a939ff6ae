"""The terms on which an exam is forecast: its length, its pass mark and its calibration."""

from datetime import date, datetime, time

from assessments.evidence.bank import Bank, bank_of
from assessments.evidence.core import records
from assessments.evidence.models import Calibration
from blueprints.models import Exam, Revision
from eightseats.accounts.models import Person


def pass_mark(revision: Revision) -> float | None:
    """The share of right answers needed, where the guide says. A scaled mark is no such share."""
    facts = revision.facts
    return facts.pass_mark / 100 if facts.pass_mark and facts.scale_max in (None, 100) else None


def core_exam(revision: Revision) -> records.Exam:
    facts = revision.facts
    scored = max(1, facts.questions_min - (facts.unscored or 0)) if facts.questions_min else records.ASSUMED_QUESTIONS
    return records.Exam(
        revision.blueprint.outline,
        questions=scored,
        pass_mark=pass_mark(revision) or records.ASSUMED_MARK,
        has_bank=bank_of(revision) is Bank.FULL,
    )


def calibration_of(exam: Exam) -> records.Calibration:
    values = Calibration.objects.filter(exam=exam).values_list("values", flat=True).first()
    return records.Calibration(**values or {})


def start_of(day: date, person: Person) -> datetime:
    """When an exam that has only a date counts as taken."""
    return datetime.combine(day, time(), person.zone)
