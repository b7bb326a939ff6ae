"""The admin's status page: is the background work getting done?"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from shutil import disk_usage

from django.conf import settings
from django.db.models import Count, Max, Min, Q
from django.utils.translation import gettext as _

from eightseats.jobs.models import Job, PeriodicRun
from eightseats.notices.models import Message
from eightseats.operations import backups
from eightseats.operations.checks import LEAST_FREE
from eightseats.operations.models import Backup

LATE = timedelta(minutes=5)
RECENT = timedelta(days=7)
BACKUP_LATE = timedelta(days=2)
SHOWN = 20


@dataclass(frozen=True)
class Failure:
    what: str
    at: datetime
    error: str


@dataclass(frozen=True)
class Status:
    troubles: list[str]
    scheduler_ran_at: datetime | None
    jobs_waiting: int
    jobs_running: int
    mail_waiting: int
    last_backup_at: datetime | None
    backs_up_daily: bool
    failures: list[Failure]


def status(*, now: datetime) -> Status:
    runs = list(PeriodicRun.objects.filter(function__in=settings.PERIODIC))
    ran_at = max((run.ran_at for run in runs), default=None)
    waits = Q(state=Job.State.WAITING)
    queue = Job.objects.filter(lease_until__isnull=False).aggregate(
        waiting=Count("pk", filter=waits), running=Count("pk", filter=~waits), oldest=Min("created_at", filter=waits)
    )
    jobs = Job.objects.filter(state=Job.State.FAILED, created_at__gt=now - RECENT).order_by("-pk")[:SHOWN]
    mail = Message.objects.filter(created_at__gt=now - RECENT).exclude(error="").select_related("person")[:SHOWN]
    failed_runs = [Failure(run.function, run.ran_at, run.error) for run in runs if run.error]
    failures = [
        *failed_runs,
        *(Failure(_("Mail to {email}").format(email=each.person.email), each.created_at, each.error) for each in mail),
        *(Failure(job.function, job.created_at, job.error) for job in jobs),
    ]
    backed_up_at, daily = Backup.objects.aggregate(at=Max("made_at"))["at"], backups.is_automatic()
    troubles = {
        _scheduler_stopped(): not ran_at or now - ran_at > LATE,
        _("Some scheduled work failed at its last run. The server's log has the details."): failed_runs,
        _("Jobs are waiting, and nothing takes them."): queue["oldest"] and now - queue["oldest"] > LATE,
        _("Some mail could not be sent."): mail,
        _("The daily backup is overdue."): daily and backed_up_at and now - backed_up_at > BACKUP_LATE,
        _("The server's disk is nearly full."): disk_usage(settings.DATA_FOLDER).free < LEAST_FREE,
    }
    return Status(
        troubles=[trouble for trouble, present in troubles.items() if present],
        scheduler_ran_at=ran_at,
        jobs_waiting=queue["waiting"],
        jobs_running=queue["running"],
        mail_waiting=Message.objects.filter(next_try_at__isnull=False).count(),
        last_backup_at=backed_up_at,
        backs_up_daily=daily,
        failures=sorted(failures, key=lambda failure: failure.at, reverse=True),
    )


def _scheduler_stopped() -> str:
    if settings.CELERY_BROKER_URL:
        return _("The scheduler is not running, so no reminder goes out. It needs Redis, Celery beat and a worker.")
    return _("The scheduler is not running, so no reminder goes out. Start the site with “eightseats serve”.")
