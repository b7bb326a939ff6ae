"""`Authorization: Bearer TOKEN` for the API."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import authentication, exceptions
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from eightseats.accounts.models import Person, Token
from eightseats.accounts.tokens import digest


class TokenAuthentication(authentication.TokenAuthentication):
    keyword = "Bearer"

    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        found = super().authenticate(request) if request.path_info.startswith("/api/") else None
        if found and found[1].read_only and request.method not in SAFE_METHODS:
            raise exceptions.PermissionDenied(_("This token is read-only."))
        return found

    def authenticate_credentials(self, key: str) -> tuple[Person, Token]:
        valid = Token.objects.filter(expires_at__gt=timezone.now(), person__is_active=True)
        token = valid.select_related("person").filter(digest=digest(key)).first()
        if token is None:
            raise exceptions.AuthenticationFailed(_("The token is unknown, revoked or expired."))
        return token.person, token


class TokenScheme(OpenApiAuthenticationExtension):
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
