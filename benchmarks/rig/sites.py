"""An installation on one database: running a function inside it, and serving it."""

import io
import os
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from typing import ParamSpec, TypeVar

import django

from benchmarks.rig.processes import free_port, running, wait_until_idle
from eightseats.operations.startup import migrate

P = ParamSpec("P")
T = TypeVar("T")

PRODUCT, FLOOR = "eightseats.settings", "benchmarks.floor.settings"
THREADS = 4  # as in docker-compose.yml
_COMMAND = (sys.executable, "-c", "from eightseats.cli import main; raise SystemExit(main())")
_SECRET = "for benchmarks only, on loopback, and as long as production demands"
_PRODUCTION = {"EIGHTSEATS_PRODUCTION": "true", "EIGHTSEATS_HOSTS": "127.0.0.1", "EIGHTSEATS_HTTPS": "false"}
_QUIET = ("--log-level=warning", "--no-control-socket")  # several run at once, and would share the socket
_INHERITED = ("PATH", "HOME", "LANG", "PYTHONPATH", "TMPDIR")  # so that no real installation's settings get in


@dataclass(frozen=True)
class Server:
    port: int
    pid: int


@dataclass(frozen=True)
class Site:
    env: dict[str, str]

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """In a new process, since Django's settings are fixed for the life of one."""
        with ProcessPoolExecutor(1, get_context("spawn"), initializer=enter, initargs=(self.env,)) as process:
            return process.submit(function, *args, **kwargs).result()

    @contextmanager
    def on_gunicorn(self, *, workers: int = 1) -> Iterator[Server]:
        package = self.env["DJANGO_SETTINGS_MODULE"].removesuffix(".settings")
        with socket.create_server(("127.0.0.1", 0)) as listener:
            options = [f"--bind=fd://{listener.fileno()}", f"--workers={workers}", f"--threads={THREADS}", "--preload"]
            command = [sys.executable, "-m", "gunicorn", f"{package}.wsgi", *options, *_QUIET]
            with running(command, self.env | _PRODUCTION, sockets=[listener.fileno()]) as pid:
                yield Server(listener.getsockname()[1], pid)

    @contextmanager
    def on_its_own_server(self) -> Iterator[Server]:
        """`eightseats serve`, once it has done the jobs that were due."""
        port = free_port()
        with running([*_COMMAND, "serve", f"--port={port}"], self.env) as pid:
            wait_until_idle(pid)
            yield Server(port, pid)

    def command(self, *words: str) -> None:
        done = subprocess.run([*_COMMAND, *words], env=self.env, check=False, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"eightseats {words[0]} failed: {done.stderr}")


@contextmanager
def site_on(database_url: str, settings: str = PRODUCT) -> Iterator[Site]:
    """Without a URL it is the embedded default, on SQLite."""
    with TemporaryDirectory(prefix="eightseats-benchmarks-") as folder:
        env = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        own = {"DJANGO_SETTINGS_MODULE": settings, "EIGHTSEATS_DATA": folder, "SECRET_KEY": _SECRET}
        yield Site(env | own | {"DATABASE_URL": database_url})


def enter(env: dict[str, str]) -> None:
    """Make this process one of that installation's. Its jobs wait until `generator.jobs.run_waiting` runs them."""
    from django.conf import settings

    os.environ.clear()
    os.environ.update(env)
    django.setup()
    settings.JOB_CARRIER = "benchmarks.generator.jobs.leave_waiting"


def upgrade() -> None:
    """Run inside a site. What it says stays out of the report."""
    with redirect_stdout(io.StringIO()):
        migrate(back_up=False)
