"""Making secrets, and personal API tokens."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from eightseats.accounts import audit
from eightseats.accounts.models import Person, Token


@dataclass(frozen=True)
class NewToken:
    token: Token
    secret: str


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """A fast hash will do, since a secret has 256 random bits."""
    return hashlib.sha256(secret.encode()).hexdigest()


def create_token(*, person: Person, name: str, read_only: bool, days: int, now: datetime) -> NewToken:
    secret = f"es_{new_secret()}"
    token = Token.objects.create(
        person=person,
        name=name,
        read_only=read_only,
        digest=digest(secret),
        created_at=now,
        expires_at=now + timedelta(days=days),
    )
    audit.record(person, "made an API token", token, now=now)
    return NewToken(token, secret)


def revoke_token(*, token: Token, now: datetime) -> None:
    audit.record(token.person, "revoked an API token", token, now=now)
    token.delete()
