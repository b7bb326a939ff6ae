"""A running job's hold on its row, which a thread renews. So a long job keeps it, and a dead worker soon loses it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from threading import Event, Thread
from time import monotonic

from django.db import Error, connection
from django.utils import timezone

from eightseats.jobs.models import Job

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=60)
RENEWAL_SECONDS = 15.0
PROGRESS_SECONDS = 2.0
LONGEST_SILENCE_SECONDS = 3600  # a job that reports no progress for this long has hung


class Lease:
    def __init__(self, job: Job) -> None:
        # A later try has another number, so a worker that was given up for dead can't write over it.
        self.row = Job.objects.filter(pk=job.pk, tries=job.tries, lease_until__isnull=False)
        self.progress = self._written = job.progress
        self._heard_at = self._renewed_at = monotonic()

    def report(self, progress: str) -> None:
        self.progress, self._heard_at = progress[:200], monotonic()
        # Inside a transaction nobody would see it, and the row would stay locked. The thread then writes it.
        if not connection.in_atomic_block:
            self._renew()

    @contextmanager
    def held(self) -> Iterator[None]:
        ended = Event()
        if not connection.in_atomic_block:  # or else no other connection can see the claim
            Thread(target=self._keep, args=[ended], name="lease", daemon=True).start()
        try:
            yield
        finally:
            ended.set()

    def _keep(self, ended: Event) -> None:
        while not ended.wait(PROGRESS_SECONDS):
            alive = monotonic() - self._heard_at < LONGEST_SILENCE_SECONDS
            if alive and (self.progress != self._written or monotonic() - self._renewed_at > RENEWAL_SECONDS):
                try:
                    self._renew()
                except Error as error:
                    logger.info("a job's lease could not be renewed: %s", error)
                finally:
                    connection.close()

    def _renew(self) -> None:
        progress = self.progress
        self.row.update(progress=progress, lease_until=timezone.now() + LEASE)
        self._written, self._renewed_at = progress, monotonic()
