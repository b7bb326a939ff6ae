"""What an OpenID Connect provider's settings must be, and what its claims say of a person."""

from collections.abc import Mapping
from dataclasses import dataclass

from eightseats.accounts.core.addresses import is_address
from eightseats.accounts.core.hosts import is_loopback
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.refusal import Refusal

Claims = Mapping[str, object]


@dataclass(frozen=True)
class Identity:
    """`subject` never changes at its issuer. `email` is empty unless the provider vouches for it."""

    issuer: str
    subject: str
    email: str
    name: str


def provider_fault(*, issuer: str, client_id: str, only: bool) -> str:
    if not issuer:
        return "set OIDC_ISSUER too, or leave out the other OIDC_ settings" if client_id or only else ""
    if not issuer.startswith("https://") and not (issuer.startswith("http://") and is_loopback(issuer)):
        return "OIDC_ISSUER must start with https://, since TLS is what proves the provider's word"
    return "" if client_id else "set OIDC_CLIENT_ID, which the provider gave you for this site"


def identity_in(id_token: Claims, userinfo: Claims, *, issuer: str, trust_addresses: bool) -> Identity:
    """Some providers never say whether an address is verified; `trust_addresses` takes their silence as yes."""
    subject = id_token.get("sub")
    if not subject or userinfo.get("sub", subject) != subject:
        raise Refusal(_("the provider's answer did not say who you are; ask your admin"))
    claims = {**id_token, **userinfo}
    email = _text(claims, "email").lower()
    said = [
        str(source["email_verified"]).lower() == "true"
        for source in (id_token, userinfo)
        if "email_verified" in source and _text(source, "email").lower() == email
    ]
    vouched = is_address(email) and (all(said) if said else trust_addresses)
    name = _text(claims, "name") or f"{_text(claims, 'given_name')} {_text(claims, 'family_name')}".strip()
    return Identity(issuer, str(subject), email if vouched else "", name)


def _text(claims: Claims, name: str) -> str:
    value = claims.get(name)
    return " ".join(value.replace("\x00", "").split()) if isinstance(value, str) else ""
