import json
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from eightseats.accounts import teams
from eightseats.notices import webhooks
from eightseats.notices.core import chat
from eightseats.notices.models import Webhook
from home import weekly
from tests.support.cast import NOW, api, pages

MONDAY = datetime(2027, 3, 8, 8, tzinfo=UTC)


@pytest.fixture
def channel(settings):
    """A chat service on loopback, which the operator has allowed."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(server.status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

        def log_message(self, *_):
            pass

    settings.PRIVATE_FETCH_HOSTS = ["127.0.0.1"]
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.status, server.url = [], 200, f"http://127.0.0.1:{server.server_port}/s3cret"
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def in_process(monkeypatch):
    """Spares the tests that post many times a child process for each."""
    monkeypatch.setattr(webhooks, "isolated", lambda function, data, seconds, **options: function(data, **options))


def connect(person, channel, service="slack"):
    return api(person).post("/webhooks/", {"team": "fabric", "service": service, "url": channel.url})


def run(*times):
    for now in times:
        weekly.write_due(now=now)
        webhooks.post_due(now=now)


def state(person):
    return api(person).get("/webhooks/").json()["channels"][0]["webhook"]


def test_the_digest_is_posted_once_a_week_and_its_address_is_never_shown(cast, exam, channel):
    connect(cast.lead, channel)

    run(MONDAY, MONDAY + timedelta(hours=1))

    (post,) = channel.posts
    assert cast.lead.messages.get().subject in post["text"]
    assert post["text"].endswith(cast.team.get_absolute_url())
    assert "s3cret" not in pages(cast.lead).get("/webhooks/").text + api(cast.lead).get("/webhooks/").text
    assert "s3cret" not in str(Webhook.objects.values().get())


def test_after_a_change_of_the_secret_key_the_lead_is_told_why_nothing_is_posted(cast, exam, channel, settings):
    connect(cast.lead, channel)
    settings.SECRET_KEY = "another"

    run(MONDAY)

    assert "another SECRET_KEY" in state(cast.lead)["error"]


def test_teams_gets_an_adaptive_card(cast, channel, in_process):
    channel.status = 202

    assert (
        api(cast.lead).post(f"/webhooks/{connect(cast.lead, channel, 'teams').json()['uuid']}/test/").status_code == 204
    )

    card = channel.posts[0]["attachments"][0]["content"]
    assert (card["type"], card["body"][0]["inlines"][0]["text"]) == ("AdaptiveCard", "A test from Eight Seats")


def test_a_name_cannot_become_a_mention():
    assert chat.for_slack("<!channel>", ["R&D"], "link")["text"] == "&lt;!channel&gt;\nR&amp;D\nlink"


@pytest.mark.parametrize("status", [500, 307])
def test_a_failure_is_retried_a_few_times_and_shown_and_no_redirect_is_followed(
    cast, exam, channel, in_process, status
):
    connect(cast.lead, channel)
    channel.status = status

    run(*(MONDAY + timedelta(hours=hours) for hours in range(0, 80, 10)))

    assert (len(channel.posts), state(cast.lead)["error"]) == (5, f"127.0.0.1 answered with status {status}")


def test_a_private_address_is_refused_when_it_is_saved_and_when_it_is_used(cast, exam, channel, settings, in_process):
    connect(cast.lead, channel)
    settings.PRIVATE_FETCH_HOSTS = []

    run(MONDAY)

    assert "private address" in connect(cast.lead, channel).json()["detail"]
    assert "private address" in state(cast.lead)["error"]
    assert channel.posts == []


def test_it_belongs_to_its_lead_and_stops_when_they_no_longer_lead(cast, exam, channel):
    uuid = connect(cast.lead, channel).json()["uuid"]
    assert [connect(each, channel).status_code for each in (cast.learner, cast.other_lead, cast.admin)] == [
        403,
        400,
        400,
    ]
    assert api(cast.admin).post(f"/webhooks/{uuid}/test/").status_code == 404
    weekly.write_due(now=MONDAY)

    teams.set_member(team=cast.team, person=cast.lead, leads=False, learns=True, by=None, now=NOW)
    webhooks.post_due(now=MONDAY)

    assert channel.posts == []
