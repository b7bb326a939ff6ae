"""Issuing a memo, and telling when one has been overtaken."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime

from assessments.evidence import terms
from assessments.evidence.core.chances import in_words
from assessments.evidence.core.records import ASSUMED_MARK
from assessments.evidence.models import Forecast, Sitting
from assessments.evidence.track_record import is_checked
from blueprints.impact import Proposal, Touched
from blueprints.models import Revision
from courses.coverage import coverage_of
from eightseats.accounts import audit
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core.plain import to_plain
from eightseats.foundation.core.wording import counted, long_date, money
from eightseats.jobs.models import Job
from readiness import follow_up
from readiness.core.decision import Decision
from readiness.core.memo import MemoText, NamedGap
from readiness.core.phrases import listed
from readiness.dashboard import team_gaps
from readiness.members import Member, mean_shown, members_of
from readiness.models import Memo
from readiness.seats import Question, decision_on, in_stock
from studyplans.core.planner import make_plan
from studyplans.material import request_for
from studyplans.plans import default_exam_date


@dataclass(frozen=True)
class MemoPage:
    memo: Memo
    text: MemoText
    overtaken: list[str]
    without_a_plan: list[Person]
    starting_plans: Job | None


def issue(*, team: Team, question: Question, by: Person, now: datetime) -> Memo:
    today, exam = by.today(now), question.exam
    decision = decision_on(team, question, today=today, now=now)
    revision = exam.revision_on(today)
    members = members_of(team, exam, now=now)
    if question.budget is None:
        asked = (
            f"buy {counted(question.seats, f'{exam.code} seat')} for {money(decision.drafted.cost, decision.currency)}"
        )
    else:
        asked = f"spend {money(question.budget, decision.currency)} on {exam.code} seats"
    text = MemoText(
        team=team.name,
        exam_code=exam.code,
        exam_title=exam.title,
        issued_on=today,
        issued_by=by.name,
        question=f"Should we {asked}?",
        decision=decision,
        courses_carry=coverage_of(revision).percent,
        team_has_shown=mean_shown(members),
        gaps=tuple(_named_gaps(members, revision, today)),
        assumptions=(*_assumptions(question, revision, decision), *in_stock(team, question, today)),
        guide=_guide(revision),
        ask_again_on=today + follow_up.QUARTER,
        sit_by=question.sit_by,
        simulated=any(member.person.simulated for member in members),
    )
    memo = Memo.objects.create(team=team, revision=revision, snapshot=to_plain(text), issued_at=now, issued_by=by)
    audit.record(by, "issued a memo", memo, now=now)
    return memo


def memo_page(memo: Memo, *, now: datetime) -> MemoPage:
    exam, overtaken = memo.revision.exam, []
    if memo.team.memos.filter(revision__exam=exam, pk__gt=memo.pk).exists():
        overtaken.append("A newer memo has been issued.")
    if exam.revision_on(now.date()) != memo.revision:
        overtaken.append("The exam guide has been revised.")
    since = Forecast.objects.filter(exam=exam, person__in=memo.team.learners(), last_answer_at__gt=memo.issued_at)
    if answered := since.count():
        overtaken.append(f"{counted(answered, 'person has', 'people have')} answered more questions.")
    sat = Sitting.objects.sat().filter(exam=exam, person__in=memo.team.learners(), day__gte=memo.text.issued_on)
    if results := sat.count():
        overtaken.append(f"{counted(results, 'real result has', 'real results have')} come in.")
    if now.date() >= memo.text.ask_again_on:
        overtaken.append("The date to ask again has come.")
    waiting = [person for person, _ in follow_up.plans_to_start(memo, today=now.date())]
    return MemoPage(memo, memo.text, overtaken, waiting, follow_up.latest_job(memo))


def impact(proposal: Proposal) -> list[Touched]:
    return [
        Touched(str(memo), memo.get_absolute_url(), f"issued on {memo.text.issued_on.isoformat()}")
        for memo in Memo.objects.filter(revision=proposal.previous)
    ]


def _named_gaps(members: list[Member], revision: Revision, today: date) -> Iterator[NamedGap]:
    """The weeks of a plan for what most of those who have answered have not shown."""
    tested = [member for member in members if member.outlook.answers] or members
    gaps = {gap.objective.code for gap in team_gaps(tested, revision) if gap.shown_by < len(tested) / 2}
    request = request_for(revision, start=today, exam_date=default_exam_date(today))
    for week in make_plan(replace(request, known=frozenset(revision.blueprint.by_code) - gaps)).weeks:
        if week.gaps and week.deliverable:
            yield NamedGap(week.number, week.title, week.gaps, week.share, week.deliverable.title)


def _assumptions(question: Question, revision: Revision, decision: Decision) -> Iterator[str]:
    yield f"A seat is worth buying at a chance of {in_words(question.least_chance).removeprefix('about ')} or better."
    if terms.pass_mark(revision) is None:
        yield f"The guide gives no pass mark as a percentage, so {ASSUMED_MARK:.0%} is assumed."
        for mark in sorted({change.mark for change in decision.mark_changes}):
            names = [change.name for change in decision.mark_changes if change.mark == mark]
            yield f"At {mark}%, the verdict changes for {listed(names)}."
    if question.sit_by:
        yield f"People are to sit by {long_date(question.sit_by)}."
    if not is_checked(revision.exam):
        yield "The forecasts rest on practice answers, and have not yet been checked against real results."
    yield "The price is the lead's own figure." if question.price is not None else "Check the price before booking."
    yield from decision.notes


def _guide(revision: Revision) -> str:
    name = f"Guide {revision.facts.document}" if revision.facts.document else f"Revision {revision.number} of the guide"
    if revision.checked_at is None:
        return f"{name} has not been checked against the vendor's."
    return f"{name} was checked against the vendor's on {long_date(revision.checked_at.date())}."
