"""docker-compose.yml: the file itself, and its commands as plain processes behind nginx."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import psycopg
import pytest

from blueprints.core.export import to_markdown
from tests.support import deployment
from tests.support.cast import PASSWORD
from tests.support.content import GUIDE
from tests.support.deployment import ROOT, Visitor, is_healthy, production, started
from tests.support.processes import eventually
from tests.support.services import require

pytestmark = pytest.mark.slow

SERVING = ("web", "worker", "beat")


def run(service, installation, env):
    words = deployment.command(service, installation.folder, installation.port)
    return subprocess.run(words, env=env, cwd=installation.folder, capture_output=True, text=True, timeout=240)


def test_the_compose_file_is_valid_and_has_no_default_secret(tmp_path):
    compose = require(shutil.which("docker-compose"), "docker-compose")
    shutil.copy(ROOT / "docker-compose.yml", tmp_path)
    needed = {"SECRET_KEY": "k", "POSTGRES_PASSWORD": "p", "EIGHTSEATS_HOSTS": "seats.example.org"}

    def config(given):
        (tmp_path / ".env").write_text("".join(f"{name}={value}\n" for name, value in given.items()))
        words, env = [compose, "config", "--format", "json"], {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
        return subprocess.run(words, cwd=tmp_path, env=env, capture_output=True, text=True)

    services = json.loads(config(needed | {"EMAIL_URL": "smtp://mail"}).stdout)["services"]

    assert {name for name, service in services.items() if "healthcheck" in service} == {*SERVING, "postgres", "redis"}
    assert all(services[name]["environment"]["EMAIL_URL"] == "smtp://mail" for name in SERVING)
    assert all("migrate" in services[name]["depends_on"] for name in SERVING)
    for name in needed:
        assert f"set {name} in .env" in config({key: needed[key] for key in needed if key != name}).stderr


def test_the_deployment_checks_are_clean(installation):
    words = [sys.executable, ROOT / "manage.py", "check", "--deploy", "--fail-level", "WARNING"]

    done = subprocess.run(words, env=installation.env | production(), capture_output=True, text=True)

    assert (done.stdout, done.stderr) == ("System check identified no issues (0 silenced).\n", ""), done.stderr


@pytest.mark.parametrize("service", ["migrate", *SERVING])
def test_nothing_starts_without_the_secret(service, installation, redis_url):
    done = run(service, installation, installation.env | production(SECRET_KEY="", REDIS_URL=redis_url))

    assert done.returncode
    assert done.stderr.splitlines()[-1].startswith("production will not start: set SECRET_KEY")
    assert "Traceback" not in done.stderr
    assert not (installation.folder / "data/secret-key").exists()


def test_nothing_starts_on_an_empty_database_or_on_demo_data(installation, postgres_url, redis_url):
    env = installation.env | production(DATABASE_URL=postgres_url, REDIS_URL=redis_url)
    assert "run `eightseats migrate` first" in run("web", installation, env).stderr
    assert run("migrate", installation, env).returncode == 0
    marking = "from eightseats.accounts.models import Site; Site(pk=1, demo=True).save()"
    subprocess.run([sys.executable, ROOT / "manage.py", "shell", "-c", marking], env=env, check=True)

    for service in ("migrate", *SERVING):
        done = run(service, installation, env)
        assert (service, done.returncode > 0, "will not start on demo data" in done.stderr) == (service, True, True)


def test_behind_tls_a_guide_is_read_and_the_reminder_is_sent_once(installation, postgres_url, redis_url, smtp):
    env = installation.env | production(DATABASE_URL=postgres_url, REDIS_URL=redis_url, EMAIL_URL=smtp.url)
    folder, port = installation.folder, installation.port
    join = re.search(r"https://localhost(/join/\S+)", run("migrate", installation, env).stdout)[1]

    with ExitStack() as stack:
        stack.enter_context(started("worker", folder, env))
        stack.enter_context(started("web", folder, env, port))
        admin = stack.enter_context(deployment.tls_proxy(folder, port))
        admin.api("POST", join, email="a@example.org", name="A", password=PASSWORD)
        signed_in = admin.sign_in("a@example.org", PASSWORD)
        assert all(cookie.secure for cookie in admin.cookies)
        assert "max-age=31536000" in signed_in.headers["Strict-Transport-Security"]
        assert admin.get(re.search(r'href="(/static/\S+\.css)"', admin.get("/status/").text)[1]).ok
        assert admin.post("/api/v1/guides/", headers={"Origin": "https://other.example.org"}).status_code == 403
        plain = Visitor(installation.url).get("/status/", allow_redirects=False)
        assert plain.headers["Location"].startswith("https://")

        upload = {"file": ("guide.md", to_markdown(GUIDE))}
        draft = f"/guides/{admin.api('POST', '/guides/', files=upload)['uuid']}/"
        eventually(lambda: admin.api("GET", draft)["guide"], "the worker to read the guide")
        admin.api("POST", f"{draft}publish/", version=0)
        now = datetime.now(UTC)
        admin.api("POST", "/plans/", exam="acme-net", exam_date=str(now.date() + timedelta(days=55)))
        admin.api("PATCH", "/me/", reminder_day=now.weekday(), reminder_hour=now.hour)
        with psycopg.connect(postgres_url) as database:  # as if they had planned before this hour came round
            database.execute("UPDATE studyplans_plan SET created_at = created_at - interval '1 day'")

        assert not is_healthy("beat", folder, env)
        stack.enter_context(started("beat", folder, env))
        (mail,) = eventually(lambda: smtp.received, (folder / "worker.log").read_text, seconds=180)

        assert re.fullmatch(r"ACME-NET, week 1: .*Switching.*", mail["Subject"])
        assert "1.1 Configure VLAN trunks" in mail.get_body(["plain"]).get_content()
        assert admin.api("GET", "/inbox/")["count"] == 1
        assert admin.get("/status/", headers={"Host": "other.example.org"}).status_code == 400
        assert [service for service in SERVING if not is_healthy(service, folder, env, port)] == []

    logs = "".join((folder / f"{name}.log").read_text() for name in (*SERVING, "eightseats"))
    lines = [json.loads(line) for line in logs.splitlines() if line.startswith("{")]
    assert {"job done", "/api/v1/join/[hidden]"} <= {line.get("message") or line["path"] for line in lines}
    assert (join.split("/")[2] in logs, env["SECRET_KEY"] in logs) == (False, False)


def test_the_embedded_server_works_behind_tls_too(installation):
    installation.env |= {"EIGHTSEATS_HTTPS": "true", "EIGHTSEATS_HOSTS": "localhost"}

    with installation.serving(), deployment.tls_proxy(installation.folder, installation.port) as admin:
        join = installation.first_admin_link.removeprefix("https://localhost")
        admin.api("POST", join, email="a@example.org", name="A", password=PASSWORD)
        admin.sign_in("a@example.org", PASSWORD)

        assert admin.api("PATCH", "/me/", name="B")["name"] == "B"
        assert all(cookie.secure for cookie in admin.cookies)
