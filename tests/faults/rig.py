"""Two web servers, two workers and beat, on one PostgreSQL, one Redis and one mail server, all on loopback."""

import asyncio
import os
import subprocess
from collections import Counter
from contextlib import suppress
from threading import Event

import psutil

from tests.support import deployment, postgres, processes
from tests.support.services import MailServer, redis_server


class HoldingMailServer(MailServer):
    """Can accept a reminder and hold back its reply, which is the moment at which a fault does most harm."""

    holding = False

    def hold_next(self):
        self.held, self.released, self.holding = Event(), Event(), True

    def copies(self):
        """How often each message came, by its UUID."""
        return Counter(mail["Message-ID"].strip(" <").partition("@")[0] for mail in self.received)

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd's name for the hook)
        reply = await super().handle_DATA(server, session, envelope)
        if self.holding and "week" in self.received[-1]["Subject"]:
            self.holding, self.held_port = False, session.peer[1]
            self.held.set()
            while not self.released.is_set():
                await asyncio.sleep(0.02)
        return reply


class Rig:
    def __init__(self, stack, folder):
        self.stack, self.folder, self.running, self.starts = stack, folder, {}, 0
        self.postgres = stack.enter_context(postgres.cluster())
        self.redis_port, self.mail = processes.free_port(), HoldingMailServer(processes.free_port())
        self.ports = {"web-1": processes.free_port(), "web-2": processes.free_port()}
        self.urls = [f"http://127.0.0.1:{port}" for port in self.ports.values()]
        self.start_redis()
        self.mail.start()
        stack.callback(self.mail.stop)
        os.environ.pop("S3_URL", None)
        os.environ |= deployment.production(
            DJANGO_SETTINGS_MODULE="eightseats.settings",
            EIGHTSEATS_DATA=str(folder / "data"),
            EIGHTSEATS_HTTPS="false",
            DATABASE_URL=self.postgres.url,
            REDIS_URL=f"redis://127.0.0.1:{self.redis_port}/0",
            EMAIL_URL=self.mail.url,
        )
        subprocess.run(deployment.command("migrate", folder), check=True, stdout=subprocess.DEVNULL)

    def start_redis(self):
        self.running["redis"] = self.stack.enter_context(redis_server(self.redis_port, self.folder))

    def start(self, *names):
        for name in names:
            self.starts += 1
            service, port = name.partition("-")[0], self.ports.get(name, 0)
            process = deployment.started(service, self.folder, dict(os.environ), port, name=f"{name}.{self.starts}")
            self.running[name] = self.stack.enter_context(process)

    def kill(self, name):
        processes.kill(self.running.pop(name))

    def worker_with(self, sign):
        """The name of the worker that has such a process."""
        for name in ("worker-1", "worker-2"):
            with suppress(psutil.Error):
                if any(map(sign, processes.family(self.running[name]))):
                    return name
        return None

    def ended(self):
        return [name for name, process in self.running.items() if process.poll() is not None]
