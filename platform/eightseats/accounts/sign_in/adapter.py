"""Where allauth's sign-in with a password differs here."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.accounts.sign_in.resets import address_of

logger = logging.getLogger(__name__)

# By the name of the notice that allauth would send.
_AUDITED = {
    "password_changed": "changed their password",
    "password_reset": "set a new password with a reset link",
    "totp_activated": "turned two-step sign-in on",
    "totp_deactivated": "turned two-step sign-in off",
    "recovery_codes_generated": "made new recovery codes",
}
_UNSAID = ("logged_in.txt", "recovery_codes_generated.txt")  # the next page says it


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]  # allauth has no type hints
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": gettext_lazy("The address or the password is wrong."),
        "too_many_login_attempts": gettext_lazy("Too many wrong tries. Wait five minutes, then try again."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        if settings.OIDC_ONLY and not request.user.is_authenticated:
            raise ValidationError(_("Passwords are turned off here. Use single sign-on."))
        super().pre_authenticate(request, **credentials)

    def get_reset_password_from_key_url(self, key: str) -> str:
        return address_of(key)

    def send_password_reset_mail(self, user: Person, email: str, context: dict[str, Any]) -> None:
        if settings.OIDC_ONLY:
            return
        try:
            with user.reading():
                super().send_password_reset_mail(user, email, context)
        except OSError:  # an error page would tell a stranger that the address has an account
            logger.exception("a password mail could not be sent")

    def send_notification_mail(self, template_prefix: str, user: Person, *args: Any, **kwargs: Any) -> None:
        if action := _AUDITED.get(template_prefix.rpartition("/")[2]):
            audit.record(user, action, user.email, about=user, now=timezone.now())

    def add_message(self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **kw: Any) -> None:
        if not message_template.endswith(_UNSAID):
            super().add_message(request, level, message_template, *args, **kw)
