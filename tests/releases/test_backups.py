"""The second promise: the backup of each release restores whole, and its pages open."""

import json
import subprocess
import sys
from operator import itemgetter
from pathlib import Path
from zipfile import ZipFile

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
BACKUPS = sorted(Path(__file__).parent.glob("*/backup.zip"))
# A migration that renames or converts a column says so here, as {(table, column): how to read the old value back}.
CONVERTED = {}


def output(done):
    assert done.returncode == 0, done.stderr
    return done.stdout


def rows_of(archive, table):
    columns, *rows = map(json.loads, archive.read(table).splitlines())
    return [dict(zip(columns, row, strict=True)) for row in rows]


def lost(before, after):
    for name in before.namelist():
        if name.startswith("files/") and before.read(name) != after.read(name):
            yield name
        elif name.startswith("tables/"):
            kept = rows_of(after, name)
            for row in rows_of(before, name):
                readers = {column: CONVERTED.get((name, column), itemgetter(column)) for column in row}
                if not any(all(read(each) == row[column] for column, read in readers.items()) for each in kept):
                    yield name, row


def test_there_is_a_release_to_keep_the_promise_to():
    assert BACKUPS


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda each: each.parent.name)
def test_it_restores_whole_and_its_pages_open(installation, backup):
    again = installation.folder / "again.zip"

    output(installation.run("restore", backup))
    output(installation.run("backup", again))

    with ZipFile(backup) as before, ZipFile(again) as after:
        assert any(name.startswith("files/uploads/") for name in before.namelist())
        assert list(lost(before, after)) == []
        made_at = json.loads(before.read("manifest.json"))["made_at"]
    browse = [sys.executable, "-m", "tests.releases.browse", made_at]
    done = subprocess.run(browse, env=installation.env, cwd=ROOT, capture_output=True, text=True)
    reached = set(json.loads(output(done)))
    assert reached >= {"attempt-question", "card-detail", "lesson-detail", "memo-pdf", "plan-detail", "pool-detail"}
