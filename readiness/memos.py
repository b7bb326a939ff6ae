"""Issuing a memo, and telling when one has been overtaken."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from urllib.parse import urlencode

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from assessments.evidence import terms
from assessments.evidence.core.records import ASSUMED_MARK
from assessments.evidence.models import Forecast, Sitting
from assessments.evidence.track_record import is_checked
from blueprints.impact import Proposal, Touched
from blueprints.models import Exam, Revision
from courses.coverage import coverage_of
from eightseats.accounts import audit
from eightseats.accounts.models import Person, Team
from eightseats.foundation.addresses import address
from eightseats.foundation.core.plain import to_plain
from eightseats.foundation.core.wording import listed, long_date, money, plain_date
from eightseats.jobs.models import Job
from readiness import follow_up
from readiness.core.decision import Decision
from readiness.core.memo import MOST_NAMED, MemoText, NamedGap
from readiness.core.phrases import bar, seats_of
from readiness.members import Roll, mean_shown
from readiness.models import Memo
from readiness.seats import Question, decision_on, in_stock
from studyplans.core.planner import make_plan
from studyplans.material import request_for
from studyplans.plans import default_exam_date


@dataclass(frozen=True)
class Purchase:
    """Seats that the memo says to buy, and the address at which their vouchers are added."""

    seats: str
    url: str


@dataclass(frozen=True)
class MemoPage:
    memo: Memo
    text: MemoText
    overtaken: list[str]
    without_a_plan: list[Person]
    starting_plans: Job | None
    to_add: list[Purchase]


def issue(*, team: Team, question: Question, by: Person, now: datetime) -> Memo:
    today, exam = by.today(now), question.exam
    decision = decision_on(team, question, today=today, now=now)
    roll = Roll(team, exam, now=now)
    revision, members = roll.revision, list(roll.members.values())
    if question.budget is None:
        asked, cost = _("Should we buy {seats} for {cost}?"), decision.drafted.cost
    else:
        asked, cost = _("Should we spend {cost} on {exam} seats?"), question.budget
    text = MemoText(
        team=team.name,
        exam_code=exam.code,
        exam_title=exam.title,
        issued_on=today,
        issued_by=by.name,
        question=asked.format(
            seats=seats_of(question.seats, exam.code), exam=exam, cost=money(cost, decision.currency)
        ),
        decision=decision,
        courses_carry=coverage_of(revision).percent,
        team_has_shown=mean_shown(members),
        gaps=tuple(_named_gaps(roll, today)),
        assumptions=tuple(_assumptions(question, revision, decision)),
        guide=_guide(revision),
        ask_again_on=today + follow_up.QUARTER,
        sit_by=question.sit_by,
        in_stock=tuple(in_stock(team, question, today)),
        simulated=any(member.simulated for member in members),
    )
    memo = Memo.objects.create(
        team=team,
        revision=revision,
        snapshot=to_plain(text),
        question=text.question,
        recommendation=decision.recommendation,
        recheck_on=decision.recheck_on if decision.hold.count else None,
        query=question.query,
        issued_at=now,
        issued_by=by,
    )
    audit.record(by, "issued a memo", memo, now=now)
    return memo


def memo_page(memo: Memo, *, now: datetime) -> MemoPage:
    waiting = [person for person, _exam in follow_up.plans_to_start(memo, today=now.date())]
    overtaken = list(_overtaken(memo, now.date()))
    return MemoPage(memo, memo.text, overtaken, waiting, follow_up.latest_job(memo), list(_purchases(memo)))


def impact(proposal: Proposal) -> list[Touched]:
    return [
        Touched(str(memo), memo.get_absolute_url(), _("issued on {day}").format(day=plain_date(memo.issued_at)))
        for memo in Memo.objects.listed().filter(revision=proposal.previous)
    ]


def _overtaken(memo: Memo, today: date) -> Iterator[str]:
    exam, people, advised = memo.revision.exam, memo.team.learners(), memo.text.decision.people
    theirs = Q(person__in=people, exam__code__in={exam.code, *(each.exam for each in advised)})
    if memo.team.memos.filter(revision__exam=exam, pk__gt=memo.pk).exists():
        yield _("A newer memo has been issued.")
    if exam.revision_on(today) != memo.revision:
        yield _("The exam guide has been revised.")
    if {str(uuid) for uuid in people.values_list("uuid", flat=True)} != {each.key for each in advised}:
        yield _("People have joined or left the team.")
    if count := Forecast.objects.filter(theirs, last_answer_at__gt=memo.issued_at).values("person").distinct().count():
        text = ngettext("{count} person has new evidence.", "{count} people have new evidence.", count)
        yield text.format(count=count)
    if count := Sitting.objects.sat().filter(theirs, result_at__gt=memo.issued_at).count():
        text = ngettext("{count} real result has come in.", "{count} real results have come in.", count)
        yield text.format(count=count)
    if memo.team.overrides.filter(exam=exam, at__gt=memo.issued_at).exists():
        yield _("Someone has been pinned or left out since.")
    if today >= memo.text.ask_again_on:
        yield _("The date to ask again has come.")
    elif memo.recheck_on and today >= memo.recheck_on:
        yield _("The date to re-check the held seats has come.")


def _purchases(memo: Memo) -> Iterator[Purchase]:
    decision, page = memo.text.decision, address("team-credentials", memo.team.slug)
    slugs = dict(Exam.objects.values_list("code", "slug"))
    for each in decision.buy.by_exam:
        price = (each.cost / each.count).quantize(Decimal("0.01"))
        draft = {"exam": slugs.get(each.exam, ""), "count": each.count, "price": price, "currency": decision.currency}
        yield Purchase(seats_of(each.count, each.exam), f"{page}?{urlencode(draft)}#vouchers")


def _named_gaps(roll: Roll, today: date) -> Iterator[NamedGap]:
    """The weeks of a plan for what most of those with any evidence have not shown."""
    tested = sum(bool(member.answers or member.shown) for member in roll.members.values())
    known = frozenset(objective.code for objective, count in roll.shown_by() if count and count >= tested / 2)
    request = request_for(roll.revision, start=today, exam_date=default_exam_date(today))
    for week in make_plan(replace(request, known=known)).weeks:
        if week.gaps and week.deliverable:
            yield NamedGap(week.number, week.title, week.gaps, week.share, week.deliverable.title)


def _assumptions(question: Question, revision: Revision, decision: Decision) -> Iterator[str]:
    if question.exam.hands_on_share < 100:
        yield _("A seat is worth buying at a chance of {least} or better.").format(least=bar(question.least_chance))
        if terms.pass_mark(revision) is None:
            yield from _on_the_mark(decision)
        if not is_checked(revision.exam):
            yield _("The forecasts rest on practice answers, and have not yet been checked against real results.")
    if question.sit_by:
        yield _("People are to sit by {day}.").format(day=long_date(question.sit_by))
    if question.price is None:
        yield _("The price is the guide's; check it before booking.")
    else:
        yield _("The price is the lead's own figure.")


def _on_the_mark(decision: Decision) -> Iterator[str]:
    yield _("The guide gives no pass mark as a percentage, so {mark} is assumed.").format(mark=f"{ASSUMED_MARK:.0%}")
    for mark in sorted({change.mark for change in decision.mark_changes}):
        names = listed((change.name for change in decision.mark_changes if change.mark == mark), most=MOST_NAMED)
        yield _("At {mark}, the verdict changes for {people}.").format(mark=f"{mark}%", people=names)


def _guide(revision: Revision) -> str:
    if revision.facts.document:
        name = _("Guide {document}").format(document=revision.facts.document)
    else:
        name = _("Revision {number} of the guide").format(number=revision.number)
    if revision.checked_at is None:
        return _("{guide} has not been checked against the vendor's.").format(guide=name)
    return _("{guide} was checked against the vendor's on {day}.").format(
        guide=name, day=long_date(revision.checked_at)
    )
