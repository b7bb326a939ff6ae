"""Calling the periodic functions, for Celery beat or for the embedded server's own clock."""

import logging
from datetime import datetime, timedelta
from threading import Event, Thread

from django.conf import settings
from django.db import connections
from django.utils import timezone
from django.utils.module_loading import import_string

from eightseats.jobs.models import PeriodicRun
from eightseats.jobs.outages import insist

logger = logging.getLogger(__name__)

TICK_SECONDS = 10


def run_due(*, now: datetime) -> None:
    last = dict(PeriodicRun.objects.values_list("function", "ran_at"))
    for function, seconds in settings.PERIODIC.items():
        ran_at = last.get(function)
        # Further in the future than a late tick could explain, a last run means that the clock was put back.
        if (ran_at is None or abs(now - ran_at) >= timedelta(seconds=seconds)) and _claim(function, ran_at, now):
            _run(function, now)


def _claim(function: str, ran_at: datetime | None, now: datetime) -> bool:
    """Of several schedulers that find a function due, one runs it."""
    if ran_at is None:
        return PeriodicRun.objects.get_or_create(function=function, defaults={"ran_at": now})[1]
    return bool(PeriodicRun.objects.filter(function=function, ran_at=ran_at).update(ran_at=now))


def _run(function: str, now: datetime) -> None:
    error = ""
    try:
        import_string(function)(now=now)
    except Exception as failure:
        logger.exception("%s failed", function)
        error = type(failure).__name__  # its text may quote a row, and admins see this
    insist(lambda: PeriodicRun.objects.filter(function=function).update(error=error))


def start_clock() -> Event:
    """Run what is due from now on, until the returned event is set."""
    stop = Event()

    def tick() -> None:
        while not stop.is_set():
            try:
                run_due(now=timezone.now())
            except Exception:
                logger.exception("the clock missed a tick")
            finally:
                connections.close_all()
            stop.wait(TICK_SECONDS)

    Thread(target=tick, name="clock", daemon=True).start()
    return stop
