"""Making, claiming and running jobs."""

import logging
from collections.abc import Callable
from contextvars import ContextVar
from datetime import datetime, timedelta
from functools import partial
from time import monotonic
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, F, ManyToOneRel, OuterRef, Q
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs.leases import LEASE, Lease
from eightseats.jobs.models import Job
from eightseats.jobs.outages import insist, is_disk_full, is_outage, no_room

logger = logging.getLogger(__name__)

PICKUP = timedelta(seconds=90)
MAX_TRIES = 3
KEPT_FOR = timedelta(days=90)  # far longer than any key is asked for again

_running: ContextVar[Lease | None] = ContextVar("running", default=None)


def enqueue(function: Callable[..., None], *, now: datetime, key: str = "", **arguments: object) -> Job:
    """The function may run more than once, so it must be safe to repeat."""
    fields = {
        "function": f"{function.__module__}.{function.__name__}",
        "arguments": arguments,
        "created_at": now,
        "lease_until": now + PICKUP,
    }
    job, made = Job.objects.get_or_create(key=key, defaults=fields) if key else (Job.objects.create(**fields), True)
    if made:
        transaction.on_commit(partial(_send, job.uuid))
    return job


def run(uuid: UUID | str, *, now: datetime) -> None:
    free = Q(state=Job.State.WAITING) | Q(state=Job.State.RUNNING, lease_until__lt=now)
    claim = Job.objects.filter(free, uuid=uuid)
    if not claim.update(state=Job.State.RUNNING, lease_until=now + LEASE, tries=F("tries") + 1):
        return
    job, started = Job.objects.get(uuid=uuid), monotonic()
    lease = Lease(job)
    token = _running.set(lease)
    try:
        with lease.held():
            error = _call(job, now)
    finally:
        _running.reset(token)
    if error is not None:
        state = Job.State.FAILED if error else Job.State.DONE
        insist(lambda: lease.row.update(state=state, error=error, progress=lease.progress, lease_until=None))
        logger.info("job %s", state, extra=_about(job) | {"seconds": round(monotonic() - started, 3)})


def report(progress: str) -> None:
    """Say how far the running job is. Outside a job it does nothing."""
    if lease := _running.get():
        lease.report(progress)


def resend_lapsed(*, now: datetime) -> None:
    for job in Job.objects.filter(lease_until__lt=now):
        unchanged = Job.objects.filter(pk=job.pk, lease_until=job.lease_until)
        if job.tries >= MAX_TRIES:
            error = _("The job was cut off at each try. The server's log has the details.")
            unchanged.update(state=Job.State.FAILED, error=error, lease_until=None)
        elif unchanged.update(state=Job.State.WAITING, lease_until=now + PICKUP):
            _send(job.uuid)


def discard_old(*, now: datetime) -> None:
    """Jobs that ended long ago, but for those that an upload, a check or the like still shows."""
    old = Job.objects.filter(lease_until=None, created_at__lt=now - KEPT_FOR)
    for each in Job._meta.get_fields(include_hidden=True):
        if isinstance(each, ManyToOneRel):
            old = old.exclude(Exists(each.field.model._base_manager.filter(**{each.field.name: OuterRef("pk")})))
    old.delete()


def _call(job: Job, now: datetime) -> str | None:
    """The error to show, if any. None leaves the lease to lapse, so that the job is tried again."""
    try:
        import_string(job.function)(now=now, **job.arguments)
    except Refusal as refusal:
        return str(refusal)
    except Exception as error:
        logger.exception("job %s failed", job.function, extra=_about(job))
        if is_disk_full(error):
            return no_room()
        return None if is_outage(error) else _("Something went wrong on the server. The log has the details.")
    return ""


def _about(job: Job) -> dict[str, object]:
    return {"job": job.uuid, "function": job.function}


def _send(uuid: UUID) -> None:
    import_string(settings.JOB_CARRIER)(uuid)
