"""A lead's part in labs: seeing which scores wait, and vouching for them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from assessments.evidence import forecasts, items
from assessments.evidence.models import Observation
from blueprints.models import Exam
from courses.labs.core.lab import Lab
from courses.labs.models import WORTH, StepResult
from courses.scenarios.models import Run
from eightseats.accounts import audit
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core.refusal import Refusal
from eightseats.notices import outbox
from eightseats.notices.models import Section

MOST_LISTED = 100


@dataclass(frozen=True)
class WaitingLab:
    person: Person
    title: str
    exam_code: str
    steps: int  # how many scores wait
    finished_at: datetime
    url: str


@dataclass(frozen=True)
class WaitingLabs:
    """`labs` are the longest waiting of the `total`."""

    total: int
    labs: list[WaitingLab]


def confirmable_by(lead: Person) -> QuerySet[Run]:
    """Nobody vouches for their own work."""
    return Run.objects.visible_to(lead).exclude(person=lead).filter(finished=True)


def waiting_for(
    lead: Person, *, team: Team | None = None, exam: Exam | None = None, person: Person | None = None
) -> list[WaitingLab]:
    """Finished labs with scores that this lead could confirm, the longest waiting first."""
    runs = _waiting(lead)
    if team:
        runs = runs.filter(person__in=team.learners())
    if exam:
        runs = runs.filter(practical__exam=exam)
    if person:
        runs = runs.filter(person=person)
    return _listed(runs)


def queue_of(lead: Person) -> WaitingLabs:
    runs = _waiting(lead)
    return WaitingLabs(runs.count(), _listed(runs[:MOST_LISTED]))


def _waiting(lead: Person) -> QuerySet[Run]:
    unconfirmed = Count("results__observation", filter=Q(results__observation__confirmed_at=None))
    runs = confirmable_by(lead).filter(person__is_active=True).annotate(steps=unconfirmed).filter(steps__gt=0)
    return runs.select_related("person", "practical__exam").order_by("ended_at", "pk")


def _listed(runs: Iterable[Any]) -> list[WaitingLab]:
    return [
        WaitingLab(
            run.person,
            run.practical.title,
            run.practical.exam.code,
            run.steps,
            run.ended_at or run.started_at,
            reverse("lab-run-detail", args=[run.uuid]),
        )
        for run in runs
    ]


def confirm_scores(*, run: Run, scores: Mapping[str, str], by: Person, now: datetime) -> None:
    """`scores` gives, by step, the score that the lead stands behind: the learner's own, or a corrected one."""
    if not confirmable_by(by).filter(pk=run.pk).exists():
        raise Refusal(_("a finished lab is confirmed by one of the learner's leads, never by the learner"))
    results = {result.step: result.observation for result in run.results.select_related("observation")}
    with transaction.atomic():
        for step, score in scores.items():
            if (observation := results.get(step)) is None:
                raise Refusal(_('the step "{step}" has no score to confirm').format(step=step))
            if not Observation.objects.filter(pk=observation.pk, confirmed_at=None).update(score=WORTH[score]):
                raise Refusal(_("a score here is already confirmed; reload the page"))
            items.confirm(observation=observation, by=by, now=now)
        audit.record(by, "confirmed lab scores", run, now=now)
        _tell(run, scores, by, now)
    forecasts.refresh(person=run.person, exam=run.practical.exam, now=now)


def _tell(run: Run, scores: Mapping[str, str], by: Person, now: datetime) -> None:
    own = dict(run.results.values_list("step", "score"))
    with run.person.reading():
        steps = (step for step in run.version.content(Lab).steps if step.id in scores)
        lines = tuple(_line(step.title, scores[step.id], own[step.id]) for step in steps)
        outbox.notify(
            person=run.person,
            key=f"lab:{run.uuid.hex}:{min(scores)}",
            subject=_("{lead} confirmed your scores in {lab}").format(lead=by, lab=run.practical.title),
            sections=[Section(_("The scores that count"), lines)],
            action=_("Open the lab"),
            path=reverse("lab-run-detail", args=[run.uuid]),
            now=now,
        )


def _line(step: str, score: str, own: str) -> str:
    words = _("{step}: {score}") if score == own else _("{step}: {score} (you said {own})")
    return words.format(step=step, score=StepResult.Score(score).label.lower(), own=StepResult.Score(own).label.lower())
