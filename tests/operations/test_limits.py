import pytest
from django.test import Client

from eightseats.operations import limits
from tests.support.cast import api, pages

MEGABYTE = 1024 * 1024


class Unread:
    def read(self, *_):
        raise AssertionError("the body was read")

    readline = read


def post(path, content_type, **environ):
    return Client().request(
        REQUEST_METHOD="POST", PATH_INFO=path, CONTENT_TYPE=content_type, **environ, **{"wsgi.input": Unread()}
    )


@pytest.mark.parametrize("path", ["/accounts/login/", "/api/v1/guides/"])
@pytest.mark.parametrize(("kind", "limit"), [("application/json", 10), ("multipart/form-data; boundary=x", 210)])
def test_a_request_that_is_too_large_is_refused_unread_and_told_the_limit(path, kind, limit):
    reply = post(path, kind, CONTENT_LENGTH=str(limit * MEGABYTE + 1))

    assert (reply.status_code, f"The limit is {limit} MB" in reply.text) == (413, True)
    assert reply["Content-Type"].startswith("application/json" if "api" in path else "text/html")


def test_a_body_of_unstated_length_is_not_taken_for_an_empty_one():
    assert post("/api/v1/me/", "application/json", HTTP_TRANSFER_ENCODING="chunked").status_code == 411


@pytest.fixture
def three_a_minute(settings, monkeypatch):
    settings.REQUESTS_A_MINUTE, seconds = 3, [1000.0]
    monkeypatch.setattr(limits, "monotonic", lambda: seconds[0])
    return seconds


def statuses(client, times, path="/me/", **options):
    return [client.get(path, **options).status_code for _ in range(times)]


def test_a_caller_past_the_limit_waits_out_the_minute_at_no_cost(cast, three_a_minute, django_assert_num_queries):
    client = api(cast.learner)
    assert statuses(client, 3) == [200] * 3

    three_a_minute[0] += 45.5
    with django_assert_num_queries(0):
        refused = client.get("/me/")

    assert (refused.status_code, refused["Retry-After"]) == (429, "15")
    assert "more than 3 requests in a minute" in refused.json()["detail"]
    three_a_minute[0] += 15
    assert statuses(client, 1) == [200]


def test_colleagues_behind_one_address_each_have_their_own_limit(cast, three_a_minute):
    client = api()
    for person in (cast.learner, cast.teammate, cast.lead, cast.admin):
        client.cookies = api(person).cookies
        assert statuses(client, 4) == [200, 200, 200, 429]


def test_made_up_credentials_share_the_limit_of_their_address(db, three_a_minute):
    client = api()

    replies = [client.get("/me/", headers={"Authorization": f"Bearer {n}"}).status_code for n in range(4)]

    assert replies == [401, 401, 401, 429]


@pytest.mark.parametrize(("proxies", "fourth"), [(0, 429), (1, 401), (2, 429)])
def test_only_a_trusted_proxy_may_say_who_is_calling(db, three_a_minute, settings, proxies, fourth):
    settings.PROXIES, client = proxies, api()

    replies = [client.get("/me/", headers={"X-Forwarded-For": f"127.0.0.9, 127.0.1.{n}"}) for n in range(4)]

    assert replies[-1].status_code == fourth


def test_health_checks_meet_no_limit(db, three_a_minute):
    assert statuses(pages(), 4, "/healthz") == [200] * 4
