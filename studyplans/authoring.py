"""Importing, editing, mapping and publishing plan templates."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from pathlib import PurePosixPath
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from blueprints import mappings
from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.foundation.core.files import check_size
from eightseats.foundation.core.isolation import isolated
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.core.refusal import Refusal
from studyplans.core.reading.reader import MAX_PLAN_BYTES, plan_as_json
from studyplans.core.template import Template, TemplateWeek
from studyplans.models import DeliverableMapping, PlanTemplate, WeekMapping

READING_SECONDS = 30


def import_template(*, exam: Exam, data: bytes, name: str, now: datetime) -> PlanTemplate:
    """A preview, which learners can't see. The same file again gives the same template."""
    check_size(len(data), MAX_PLAN_BYTES)
    content = from_plain(Template, json.loads(isolated(plan_as_json, data, seconds=READING_SECONDS)))
    titled = replace(content, title=content.title or PurePosixPath(name).stem)
    return _get_or_add(exam, f"file:{sha256(data).hexdigest()}", titled, now)[0]


@transaction.atomic
def set_template(
    *,
    exam: Exam,
    key: str,
    content: Template,
    objectives: Mapping[int, Collection[UUID]],
    by: Person | None,
    now: datetime,
) -> None:
    """Add it, or replace the content and the mappings of the one with that key, and publish it."""
    template, added = _get_or_add(exam, key, content, now)
    unmapped = dict.fromkeys((week.number for week in template.content.weeks), ())
    if not added:
        _store(template, content, template.version)
    for number, chosen in {**unmapped, **objectives}.items():
        _map(template, number, chosen)
    publish(template=template, by=by, now=now)


@transaction.atomic
def set_deliverable(
    *, exam: Exam, key: str, title: str, brief: str, minutes: int, objectives: Collection[UUID]
) -> None:
    row = exam.deliverables.update_or_create(key=key, defaults={"title": title, "brief": brief, "minutes": minutes})[0]
    mappings.clear(row.mappings.all(), exam)
    DeliverableMapping.objects.bulk_create(
        DeliverableMapping(deliverable=row, objective_id=each) for each in set(objectives)
    )


def drop_keyed(*, exam: Exam, templates: Collection[str], deliverables: Collection[str], now: datetime) -> None:
    """A plan has its own copy of both, and stays as it is."""
    exam.plan_templates.filter(key__in=templates).update(retired_at=now)
    exam.deliverables.filter(key__in=deliverables).delete()


def publish(*, template: PlanTemplate, by: Person | None, now: datetime) -> None:
    if not any(week.tasks for week in template.content.weeks):
        raise Refusal(_("the template has no tasks; add some to a week first"))
    template.published_at, template.retired_at = template.published_at or now, None
    template.save(update_fields=["published_at", "retired_at"])
    audit.record(by, "published a plan template", template, now=now)


def withdraw(*, template: PlanTemplate, by: Person, now: datetime) -> None:
    """A preview is deleted. One that was published is retired, and the plans that follow it go on."""
    if not PlanTemplate.objects.filter(pk=template.pk, published_at=None).delete()[0]:
        PlanTemplate.objects.filter(pk=template.pk, retired_at=None).update(retired_at=now)
        audit.record(by, "retired a plan template", template, now=now)


def describe(
    *, template: PlanTemplate, version: int, title: str, milestones: Sequence[str], self_checks: Sequence[str]
) -> None:
    content = replace(template.content, title=title, milestones=tuple(milestones), self_checks=tuple(self_checks))
    _store(template, content, version)


@transaction.atomic
def edit_week(*, template: PlanTemplate, version: int, week: TemplateWeek, objectives: Collection[UUID]) -> None:
    """Where every task has a day, the days settle their order."""
    if all(task.day_from for task in week.tasks):
        week = replace(week, tasks=tuple(sorted(week.tasks, key=lambda task: task.day_from or 0)))
    weeks = tuple(week if each.number == week.number else each for each in template.content.weeks)
    _store(template, replace(template.content, weeks=weeks), version)
    _map(template, week.number, objectives)


@transaction.atomic
def map_weeks(*, template: PlanTemplate, version: int, objectives: Mapping[int, Collection[UUID]]) -> None:
    _store(template, template.content, version)
    for number, chosen in objectives.items():
        _map(template, number, chosen)


def insert_week(*, template: PlanTemplate, version: int, after: int) -> None:
    numbers = {week.number: week.number + (week.number > after) for week in template.content.weeks}
    phase = next((week.phase for week in template.content.weeks if week.number == after), "")
    _renumber(template, version, numbers, TemplateWeek(after + 1, phase=phase))


def remove_week(*, template: PlanTemplate, version: int, number: int) -> None:
    others = [week.number for week in template.content.weeks if week.number != number]
    if not others:
        raise Refusal(_("a template needs at least one week"))
    _renumber(template, version, {each: each - (each > number) for each in others})


def move_week_up(*, template: PlanTemplate, version: int, number: int) -> None:
    numbers = {week.number: week.number for week in template.content.weeks}
    before = max((each for each in numbers if each < number), default=None)
    if before is None:
        raise Refusal(_("it is the first week already"))
    _renumber(template, version, numbers | {number: before, before: number})


def _get_or_add(exam: Exam, key: str, content: Template, now: datetime) -> tuple[PlanTemplate, bool]:
    fields = {
        "title": content.title[:200] or _("A plan for {exam}").format(exam=exam),
        "source": to_plain(content),
        "created_at": now,
    }
    return PlanTemplate.objects.get_or_create(exam=exam, key=key, defaults=fields)


@transaction.atomic
def _renumber(template: PlanTemplate, version: int, numbers: Mapping[int, int], *new: TemplateWeek) -> None:
    """Each week takes its mappings along. One that `numbers` lacks is removed."""
    moved = [replace(week, number=numbers[week.number]) for week in template.content.weeks if week.number in numbers]
    weeks = tuple(sorted([*moved, *new], key=lambda week: week.number))
    _store(template, replace(template.content, weeks=weeks), version)
    rows = list(template.mappings.filter(week__in=numbers))
    template.mappings.all().delete()
    for row in rows:
        row.week = numbers[row.week]
    WeekMapping.objects.bulk_create(rows)


def _store(template: PlanTemplate, content: Template, version: int) -> None:
    unchanged = PlanTemplate.objects.filter(pk=template.pk, version=version)
    title = content.title[:200] or template.title
    if version != template.version or not unchanged.update(source=to_plain(content), title=title, version=version + 1):
        raise Refusal(_("the template was changed meanwhile; copy what you typed, and open it again"))
    template.content = content
    template.refresh_from_db(fields=["source", "title", "version"])


def _map(template: PlanTemplate, number: int, objectives: Collection[UUID]) -> None:
    mappings.check_objectives(template.exam, objectives)
    mappings.clear(template.mappings.filter(week=number), template.exam)
    WeekMapping.objects.bulk_create(
        WeekMapping(template=template, week=number, objective_id=each) for each in set(objectives)
    )
