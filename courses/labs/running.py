"""A learner's work in a lab: the baseline, the clocks, pasted outputs and scores. Nothing here runs a command."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from assessments.evidence import forecasts, items
from courses.labs.core.lab import Lab
from courses.labs.models import WORTH, Baseline, StepResult
from courses.scenarios.models import Run
from eightseats.foundation.core.refusal import Refusal


@dataclass(frozen=True)
class StepWork:
    step: str
    output: str = ""
    note: str = ""
    score: str = ""  # one of StepResult.Score, or nothing for a step that was not done


def is_locked(run: Run, lab: Lab) -> bool:
    return bool(lab.preflight) and not Baseline.objects.filter(run=run).exists()


@transaction.atomic
def record_baseline(*, run: Run, output: str, now: datetime) -> None:
    _hold_open(run)
    if not output.strip():
        raise Refusal(_("paste what the pre-flight check showed; it is what you would roll back to"))
    if not Baseline.objects.get_or_create(run=run, defaults={"output": output, "recorded_at": now})[1]:
        raise Refusal(_("the baseline is already recorded; to record another, start the lab over"))


@transaction.atomic
def start_clock(*, run: Run, step: str, now: datetime) -> None:
    """It runs until the step is scored. Starting it a second time changes nothing."""
    _check_steps(run, [step])
    result = run.results.get_or_create(step=step)[0]
    if result.score:
        raise Refusal(_("this step is already scored"))
    run.results.filter(pk=result.pk, started_at=None).update(started_at=now)


@transaction.atomic
def save_work(*, run: Run, steps: Sequence[StepWork], now: datetime) -> None:
    """Steps that are left out stay as they are."""
    _check_steps(run, [work.step for work in steps])
    results = {result.step: result for result in run.results.all()}
    for work in steps:
        result = results.setdefault(work.step, StepResult(run=run, step=work.step))
        if (result.output, result.note, result.score) != (work.output, work.note, work.score):
            result.output, result.note, result.score = work.output, work.note, work.score
            if work.score and result.started_at and not result.stopped_at:
                result.stopped_at = now
            result.save()


def finish(*, run: Run, now: datetime) -> None:
    """Each scored step becomes evidence, once. A step that was not done says nothing."""
    with transaction.atomic():
        _hold_open(run)
        scored = {result.step: result for result in run.results.exclude(score="")}
        if not scored:
            raise Refusal(_("score at least one step first"))
        for number, step in enumerate(run.version.content(Lab).steps, 1):
            if (result := scored.get(step.id)) and WORTH[result.score] and not result.output.strip():
                raise Refusal(
                    _(
                        "step {number} has a score but no output; paste what you saw, so that it can be confirmed"
                    ).format(number=number)
                )
        for part in run.practical.parts.filter(name__in=scored).select_related("item"):
            result = scored[part.name]
            result.observation = items.observe(person=run.person, item=part.item, score=WORTH[result.score], now=now)
            result.save(update_fields=["observation"])
        Run.objects.filter(pk=run.pk).update(ended_at=now, finished=True)
    forecasts.refresh(person=run.person, exam=run.practical.exam, now=now)


def _hold_open(run: Run) -> None:
    """An UPDATE that changes nothing, so that two writes to one run take turns."""
    if not Run.objects.filter(pk=run.pk, ended_at=None).update(ended_at=None):
        raise Refusal(_("this run is over; start the lab again to do more"))


def _check_steps(run: Run, steps: Sequence[str]) -> None:
    _hold_open(run)
    lab = run.version.content(Lab)
    if is_locked(run, lab):
        raise Refusal(_("the steps are locked until you record the pre-flight baseline"))
    if unknown := set(steps) - {step.id for step in lab.steps}:
        raise Refusal(_('this lab has no step "{unknown}"').format(unknown=min(unknown)))
