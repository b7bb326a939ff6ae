"""Recording the changes that someone may later have to answer for."""

from datetime import datetime

from eightseats.accounts.models import AuditEntry, Person

BY_SOMEONE_ERASED = " (by someone since erased)"  # ends the action, since no `by` would otherwise mean the system


def record(by: Person | None, action: str, subject: object, *, now: datetime, about: Person | None = None) -> None:
    entry(by, action, subject, now=now, about=about).save()


def entry(by: Person | None, action: str, subject: object, *, now: datetime, about: Person | None = None) -> AuditEntry:
    """`about` is whom the words name, so that they can be erased. It is the subject, or its `person`, unless given."""
    named = about or subject
    about_id = named.pk if isinstance(named, Person) else getattr(subject, "person_id", None)
    return AuditEntry(at=now, by=by, about_id=about_id, action=action[:200], subject=str(subject)[:300])
