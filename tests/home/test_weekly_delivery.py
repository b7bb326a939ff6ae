"""The weekly message through real processes: the embedded server, and a Celery worker on Redis."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from celery import Celery

from tests.support.processes import eventually, running

pytestmark = pytest.mark.slow

# Ten learners, whose hour came round yesterday for the third time with nothing running. The first has two plans and
# also leads the team. One more is deactivated, and another has ended their plan.
SEED = """
import django
django.setup()
from datetime import timedelta
from django.core.management import call_command
from django.utils import timezone
from eightseats.accounts import teams
from eightseats.accounts.models import Person
from studyplans import plans
from tests.support import content

call_command("migrate", verbosity=0)
now, team = timezone.now(), teams.create_team(name="Fabric")
then, slot = now - timedelta(days=20), now - timedelta(days=1)
exam, other = content.add_exam(), content.add_exam(content.Guide(content.GUIDE.domains, "OTHER", "Other"))
for n in range(1, 13):
    person = Person.objects.create(
        email=f"p{n}@example.org", name=f"P{n:02}", reminder_day=slot.weekday(), joined_at=then, is_active=n != 11
    )
    plan = plans.start_plan(person=person, exam=exam, terms=plans.Terms(None), now=then)
    if n == 1:
        plans.start_plan(person=person, exam=other, terms=plans.Terms(None, hours=16), now=then)
        teams.set_member(team=team, person=person, leads=True, learns=True, by=None, now=then)
plans.end_plan(plan=plan, now=then)
"""


def sql(installation, statement):
    url = installation.env.get("DATABASE_URL")
    file = Path(installation.env["EIGHTSEATS_DATA"], "eightseats.sqlite3")
    with closing(psycopg.connect(url) if url else sqlite3.connect(file, timeout=30)) as database, database:
        cursor = database.execute(statement)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def embedded(installation):
    with installation.serving():
        yield lambda: None  # its own clock ticks at once


@contextmanager
def celery(installation):
    """Two processes, each sent a tick as if by a scheduler of its own."""

    def tick():
        sql(installation, "DELETE FROM jobs_periodicrun")
        for _ in range(2):
            client.send_task("tick", expires=1)

    command = [sys.executable, "-m", "celery", "-A", "eightseats.jobs.celery", "worker", "-c", "2", "--without-mingle"]
    with (
        Celery(broker=installation.env["REDIS_URL"], set_as_current=False, fixups=[]) as client,
        running(command, installation.folder / "worker.log", env=installation.env, cwd=installation.folder),
    ):
        yield tick


@pytest.mark.parametrize("site", [embedded, celery])
def test_each_gets_one_message_through_an_outage_a_refusal_and_a_restart(site, installation, smtp, request):
    installation.env["EMAIL_URL"] = smtp.url
    if site is celery:
        installation.env["DATABASE_URL"] = request.getfixturevalue("postgres_url")
        installation.env["REDIS_URL"] = request.getfixturevalue("redis_url")
    env = installation.env | {"DJANGO_SETTINGS_MODULE": "eightseats.settings"}
    subprocess.run([sys.executable, "-c", SEED], env=env, cwd=Path(__file__).parents[2], check=True)

    def run_until(condition, count):
        query = f"SELECT count(*) FROM notices_message WHERE {condition}"
        with site(installation) as tick:
            eventually(lambda: tick() or sql(installation, query) == [(count,)], condition)
        return sorted(int(mail["To"][1:].partition("@")[0]) for mail in smtp.received)

    smtp.refused.add("p5@example.org")
    assert run_until("mail = 'sent' OR error LIKE '451%'", 10) == [1, 2, 3, 4, 6, 7, 8, 9, 10]

    smtp.refused.clear()
    sql(installation, "DELETE FROM jobs_periodicrun")
    sql(installation, "UPDATE notices_message SET next_try_at = created_at WHERE mail = 'waiting'")
    assert run_until("mail = 'sent'", 10) == list(range(1, 11))

    assert sql(installation, "SELECT count(*) FROM notices_message") == [(10,)]
    text = smtp.to("p1@example.org")[0].get_body(["plain"]).get_content()
    assert [part for part in ("ACME-NET, week 3", "OTHER, week 3", "Fabric:") if part not in text] == []
