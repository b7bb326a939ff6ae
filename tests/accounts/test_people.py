from datetime import timedelta
from functools import partial
from urllib.parse import urlsplit

import pytest

from eightseats.accounts.models import AuditEntry, Site
from tests.support.cast import PASSWORD, api, pages


def emails(person):
    return {each["email"].split("@")[0] for each in api(person).get("/people/").json()["results"]}


def with_token(secret):
    client = api()
    client.credentials(HTTP_AUTHORIZATION=f"Bearer {secret}")
    return client


def test_sign_in_is_by_address_in_any_letter_case(cast):
    client = pages()

    assert client.post("/accounts/login/", {"login": "Learner@Example.org", "password": "wrong"}).status_code == 200
    assert client.post("/accounts/login/", {"login": "Learner@Example.org", "password": PASSWORD}).url == "/today/"


def test_guessing_at_one_account_is_stopped_and_locks_no_other(cast):
    for _ in range(10):
        pages().post("/accounts/login/", {"login": "learner@example.org", "password": "a guess"})

    tries = [
        pages().post("/accounts/login/", {"login": f"{who}@example.org", "password": PASSWORD})
        for who in ("learner", "lead")
    ]

    assert [each.status_code == 302 for each in tries] == [False, True]


def test_passwords_are_hashed_with_argon2():
    from eightseats import settings

    assert settings.PASSWORD_HASHERS[0].endswith("Argon2PasswordHasher")


def test_each_role_sees_its_own_people(cast):
    assert emails(cast.learner) == {"learner"}
    assert emails(cast.author) == {"author"}
    assert emails(cast.lead) == {"lead", "learner", "teammate"}
    assert len(emails(cast.admin)) == 7


def test_a_lead_who_leaves_a_team_loses_sight_of_it(cast):
    api(cast.admin).post("/teams/fabric/members/", {"person": str(cast.lead.uuid)})

    assert emails(cast.lead) == {"lead"}
    assert api(cast.lead).get("/teams/fabric/").status_code == 404
    assert api(cast.lead).get("/me/").json()["roles"] == []


def test_only_an_admin_changes_roles_and_it_is_recorded(cast):
    path = f"/people/{cast.learner.uuid}/"

    assert api(cast.lead).patch(path, {"is_admin": True}).status_code == 404
    assert api(cast.learner).patch("/me/", {"is_admin": True}).json()["roles"] == ["learner"]
    assert api(cast.admin).patch(path, {"is_author": True}).json()["is_author"]
    assert str(AuditEntry.objects.first()) == "turned author on: learner@example.org"


def test_the_last_admin_stays(cast):
    path, client = f"/people/{cast.admin.uuid}/", api(cast.admin)

    assert "last admin" in client.patch(path, {"is_admin": False}).json()["detail"]
    assert "last admin" in client.post(f"{path}deactivation/").json()["detail"]
    assert "deactivate" in client.post(f"{path}erasure/", {"email": cast.admin.email}).json()["detail"].lower()


def test_in_a_large_organisation_a_member_is_added_by_address(cast, monkeypatch):
    monkeypatch.setattr("eightseats.accounts.views.teams.MOST_TO_CHOOSE_FROM", 2)
    add = partial(api(cast.admin).post, "/teams/fabric/members/")

    assert "Outsider" not in pages(cast.admin).get("/teams/fabric/").text
    assert "Nobody here" in add({"email": "nobody@example.org", "learns": True}).json()["email"][0]
    add({"email": "Outsider@example.org", "learns": True})
    assert cast.outsider in cast.team.learners()


def test_dates_follow_the_locale_on_the_profile(cast):
    client = api(cast.learner)
    client.post("/tokens/", {"name": "script", "days": 1})

    assert client.patch("/me/", {"locale": "xx-XX"}).status_code == 400
    client.patch("/me/", {"locale": "en-US"})
    assert "until Mar 4, 2027" in pages(cast.learner).get("/tokens/").text


def test_two_teams_cannot_share_a_name(cast):
    assert "already a team" in api(cast.admin).post("/teams/", {"name": "FABRIC"}).json()["detail"]


def test_pages_show_times_in_the_persons_zone(cast):
    client = api(cast.learner)

    assert client.patch("/me/", {"time_zone": "Mars/Olympus"}).status_code == 400
    client.patch("/me/", {"time_zone": "Pacific/Kiritimati"})
    assert "Thu 4 Mar" in pages(cast.learner).get("/today/").text


def test_a_token_acts_as_its_owner_until_it_expires(cast, clock):
    secret = api(cast.learner).post("/tokens/", {"name": "script", "days": 2}).json()["secret"]

    assert with_token(secret).patch("/me/", {"name": "Renamed"}).json()["email"] == "learner@example.org"
    assert secret not in str(list(cast.learner.tokens.values()))
    assert with_token(secret).post("/tokens/", {"name": "another"}).status_code == 403
    clock.shift(timedelta(days=3))
    assert with_token(secret).get("/me/").status_code == 401


def test_a_read_only_token_cannot_write_and_a_revoked_one_cannot_read(cast):
    made = api(cast.learner).post("/tokens/", {"name": "script", "read_only": True}).json()
    client = with_token(made["secret"])

    assert [client.get("/me/").status_code, client.patch("/me/", {"name": "x"}).status_code] == [200, 403]
    api(cast.learner).delete(f"/tokens/{made['token']['uuid']}/")
    assert client.get("/me/").status_code == 401


@pytest.mark.parametrize("address", ["seats.example.org", "javascript:x", "https://a.example/seats", "http://[", ""])
def test_the_sites_address_must_be_a_bare_web_address(cast, address):
    assert api(cast.admin).patch("/site/", {"address": address}).status_code == 400


@pytest.mark.parametrize(
    ("address", "loopback"),
    [("http://localhost:8000", True), ("http://[::1]", True), ("http://127.0.1.1", True), ("http://seats", False)],
)
def test_a_loopback_address_is_recognised(address, loopback):
    assert Site(address=address).is_loopback is loopback


def test_a_test_mail_ticks_the_checklist(cast, smtp):
    client = api(cast.admin)
    assert not client.get("/setup/").json()["mail_tested"]

    client.post("/site/test-mail/")

    assert len(smtp.to("admin@example.org")) == 1
    assert client.get("/setup/").json()["mail_tested"]


def test_an_admin_passes_on_a_reset_link_that_works_once_and_is_recorded(cast):
    path = f"/people/{cast.learner.uuid}/reset-link/"
    assert api(cast.lead).post(path).status_code == 404
    assert "Only this machine can open" in pages(cast.admin).post(path).text
    link, client = urlsplit(api(cast.admin).post(path).json()["link"]).path, pages()

    client.post(client.get(link).url, dict.fromkeys(["password1", "password2"], "another long password"))

    cast.learner.refresh_from_db()
    assert cast.learner.check_password("another long password")
    assert "password1" not in pages().get(link, follow=True).text
    assert api(cast.admin).get("/audit/?search=reset").json()["results"][0]["subject"] == "learner@example.org"
    assert api(cast.lead).get("/audit/").status_code == 403
