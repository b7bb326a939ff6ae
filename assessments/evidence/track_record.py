"""Past forecasts beside the real results that followed them."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from assessments.evidence.models import Sitting, SittingQuerySet
from blueprints.models import Exam
from eightseats.accounts.models import Person

ENOUGH_RESULTS = 10
MOST_LISTED = 100
BANDS = (
    (gettext_noop("Under 4 in 10"), 0.0, 0.4),
    (gettext_noop("From 4 to under 7 in 10"), 0.4, 0.7),
    (gettext_noop("7 in 10 or better"), 0.7, 1.1),
)


@dataclass(frozen=True)
class Band:
    label: str
    sat: int
    expected: float
    passed: int


@dataclass(frozen=True)
class TrackRecord:
    """The totals are over everyone, and are withheld until there are `needed` results, when they give nobody away.

    `sittings` are the latest that the caller may see.
    """

    exam: Exam
    results: int
    needed: int
    total: Band | None
    bands: list[Band]
    brier: float | None
    sittings: list[Sitting]


def is_checked(exam: Exam) -> bool:
    return _foretold(exam).count() >= ENOUGH_RESULTS


def track_record(exam: Exam, viewer: Person) -> TrackRecord:
    pairs = [(each.forecast.chance, each.passed) for each in _foretold(exam) if each.forecast]
    listed = list(_foretold(exam).visible_to(viewer).select_related("person", "exam")[:MOST_LISTED])
    if len(pairs) < ENOUGH_RESULTS:
        return TrackRecord(exam, len(pairs), ENOUGH_RESULTS, None, [], None, listed)
    bands = [_band(_(label), [pair for pair in pairs if low <= pair[0] < high]) for label, low, high in BANDS]
    brier = sum((chance - passed) ** 2 for chance, passed in pairs) / len(pairs)
    return TrackRecord(exam, len(pairs), ENOUGH_RESULTS, _band(_("All"), pairs), bands, round(brier, 3), listed)


def _foretold(exam: Exam) -> SittingQuerySet:
    """Only a forecast frozen before the result was known can be checked by it."""
    return Sitting.objects.sat().filter(exam=exam, booked_at__isnull=False, frozen__isnull=False)


def _band(label: str, pairs: list[tuple[float, bool]]) -> Band:
    return Band(label, len(pairs), round(sum(chance for chance, _ in pairs), 1), sum(passed for _, passed in pairs))
