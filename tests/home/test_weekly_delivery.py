"""The weekly message through real processes: the embedded server, and a Celery worker on Redis."""

import asyncio
import os
import sys
from contextlib import contextmanager, suppress
from datetime import timedelta
from threading import Event

import psutil
import pytest
from celery import Celery
from django.conf import settings
from django.db import connection
from django.utils import timezone

from eightseats.accounts import teams
from eightseats.accounts.models import Person, Role
from eightseats.jobs.models import Job, PeriodicRun
from eightseats.notices.models import Message
from studyplans import plans
from tests.support import content
from tests.support.cast import api, new_person
from tests.support.processes import eventually, running
from tests.support.services import MailServer

pytestmark = pytest.mark.slow

# `eightseats serve`, with a clock that ticks more often.
SERVE = """
import django
django.setup()
from eightseats.cli import main
from eightseats.jobs import schedule
schedule.TICK_SECONDS = 0.3
main()
"""
WORKER = ["-m", "celery", "-A", "eightseats.jobs.celery", "worker", "-c", "2", "--without-mingle"]
OURS = ("home.weekly.", "eightseats.notices.outbox.", "eightseats.jobs.")


@pytest.fixture
def learners(transactional_db):
    """Ten whose hour came round yesterday for the third time with nothing running.

    The first has two plans and also leads the team. One more is deactivated, and another has ended their plan.
    """
    now, team = timezone.now(), teams.create_team(name="Fabric")
    then, day = now - timedelta(days=20), (now - timedelta(days=1)).weekday()
    exam, other = content.add_exam(), content.add_exam(content.Guide(content.GUIDE.domains, "OTHER", "Other"))
    for n in range(1, 13):
        person = Person.objects.create(
            email=f"p{n}@example.org", name=f"P{n:02}", reminder_day=day, joined_at=then, is_active=n != 11
        )
        plan = plans.start_plan(person=person, exam=exam, terms=plans.Terms(None), now=then)
        if n == 1:
            plans.start_plan(person=person, exam=other, terms=plans.Terms(None, hours=16), now=then)
            teams.set_member(team=team, person=person, leads=True, learns=True, by=None, now=then)
    plans.end_plan(plan=plan, now=then)
    others = [function for function in settings.PERIODIC if not function.startswith(OURS)]
    PeriodicRun.objects.bulk_create(PeriodicRun(function=function, ran_at=now) for function in others)


@pytest.fixture
def hung(monkeypatch):
    """Set once the mail server has left the seventh's first mail unanswered."""
    event, accept = Event(), MailServer.handle_DATA

    async def handle(self, server, session, envelope):
        if envelope.rcpt_tos == ["p7@example.org"] and not event.is_set():
            event.set()
            await asyncio.Event().wait()
        return await accept(self, server, session, envelope)

    monkeypatch.setattr(MailServer, "handle_DATA", handle)
    return event


def environment(smtp):
    """For a process that works on this test's own database."""
    name, given = connection.settings_dict["NAME"], os.environ.get("DATABASE_URL")
    database = f"{given.rpartition('/')[0]}/{name}" if given else f"sqlite:///{name}"
    return os.environ | {
        "DJANGO_SETTINGS_MODULE": "eightseats.settings",
        "DATABASE_URL": database,
        "EMAIL_URL": smtp.url,
    }


@contextmanager
def embedded(env, log):
    with running([sys.executable, "-c", SERVE, "serve", "--port", "0"], log, env=env) as process:
        yield process, lambda: None


@contextmanager
def celery(env, log):
    """Two processes, each sent a tick as if by a scheduler of its own."""
    with (
        Celery(broker=env["REDIS_URL"], set_as_current=False, fixups=[]) as client,
        running([sys.executable, *WORKER], log, env=env) as process,
    ):
        yield process, lambda: [client.send_task("tick", expires=1) for _ in range(2)]


def kill(process):
    for each in (psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            each.kill()


@pytest.mark.parametrize("site", [embedded, celery])
def test_each_gets_one_message_through_an_outage_a_refusal_and_a_killed_worker(
    site, learners, hung, smtp, tmp_path, request
):
    env, log = environment(smtp), tmp_path / "log"
    if site is celery:
        env["REDIS_URL"] = request.getfixturevalue("redis_url")
    fifth = Message.objects.filter(person__email="p5@example.org")

    def received():
        return sorted(int(mail["To"][1:].partition("@")[0]) for mail in smtp.received)

    def wait(tick, condition, lapsed=None):
        """In place of hours of waiting, the schedule and the messages in `lapsed` are made due again and again."""

        def step():
            PeriodicRun.objects.filter(function__endswith="send_due").update(ran_at=long_ago)
            if lapsed is not None:
                lapsed.filter(next_try_at__gt=timezone.now() + timedelta(minutes=10)).update(next_try_at=long_ago)
            tick()
            return condition()

        eventually(step, log.read_text, seconds=240)

    long_ago = timezone.now() - timedelta(hours=1)
    smtp.refused.add("p5@example.org")
    with site(env, log) as (process, tick):
        # Another process goes on meanwhile. Killed between a mail's leaving and its record, it would send that twice.
        wait(tick, lambda: hung.is_set() and Message.objects.filter(mail="sent").count() == 8)
        kill(process)
    assert 7 not in received()

    Job.objects.exclude(lease_until=None).update(lease_until=long_ago)
    Message.objects.filter(mail="waiting").update(next_try_at=long_ago)
    PeriodicRun.objects.filter(function__regex="|".join(OURS)).update(ran_at=long_ago)
    with site(env, log) as (process, tick):
        wait(tick, lambda: not Message.objects.filter(mail="waiting").exists(), fifth)
        assert received() == [1, 2, 3, 4, 6, 7, 8, 9, 10]
        admin = api(new_person("admin", Role.ADMIN))
        (failed,) = admin.get("/failed-mail/").json()["results"]
        assert (failed["person"]["name"], failed["tries"], failed["error"]) == ("P05", 5, "451 Try again later")

        smtp.refused.clear()
        admin.post("/failed-mail/")
        wait(tick, lambda: fifth.get().mail == "sent" and not Job.objects.exclude(state="done").exists())

    assert (received(), Message.objects.count()) == (list(range(1, 11)), 10)
    text = smtp.to("p1@example.org")[0].get_body(["plain"]).get_content()
    assert [part for part in ("ACME-NET, week 3", "OTHER, week 3", "Fabric:") if part not in text] == []
