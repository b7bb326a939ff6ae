"""What follows a memo: the plans that it calls for, and the reminders to re-check and to ask again."""

from datetime import date, datetime, timedelta

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import listed, long_date
from eightseats.jobs import queue
from eightseats.jobs.models import Job
from readiness.core.decision import Seat, Verdict
from readiness.models import Memo
from readiness.telling import leads_of, tell
from studyplans.assigning import assign_plans
from studyplans.models import Plan
from studyplans.plans import Terms

QUARTER = timedelta(weeks=13)
LATEST_REMINDER = timedelta(weeks=4)  # after a longer outage, the moment has passed
SHORTEST_PLAN = timedelta(weeks=1)


def plans_to_start(memo: Memo, *, today: date) -> list[tuple[Person, Exam]]:
    """Those with gaps to close and no plan. A provisional memo knows only the team's gaps, so it means everyone."""
    decision = memo.text.decision
    studying = {Verdict.CLOSE_GAPS, Verdict.SIT_ASSOCIATE} | (
        {Verdict.TAKE_DIAGNOSTIC} if decision.provisional else set()
    )
    wanted = {each.key: each.exam for each in decision.people if each.verdict in studying and each.seat != Seat.BUY}
    exams = {exam.code: exam for exam in Exam.objects.filter(code__in=set(wanted.values()))}
    people = memo.team.learners().filter(uuid__in=wanted)
    running = set(Plan.objects.open().filter(person__in=people, exam_date__gte=today).values_list("person", "exam"))
    pairs = [(person, exams.get(wanted[str(person.uuid)])) for person in people]
    return [(person, exam) for person, exam in pairs if exam and (person.pk, exam.pk) not in running]


def latest_job(memo: Memo) -> Job | None:
    return Job.objects.filter(key__startswith=f"memo-plans:{memo.uuid}:").order_by("pk").last()


def ask_for_plans(*, memo: Memo, by: Person, now: datetime) -> Job:
    if not plans_to_start(memo, today=by.today(now)):
        raise Refusal(_("everyone whom this memo gives gaps to close already has a plan"))
    audit.record(by, "started the plans of a memo", memo, now=now)
    key = f"memo-plans:{memo.uuid}:{now.timestamp():.0f}"
    return queue.enqueue(start_plans, key=key, memo=memo.pk, by=by.pk, now=now)


def start_plans(*, memo: int, by: int, now: datetime) -> None:
    """The job. Each plan aims at the date to sit by, or has the usual length where that is missing or too near."""
    row, lead = Memo.objects.get(pk=memo), Person.objects.get(pk=by)
    today, sit_by = lead.today(now), row.text.sit_by
    terms = Terms(sit_by if sit_by and sit_by >= today + SHORTEST_PLAN else None)
    refused = [
        f"{each.name} ({each.cause})"
        for person, exam in plans_to_start(row, today=today)
        for each in assign_plans(people=[person], exam=exam, terms=terms, by=lead, now=now).left_out
    ]
    if refused:
        raise Refusal(_("no plan could be made for {refused}").format(refused=listed(refused, most=3)))


def remind(*, now: datetime) -> None:
    """Periodic. A newer memo for the same team and exam has already asked again."""
    newer = Memo.objects.filter(team=OuterRef("team"), revision__exam=OuterRef("revision__exam"), pk__gt=OuterRef("pk"))
    latest = Memo.objects.filter(~Exists(newer)).select_related("team", "revision__exam").defer("snapshot")
    for memo in latest.filter(recheck_on__range=(now.date() - LATEST_REMINDER, now.date())):
        _remind(memo, gettext_noop("Time to re-check the {exam} seats held for {team}"), "recheck", now)
    for memo in latest.filter(issued_at__range=(now - QUARTER - LATEST_REMINDER, now - QUARTER)):
        _remind(memo, gettext_noop("Time to ask again about {exam} seats for {team}"), "ask-again", now)


def _remind(memo: Memo, subject: str, key: str, now: datetime) -> None:
    for lead in leads_of(memo.team):
        with lead.reading():
            said = _("The memo of {day} said: {recommendation}")
            tell(
                lead,
                _(subject).format(exam=memo.revision.exam, team=memo.team),
                said.format(day=long_date(lead.today(memo.issued_at)), recommendation=memo.recommendation),
                key=f"{key}:{memo.uuid}",
                link=(_("See today's answer"), memo.asking_again),
                now=now,
            )
