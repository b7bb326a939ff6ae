"""Starting a run, and committing to a decision in a case study or a drill."""

from datetime import datetime
from random import Random

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from assessments.evidence import activity, forecasts, items
from courses.scenarios.core.case import Case, Stage
from courses.scenarios.core.drill import Drill, Step
from courses.scenarios.models import Practical, Run
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal


def runs_of(person: Person, practical: Practical) -> QuerySet[Run]:
    """The newest first."""
    return practical.runs.filter(person=person).select_related("version")


def open_run(*, practical: Practical, person: Person, now: datetime) -> Run:
    """The run that they have open, or else a new one of the published version."""
    if run := runs_of(person, practical).filter(ended_at=None).first():
        return run
    if practical.retired_at:
        raise Refusal(_("this is retired, so it can't be started"))
    defaults = {"version": practical.version, "started_at": now}
    return Run.objects.get_or_create(person=person, practical=practical, ended_at=None, defaults=defaults)[0]


@transaction.atomic
def start_over(*, practical: Practical, person: Person, now: datetime) -> Run:
    """What they decided or recorded before is kept, and stays evidence."""
    runs_of(person, practical).filter(ended_at=None).update(ended_at=now)
    return open_run(practical=practical, person=person, now=now)


def choices_made(run: Run | None) -> list[int]:
    return [decision.choice for decision in run.decisions.all()] if run else []


def shown_order(person: Person, part: Stage | Step) -> list[int]:
    """Authors tend to write the best choice first, so each learner gets an order of their own, which stays put."""
    return Random(f"{person.uuid}:{part.id}").sample(range(len(part.choices)), len(part.choices))


def decide(*, practical: Practical, person: Person, version: int, number: int, choice: int, now: datetime) -> None:
    """`version` and `number` say which decision the page showed, and `choice` is a place in the order shown."""
    stale = Refusal(_("this page is out of date: the decision is already made, or the text has changed; reload it"))
    with transaction.atomic():
        run = runs_of(person, practical).first() or open_run(practical=practical, person=person, now=now)
        content = run.version.content(Case) if practical.kind == Case.kind else run.version.content(Drill)
        made = choices_made(run)
        part = content.after(made)
        if part is None or (version, number) != (run.version.number, len(made) + 1):
            raise stale
        if not 0 <= choice < len(part.choices):
            raise Refusal(_("there is no such choice"))
        chosen = shown_order(person, part)[choice]
        try:
            run.decisions.create(number=number, choice=chosen, at=now)
        except IntegrityError:
            raise stale from None
        if content.after([*made, chosen]) is None:
            Run.objects.filter(pk=run.pk).update(ended_at=now, finished=True)
            activity.note(person.pk)
        if (score := part.merit(chosen)) is None:
            return
        items.observe(person=person, item=practical.parts.get(name=part.id).item, score=score, now=now)
    forecasts.refresh(person=person, exam=practical.exam, now=now)
