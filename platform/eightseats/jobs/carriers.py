"""The ways that a job reaches whoever runs it. Settings choose one. Neither keeps a request waiting."""

import logging
import subprocess
import sys
from collections.abc import Callable
from threading import Lock, Semaphore, Thread
from uuid import UUID

logger = logging.getLogger(__name__)


class Errands:
    """Threads that take turns. A job that is still waiting for its turn is not lined up again."""

    def __init__(self, errand: Callable[[UUID], None], *, at_once: int) -> None:
        self._errand, self._turns = errand, Semaphore(at_once)
        self._waiting: set[UUID] = set()
        self._lock = Lock()

    def add(self, uuid: UUID) -> None:
        with self._lock:
            if uuid not in self._waiting:
                self._waiting.add(uuid)
                Thread(target=self._run, args=[uuid], daemon=True).start()

    def _run(self, uuid: UUID) -> None:
        with self._turns:
            self._waiting.remove(uuid)
            try:
                self._errand(uuid)
            except Exception as error:  # each client has errors of its own, and the row outlives them all
                logger.warning("job %s could not be handed over, and will be sent again: %s", uuid, error)


def _publish(uuid: UUID) -> None:
    from eightseats.jobs.celery import app, run_job  # the embedded default never loads Celery

    with app.connection_for_write(transport_options={"max_retries": 0}) as broker:
        run_job.apply_async([str(uuid)], connection=broker, retry=False)


def _start_child(uuid: UUID) -> None:
    """A child's memory goes back to the system when it ends, so the server stays small."""
    subprocess.run([sys.executable, "-P", "-m", "eightseats.jobs.child", str(uuid)], check=False)


to_celery = Errands(_publish, at_once=1).add
to_child_process = Errands(_start_child, at_once=2).add
