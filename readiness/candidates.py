"""A team and its exams, in the terms of the seat decision."""

from collections import defaultdict
from datetime import date, datetime
from decimal import Decimal

from django.utils.translation import gettext as _

from assessments.evidence import forecasts, terms
from assessments.evidence.bank import Bank, bank_of
from assessments.evidence.models import Forecast, Sitting
from blueprints.core.levels import Level
from blueprints.models import Exam
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core.refusal import Refusal
from readiness import rules
from readiness.core.order import Candidate, Evidence, Offer
from readiness.core.verdicts import GAPS_NAMED
from readiness.lookups import learner_ids
from readiness.models import Certificate, Override, Seat


def offer_of(exam: Exam, today: date, price: Decimal | None = None, currency: str = "") -> Offer:
    """The lead's currency goes with the lead's price. It never relabels a price from the guide."""
    revision = exam.revision_on(today)
    facts = revision.facts
    if price is not None:
        currency = currency or facts.currency
    elif facts.price is not None:
        price, currency = facts.price, facts.currency or currency
    else:
        raise Refusal(_("the guide gives no price for {exam}; enter the price of a seat").format(exam=exam))
    return Offer(
        code=exam.code,
        price=price,
        currency=currency,
        level=Level(exam.level),
        experience_years=exam.experience_years or 0,
        hands_on=exam.hands_on_share / 100,
        requires=tuple(other.code for other in rules.required_for(exam)),
        domains=tuple(domain.title for domain in revision.blueprint.domains),
        gap_weights=tuple(terms.calibration_of(exam).gap_weights),
        has_bank=bank_of(revision) is Bank.FULL,
    )


def candidates_of(team: Team, exams: list[Exam], valid_on: date, now: datetime) -> dict[Person, Candidate]:
    """The first exam is the one drafted, which is also the one for a job whose own is not on offer."""
    people = list(team.learners().only("uuid", "name", "email", "time_zone", "simulated"))
    evidence = {exam.code: _evidence(team, people, exam, now) for exam in exams}
    grid = team.profiles.values_list("person", "job__exam__code", "experience_years")
    profiles = {pk: (code, years) for pk, code, years in grid}
    reasons = {(each.person_id, each.kind): each.reason for each in team.overrides.filter(exam=exams[0])}
    valid, held = Certificate.objects.valid_on(valid_on).filter(person__in=learner_ids(team.pk)), defaultdict(list)
    for pk, code in valid.values_list("person", "exam__code"):
        held[pk].append(code)
    candidates = {}
    for person in people:
        suited, years = profiles.get(person.pk, ("", None))
        candidates[person] = Candidate(
            name=person.name,
            evidence={code: by_person[person.pk] for code, by_person in evidence.items()},
            key=str(person.uuid),
            exam=suited if suited in evidence else "",
            experience_years=years,
            certificates=tuple(held[person.pk]),
            pinned=reasons.get((person.pk, Override.Kind.PIN), ""),
            excluded=reasons.get((person.pk, Override.Kind.EXCLUDE), ""),
        )
    return candidates


def _evidence(team: Team, people: list[Person], exam: Exam, now: datetime) -> dict[int, Evidence]:
    ids = learner_ids(team.pk)
    stored, waits = forecasts.current(people, exam, now=now), rules.retake_days(ids, exam)
    seated = {
        *Seat.objects.held().filter(exam=exam, holder__in=ids).values_list("holder", flat=True),
        *Sitting.objects.booked().filter(exam=exam, person__in=ids).values_list("person", flat=True),
    }
    sat = (
        Sitting.objects.sat().filter(exam=exam, person__in=ids).order_by("day").values_list("person", "day", "outcome")
    )
    failed_on = {pk: day if outcome == Sitting.Outcome.FAILED else None for pk, day, outcome in sat}
    evidence = {}
    for pk in (person.pk for person in people):
        row = stored.get(pk)
        evidence[pk] = Evidence(
            forecast=row.result if row else None,
            gaps=_heaviest_gaps(row) if row else (),
            confirmed_domains=tuple(row.confirmed_domains) if row else (),
            wait_until=waits.get(pk),
            failed_on=failed_on.get(pk),
            has_seat=pk in seated,
        )
    return evidence


def _heaviest_gaps(row: Forecast) -> tuple[str, ...]:
    """Such as "Routing (2.3, 2.1)", since a code alone tells a memo's reader nothing."""
    codes = [each.code for each in (row.result.personal_gaps or row.result.gains)[:GAPS_NAMED]]
    domain_of = {each.code: domain.title for domain in row.revision.blueprint.domains for each in domain.objectives}
    by_domain = defaultdict(list)
    for code in codes:
        by_domain[domain_of[code]].append(code)
    return tuple(f"{title} ({', '.join(codes)})" for title, codes in by_domain.items())
