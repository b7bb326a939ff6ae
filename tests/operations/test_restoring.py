import sqlite3
from contextlib import closing

import psycopg
import pytest

from eightseats.accounts.models import Team
from tests.operations.archives import changed, contents

pytestmark = pytest.mark.slow

TEAMS = "tables/accounts.team.jsonl"


def held_by(installation):
    assert installation.run("backup", "now.zip").returncode == 0
    return contents(installation.folder / "now.zip")


@pytest.fixture
def embedded(installation):
    installation.env.pop("DATABASE_URL", None)
    return installation


def test_a_backup_restores_whole_and_never_over_data_unless_told_to(backup, installation):
    assert installation.run("restore", changed(backup, TEAMS, b"Fabric", b"Other")).returncode == 0
    refused = installation.run("restore", backup)
    forced = installation.run("restore", backup, "--force")

    assert (refused.returncode, "--force" in refused.stderr) == (2, True)
    assert "before-restore" in forced.stdout
    assert held_by(installation) == contents(backup)
    assert any(name.startswith("files/uploads/guides/") for name in contents(backup))


def test_a_restore_that_fails_or_meets_a_running_site_changes_nothing(backup, installation):
    installation.run("restore", backup)

    failed = installation.run("restore", changed(backup, TEAMS, b"\n[", b"\n[9"), "--force")

    assert (failed.returncode, "nothing was changed" in failed.stderr) == (2, True)
    assert held_by(installation) == contents(backup)
    with installation.serving():
        assert "stop it first" in installation.run("restore", backup, "--force").stderr


def test_a_backup_restores_into_postgresql_where_new_rows_can_be_added(backup, installation, postgres_url):
    installation.env["DATABASE_URL"] = postgres_url

    assert installation.run("restore", backup).returncode == 0

    assert held_by(installation) == contents(backup)
    with psycopg.connect(postgres_url) as database:
        added = database.execute("SELECT nextval(pg_get_serial_sequence('accounts_team', 'id'))")
        assert added.fetchone() == (Team.objects.latest("pk").pk + 1,)


def test_text_that_only_sqlite_can_hold_is_fitted_with_a_warning(backup, installation, postgres_url):
    installation.env["DATABASE_URL"] = postgres_url

    done = installation.run("restore", changed(backup, TEAMS, b"Fabric", rb"Fab\u0000ric" + b"!" * 1000))

    assert (done.returncode, "NUL" in done.stderr, "accounts.team.name" in done.stderr) == (0, True, True)
    with psycopg.connect(postgres_url) as database:
        assert database.execute("SELECT 1 FROM accounts_team WHERE name LIKE 'Fabric!!%'").fetchone()


def test_a_damaged_database_is_named_and_can_be_restored_over(backup, embedded):
    (embedded.folder / "data").mkdir()
    (embedded.folder / "data/eightseats.sqlite3").write_bytes(b"not a database" * 1000)

    assert "eightseats restore" in embedded.run("serve", "--port", "0").stderr
    assert "--force" in embedded.run("restore", backup).stderr
    assert "damaged-" in embedded.run("restore", backup, "--force").stdout
    assert held_by(embedded) == contents(backup)


def test_the_embedded_default_backs_up_before_it_migrates(backup, embedded):
    embedded.run("restore", backup)
    with closing(sqlite3.connect(embedded.folder / "data/eightseats.sqlite3")) as database:
        database.executescript("DROP TABLE operations_backup; DELETE FROM django_migrations WHERE app = 'operations'")

    assert embedded.run("migrate").returncode == 0

    (saved,) = (embedded.folder / "data/backups").glob("before-migrating-*.zip")
    assert contents(saved) == contents(backup)
