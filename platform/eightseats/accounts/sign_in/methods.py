"""The ways in that the site offers, and those that one person has."""

from dataclasses import dataclass

from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.utils.translation import gettext as _

from eightseats.accounts.models import Person


@dataclass(frozen=True)
class Offer:
    """`provider` is empty without single sign-on."""

    passwords: bool
    reset_by_mail: bool
    provider: str


@dataclass(frozen=True)
class SignInMethods:
    offer: Offer
    password: bool
    single_sign_on: bool
    two_step: bool
    recovery_codes_left: int


def offer() -> Offer:
    provider = (settings.OIDC_NAME or _("your company account")) if settings.OIDC_ISSUER else ""
    passwords = not settings.OIDC_ONLY
    return Offer(passwords=passwords, reset_by_mail=passwords and settings.MAIL_ENABLED, provider=provider)


def methods_of(person: Person) -> SignInMethods:
    factors = dict(Authenticator.objects.filter(user=person).values_list("type", "data"))
    codes = factors.get(Authenticator.Type.RECOVERY_CODES)
    return SignInMethods(
        offer=offer(),
        password=person.has_usable_password() and not settings.OIDC_ONLY,
        single_sign_on=SocialAccount.objects.filter(user=person, provider=settings.OIDC_ISSUER).exists(),
        two_step=Authenticator.Type.TOTP in factors,
        # Counted without unsealing, so that the page still opens where the key is lost.
        recovery_codes_left=settings.MFA_RECOVERY_CODE_COUNT - codes["used_mask"].bit_count() if codes else 0,
    )
