"""The quick way to make the tables gives what migrating gives."""

import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

DESCRIBE = """
import json, django
django.setup()
from django.core.management import call_command
from django.db import connection
from eightseats.operations import schema
{make}
look, found = connection.introspection, {{"current": schema.is_current()}}
with connection.cursor() as cursor:
    for table in look.table_names(cursor):
        columns = [(each.name, str(each.type_code), each.null_ok) for each in look.get_table_description(cursor, table)]
        rules = [str(sorted(each.items())) for each in look.get_constraints(cursor, table).values()]
        found[table] = sorted(columns), sorted(set(rules))
    if connection.vendor == "sqlite":
        found["triggers"] = sorted(cursor.execute("SELECT sql FROM sqlite_master WHERE type = 'trigger'"))
print(json.dumps(found))
if connection.vendor == "postgresql":
    schema.drop_all()
"""


def test_the_tables_made_at_once_are_those_that_migrating_makes(installation, tmp_path):
    def made_by(make, folder):
        env = installation.env | {"DJANGO_SETTINGS_MODULE": "eightseats.settings", "EIGHTSEATS_DATA": str(folder)}
        done = subprocess.run([sys.executable, "-c", DESCRIBE.format(make=make)], env=env, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return json.loads(done.stdout)

    at_once = made_by("schema.create_at(schema.known())", tmp_path / "one")

    assert at_once == made_by("call_command('migrate', verbosity=0)", tmp_path / "other")
    assert at_once["current"]
