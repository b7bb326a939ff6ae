"""How many certificates a team must hold on a day, and the chance that it will."""

from dataclasses import dataclass
from datetime import date, datetime

from assessments.evidence import forecasts, terms
from assessments.evidence.core.chances import in_words
from assessments.evidence.models import Sitting
from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import counted
from readiness.core.phrases import listed
from readiness.models import Certificate, Seat, Target


@dataclass(frozen=True)
class Projection:
    """`chance` counts those who have a seat or a booking by then. It is empty where one of them has no forecast."""

    target: Target
    holding: list[Person]  # on the day
    lapsing: list[Person]  # hold it today, and won't on the day
    sitting: list[Person]
    chance: float | None
    answer: str


def set_target(*, team: Team, exam: Exam, headcount: int, day: date, by: Person, now: datetime) -> Target:
    if day < by.today(now):
        raise Refusal("the target's date has passed; choose one to come")
    target, _ = Target.objects.update_or_create(team=team, exam=exam, day=day, defaults={"headcount": headcount})
    audit.record(by, "set a target", target, now=now)
    return target


def remove(*, target: Target, by: Person, now: datetime) -> None:
    audit.record(by, "deleted a target", target, now=now)
    target.delete()


def project(target: Target, *, today: date, now: datetime) -> Projection:
    exam, people = target.exam, list(target.team.learners())
    certificates = Certificate.objects.filter(exam=exam, person__in=people)
    then, today_too = (set(certificates.valid_on(day).values_list("person", flat=True)) for day in (target.day, today))
    booked = Sitting.objects.booked().filter(exam=exam, person__in=people, day__lte=target.day)
    awarded = Seat.objects.filter(exam=exam, holder__in=people, state=Seat.State.AWARDED, pool__expires_on__gte=today)
    coming = {*booked.values_list("person", flat=True), *awarded.values_list("holder", flat=True)} - then
    holding, lapsing, sitting = (
        [person for person in people if person.pk in group] for group in (then, today_too - then, coming)
    )
    chance, answer = _outlook(target, len(people), target.headcount - len(holding), sitting, now)
    return Projection(target, holding, lapsing, sitting, chance, answer)


def _outlook(
    target: Target, people: int, needed: int, sitting: list[Person], now: datetime
) -> tuple[float | None, str]:
    from readiness.core.outcomes import chance_of_at_least  # numpy is loaded only where it is needed

    if needed <= 0:
        return 1, "It is met by certificates that will still hold."
    if people < target.headcount:
        return 0, f"It can't be met: the team has {counted(people, 'learner')}."
    needs = f"needs {counted(needed, 'more pass', 'more passes')}"
    if len(sitting) < needed:
        have = counted(len(sitting), "person has", "people have") if sitting else "nobody has"
        return 0, f"It can't be met as things stand: it {needs}, and {have} a seat or a booking by then."
    stored = forecasts.current(sitting, target.exam, now=now) if target.exam.hands_on_share < 100 else {}
    if unknown := [each.name for each in sitting if each.pk not in stored or not stored[each.pk].result.enough]:
        return None, f"It {needs}, and can't be forecast: there is no forecast for {listed(unknown)}."
    curves = [row.result.chance_by_gap for row in stored.values()]
    chance = round(chance_of_at_least(needed, curves, terms.calibration_of(target.exam).gap_weights), 4)
    return chance, f"It {needs} from {len(sitting)} who will sit. The chance of that is {in_words(chance)}."
