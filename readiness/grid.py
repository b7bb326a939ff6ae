"""What a lead knows and the forecast doesn't: each person's job and experience, and the lead's own calls."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import F, FilteredRelation, Q, QuerySet
from django.utils.translation import gettext as _

from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import listed
from readiness.models import Job, Override, Profile


@dataclass(frozen=True)
class Entry:
    person: Person
    job: str = ""
    experience_years: float | None = None
    exam: Exam | None = None


def rows_of(team: Team) -> QuerySet[Person]:
    """The team's learners, each with `job`, `experience_years` and the slug of the job's `exam`."""
    people = team.learners().annotate(own=FilteredRelation("profiles", condition=Q(profiles__team=team)))
    return people.annotate(
        job=F("own__job__name"), experience_years=F("own__experience_years"), exam=F("own__job__exam__slug")
    )


@transaction.atomic
def save(*, team: Team, entries: Sequence[Entry], by: Person, now: datetime) -> None:
    """An exam belongs to the job, so choosing it in one row chooses it for everyone who has that job."""
    _check_members(team, [entry.person for entry in entries])
    by_job = defaultdict(list)
    for entry in entries:
        if entry.exam and not entry.job:
            raise Refusal(_("name the job of {person} that {exam} suits").format(person=entry.person, exam=entry.exam))
        by_job[entry.job.casefold()].append(entry)
    jobs = {job.name.casefold(): job for job in team.jobs.select_related("exam")}
    before = dict(team.profiles.values_list("person", "job"))
    for name, rows in by_job.items():
        job = None
        if name:
            job = jobs.get(name) or Job(team=team, name=rows[0].job)
            job.exam = _exam_for(job, rows, before)
            job.save()
        for row in rows:
            defaults = {"job": job, "experience_years": row.experience_years}
            Profile.objects.update_or_create(team=team, person=row.person, defaults=defaults)
    team.jobs.filter(profiles=None).delete()
    audit.record(by, "changed jobs and experience", team, now=now)


@transaction.atomic
def override(*, team: Team, person: Person, exam: Exam, kind: str, reason: str, by: Person, now: datetime) -> Override:
    _check_members(team, [person])
    row, _made = Override.objects.update_or_create(
        team=team, person=person, exam=exam, defaults={"kind": kind, "reason": reason, "by": by, "at": now}
    )
    audit.record(by, f"{'pinned' if kind == Override.Kind.PIN else 'left out'}: {reason}", row, now=now)
    return row


def lift(*, override: Override, by: Person, now: datetime) -> None:
    audit.record(by, "lifted a pin or an exclusion", override, now=now)
    override.delete()


def _exam_for(job: Job, rows: Sequence[Entry], before: Mapping[int, int | None]) -> Exam | None:
    """The rows that were changed decide. Someone new to the job, with no exam chosen, takes the job's."""
    changed = {row.exam for row in rows if row.exam or (job.pk and before.get(row.person.pk) == job.pk)} - {job.exam}
    if len(named := sorted(exam.code for exam in changed if exam)) > 1:
        raise Refusal(_("one job suits one exam, and “{job}” is given {named}").format(job=job, named=listed(named)))
    return next((exam for exam in changed if exam), None) if changed else job.exam


def _check_members(team: Team, people: Sequence[Person]) -> None:
    members = set(team.learners().values_list("pk", flat=True))
    if stranger := next((person for person in people if person.pk not in members), None):
        raise Refusal(_("{stranger} does not learn in {team}").format(stranger=stranger, team=team))
