"""Migrating takes longer than most test files, so a migrated SQLite database is kept until a migration changes."""

import hashlib
import shutil
import sqlite3
from pathlib import Path

import django
import pytest
from django.apps import apps
from django.db import connection


@pytest.fixture(scope="session")
def migrated_copy(pytestconfig):
    if connection.vendor != "sqlite":
        return None
    files = sorted(file for app in apps.get_app_configs() for file in Path(app.path).glob("migrations/*.py"))
    digest = hashlib.sha256(f"{django.__version__} {sqlite3.sqlite_version}".encode())
    for file in files:
        digest.update(file.read_bytes())
    return pytestconfig.cache.mkdir("databases") / digest.hexdigest()[:16]


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_keepdb, django_db_modify_db_settings, migrated_copy):
    if migrated_copy and migrated_copy.exists():
        shutil.copy(migrated_copy, connection.settings_dict["TEST"]["NAME"])
        return True
    return django_db_keepdb


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker, migrated_copy, tmp_path_factory):
    if migrated_copy and not migrated_copy.exists():
        partial = migrated_copy.with_suffix(f".{tmp_path_factory.getbasetemp().name}")
        with django_db_blocker.unblock(), connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(partial)])
        partial.replace(migrated_copy)
