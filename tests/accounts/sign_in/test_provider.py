import json
import sys
from pathlib import Path
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
import requests
from allauth.socialaccount.models import SocialAccount

from eightseats.accounts.models import Person, Site
from tests.accounts.sign_in.steps import code_for, give_password, signed_in_as, turn_on_two_step
from tests.support.browser import press
from tests.support.cast import PASSWORD, api, pages
from tests.support.processes import eventually, free_port, listening, running

pytestmark = pytest.mark.slow

LEARNER = {"sub": "7", "email": "Learner@Example.org", "email_verified": True}
NEW = {"sub": "8", "email": "new@example.org", "email_verified": True, "given_name": "Zoë", "family_name": "New"}


@pytest.fixture(scope="module")
def issuer(tmp_path_factory):
    port, folder = free_port(), tmp_path_factory.mktemp("provider")
    command = [sys.executable, "-I", str(Path(__file__).with_name("provider_site.py")), str(port), str(folder)]
    with running(command, folder / "log") as process:
        eventually(lambda: listening(port) or process.poll() is not None, "the provider")
        assert process.poll() is None, (folder / "log").read_text()
        yield f"http://127.0.0.1:{port}/o"


@pytest.fixture(autouse=True)
def configured(issuer, settings, db):
    settings.OIDC_ISSUER, settings.OIDC_NAME = issuer, "Acme ID"
    settings.OIDC_CLIENT_ID, settings.OIDC_CLIENT_SECRET = "eightseats", "the client's secret"


def at_the_provider(url, claims):
    """Where it sends the browser back to."""
    with requests.Session() as browser:
        browser.trust_env = False
        signed_in = browser.post(browser.get(url).url, {"claims": json.dumps(claims)}, allow_redirects=False)
        return browser.get(urljoin(url, signed_in.headers["Location"]), allow_redirects=False).headers["Location"]


def sign_on(claims, query=""):
    client = pages()
    return client, client.get(at_the_provider(client.get(f"/accounts/sso/{query}").url, claims))


def refusal(claims):
    client, page = sign_on(claims)
    assert (page.status_code, signed_in_as(client)) == (403, None)
    return page.text


def test_a_verified_address_finds_its_person_once_and_the_subject_from_then_on(cast):
    first, _ = sign_on(LEARNER)
    second, page = sign_on(LEARNER | {"email": "admin@example.org"}, "?next=/plans/")

    assert [signed_in_as(first), signed_in_as(second), page.url] == [cast.learner.email] * 2 + ["/plans/"]
    assert sign_on(LEARNER, "?next=https://elsewhere.example/")[1].url == "/today/"
    assert signed_in_as(give_password(cast.learner)) == cast.learner.email


def test_a_code_is_useless_in_another_browser_since_the_provider_checks_pkce(cast, caplog):
    victim, thief = pages(), pages()
    asked = victim.get("/accounts/sso/").url
    back = at_the_provider(asked, LEARNER)
    code, state = (
        parse_qs(urlsplit(back).query)["code"],
        parse_qs(urlsplit(thief.get("/accounts/sso/").url).query)["state"],
    )

    assert "another browser" in pages().get(back).text
    assert thief.get("/accounts/sso/callback/", {"code": code, "state": state}).status_code == 403

    assert ("code_challenge_method=S256" in asked, "invalid_grant" in caplog.text) == (True, True)
    victim.get(back)
    assert [signed_in_as(thief), signed_in_as(victim)] == [None, cast.learner.email]


def test_an_address_that_the_provider_does_not_vouch_for_finds_nobody(cast, settings):
    silent = {"sub": "7", "email": cast.learner.email}
    assert "did not confirm" in refusal(silent)

    settings.OIDC_TRUST_ADDRESSES = True

    assert "did not confirm" in refusal(silent | {"email_verified": False})
    assert signed_in_as(sign_on(silent)[0]) == cast.learner.email


def test_a_reused_address_does_not_take_over_an_account_until_an_admin_unlinks_it(cast):
    sign_on(LEARNER)
    assert "another account" in refusal(LEARNER | {"sub": "a successor"})

    api(cast.admin).delete(f"/people/{cast.learner.uuid}/single-sign-on/")

    assert signed_in_as(sign_on(LEARNER | {"sub": "a successor"})[0]) == cast.learner.email


