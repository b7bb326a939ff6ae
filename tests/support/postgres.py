"""A throwaway PostgreSQL server. `python -m tests.support.postgres COMMAND` runs a command with DATABASE_URL on one."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.processes import free_port


def programs():
    """The folder that holds initdb. Debian keeps it off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    return Path(found[-1]).resolve().parent if found[-1] else None


class Cluster:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"postgres://eightseats@127.0.0.1:{self.port}/postgres"
        self.user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "--username=eightseats", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self):
        # Autovacuum can't see a test's uncommitted rows. It would record full tables as empty, and joins then crawl.
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync=off -c autovacuum=off"
        self._run("pg_ctl", "--wait", "--log", f"{self.folder}/log", "-o", options, "start")

    def stop(self):
        """With no checkpoint, so the next start recovers as from a crash."""
        if Path(self.folder, "data/postmaster.pid").exists():
            self._run("pg_ctl", "--wait", "--mode=immediate", "stop")

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", f"{self.folder}/data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def cluster():
    with TemporaryDirectory(prefix="eightseats-pg-", dir="/tmp") as folder:
        made = Cluster(folder)
        made.start()
        try:
            yield made
        finally:
            made.stop()


@contextmanager
def server():
    with cluster() as made:
        yield made.url


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the server is stopped too
    with server() as url:
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | {"DATABASE_URL": url}, check=False).returncode)
