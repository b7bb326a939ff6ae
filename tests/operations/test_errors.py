import errno
import sqlite3
from contextlib import closing
from itertools import count

import psutil
import pytest
from django.core.cache.backends.db import DatabaseCache
from django.db import OperationalError

from eightseats.jobs.outages import StorageDown
from eightseats.operations import status
from tests.support.cast import PASSWORD, pages
from tests.support.deployment import Visitor


@pytest.mark.parametrize("path", ["/status/", "/api/v1/status/"])
@pytest.mark.parametrize(
    ("error", "code", "words"),
    [
        (OperationalError("a private detail"), 503, "not answering"),
        (StorageDown("a private detail"), 503, "not answering"),
        (OSError(errno.ENOSPC, "a private detail"), 507, "disk is full"),
        (KeyError("a private detail"), 500, "its log has the details"),
    ],
)
def test_a_fault_on_the_server_is_named_by_its_kind(cast, monkeypatch, path, error, code, words):
    def fail(**_):
        raise error

    monkeypatch.setattr(status, "status", fail)
    client = pages(cast.admin)
    client.raise_request_exception = False

    reply = client.get(path)

    assert (reply.status_code, words in reply.text, "private" in reply.text) == (code, True, False)
    assert reply["Content-Type"].startswith("application/json" if "api" in path else "text/html")


def test_signing_in_on_a_full_disk_is_not_taken_for_too_many_tries(cast, monkeypatch):
    monkeypatch.setattr(DatabaseCache, "add", lambda *_, **__: False)  # as it answers when its write fails
    monkeypatch.setattr("eightseats.operations.cache.has_no_room", lambda: True)
    client = pages()
    client.raise_request_exception = False

    reply = client.post("/accounts/login/", {"login": cast.learner.email, "password": PASSWORD})

    assert (reply.status_code, "disk is full" in reply.text) == (507, True)


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="only Linux can limit a running process")
def test_a_full_disk_gives_a_clear_error_and_a_sound_database(installation):
    installation.env.pop("DATABASE_URL", None)
    with installation.serving() as server, Visitor(installation.url) as admin:
        join = installation.first_admin_link.removeprefix(installation.url)
        admin.api("POST", join, email="a@example.org", name="A", password=PASSWORD)
        admin.sign_in("a@example.org", PASSWORD)
        room = (installation.folder / "data/eightseats.sqlite3-wal").stat().st_size + 200_000
        psutil.Process(server.pid).rlimit(psutil.RLIMIT_FSIZE, (room, psutil.RLIM_INFINITY))

        for saved in count():
            if not (reply := admin.post("/api/v1/teams/", json={"name": f"Team {saved}"})).ok:
                break

        assert (reply.status_code, "disk is full, so this was not saved" in reply.json()["detail"]) == (507, True)
        assert admin.api("GET", "/teams/")["count"] == saved > 0
        psutil.Process(server.pid).rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
        admin.api("POST", "/teams/", name="With room again")
        server.kill()

    with closing(sqlite3.connect(installation.folder / "data/eightseats.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("SELECT count(*) FROM accounts_team").fetchone() == (saved + 1,)
