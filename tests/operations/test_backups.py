from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection

from blueprints.models import Draft
from eightseats.accounts.models import Team
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import queue
from eightseats.operations import backups, uploads
from tests.operations.archives import contents
from tests.support.cast import NOW

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def meanwhile(write):
    """On another connection, as a request would."""
    with ThreadPoolExecutor(1) as threads:
        threads.submit(lambda: (write(), connection.close())).result()


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(backup, tmp_path):
    def report(doing):
        if doing == "Saving the uploads":
            meanwhile(lambda: Team.objects.filter(slug="fabric").update(name="Renamed"))

    backups.back_up(tmp_path / "second.zip", now=NOW, report=report)

    assert Team.objects.get(slug="fabric").name == "Renamed"
    assert contents(tmp_path / "second.zip") == contents(backup)


def test_a_backup_starts_again_when_an_upload_is_deleted_under_it(backup, tmp_path):
    def report(doing):
        if doing == "Saving the uploads":
            meanwhile(lambda: Draft.objects.get().file.delete())

    assert backups.back_up(tmp_path / "second.zip", now=NOW, report=report) == []
    assert "guides/" not in str(contents(tmp_path / "second.zip"))


def test_an_upload_that_is_lost_is_named_and_the_rest_is_saved(backup, tmp_path):
    (name,) = uploads.named_by([Draft])
    Draft.objects.get().file.storage.delete(name)

    assert backups.back_up(tmp_path / "second.zip", now=NOW) == [name]
    assert contents(backup).keys() - contents(tmp_path / "second.zip").keys() == {f"files/uploads/{name}"}


def test_a_backup_that_can_not_be_written_says_so(cast, tmp_path):
    with pytest.raises(Refusal, match="can't be written"):
        backups.back_up(tmp_path / "nowhere/seats.zip", now=NOW)


def test_the_daily_backup_is_a_job_with_progress_and_a_week_of_them_is_kept(cast, settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    (tmp_path / "backups").mkdir()
    for name in (".daily-cut-off", *(f"daily-{NOW - timedelta(days=n):%Y-%m-%d}-120000.zip" for n in range(1, 9))):
        (tmp_path / "backups" / name).touch()

    job = queue.enqueue(backups.daily, now=NOW)

    job.refresh_from_db()
    kept = sorted(path.name for path in (tmp_path / "backups").iterdir())
    assert (job.state, job.progress.startswith("Saving")) == ("done", True)
    assert (len(kept), kept[0], kept[-1]) == (7, "daily-2027-02-25-120000.zip", "daily-2027-03-03-120000.zip")
