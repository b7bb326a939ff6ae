"""A PostgreSQL server on this machine, and the databases that a run makes on it."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import psycopg

from benchmarks.rig.processes import free_port
from eightseats.foundation.core.refusal import Refusal


@dataclass(frozen=True)
class Postgres:
    """`address` is a superuser's URL, without a database."""

    address: str

    def url(self, database: str) -> str:
        return f"{self.address}/{database}"

    def execute(self, statement: str, *values: object, database: str = "postgres") -> list[Any]:
        """The first column of its rows."""
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            cursor = connection.execute(statement, values or None)
            return [row[0] for row in cursor] if cursor.description else []

    def has(self, database: str) -> bool:
        return bool(self.execute("SELECT 1 FROM pg_database WHERE datname = %s", database))

    def backends(self, database: str, application: str = "%") -> list[int]:
        clients = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend'"
        return self.execute(f"{clients} AND datname = %s AND application_name LIKE %s", database, application)

    @contextmanager
    def scratch(self, template: str = "template1") -> Iterator[str]:
        name = f"scratch_{uuid4().hex}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY FILE_COPY")
        # A parallel worker ends with its query, so its time would go uncounted.
        self.execute(f"ALTER DATABASE {name} SET max_parallel_workers_per_gather = 0")
        try:
            yield name
        finally:
            self.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")

    def keep(self, scratch: str, name: str) -> None:
        self.execute("VACUUM (FREEZE, ANALYZE)", database=scratch)
        self.execute(f"DROP DATABASE IF EXISTS {name}")
        self.execute(f"ALTER DATABASE {scratch} RENAME TO {name}")


@contextmanager
def throwaway() -> Iterator[Postgres]:
    """With PostgreSQL's own defaults, so commits wait for the disk. The larger log only speeds up generating."""
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None) or shutil.which("initdb")
    if not initdb:
        raise Refusal("PostgreSQL 15 or later is not installed; install it, or name a local server with --keep")
    owner = None if os.geteuid() else "nobody"  # PostgreSQL refuses to run as root
    with TemporaryDirectory(prefix="eightseats-benchmarks-") as folder:
        if owner:
            shutil.chown(folder, owner)

        def pg_ctl(*arguments: str) -> None:
            command = [str(Path(initdb).resolve().with_name("pg_ctl")), "--silent", "--pgdata=data", *arguments]
            subprocess.run(command, user=owner, cwd=folder, check=True)

        port = free_port()
        pg_ctl("initdb", "-o", "--username=eightseats --auth=trust --encoding=UTF8 --no-locale --no-sync")
        pg_ctl("start", "--log=log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -c max_wal_size=8GB")
        try:
            yield Postgres(f"postgres://eightseats@127.0.0.1:{port}")
        finally:
            pg_ctl("stop", "--mode=immediate")
