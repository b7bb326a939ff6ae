"""How many certificates a team must hold on a day, and the chance that it will."""

from dataclasses import dataclass
from datetime import date, datetime

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from assessments.evidence import forecasts, terms
from assessments.evidence.core.chances import in_words
from assessments.evidence.models import Sitting
from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import listed
from readiness.core.phrases import more_passes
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
        raise Refusal(_("the target's date has passed; choose one to come"))
    target, _made = Target.objects.update_or_create(team=team, exam=exam, day=day, defaults={"headcount": headcount})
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
        return 1, _("It is met by certificates that will still hold.")
    if people < target.headcount:
        text = ngettext(
            "It can't be met: the team has {count} learner.", "It can't be met: the team has {count} learners.", people
        )
        return 0, text.format(count=people)
    passes = more_passes(needed)
    if len(sitting) < needed:
        text = ngettext(
            "It can't be met as things stand: it needs {passes}, and {count} person has a seat or a booking by then.",
            "It can't be met as things stand: it needs {passes}, and {count} people have a seat or a booking by then.",
            len(sitting),
        )
        nobody = _("It can't be met as things stand: it needs {passes}, and nobody has a seat or a booking by then.")
        return 0, (text if sitting else nobody).format(passes=passes, count=len(sitting))
    stored = forecasts.current(sitting, target.exam, now=now) if target.exam.hands_on_share < 100 else {}
    if unknown := [each.name for each in sitting if each.pk not in stored or stored[each.pk].chance is None]:
        text = _("It needs {passes}, and can't be forecast: there is no forecast for {people}.")
        return None, text.format(passes=passes, people=listed(unknown, most=3))
    curves = [row.result.chance_by_gap for row in stored.values()]
    chance = round(chance_of_at_least(needed, curves, terms.calibration_of(target.exam).gap_weights), 4)
    text = _("It needs {passes} from {count} who will sit. The chance of that is {chance}.")
    return chance, text.format(passes=passes, count=len(sitting), chance=in_words(chance))
