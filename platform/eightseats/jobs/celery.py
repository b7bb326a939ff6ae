"""The Celery app: `celery -A eightseats.jobs.celery worker`, and `beat`."""

import os

from celery import Celery, signals
from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import import_string

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "eightseats.settings")

TICK_SECONDS = 10

app = Celery("eightseats")
app.config_from_object("django.conf:settings", namespace="CELERY")
# Beat only ticks. When each function last ran is in the database, so a restart of beat delays none of them.
# A tick that no worker took in time is dropped, since the next one does the same work.
app.conf.beat_schedule = {"tick": {"task": "tick", "schedule": TICK_SECONDS, "options": {"expires": TICK_SECONDS}}}
app.conf.beat_sync_every = 1  # so the age of its file tells a health check whether beat is ticking


@signals.setup_logging.connect  # type: ignore[untyped-decorator]  # Celery has no type hints
def keep_our_logging(**_: object) -> None:
    """Celery replaces the site's handlers unless this signal has a receiver."""


@signals.worker_init.connect  # type: ignore[untyped-decorator]  # Celery has no type hints
@signals.beat_init.connect  # type: ignore[untyped-decorator]  # Celery has no type hints
def before_serving(**_: object) -> None:
    import_string(settings.BEFORE_SERVING)()


@app.task(name="run_job")  # type: ignore[untyped-decorator]  # Celery has no type hints
def run_job(uuid: str) -> None:
    from eightseats.jobs.queue import run  # models can't load before Celery has set Django up

    run(uuid, now=timezone.now())


@app.task(name="tick")  # type: ignore[untyped-decorator]  # Celery has no type hints
def tick() -> None:
    from eightseats.jobs.schedule import run_due

    run_due(now=timezone.now())
