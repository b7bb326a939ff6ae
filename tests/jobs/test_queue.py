import errno
from datetime import timedelta
from threading import Event

import pytest
from django.db import OperationalError, connection, transaction
from django.db.models import F

from blueprints.models import GuideCheck
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import carriers, leases, outages, queue, schedule
from eightseats.jobs.models import Job, PeriodicRun
from tests.support.cast import NOW
from tests.support.processes import eventually

pytestmark = pytest.mark.usefixtures("db", "clock")

calls = []


@pytest.fixture(autouse=True)
def _forget_calls():
    calls.clear()


def note(*, now, text="tick"):
    queue.report("Half way")
    calls.append(text)


def refuse(*, now):
    raise Refusal("that is no guide")


def crash(*, now):
    raise RuntimeError("a secret detail")


def lose_the_database(*, now):
    calls.append("tried")
    if len(calls) == 1:
        raise OperationalError("the connection is closed")


def fill_the_disk(*, now):
    raise OSError(errno.ENOSPC, "No space left on device")


def be_overtaken(*, now):
    Job.objects.update(tries=F("tries") + 1)


def work_on(*, now):
    Job.objects.update(lease_until=now - timedelta(hours=1))
    eventually(Job.objects.filter(lease_until__gt=now).exists, "the lease to be renewed")
    with transaction.atomic():
        queue.report("Writing")
    eventually(Job.objects.filter(progress="Writing").exists, "the progress")


def test_a_job_that_is_delivered_twice_runs_once(run_jobs):
    with run_jobs():
        job = queue.enqueue(note, text="once", now=NOW)
    queue.run(job.uuid, now=NOW)

    job.refresh_from_db()
    assert (calls, job.state, job.progress) == (["once"], "done", "Half way")


def test_a_key_makes_one_job(run_jobs):
    with run_jobs():
        for _ in range(2):
            queue.enqueue(note, key="daily", now=NOW)

    assert calls == ["tick"]


def test_a_refusal_is_shown_and_a_crash_is_only_logged(run_jobs, caplog):
    with run_jobs():
        queue.enqueue(refuse, now=NOW)
        queue.enqueue(crash, now=NOW)

    refused, crashed = Job.objects.order_by("pk").values_list("error", flat=True)
    assert refused == "that is no guide"
    assert "secret" not in crashed
    assert "a secret detail" in caplog.text


@pytest.mark.parametrize("state", ["waiting", "running"])
def test_a_job_that_the_broker_or_a_worker_lost_is_sent_again(state):
    queue.enqueue(note, now=NOW)
    Job.objects.update(state=state)

    queue.resend_lapsed(now=NOW + timedelta(minutes=1))
    assert calls == []
    queue.resend_lapsed(now=NOW + timedelta(minutes=3))
    assert calls == ["tick"]


def test_a_job_that_keeps_killing_its_worker_is_given_up():
    queue.enqueue(note, now=NOW)
    Job.objects.update(state="running", tries=queue.MAX_TRIES)

    queue.resend_lapsed(now=NOW + timedelta(hours=1))

    assert (calls, Job.objects.get().state) == ([], "failed")


def test_a_job_that_lost_the_database_is_tried_again(run_jobs):
    with run_jobs():
        queue.enqueue(lose_the_database, now=NOW)
    assert Job.objects.get().state == "running"

    queue.resend_lapsed(now=NOW + timedelta(minutes=2))

    assert (len(calls), Job.objects.get().state) == (2, "done")


def test_a_job_says_when_the_disk_is_full(run_jobs):
    with run_jobs():
        queue.enqueue(fill_the_disk, now=NOW)

    assert "disk is full" in Job.objects.get(state="failed").error


def test_a_worker_that_was_given_up_for_dead_does_not_end_the_next_try(run_jobs):
    with run_jobs():
        queue.enqueue(be_overtaken, now=NOW)

    assert Job.objects.get().state == "running"


@pytest.mark.django_db(transaction=True)
def test_a_running_job_keeps_its_lease_and_shows_what_it_reported_in_a_transaction(monkeypatch):
    monkeypatch.setattr(leases, "RENEWAL_SECONDS", 0.05)
    monkeypatch.setattr(leases, "PROGRESS_SECONDS", 0.05)

    queue.enqueue(work_on, now=NOW)

    assert Job.objects.values_list("state", "lease_until").get() == ("done", None)


@pytest.mark.django_db(transaction=True)
def test_a_record_is_insisted_on_across_a_lost_connection(monkeypatch):
    monkeypatch.setattr(outages, "sleep", lambda _: None)

    outages.insist(lambda: lose_the_database(now=NOW))

    assert len(calls) == 2
    with pytest.raises(Exception, match="nowhere"):
        outages.insist(lambda: connection.cursor().execute("SELECT * FROM nowhere"))


def test_handing_over_waits_for_no_broker_and_lines_a_job_up_once():
    answered = Event()
    errands = carriers.Errands(lambda uuid: (calls.append(uuid), answered.wait()), at_once=1)

    errands.add("first")
    eventually(lambda: calls, "the first errand")
    errands.add("second")
    errands.add("second")
    answered.set()
    eventually(lambda: len(calls) > 1, "the second errand")
    errands.add("third")

    eventually(lambda: "third" in calls, "the third errand")
    assert calls == ["first", "second", "third"]


def test_every_periodic_function_runs_on_an_empty_installation(settings):
    schedule.run_due(now=NOW)

    assert dict(PeriodicRun.objects.values_list("function", "error")) == dict.fromkeys(settings.PERIODIC, "")


def test_periodic_functions_keep_their_pace_and_fail_on_their_own(settings):
    settings.PERIODIC = {f"{__name__}.crash": 60, f"{__name__}.note": 60}

    for seconds in (0, 30, 60):
        schedule.run_due(now=NOW + timedelta(seconds=seconds))

    assert calls == ["tick", "tick"]
    assert "RuntimeError" in PeriodicRun.objects.get(function__endswith="crash").error


def test_old_jobs_are_discarded_unless_they_are_open_or_a_row_shows_them(exam):
    old, waiting, shown, recent = (queue.enqueue(note, now=NOW + timedelta(days=days)) for days in (0, 0, 0, 2))
    for job in (old, shown, recent):
        queue.run(job.uuid, now=job.created_at)
    GuideCheck.objects.create(revision=exam.latest, job=shown, asked_at=NOW)

    queue.discard_old(now=NOW + queue.KEPT_FOR + timedelta(days=1))
    assert set(Job.objects.all()) == {waiting, shown, recent}