def test_a_subject_of_an_earlier_provider_matches_nobody(cast):
    SocialAccount.objects.create(user=cast.admin, provider="https://before.example", uid=NEW["sub"])

    assert "no account here" in refusal(NEW)


def test_an_invited_person_joins_with_their_roles_and_no_password(cast):
    api(cast.admin).post("/invitations/", {"email": NEW["email"], "roles": ["lead"], "team": "fabric"})

    client, page = sign_on(NEW)

    person = Person.objects.get(email=signed_in_as(client))
    assert (person.name, person.roles, person.has_usable_password()) == ("Zoë New", ["lead"], False)
    assert "data-own-zone" in client.get(page.url).text
    assert "with your provider" in client.get("/accounts/password/change/", follow=True).text


def test_a_stranger_joins_only_from_an_allowed_domain_and_where_the_site_is_open_to_it(cast):
    Site(pk=1, allowed_domains=["example.org"]).save()
    assert "no account here" in refusal(NEW)

    api(cast.admin).patch("/site/", {"open_to_domains": True})

    assert "not allowed" in refusal(NEW | {"email": "new@example.org.example"})
    assert Person.objects.get(email=signed_in_as(sign_on(NEW)[0])).roles == ["learner"]


@pytest.mark.parametrize("linked", [False, True])
def test_someone_deactivated_stays_out(cast, linked):
    if linked:
        sign_on(LEARNER)
    api(cast.admin).post(f"/people/{cast.learner.uuid}/deactivation/")

    assert "deactivated" in refusal(LEARNER)


def test_the_second_step_is_asked_for_after_the_provider_too(cast):
    secret, _ = turn_on_two_step(cast.learner)

    client, page = sign_on(LEARNER)

    assert signed_in_as(client) is None
    client.post(page.url, {"code": code_for(secret)})
    assert signed_in_as(client) == cast.learner.email


def test_passwords_can_be_turned_off(cast, settings, smtp):
    settings.OIDC_ONLY, admin = True, api(cast.admin)
    link = urlsplit(admin.post("/invitations/", {"email": NEW["email"], "roles": ["learner"]}).json()["link"]).path

    pages().post("/accounts/password/reset/", {"email": cast.learner.email})

    assert (signed_in_as(give_password(cast.learner)), smtp.to(cast.learner.email)) == (None, [])
    assert api().post(link, {"name": "New", "password": PASSWORD}).status_code == 400
    assert admin.post(f"/people/{cast.learner.uuid}/reset-link/").status_code == 400
    assert ['type="password"' in pages().get(path).text for path in (link, "/accounts/login/")] == [False, False]
    assert signed_in_as(sign_on(NEW)[0]) == NEW["email"]


def test_a_wrong_secret_or_a_provider_that_is_down_gives_a_page_and_a_line_in_the_log(cast, settings, caplog):
    settings.OIDC_CLIENT_SECRET = "mistyped"
    assert "failed at the provider" in refusal(LEARNER)
    assert "invalid_client" in caplog.text

    settings.OIDC_ISSUER = f"http://127.0.0.1:{free_port()}"

    assert "failed at the provider" in pages().get("/accounts/sso/").text


@pytest.mark.slow
def test_a_browser_gets_there_and_back_under_the_content_security_policy(live_server, new_page):
    Site(pk=1, allowed_domains=["example.org"], open_to_domains=True).save()
    page = new_page(live_server.url, timezone_id="Europe/Berlin", locale="de-DE")
    page.goto("/accounts/login/")

    page.get_by_role("link", name="Sign in with Acme ID").click()
    page.get_by_label("Claims").fill(json.dumps(NEW))
    page.get_by_role("button", name="Continue").click()
    page.wait_for_url("**/me/?welcome=1")
    press(page, "Save")

    assert Person.objects.values_list("time_zone", "locale").get() == ("Europe/Berlin", "de-DE")


def test_the_sign_in_page_asks_for_an_invitation_only_where_one_is_needed():
    assert "by invitation" in pages().get("/accounts/login/").text

    Site(pk=1, allowed_domains=["example.org"], open_to_domains=True).save()

    page = pages().get("/accounts/login/").text
    assert ("by invitation" in page, "Acme ID makes your account" in page) == (False, True)
