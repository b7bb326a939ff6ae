"""The commands of docker-compose.yml as plain processes, on PostgreSQL, Redis and a mail server."""

import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg
import pytest
import requests
import yaml

from blueprints.core.export import to_markdown
from tests.support.cast import PASSWORD
from tests.support.content import GUIDE
from tests.support.processes import eventually, listening, running

pytestmark = pytest.mark.slow

SERVICES = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())["services"]


def command(service, installation):
    text = SERVICES[service]["command"].replace("0.0.0.0:8000", f"127.0.0.1:{installation.port}")
    program, *arguments = shlex.split(text.replace("/data/", f"{installation.folder}/"))
    return [Path(sys.executable).with_name(program), *arguments]


def test_a_guide_is_read_and_the_reminder_is_sent_once_through_celery(installation, postgres_url, redis_url, smtp):
    env = installation.env | {"DATABASE_URL": postgres_url, "REDIS_URL": redis_url, "EMAIL_URL": smtp.url}
    migrated = subprocess.run(command("migrate", installation), env=env, capture_output=True, text=True, check=True)

    with ExitStack() as stack, requests.Session() as http:

        def start(service):
            log = installation.folder / f"{service}.log"
            stack.enter_context(running(command(service, installation), log, env=env, cwd=installation.folder))

        def api(method, path, **body):
            token = {"X-CSRFToken": http.cookies.get("csrftoken", "")}
            reply = http.request(method, f"{installation.url}/api/v1{path}", json=body or None, headers=token)
            assert reply.ok, reply.text
            return reply.json()

        start("web")
        start("worker")
        eventually(lambda: listening(installation.port), "gunicorn")
        http.trust_env = False
        assert http.get(f"{installation.url}/healthz").json() == {"database": "ok"}
        api("POST", re.search(r"/join/\S+", migrated.stdout)[0], email="a@example.org", name="A", password=PASSWORD)
        token = http.get(f"{installation.url}/accounts/login/").cookies["csrftoken"]
        form = {"login": "a@example.org", "password": PASSWORD, "csrfmiddlewaretoken": token}
        http.post(f"{installation.url}/accounts/login/", form)

        draft = f"/guides/{api('POST', '/guides/', text=to_markdown(GUIDE))['uuid']}/"
        eventually(lambda: api("GET", draft)["guide"], "the worker to read the guide")
        api("POST", f"{draft}publish/", version=0)
        now = datetime.now(UTC)
        api("POST", "/plans/", exam="acme-net", exam_date=str(now.date() + timedelta(days=55)))
        api("PATCH", "/me/", reminder_day=now.weekday(), reminder_hour=now.hour)
        with psycopg.connect(postgres_url) as database:  # as if they had planned before this hour came round
            database.execute("UPDATE studyplans_plan SET created_at = created_at - interval '1 day'")

        start("beat")
        (mail,) = eventually(lambda: smtp.received, (installation.folder / "worker.log").read_text, seconds=180)

        assert re.fullmatch(r"ACME-NET, week 1: .*Switching.*", mail["Subject"])
        assert "1.1 Configure VLAN trunks" in mail.get_body(["plain"]).get_content()
        assert api("GET", "/inbox/")["count"] == 1
