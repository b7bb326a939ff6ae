"""What the demo's leads have done so far: jobs, vouchers, real exams, certificates and a target."""

from datetime import datetime, timedelta
from decimal import Decimal

from assessments.evidence import practice
from assessments.evidence.models import Sitting
from blueprints.models import Exam
from eightseats.accounts.models import Person, Team
from packs.demo import cast
from readiness import certificates, chasing, expiry, grid, sittings, targets, vouchers

DAY = timedelta(days=1)


def live(led: dict[str, tuple[Team, Person]], exam: Exam, associate: Exam | None, *, now: datetime) -> None:
    people = {person.name: person for person in Person.objects.all()}
    suits = {cast.FABRIC: exam, cast.PRE_SALES: associate, cast.OPERATOR: None}
    for name, (team, lead) in led.items():
        entries = [grid.Entry(people[each.name], each.job, each.years, suits[each.job]) for each in cast.LEARNERS[name]]
        grid.save(team=team, entries=entries, by=lead, now=now - 20 * DAY)
    _before_the_order(*led[cast.TEAM], people, exam, now)
    _after_an_order(*led[cast.OTHER_TEAM], people, exam, now)


def _before_the_order(team: Team, lead: Person, people: dict[str, Person], exam: Exam, now: datetime) -> None:
    """Last time, four seats were bought on a hunch: one pass, one fail, and two that expired."""
    today, felix, ben = now.date(), people["Felix Braun"], people["Ben Carver"]
    bought, sat = now - 600 * DAY, now - 500 * DAY
    _buy(team, lead, exam, 4, "last year's order", bought)
    for person, outcome in ((felix, Sitting.Outcome.PASSED), (ben, Sitting.Outcome.FAILED)):
        vouchers.award(team=team, exam=exam, person=person, by=lead, now=bought)
        sittings.record_result(person=person, exam=exam, day=sat.date(), outcome=outcome, by=lead, now=sat)
    expiry.watch_expiry(now=now)
    targets.set_target(team=team, exam=exam, headcount=3, day=today + 120 * DAY, by=lead, now=now)
    chasing.assign(team=team, exam=exam, by=lead, now=now - DAY)
    vouchers.ask(person=people["Amara Okafor"], exam=exam, note="I'd like to sit it next month.", now=now - 2 * DAY)
    practice.record(
        person=people["Ravi Menon"],
        exam=exam,
        provider="A study guide's practice test",
        taken_on=today - 5 * DAY,
        questions=50,
        percent=78,
        now=now,
    )


def _after_an_order(team: Team, lead: Person, people: dict[str, Person], exam: Exam, now: datetime) -> None:
    """The other team has vouchers in hand, and they are about to expire."""
    today, grace = now.date(), people["Grace Whitfield"]
    _buy(team, lead, exam, 3, "this year's order", now - 340 * DAY)
    for person in (grace, people["Hugo Almeida"]):
        vouchers.award(team=team, exam=exam, person=person, by=lead, now=now - 4 * DAY)
    sittings.book(person=grace, exam=exam, day=today + 10 * DAY, by=grace, now=now - 3 * DAY)
    certificates.record(
        person=people["Imani Njoroge"],
        exam=exam,
        earned_on=today - 670 * DAY,
        expires_on=today + 60 * DAY,
        by=lead,
        now=now,
    )
    targets.set_target(team=team, exam=exam, headcount=2, day=today + 90 * DAY, by=lead, now=now)


def _buy(team: Team, lead: Person, exam: Exam, count: int, name: str, at: datetime) -> None:
    facts = exam.latest.facts
    vouchers.add_pool(
        team=team,
        exam=exam,
        count=count,
        price=facts.price or Decimal(0),
        currency=facts.currency,
        expires_on=at.date() + 365 * DAY,
        name=name,
        codes=[f"DEMO-{team.pk}-{number:04}" for number in range(1, count + 1)],
        by=lead,
        now=at,
    )
