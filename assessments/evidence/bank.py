"""Whether the site's own questions can give anyone a forecast."""

from enum import StrEnum

from django.db.models import Exists, OuterRef, QuerySet

from assessments.evidence.core.records import ENOUGH_ANSWERS
from assessments.evidence.models import Item, ItemMapping
from blueprints.models import Domain, Revision
from eightseats.foundation.queries import compiled


class Bank(StrEnum):
    """Short of a full one, practice exams taken elsewhere stand in."""

    NONE = "none"
    THIN = "thin"  # too few questions, or none in some domain
    FULL = "full"


def bank_of(revision: Revision) -> Bank:
    questions = len(_first_questions(revision.pk))
    if questions == ENOUGH_ANSWERS and not _bare_domains(revision.pk):
        return Bank.FULL
    return Bank.THIN if questions else Bank.NONE


def _asked() -> QuerySet[ItemMapping]:
    return ItemMapping.objects.filter(item__kind=Item.Kind.QUESTION, item__retired_at=None)


@compiled
def _first_questions(revision: int) -> QuerySet[ItemMapping, int]:
    mapped = _asked().filter(objective__wordings__revision=revision)
    return mapped.values_list("item", flat=True).distinct()[:ENOUGH_ANSWERS]


@compiled
def _bare_domains(revision: int) -> QuerySet[Domain, int]:
    asked = Exists(_asked().filter(objective__wordings__domain=OuterRef("pk")))
    return Domain.objects.filter(~asked, revision=revision, share__gt=0).values_list("pk", flat=True)
