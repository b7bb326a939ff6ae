"""An admin's ways to help someone back in. Each mends one thing, so a new password still needs the second step."""

from dataclasses import dataclass
from datetime import datetime

from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db import transaction
from django.urls import reverse
from django.utils.http import int_to_base36
from django.utils.translation import gettext as _

from eightseats.accounts import audit
from eightseats.accounts.core.hosts import is_loopback
from eightseats.accounts.models import Person, Site
from eightseats.accounts.people import end_sessions
from eightseats.foundation.core.refusal import Refusal


@dataclass(frozen=True)
class ResetLink:
    person: Person
    link: str

    @property
    def is_loopback(self) -> bool:
        return is_loopback(self.link)


class ResetKeys(PasswordResetTokenGenerator):
    """A key also ends when its person's sessions are ended."""

    def _make_hash_value(self, user: Person, timestamp: int) -> str:
        return f"{super()._make_hash_value(user, timestamp)}:{user.session_epoch}"


def reset_link(*, person: Person, by: Person, now: datetime) -> ResetLink:
    """For an admin to pass on where there is no mail. It ends with its first use, or after three days."""
    if settings.OIDC_ONLY:
        raise Refusal(_("passwords are turned off here; everyone uses single sign-on"))
    if not person.is_active:
        raise Refusal(_("{name} is deactivated; reactivate them first").format(name=person))
    audit.record(by, "made a password reset link", person.email, about=person, now=now)
    return ResetLink(person, address_of(f"{int_to_base36(person.pk)}-{ResetKeys().make_token(person)}"))


def address_of(key: str) -> str:
    person, secret = key.split("-", 1)
    return Site.load().link(reverse("account_reset_password_from_key", kwargs={"uidb36": person, "key": secret}))


@transaction.atomic
def reset_second_step(*, person: Person, by: Person, now: datetime) -> None:
    """For a lost phone, which may still be signed in."""
    if person == by:
        raise Refusal(_("turn your own two-step sign-in off on your profile, which asks who you are first"))
    if not Authenticator.objects.filter(user=person).delete()[0]:
        raise Refusal(_("{name} does not use two-step sign-in").format(name=person))
    end_sessions(person)
    audit.record(by, "reset two-step sign-in", person.email, about=person, now=now)


@transaction.atomic
def unlink_provider(*, person: Person, by: Person, now: datetime) -> None:
    """For an account that was made again at the provider. The next single sign-on links it by its address."""
    if not SocialAccount.objects.filter(user=person).delete()[0]:
        raise Refusal(_("{name} has not used single sign-on").format(name=person))
    audit.record(by, "unlinked single sign-on", person.email, about=person, now=now)
