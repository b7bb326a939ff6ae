"""The faults. Each strikes while learners answer and reminders are due, and ends with the service back."""

import signal
import time
from dataclasses import replace
from datetime import timedelta
from random import Random

from django.conf import settings
from django.db import connection
from django.db.models import F
from django.utils import timezone
from redis import Redis

from blueprints.core.export import to_markdown
from eightseats.jobs.models import Job, PeriodicRun
from eightseats.notices.models import WEEKLY, Message
from tests.faults.organisation import make_reminders_due
from tests.support.content import GUIDE
from tests.support.processes import eventually

WAVES = 5
STILL_SECONDS = 25  # longer than a mail server may take to answer


class Run:
    """The short form moves the due times in the database forward, where the full one waits for them."""

    def __init__(self, rig, traffic, *, short):
        self.rig, self.traffic, self.short = rig, traffic, short
        self.outage = 5 if short else 30
        learners = traffic.organisation.learners
        self.waves = [learners[start::WAVES] for start in range(WAVES)]
        self.admin = traffic.caller(traffic.organisation.admin)
        self.drafts, self.may_come_twice, self.without_redis = [], set(), {}

    def kill_a_web_server(self):
        make_reminders_due(self.waves.pop())
        self.rig.kill("web-1")
        self.answers(self.outage)
        self.rig.start("web-1")

    def kill_a_worker_in_a_job(self):
        def is_reading(process):
            return any("isolation" in word for word in process.cmdline())

        name = None
        while not name:  # the reading may be over before it is seen
            self.add_guide()
            self.wait(lambda: self.rig.worker_with(is_reading) or not self.open_jobs(), "a worker to take the job")
            name = self.rig.worker_with(is_reading)
        self.replace_worker(name)

    def kill_a_worker_as_a_mail_is_accepted(self):
        mail = self.hold_a_reminder()

        def is_sending(process):
            return mail.held_port in [each.laddr.port for each in process.net_connections()]

        self.replace_worker(eventually(lambda: self.rig.worker_with(is_sending), "the worker that is sending"))
        mail.released.set()

    def stop_and_flush_redis(self):
        """First it hangs, which is worse than refusing, and then it is gone."""
        self.rig.running["redis"].send_signal(signal.SIGSTOP)
        make_reminders_due(self.waves.pop())
        began, saved = time.monotonic(), len(self.traffic.record.saves)
        self.add_guide()
        self.without_redis["upload_seconds"] = time.monotonic() - began
        self.answers(self.outage / 2)
        self.rig.kill("redis")
        self.add_guide()
        self.traffic.sit(self.traffic.caller(self.traffic.organisation.learners[-1]), Random(0))
        self.answers(self.outage / 2)
        self.without_redis["saves"] = len(self.traffic.record.saves) - saved
        self.rig.start_redis()
        self.add_guide()
        with Redis.from_url(settings.CELERY_BROKER_URL) as redis:
            redis.flushall()

    def restart_postgresql(self):
        mail = self.hold_a_reminder()
        connection.close()
        self.rig.postgres.stop()
        mail.released.set()
        time.sleep(self.outage)
        self.rig.postgres.start()

    def stop_the_mail_server(self):
        untried = Message.objects.filter(mail=Message.Mail.WAITING, tries=0)
        self.wait(lambda: not untried.filter(key__startswith=WEEKLY).exists(), "the earlier reminders")
        self.rig.mail.stop()
        make_reminders_due(wave := self.waves.pop())
        failed = Message.objects.filter(key__startswith=WEEKLY, person__in=wave).exclude(error="")
        self.wait(failed.exists, "a reminder to fail")
        self.answers(self.outage)
        self.rig.mail.start()

    def settle(self):
        """Until no job is open and no mail is waiting."""
        reminders = Message.objects.filter(key__startswith=WEEKLY, person__in=self.traffic.organisation.learners)
        waiting, seen = Message.objects.filter(mail=Message.Mail.WAITING), {}

        def settled():
            rows = list(waiting.values_list("pk", "next_try_at"))
            for row in rows:
                if self.short and time.monotonic() - seen.setdefault(row, time.monotonic()) > STILL_SECONDS:
                    waiting.filter(pk=row[0], next_try_at=row[1]).update(next_try_at=timezone.now())
            return not rows and not self.open_jobs() and reminders.count() >= len(self.traffic.organisation.learners)

        self.wait(settled, "the jobs and the mail", seconds=900)

    def replace_worker(self, name):
        """What the mail server had accepted, and the living have not recorded since, was the dead worker's."""
        self.rig.kill(name)
        time.sleep(0.5)
        accepted = list(self.rig.mail.copies())
        self.answers(self.outage)
        unrecorded = Message.objects.filter(uuid__in=accepted, mail=Message.Mail.WAITING)
        self.may_come_twice |= {str(uuid) for uuid in unrecorded.values_list("uuid", flat=True)}
        self.rig.start(name)

    def hold_a_reminder(self):
        self.rig.mail.hold_next()
        make_reminders_due(self.waves.pop())
        self.wait(self.rig.mail.held.is_set, "a reminder")
        return self.rig.mail

    def add_guide(self):
        text = to_markdown(replace(GUIDE, exam_code=f"ACME-{len(self.drafts)}"))
        self.drafts.append(self.admin.send("POST", "/guides/", text=text)["uuid"])

    def open_jobs(self):
        return Job.objects.exclude(lease_until=None).exists()

    def answers(self, seconds):
        """Let that long pass, and then see ten more answers saved."""
        time.sleep(seconds)
        saves = self.traffic.record.saves
        enough = len(saves) + 10
        self.wait(lambda: len(saves) >= enough, "answers to be saved")

    def wait(self, condition, what, seconds=400):
        hurried = time.monotonic()

        def reached():
            nonlocal hurried
            self.traffic.check()
            assert not self.rig.ended(), f"{self.rig.ended()} ended by itself"
            if self.short and time.monotonic() - hurried > 3:
                hurried = time.monotonic()
                PeriodicRun.objects.update(ran_at=F("ran_at") - timedelta(seconds=30))
                Job.objects.filter(state=Job.State.WAITING).update(lease_until=timezone.now())
            return condition()

        eventually(reached, what, seconds)


BLOWS = (
    Run.kill_a_web_server,
    Run.kill_a_worker_in_a_job,
    Run.kill_a_worker_as_a_mail_is_accepted,
    Run.stop_and_flush_redis,
    Run.restart_postgresql,
    Run.stop_the_mail_server,
)
