"""Compares what the callers were told with the database and the mail server. Each promise is (kept, its figures)."""

from collections import Counter, defaultdict

from assessments.evidence.models import Observation
from assessments.quizzes.models import Attempt, Response
from blueprints.models import Draft
from eightseats.jobs.models import Job
from eightseats.notices.models import WEEKLY, Message
from readiness.models import Seat


def answers(run):
    acknowledged = run.traffic.record.answers
    rows = Response.objects.values_list("attempt__uuid", "number", "answer")
    stored = {(str(attempt), number): answer for attempt, number, answer in rows}
    lost = sum(stored.get(place) != answer for place, answer in acknowledged.items())
    return acknowledged and not lost, f"{len(acknowledged):,} answers acknowledged, {lost} lost or changed"


def grading(run):
    marks = defaultdict(list)
    for attempt, correct, score in Response.objects.values_list("attempt", "correct", "observation__score"):
        marks[attempt].append(score if score == correct else None)
    attempts = list(Attempt.objects.all())
    wrong = sum(
        not each.finished_at or None in marks[each.pk] or each.right != sum(marks[each.pk]) for each in attempts
    )
    extra = Observation.objects.count() - Response.objects.count()
    kept = not wrong and not extra and {str(each.uuid) for each in attempts} == run.traffic.record.attempts
    return kept, f"{len(attempts):,} attempts, {wrong} not graded rightly, {extra} marks too many"


def seats(run):
    awards = run.traffic.record.awards
    holders = {str(seat): holder for seat, holder in Seat.objects.exclude(holder=None).values_list("uuid", "holder")}
    shared = len({seat for seat, person in awards if holders.get(seat) != person})
    kept = awards and not shared and len(set(holders.values())) == len(holders)
    return kept, f"{len(awards)} seats awarded in races, {shared} with two holders"


def reminders(run):
    copies, excused = run.rig.mail.copies(), run.may_come_twice
    learners = run.traffic.organisation.learners
    weekly = list(Message.objects.filter(key__startswith=WEEKLY, person__in=learners))
    reached = Counter(each.person_id for each in weekly if copies[str(each.uuid)])
    missed = sum(reached[person.pk] != 1 for person in learners)
    unsent = sum(not copies[str(uuid)] for uuid in Message.objects.values_list("uuid", flat=True))
    twice = {uuid for uuid, number in copies.items() if number > 1}
    kept = not missed and not unsent and twice <= excused and max(copies.values()) <= 2
    return kept, (
        f"{len(learners)} reminders due, {missed} missed; of {len(copies)} mails, {len(twice & excused)} came twice "
        f"where the worker died after the mail server's acceptance, and {len(twice - excused)} otherwise"
    )


def jobs(run):
    unfinished = Job.objects.exclude(state=Job.State.DONE).count()
    unread = sum(not draft.guide for draft in Draft.objects.filter(uuid__in=run.drafts))
    again = Job.objects.filter(tries__gt=1).count()
    return not unfinished and not unread, f"{Job.objects.count()} jobs, {again} run again, {unfinished} not done"


def without_redis(run):
    saves, seconds = run.without_redis["saves"], run.without_redis["upload_seconds"]
    return saves, f"without Redis, a learner signed in, {saves} answers were saved and an upload took {seconds:.1f} s"


def errors(run):
    statuses = run.traffic.record.statuses()
    unexplained = statuses.total() - statuses[0] - statuses[503]
    return not unexplained, f"{statuses[0]} requests had no reply, {statuses[503]} had a 503, {unexplained} another 5xx"


PROMISES = (answers, grading, seats, reminders, jobs, without_redis, errors)
