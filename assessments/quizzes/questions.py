"""Writing, mapping and retiring questions."""

from collections import Counter
from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Count

from assessments.evidence import items
from assessments.evidence.models import Item, ItemMapping
from assessments.quizzes import exhibits
from assessments.quizzes.core import question as core
from assessments.quizzes.core.matching import key_of
from assessments.quizzes.core.rendering import render_question
from assessments.quizzes.models import Question, QuestionVersion
from blueprints.models import Exam, Revision
from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import to_plain
from eightseats.foundation.core.refusal import Refusal


@transaction.atomic
def add_question(
    *,
    exam: Exam,
    content: core.Question,
    objectives: Collection[UUID],
    by: Person | None,
    now: datetime,
    reserved: bool = False,
    key: str = "",
    category: str = "",
) -> Question:
    item = items.add_item(kind=Item.Kind.QUESTION, exam=exam, objectives=objectives)
    question = Question.objects.create(exam=exam, item=item, key=key, category=category, reserved=reserved)
    _write(question, content, by, now)
    return question


@transaction.atomic
def change_question(
    *,
    question: Question,
    content: core.Question,
    objectives: Collection[UUID],
    by: Person | None,
    now: datetime,
    reserved: bool = False,
    category: str | None = None,
) -> None:
    question.reserved = reserved
    question.category = question.category if category is None else category
    map_question(question, objectives)
    _write(question, content, by, now)


@transaction.atomic
def map_question(question: Question, objectives: Collection[UUID]) -> None:
    """Replace its objectives. Past answers follow, since they point at its item."""
    items.remap(item=question.item, exam=question.exam, objectives=objectives)


def retire_question(*, question: Question, now: datetime) -> None:
    items.retire(item=question.item, now=now)


def practice_counts(revision: Revision) -> Counter[UUID]:
    """How many questions each objective has outside the mock's reserve."""
    asked = ItemMapping.objects.filter(item__retired_at=None, item__question__reserved=False)
    rows = asked.filter(objective__in=revision.blueprint.by_id).values_list("objective").annotate(Count("id"))
    return Counter(dict(rows))


def new_version(content: core.Question, by: Person | None, now: datetime, **links: object) -> QuestionVersion:
    """Rendered, and not yet saved."""
    html = to_plain(render_question(content, exhibits=exhibits.folder()))
    return QuestionVersion(source=to_plain(content), html=html, created_at=now, created_by=by, **links)


def _write(question: Question, content: core.Question, by: Person | None, now: datetime) -> None:
    if fault := content.fault():
        raise Refusal(fault)
    if question.current is None or question.content != content:
        if question.current and key_of(question.content) != key_of(content):
            audit.record(by, "changed the key of a question", question.audit_name, now=now)
        version = new_version(content, by, now, question=question)
        version.save()
        question.current, question.doubt = version, ""
    question.save(update_fields=["current", "reserved", "category", "doubt"])
