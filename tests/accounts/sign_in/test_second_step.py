import subprocess
import sys
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from allauth.mfa.models import Authenticator
from django.contrib.sessions.models import Session

from eightseats.accounts.models import AuditEntry
from tests.accounts.sign_in.steps import code_for, give_password, signed_in_as, turn_on_two_step
from tests.support.cast import PASSWORD, api, pages

CODE = "/accounts/two-step/code/"


@pytest.fixture
def keys(cast, run_jobs):
    with run_jobs():
        return turn_on_two_step(cast.learner)


def with_code(person, code, password=PASSWORD):
    client = give_password(person, password)
    client.post(CODE, {"code": code})
    return signed_in_as(client)


def test_the_password_alone_no_longer_signs_in_and_a_code_works_once(cast, keys):
    code = code_for(keys[0])

    assert signed_in_as(give_password(cast.learner)) is None
    assert [with_code(cast.learner, each) for each in ("000000", code, code)] == [None, cast.learner.email, None]
    assert give_password(cast.learner).post(CODE).status_code == 200


def test_a_recovery_code_works_once_and_is_shown_once(cast, keys):
    assert [with_code(cast.learner, keys[1][0]) for _ in range(2)] == [cast.learner.email, None]

    client = pages(cast.learner)
    client.post("/accounts/confirm/", {"password": PASSWORD})
    assert keys[1][1] not in client.get("/accounts/two-step/recovery-codes/").text
    assert "9 recovery codes are left" in client.get("/me/sign-in/").text


def test_guessing_at_codes_is_stopped_even_between_good_passwords(cast, keys, clock):
    for _ in range(10):
        with_code(cast.learner, "000000")

    assert with_code(cast.learner, code_for(keys[0])) is None
    clock.shift(timedelta(minutes=6))
    assert with_code(cast.learner, code_for(keys[0])) == cast.learner.email


def test_the_code_page_opens_a_number_pad_and_says_how_long_a_lock_lasts(cast, keys):
    client = give_password(cast.learner)

    first, *_, last = [client.post(CODE, {"code": "000000"}).text for _ in range(11)]

    assert ('inputmode="numeric"' in first, "wrong or has been used" in first) == (True, True)
    assert "Wait five minutes" in last


def test_the_database_holds_no_secret_in_clear_and_a_changed_key_is_explained(cast, keys, settings):
    stored = str([*Authenticator.objects.values(), *(each.get_decoded() for each in Session.objects.all())])
    assert [secret for secret in (keys[0], *keys[1]) if secret in stored] == []

    old, settings.SECRET_KEY = settings.SECRET_KEY, "another key altogether"

    assert "another SECRET_KEY" in give_password(cast.learner).post(CODE, {"code": code_for(keys[0])}).text
    settings.SECRET_KEY_FALLBACKS = [old]
    assert with_code(cast.learner, code_for(keys[0])) == cast.learner.email


def test_neither_a_reset_link_nor_an_invitation_gets_past_it(cast, keys):
    admin, client, new = api(cast.admin), pages(), "another long password"
    link = urlsplit(admin.post(f"/people/{cast.learner.uuid}/reset-link/").json()["link"]).path

    client.post(client.get(link).url, {"password1": new, "password2": new})

    assert [signed_in_as(client), signed_in_as(give_password(cast.learner, new))] == [None, None]
    assert with_code(cast.learner, code_for(keys[0]), new) == cast.learner.email
    assert admin.post("/invitations/", {"email": cast.learner.email, "roles": ["learner"]}).status_code == 400


def test_turning_it_off_asks_who_you_are_first(cast, keys):
    client = pages(cast.learner)
    assert client.post("/accounts/two-step/off/").url.startswith("/accounts/confirm/")
    assert Authenticator.objects.exists()

    client.post("/accounts/two-step/confirm/", {"code": keys[1][0]})
    client.post("/accounts/two-step/off/")

    assert signed_in_as(give_password(cast.learner)) == cast.learner.email
    assert [each.action for each in AuditEntry.objects.all()[:2]] == [
        "turned two-step sign-in off",
        "turned two-step sign-in on",
    ]


def test_an_admin_resets_it_for_others_which_ends_their_sessions(cast, keys):
    lost_phone, admin = pages(cast.learner), api(cast.admin)
    turn_on_two_step(cast.admin)

    assert admin.delete(f"/people/{cast.admin.uuid}/two-step/").status_code == 400
    assert admin.delete(f"/people/{cast.learner.uuid}/two-step/").status_code == 204

    assert [signed_in_as(lost_phone), signed_in_as(give_password(cast.learner))] == [None, cast.learner.email]
    assert str(AuditEntry.objects.first()) == "reset two-step sign-in: learner@example.org"


@pytest.mark.slow
def test_a_server_starts_without_the_libraries_of_the_second_step_and_the_provider():
    script = "import django, sys; django.setup(); from django.urls import reverse; reverse('sso'); print(*sys.modules)"

    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()

    assert {"fido2", "qrcode", "jwt", "oauthlib"}.isdisjoint(loaded)
