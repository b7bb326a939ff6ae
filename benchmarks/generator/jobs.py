"""Running the queue's jobs in this process, at a chosen time."""

from datetime import datetime
from uuid import UUID

from eightseats.jobs import queue
from eightseats.jobs.models import Job


def leave_waiting(uuid: UUID) -> None:
    """The carrier."""


def run_waiting(*, now: datetime, **which: object) -> list[Job]:
    """Those that they start run too. `which` narrows them by their fields."""
    ran = []
    while job := Job.objects.filter(state=Job.State.WAITING, **which).order_by("pk").first():
        queue.run(job.uuid, now=now)
        job.refresh_from_db()
        if job.error:
            raise RuntimeError(f"{job.function} failed: {job.error}")
        ran.append(job)
    return ran
