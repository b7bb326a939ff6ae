import pytest

from eightseats.accounts.core.providers import identity_in, provider_fault
from eightseats.foundation.core.refusal import Refusal

TOKEN = {"sub": "1", "email": "ana@example.org", "email_verified": True}


def identity(token, userinfo):
    return identity_in(token, userinfo, issuer="https://id.example.org", trust_addresses=False)


@pytest.mark.parametrize(
    ("userinfo", "email"),
    [
        ({}, "ana@example.org"),
        ({"email": "Ana@example.org"}, "ana@example.org"),
        ({"email": "bo@example.org"}, ""),
        ({"email": "bo@example.org", "email_verified": "true"}, "bo@example.org"),
        ({"email": "ana@example.org", "email_verified": "false"}, ""),
        ({"email": ["ana@example.org"], "email_verified": True}, ""),
    ],
)
def test_verified_counts_only_for_the_address_that_it_stands_beside(userinfo, email):
    assert identity(TOKEN, userinfo).email == email


@pytest.mark.parametrize(("token", "userinfo"), [({}, TOKEN), (TOKEN, {"sub": "2"})])
def test_the_id_token_must_name_the_same_subject(token, userinfo):
    with pytest.raises(Refusal, match="who you are"):
        identity(token, userinfo)


@pytest.mark.parametrize(
    ("issuer", "client_id", "only", "fault"),
    [
        ("", "", False, ""),
        ("https://id.example.org", "seats", True, ""),
        ("http://localhost:5556", "seats", False, ""),
        ("", "", True, "set OIDC_ISSUER"),
        ("http://id.example.org", "seats", False, "OIDC_ISSUER must"),
        ("https://id.example.org", "", False, "set OIDC_CLIENT_ID"),
    ],
)
def test_half_set_or_unsafe_settings_are_named(issuer, client_id, only, fault):
    found = provider_fault(issuer=issuer, client_id=client_id, only=only)

    assert found.startswith(fault) if fault else not found
