"""Counting what each person finishes, so that a figure kept about their progress can tell when it is out of date."""

from django.db.models import F

from assessments.evidence.models import Activity


def note(person: int) -> None:
    """Call it after, or in the same transaction as, anything that can tick or untick a task of their plan."""
    theirs = Activity.objects.filter(person=person)
    if not theirs.update(count=F("count") + 1):
        Activity.objects.bulk_create([Activity(person_id=person)], ignore_conflicts=True)
        theirs.update(count=F("count") + 1)
