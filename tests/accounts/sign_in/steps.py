"""Signing in as a browser does, and an authenticator app that shares no code with the site's."""

import time
from base64 import b32decode

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP

from tests.support.cast import PASSWORD, pages


def code_for(secret):
    return TOTP(b32decode(secret), 6, SHA1(), 30).generate(time.time()).decode()


def signed_in_as(client):
    return client.get("/api/v1/me/").json().get("email")


def give_password(person, password=PASSWORD):
    client = pages()
    client.post("/accounts/login/", {"login": person.email, "password": password})
    return client


def turn_on_two_step(person):
    """The secret and the recovery codes."""
    client = pages(person)
    client.post(client.get("/accounts/two-step/on/").url, {"password": PASSWORD})
    secret = client.get("/accounts/two-step/on/").context["form"].secret
    return secret, client.post("/accounts/two-step/on/", {"code": code_for(secret)}, follow=True).context[
        "unused_codes"
    ]
