"""Where other people's records name a person in words, and taking the name out of them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from uuid import uuid4

from django.db.models import JSONField, Model, Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Concat, Left
from django.utils.translation import gettext as _

from eightseats.accounts.audit import BY_SOMEONE_ERASED
from eightseats.accounts.models import AuditEntry, Person, Team
from eightseats.jobs.models import Job
from eightseats.notices.models import Message, Webhook
from home.privacy.core.names import Names
from readiness.models import Memo
from studyplans.models import Assignment

BATCH = 200


def take_out(person: Person) -> None:
    """A name goes from every record only if it can mean nobody else; otherwise from those that concern them."""
    theirs = {each for name in (person.name, *person.former_names) for each in (name, " ".join(name.split()))}
    alike = Q(*(("name__contains", name) for name in theirs), _connector=Q.OR)
    others = set(Person.objects.exclude(pk=person.pk).filter(alike).values_list("name", flat=True))
    near = Names(theirs, person.email, str(person.uuid), _("[erased]"), str(uuid4()), others - theirs)
    far = replace(near, names={name for name in theirs - others if len(name) > 1 and not name.islower()})

    for table, columns, concerns_them in _records(person):
        rows = table._base_manager.all()
        for batch in _naming(rows.filter(concerns_them), columns, near):
            _rewrite(batch, columns, near)
        for batch in _naming(rows, columns, far):
            _rewrite(batch, columns, far)
    for entry in AuditEntry.objects.filter(about=person):
        # The rest may be their result, a lead's reason or their own words.
        entry.action, entry.subject = entry.action.partition(": ")[0], near.stand_in
        entry.save(update_fields=["action", "subject"])
    signed = Concat(Left("action", 170), Value(BY_SOMEONE_ERASED))
    AuditEntry.objects.filter(by=person).update(by=None, action=signed)


def _records(person: Person) -> Iterator[tuple[type[Model], list[str], Q]]:
    teams = Team.objects.filter(memberships__person=person)
    readers = Person.objects.filter(Q(is_admin=True) | Q(memberships__team__in=teams))
    memos = Memo.objects.annotate(words=Cast("snapshot", TextField())).filter(words__contains=str(person.uuid))
    yield AuditEntry, ["action", "subject"], Q(about=person)
    yield Memo, ["snapshot"], Q(issued_by=person) | Q(pk__in=memos.values("pk"))
    yield Message, ["subject", "body", "action", "path", "key"], Q(person__in=readers)
    yield Webhook, ["digest"], Q(team__in=teams)
    yield Assignment, ["left_out"], Q(team__in=teams)
    yield Job, ["progress", "error"], Q(pk__in=[])


def _naming(rows: QuerySet[Any], columns: list[str], names: Names) -> Iterator[list[Any]]:
    texts = {f"{column}_text": Cast(column, TextField()) for column in columns}
    found = Q(*((f"{text}__contains", each) for text in texts for each in names.spellings()), _connector=Q.OR)
    keys = list(rows.alias(**texts).filter(found).order_by().values_list("pk", flat=True))
    for start in range(0, len(keys), BATCH):
        yield list(rows.filter(pk__in=keys[start : start + BATCH]))


def _rewrite(rows: list[Any], columns: list[str], names: Names) -> None:
    for row in rows:
        changes: dict[str, object] = {}
        for column in columns:
            field, old = row._meta.get_field(column), getattr(row, column)
            new = names.from_json(old) if isinstance(field, JSONField) else names.from_text(old)[: field.max_length]
            if new != old:
                changes[column] = new
        if isinstance(row, Message) and "subject" in changes:
            changes["body"] = []  # a message about them may quote them
        if changes:
            type(row)._base_manager.filter(pk=row.pk).update(**changes)
