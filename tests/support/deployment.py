"""The services of docker-compose.yml as plain processes, nginx in front of them, and a client for such a site."""

import os
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex

import requests
import yaml

from tests.support.processes import eventually, free_port, listening, running
from tests.support.services import require

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
PROGRAMS = Path(sys.executable).parent


def production(**more):
    """The variables that the compose file sets, but for the services' addresses."""
    switch = {"EIGHTSEATS_PRODUCTION": SERVICES["web"]["environment"]["EIGHTSEATS_PRODUCTION"]}
    return switch | {"SECRET_KEY": token_hex(32), "EIGHTSEATS_HOSTS": "localhost"} | more


def local(text, folder, port):
    return text.replace("/tmp/", f"{folder}/").replace("0.0.0.0:", "127.0.0.1:").replace(":8000", f":{port}")


def command(service, folder, port=0):
    program, *arguments = shlex.split(local(SERVICES[service]["command"], folder, port))
    return [PROGRAMS / program, *arguments]


@contextmanager
def started(service, folder, env, port=0, *, name=""):
    log = folder / f"{name or service}.log"
    with running(command(service, folder, port), log, env=env, cwd=folder) as process:
        if port:
            eventually(lambda: listening(port) or process.poll() is not None, log.read_text, seconds=240)
            assert process.poll() is None, log.read_text()
        yield process


def is_healthy(service, folder, env, port=0):
    """By the compose file's own check."""
    kind, *words = (local(word, folder, port).replace("$$", "$") for word in SERVICES[service]["healthcheck"]["test"])
    env = env | {"PATH": f"{PROGRAMS}{os.pathsep}{env['PATH']}"}
    words = ["sh", "-c", *words] if kind == "CMD-SHELL" else words
    return subprocess.run(words, env=env, cwd=folder, capture_output=True).returncode == 0


@contextmanager
def tls_proxy(folder, site_port):
    """nginx with the file that the manual gives. Yields a client that trusts its certificate."""
    nginx = require(shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin"), "nginx")
    port, name = free_port(), ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    files = ["-keyout", "key.pem", "-out", "certificate.pem"]
    making = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *name, *files]
    subprocess.run(making, cwd=folder, check=True, capture_output=True)
    site = (ROOT / "docs/nginx.conf").read_text().replace(":8000", f":{site_port}").replace("443", f"127.0.0.1:{port}")
    site = site.replace("/etc/ssl/eightseats", str(folder)).replace("/var/log/nginx", str(folder))
    places = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    whole = f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}} http {{ {places}\n{site} }}"
    (folder / "nginx.conf").write_text(whole)
    with running([nginx, "-e", "stderr", "-c", folder / "nginx.conf"], folder / "nginx.log"):
        eventually(lambda: listening(port), (folder / "nginx.log").read_text)
        with Visitor(f"https://localhost:{port}") as visitor:
            visitor.verify = str(folder / "certificate.pem")
            yield visitor


class Visitor(requests.Session):
    """Takes paths, and sends what a browser would with them."""

    def __init__(self, url):
        super().__init__()
        self.url, self.trust_env = url, False

    def request(self, method, path, *, at="", headers=None, **options):
        own = {"X-CSRFToken": self.cookies.get("csrftoken", ""), "Origin": at or self.url}
        return super().request(method, (at or self.url) + path, headers=own | (headers or {}), timeout=120, **options)

    def api(self, method, path, files=None, **body):
        reply = self.request(method, f"/api/v1{path}", json=body or None, files=files)
        assert reply.ok, reply.text
        return reply.json() if reply.content else None

    def sign_in(self, email, password):
        self.cookies.clear()
        self.get("/accounts/login/")
        reply = self.post("/accounts/login/", data={"login": email, "password": password}, allow_redirects=False)
        assert reply.status_code == 302, reply.text
        return reply
