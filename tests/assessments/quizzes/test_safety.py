"""A mock against the real server, which is killed, and in Chromium, which loses its connection."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import pytest
import requests
from django.db import connection
from django.utils import timezone
from playwright.sync_api import expect

from assessments.quizzes.starting import Start
from eightseats.accounts.models import Role
from tests.assessments.quizzes.sittings import at, pick
from tests.support.browser import assert_usable, press
from tests.support.cast import new_person, pages
from tests.support.processes import eventually
from tests.support.services import Installation

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]


@pytest.fixture
def mock(exam, bank):
    return Start(person=new_person("learner", Role.LEARNER), exam=exam, now=timezone.now()).mock()


@pytest.fixture
def session(mock):
    return pages(mock.person).cookies["sessionid"].value


@pytest.fixture
def site(tmp_path, settings):
    """The real server, on this test's database."""
    server = os.environ["DATABASE_URL"].rpartition("/")[0] if connection.vendor == "postgresql" else "sqlite://"
    env = {key: value for key, value in os.environ.items() if key != "DJANGO_SETTINGS_MODULE"}
    env |= {"DATABASE_URL": f"{server}/{connection.settings_dict['NAME']}", "SECRET_KEY": settings.SECRET_KEY}
    return Installation(tmp_path, env | {"EIGHTSEATS_DATA": str(tmp_path / "data")})


def test_every_acknowledged_answer_outlives_a_sigkill(site, mock, session):
    client = requests.Session()
    client.trust_env = False
    client.headers.update({"Cookie": f"sessionid={session}; csrftoken={'t' * 32}", "X-CSRFToken": "t" * 32})
    sent, acknowledged = {}, {}

    def sitting(number):
        return client.get(f"{site.url}/api/v1{at(mock, number)}").json()

    def answer_until_cut_off():
        with suppress(requests.RequestException):
            for sequence in count(1):
                number, sent[sequence] = sequence % 12 + 1, [str(sequence // 12 % 4)]
                reply = client.put(
                    f"{site.url}/api/v1{at(mock, number)}", json={"answer": sent[sequence], "sequence": sequence}
                )
                assert reply.status_code == 200
                acknowledged[number] = sequence

    with site.serving() as server, ThreadPoolExecutor(1) as pool:
        before = sitting(20)
        answering = pool.submit(answer_until_cut_off)
        eventually(lambda: len(sent) > 18 or answering.done(), "some answers")
        server.send_signal(signal.SIGKILL)
        answering.result()

    with site.serving():
        kept = {number: sitting(number)["question"] for number in range(1, 13)}
        after = sitting(20)

    assert acknowledged.keys() == kept.keys()
    for number, question in kept.items():
        assert question["sequence"] in (acknowledged[number], max(sent))  # the last may have gone in unacknowledged
        assert question["answer"] == sent[question["sequence"]]
    assert (after["attempt"], after["question"]) == (before["attempt"], before["question"])


def test_a_mock_goes_on_through_a_dropped_connection(live_server, mock, session, new_page):
    page = new_page(live_server.url)
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    status = page.locator("[data-save-status]")

    def drop_saves():
        page.route("**/api/v1/**", lambda route: route.abort("connectionreset"))

    page.goto(at(mock))
    page.context.set_offline(True)
    page.get_by_label("The sound way").check()
    page.get_by_role("button", name="Next").click()
    expect(status).to_contain_text("Not saved")
    assert_usable(page)
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Question 2 of 20")).to_be_visible()

    # The answer outlives a reload, and goes in by itself.
    page.wait_for_load_state()
    drop_saves()
    page.get_by_label("The sound way").check()
    expect(status).to_contain_text("Not saved")
    page.reload()
    expect(page.get_by_label("The sound way")).to_be_checked()
    expect(status).to_contain_text("Not saved")
    assert mock.responses.get(number=2).answer == []
    page.unroute_all()
    expect(status).to_have_text("Saved")
    press(page, "Next")

    # A retry that comes after another device's answer gives way to it.
    drop_saves()
    page.get_by_label("A myth").check()
    expect(status).to_contain_text("Not saved")
    pick(mock, "The sound way", 3)
    page.unroute_all()
    expect(page.get_by_label("The sound way")).to_be_checked()
    press(page, "Next")

    # Handing in waits for an answer that is not saved.
    drop_saves()
    page.get_by_label("The sound way").check()
    page.goto(mock.get_absolute_url())
    page.get_by_role("button", name="Hand in").click()
    page.get_by_role("button", name="Yes, go on").click()
    expect(page.get_by_text("Hand in once it is")).to_be_visible()
    with page.expect_event("load"):
        page.unroute_all()
    page.get_by_role("button", name="Hand in").click()
    press(page, "Yes, go on")

    expect(page.get_by_role("heading", name="4 of 20 right")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0
    assert_usable(page)
