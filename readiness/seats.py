"""The seat decision for a real team: gathering what it needs, and saying why when there is no answer."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal

from assessments.evidence import forecasts, terms
from assessments.evidence.models import Sitting
from assessments.evidence.outlook import READY
from blueprints.models import Exam
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import counted
from readiness import rules
from readiness.chasing import Diagnostic, diagnostic_of
from readiness.core import decision as core
from readiness.core.order import Candidate, Evidence, Level, Offer, Order, Target
from readiness.core.phrases import sentence
from readiness.core.verdicts import judge
from readiness.models import Certificate, Override, Seat


@dataclass(frozen=True)
class Question:
    """The order as drafted. A `budget` takes the place of `seats`. An exam with no price given has its guide's.

    `others` are the other exams on offer, and `prices` theirs, by slug. `headcount` people are to hold the exam on
    `target_day`, or else by the date to sit by.
    """

    exam: Exam
    seats: int = 8
    budget: Decimal | None = None
    least_chance: float = READY
    sit_by: date | None = None
    price: Decimal | None = None
    currency: str = ""
    others: list[Exam] = field(default_factory=list)
    prices: dict[str, Decimal] = field(default_factory=dict)
    headcount: int | None = None
    target_day: date | None = None


@dataclass(frozen=True)
class Answer:
    """Either a decision, or the plain reason why there can't be one."""

    team: Team
    question: Question
    decision: core.Decision | None
    obstacle: str
    in_stock: list[str]
    overrides: list[Override]
    diagnostic: Diagnostic
    pass_mark_assumed: bool
    simulated: bool


@dataclass(frozen=True)
class Proposal:
    person: Person
    exam: Exam
    reason: str


def usual_question(team: Team, exam: Exam, *, today: date) -> Question:
    """On offer are the exams that the team's jobs call for and the vendor's associate exam. Its next target counts."""
    suited = Exam.objects.filter(pk__in=team.jobs.values("exam")).exclude(pk=exam.pk)
    others = list(dict.fromkeys(filter(None, [associate_for(exam), *suited])))
    if target := team.targets.filter(exam=exam, day__gte=today).first():
        return Question(exam, others=others, headcount=target.headcount, target_day=target.day)
    return Question(exam, others=others)


def associate_for(exam: Exam) -> Exam | None:
    """The same vendor's associate exam, where it can be offered instead."""
    if exam.level == Exam.Level.ASSOCIATE or not exam.vendor:
        return None
    others = Exam.objects.filter(vendor__iexact=exam.vendor, level=Exam.Level.ASSOCIATE)
    return next((other for other in others if other.latest.facts.price is not None), None)


def answer(team: Team, question: Question, *, today: date, now: datetime) -> Answer:
    exam = question.exam
    try:
        decision, obstacle = decision_on(team, question, today=today, now=now), ""
    except Refusal as refusal:
        decision, obstacle = None, f"{refusal}."
    return Answer(
        team=team,
        question=question,
        decision=decision,
        obstacle=obstacle,
        in_stock=in_stock(team, question, today),
        overrides=list(team.overrides.filter(exam=exam).select_related("person", "by", "exam", "team")),
        diagnostic=diagnostic_of(team, exam, today=today, now=now),
        pass_mark_assumed=terms.pass_mark(exam.revision_on(today)) is None,
        simulated=team.learners().filter(simulated=True).exists(),
    )


def decision_on(team: Team, question: Question, *, today: date, now: datetime) -> core.Decision:
    from readiness.core.decide import decide  # numpy is loaded only where it is needed

    exam = question.exam
    others = [other for other in dict.fromkeys(question.others) if other != exam]
    order = Order(
        exam=_offer(exam, today, question.price, question.currency),
        today=today,
        seats=question.seats if question.budget is None else None,
        budget=question.budget,
        others=tuple(_offer(other, today, question.prices.get(other.slug), question.currency) for other in others),
        sit_by=question.sit_by,
        least_chance=question.least_chance,
        target=Target(question.headcount) if question.headcount else None,
    )
    # Someone whose certificate lapses before the target's day needs a seat again.
    valid_on = max(filter(None, [today, question.sit_by, question.target_day if question.headcount else None]))
    return decide(order, _candidates(team, [exam, *others], valid_on, now).values())


def in_stock(team: Team, question: Question, today: date) -> list[str]:
    """A sentence for each exam on offer that the team has unused vouchers for."""
    unused = Seat.objects.open().filter(pool__team=team, pool__expires_on__gte=today)
    codes = list(unused.filter(exam__in=[question.exam, *question.others]).values_list("exam__code", flat=True))
    return [
        f"The team has {counted(codes.count(code), f'unused {code} voucher')} to spend before it buys more."
        for code in sorted(set(codes))
    ]


def next_in_line(team: Team, exam: Exam, *, now: datetime) -> list[Proposal]:
    """Those who could book now and have no seat: the pinned first, and then the likeliest."""
    order = Order(_offer(exam, now.date(), Decimal(0)), now.date(), seats=1, least_chance=READY)
    candidates = _candidates(team, [exam], now.date(), now)
    cases = {person: judge(order, each, lambda forecast: forecast.chance) for person, each in candidates.items()}
    ready = [person for person, case in cases.items() if case.seat == core.Seat.BUY]
    ready.sort(key=lambda person: (not cases[person].pinned, -(cases[person].chance or 0)))
    return [Proposal(person, exam, sentence(cases[person].reason)) for person in ready]


def _offer(exam: Exam, today: date, price: Decimal | None = None, currency: str = "") -> Offer:
    """The lead's currency goes with the lead's price. It never relabels a price from the guide."""
    revision = exam.revision_on(today)
    facts = revision.facts
    if price is not None:
        currency = currency or facts.currency
    elif facts.price is not None:
        price, currency = facts.price, facts.currency or currency
    else:
        raise Refusal(f"the guide gives no price for {exam}; enter the price of a seat")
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
    )


def _candidates(team: Team, exams: list[Exam], valid_on: date, now: datetime) -> dict[Person, Candidate]:
    """The first exam is the one drafted, which is also the one for a job whose own is not on offer."""
    people = list(team.learners())
    evidence = {exam.code: _evidence(people, exam, now) for exam in exams}
    grid = team.profiles.values_list("person", "job__exam__code", "experience_years")
    profiles = {pk: (code, years) for pk, code, years in grid}
    reasons = {(each.person_id, each.kind): each.reason for each in team.overrides.filter(exam=exams[0])}
    held = defaultdict(list)
    for pk, code in (
        Certificate.objects.valid_on(valid_on).filter(person__in=people).values_list("person", "exam__code")
    ):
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


def _evidence(people: list[Person], exam: Exam, now: datetime) -> dict[int, Evidence]:
    stored, waits = forecasts.current(people, exam, now=now), rules.retake_days(people, exam)
    seated = {
        *Seat.objects.held().filter(exam=exam, holder__in=people).values_list("holder", flat=True),
        *Sitting.objects.booked().filter(exam=exam, person__in=people).values_list("person", flat=True),
    }
    return {
        pk: Evidence(
            forecast=stored[pk].result if pk in stored else None,
            confirmed_domains=tuple(stored[pk].confirmed_domains) if pk in stored else (),
            wait_until=waits.get(pk),
            has_seat=pk in seated,
        )
        for pk in (person.pk for person in people)
    }
