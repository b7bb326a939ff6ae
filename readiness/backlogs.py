"""Each plan's number of overdue tasks. Counting looks at every past task, so a count is kept while it still holds."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from django.db.models import Case, F, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from assessments.evidence.models import Activity
from readiness.models import Backlog
from studyplans.models import Plan
from studyplans.timeline import overdue_counts

BATCH = 200

# A join would go through the people's own table.
_ACTIVITY = Coalesce(Subquery(Activity.objects.filter(person=OuterRef("person")).values("count")), 0)


def with_overdue(plans: QuerySet[Plan], today: date) -> QuerySet[Any]:
    """`overdue` is None where it must be counted again."""
    holds = Q(backlog__day=today, backlog__version=F("version"), backlog__activity=_ACTIVITY)
    return plans.annotate(overdue=Case(When(holds, then="backlog__overdue"))).order_by()


def count(people: Sequence[int], exam: int, today: date) -> dict[int, int]:
    """By person's id."""
    counts = {}
    for start in range(0, len(people), BATCH):
        plans = Plan.objects.open().filter(person__in=people[start : start + BATCH], exam=exam)
        # Read first, so that whatever they finish during the count puts it out of date.
        marks = list(plans.values_list("pk", "person", "version", _ACTIVITY))
        counts.update(overdue_counts(plans, today=today))
        Backlog.objects.bulk_create(
            [
                Backlog(plan_id=plan, overdue=counts.get(person, 0), day=today, version=version, activity=activity)
                for plan, person, version, activity in marks
            ],
            update_conflicts=True,
            unique_fields=["plan"],
            update_fields=["overdue", "day", "version", "activity"],
        )
    return counts


def count_ahead(*, now: datetime) -> None:
    """Periodic, so that a team's page has only the last hour's changes to count."""
    today = now.date()
    stale = with_overdue(Plan.objects.open().filter(exam_date__gte=today), today).filter(overdue=None)
    for exam in set(stale.values_list("exam", flat=True)):
        count(list(stale.filter(exam=exam).values_list("person", flat=True)), exam, today)
