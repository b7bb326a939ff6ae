"""The seat decision for a real team: gathering what it needs, and saying why when there is no answer."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from urllib.parse import urlencode

from django.utils.translation import ngettext

from assessments.evidence import terms
from assessments.evidence.outlook import READY
from blueprints.core.levels import Level
from blueprints.models import Exam
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core.refusal import Refusal
from readiness.candidates import candidates_of, offer_of
from readiness.chasing import Diagnostic, diagnostic_of
from readiness.core import decision as core
from readiness.core.order import Order, Target
from readiness.core.verdicts import judge
from readiness.models import Override, Seat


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

    @property
    def query(self) -> str:
        """What asks it again later, when the date to sit by and the target may no longer apply."""
        given = {"exam": self.exam.slug, "seats": self.seats, "least_chance": self.least_chance}
        money = {"budget": self.budget, "price": self.price, "currency": self.currency or None}
        money |= {f"prices.{slug}": price for slug, price in self.prices.items()}
        offers = [exam.slug for exam in (self.exam, *self.others)]
        return urlencode(
            given | {name: each for name, each in money.items() if each is not None} | {"offers": offers}, True
        )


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
    if exam.level == Level.ASSOCIATE or not exam.vendor:
        return None
    others = Exam.objects.filter(vendor__iexact=exam.vendor, level=Level.ASSOCIATE)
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
        exam=offer_of(exam, today, question.price, question.currency),
        today=today,
        seats=question.seats if question.budget is None else None,
        budget=question.budget,
        others=tuple(offer_of(other, today, question.prices.get(other.slug), question.currency) for other in others),
        sit_by=question.sit_by,
        least_chance=question.least_chance,
        target=Target(question.headcount) if question.headcount else None,
    )
    # Someone whose certificate lapses before the target's day needs a seat again.
    valid_on = max(filter(None, [today, question.sit_by, question.target_day if question.headcount else None]))
    return decide(order, candidates_of(team, [exam, *others], valid_on, now).values())


def in_stock(team: Team, question: Question, today: date) -> list[str]:
    """A sentence for each exam on offer that the team has unused vouchers for."""
    unused = Seat.objects.open().filter(pool__team=team, pool__expires_on__gte=today)
    codes = list(unused.filter(exam__in=[question.exam, *question.others]).values_list("exam__code", flat=True))
    return [
        ngettext(
            "The team has {count} unused {exam} voucher to spend before it buys more.",
            "The team has {count} unused {exam} vouchers to spend before it buys more.",
            count,
        ).format(count=count, exam=code)
        for code, count in sorted(Counter(codes).items())
    ]


def next_in_line(team: Team, exam: Exam, *, now: datetime) -> list[Proposal]:
    """Those who could book now and have no seat: the pinned first, and then the likeliest."""
    order = Order(offer_of(exam, now.date(), Decimal(0)), now.date(), seats=1, least_chance=READY)
    candidates = candidates_of(team, [exam], now.date(), now)
    cases = {person: judge(order, each, lambda forecast: forecast.chance) for person, each in candidates.items()}
    ready = [person for person, case in cases.items() if case.seat == core.Seat.BUY]
    ready.sort(key=lambda person: (not cases[person].pinned, -(cases[person].chance or 0)))
    return [Proposal(person, exam, cases[person].reason) for person in ready]
