"""When the part of a page that is the same for everyone must be worked out again.

A lesson's and a course's page keep that part in memory, under the `Edition` that they were built from. Each request
reads the edition afresh, so every process sees an author's change at once. Nothing about a person is ever kept.
"""

from django.db.models import QuerySet

from blueprints.models import Exam
from eightseats.foundation.queries import compiled

Edition = frozenset[tuple[str, str, str | None]]


def current_edition() -> Edition:
    """Of the whole catalogue, since a lesson's page also names lessons of other courses."""
    return frozenset(_editions())


@compiled
def _editions() -> QuerySet[Exam, tuple[str, str, str | None]]:
    return Exam.objects.order_by().values_list("code", "notice", "courses__edition")
