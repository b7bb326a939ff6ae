"""The real parts: PostgreSQL, Redis, a mail server, a vendor's web server, and the site as its own process."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from uuid import uuid4

import psycopg
import pytest
from aiosmtpd.controller import Controller

from tests.support import postgres
from tests.support.processes import eventually, free_port, listening, running


def require(found, name):
    if not found:
        give_up = pytest.fail if os.environ.get("EIGHTSEATS_REQUIRE_SERVICES") else pytest.skip
        give_up(f"{name} is not installed")
    return found


@pytest.fixture(scope="session")
def postgres_server():
    given = os.environ.get("DATABASE_URL")
    if not given:
        require(postgres.programs(), "PostgreSQL")
    with nullcontext(given) if given else postgres.server() as url:
        yield url


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database."""
    name = f"eightseats_{uuid4().hex}"
    with psycopg.connect(postgres_server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield f"{postgres_server.rpartition('/')[0]}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def redis_server(port, folder):
    command = [require(shutil.which("redis-server"), "Redis"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with running(command, folder / "redis.log", cwd=folder) as process:
        eventually(lambda: listening(port), "Redis")
        yield process


@pytest.fixture
def redis_url(tmp_path):
    with redis_server(port := free_port(), tmp_path):
        yield f"redis://127.0.0.1:{port}/0"


@dataclass
class MailServer:
    port: int
    received: list = field(default_factory=list)
    refused: set = field(default_factory=set)

    @property
    def url(self):
        return f"smtp://127.0.0.1:{self.port}"

    def start(self):
        self.controller = Controller(
            self, hostname="127.0.0.1", port=self.port, server_hostname="localhost", ready_timeout=60
        )
        self.controller.start()

    def stop(self):
        self.controller.stop(no_assert=True)

    def to(self, address):
        return [mail for mail in self.received if mail["To"] == address]

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd's name for the hook)
        if self.refused.intersection(envelope.rcpt_tos):
            return "451 Try again later"
        self.received.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@pytest.fixture
def smtp(settings):
    """A real mail server, which this process's settings also point to."""
    server = MailServer(free_port())
    server.start()
    settings.MAIL_ENABLED, settings.EMAIL_BACKEND = True, "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    yield server
    server.stop()


@pytest.fixture
def vendor():
    """A web server. `vendor.pages[path]` is a body, or (status, headers, body)."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            page = server.pages.get(self.path, (404, {}, b""))
            status, headers, body = page if isinstance(page, tuple) else (200, {}, page)
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.asked, server.url = {}, [], f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@dataclass
class Installation:
    """A data folder and an environment, on which the real commands run."""

    folder: Path
    env: dict
    port: int = field(default_factory=free_port)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return (self.folder / "server.log").read_text()

    @property
    def first_admin_link(self):
        return re.search(r"http\S+/join/\S+", self.log)[0]

    def run(self, *words):
        command = [Path(sys.executable).with_name("eightseats"), *words]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, cwd=self.folder)

    @contextmanager
    def serving(self, command="serve", *, at=None):
        """`at` moves the clock of the server and of its jobs' processes, which then runs on from there."""
        env = self.env | (_moved_clock(self.folder / "clock", at) if at else {})
        program = "import sys; from eightseats.cli import main; sys.exit(main())"
        arguments = [sys.executable, "-c", program, command, "--port", str(self.port)]
        with running(arguments, self.folder / "server.log", env=env, cwd=self.folder) as process:
            eventually(lambda: "is at" in self.log or process.poll() is not None, lambda: self.log, seconds=240)
            assert process.poll() is None, self.log
            yield process


def _moved_clock(folder, at):
    """Python imports `sitecustomize` when it starts."""
    folder.mkdir(exist_ok=True)
    ahead = at.timestamp() - time.time()
    (folder / "sitecustomize.py").write_text(
        f"import time, time_machine\ntime_machine.travel(time.time() + {ahead}).start()\n"
    )
    return {"PYTHONPATH": str(folder)}


@pytest.fixture
def installation(tmp_path, request):
    """Empty, and on the same kind of database as this run of the tests."""
    env = {key: value for key, value in os.environ.items() if not key.startswith("DJANGO_")}  # those are for the tests
    env["EIGHTSEATS_DATA"] = str(tmp_path / "data")
    if "DATABASE_URL" in env:
        env["DATABASE_URL"] = request.getfixturevalue("postgres_url")
    return Installation(tmp_path, env)
