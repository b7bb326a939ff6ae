from datetime import timedelta

import pytest
from django.db.migrations.recorder import MigrationRecorder

from eightseats.jobs import schedule
from eightseats.notices import outbox
from eightseats.operations import backups
from eightseats.operations.checks import examine
from tests.support.cast import NOW, api, pages
from tests.support.processes import free_port


def test_the_status_page_notices_a_stopped_scheduler_and_failed_mail(cast, smtp, settings, clock):
    settings.PERIODIC = {"eightseats.notices.outbox.send_due": 30}
    schedule.run_due(now=NOW)
    assert api(cast.admin).get("/status/").json()["troubles"] == []

    smtp.refused.add("learner@example.org")
    outbox.notify(person=cast.learner, key="k", subject="Private", sections=[], action="Go", path="/", now=NOW)
    outbox.send_due(now=NOW)
    clock.shift(timedelta(minutes=10))

    page = pages(cast.admin).get("/status/").text
    assert all(words in page for words in ("scheduler is not running", "Mail to learner@example.org", "451"))
    assert "Private" not in page
    assert api(cast.lead).get("/status/").status_code == 403


def test_the_doctor_tells_a_sound_service_from_one_that_is_down(db, smtp, redis_url, settings):
    settings.CELERY_BROKER_URL = redis_url
    assert [each for each in examine() if not each.sound] == []

    settings.CELERY_BROKER_URL, settings.EMAIL_PORT = f"redis://127.0.0.1:{free_port()}", free_port()

    faults = {each.part: each.text for each in examine() if not each.sound}
    assert faults.keys() == {"Redis", "Mail"}
    assert ("REDIS_URL" in faults["Redis"], "EMAIL_URL" in faults["Mail"]) == (True, True)


@pytest.mark.slow
def test_the_last_backup_is_shown_wherever_it_was_saved(transactional_db, cast, tmp_path):
    assert api(cast.admin).get("/status/").json()["last_backup_at"] is None

    backups.back_up(tmp_path / "elsewhere.zip", now=NOW)

    assert api(cast.admin).get("/status/").json()["last_backup_at"].startswith("2027-03-03")


def test_a_site_that_awaits_a_migration_is_healthy_but_not_ready(db):
    assert [pages().get(path).json() for path in ("/healthz", "/readyz")] == [{"database": "ok"}] * 2

    MigrationRecorder.Migration.objects.filter(app="operations").delete()

    assert [pages().get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
