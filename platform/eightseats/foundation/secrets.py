"""Seals a secret that must be read back, such as a TOTP key, so that the database alone does not give it away."""

from base64 import urlsafe_b64encode
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from eightseats.foundation.core.refusal import Refusal

if TYPE_CHECKING:
    from cryptography.fernet import MultiFernet


class OtherKey(Refusal):
    """The secret was sealed under a SECRET_KEY that this installation does not have."""


def seal(text: str) -> str:
    return _keys().encrypt(text.encode()).decode()


def unseal(sealed: str) -> str:
    from cryptography.fernet import InvalidToken

    try:
        return _keys().decrypt(sealed.encode()).decode()
    except InvalidToken:
        raise OtherKey(
            _("this was sealed under another SECRET_KEY; an admin can add that key to SECRET_KEY_FALLBACKS")
        ) from None


def _keys() -> "MultiFernet":
    from cryptography.fernet import Fernet, MultiFernet  # large, and most processes never need it

    secrets = (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS)
    digests = (salted_hmac("eightseats.seal", "", secret, algorithm="sha256").digest() for secret in secrets)
    return MultiFernet([Fernet(urlsafe_b64encode(digest)) for digest in digests])
