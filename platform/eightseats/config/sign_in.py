"""How people sign in: with a password, an optional second step, or the company's OpenID Connect provider."""

from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from eightseats.accounts.core.providers import provider_fault

_env = environ.Env()

# Every installation has the same tables. The code behind these apps is loaded at its first use.
SIGN_IN_APPS = ["allauth", "allauth.account", "allauth.mfa", "allauth.socialaccount"]

AUTH_USER_MODEL = "accounts.Person"
AUTHENTICATION_BACKENDS = ["eightseats.accounts.sessions.Backend"]
SESSION_ENGINE = "eightseats.accounts.sessions"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS: list[dict[str, Any]] = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "today"
ACCOUNT_ADAPTER = "eightseats.accounts.sign_in.adapter.Adapter"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Eight Seats: "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_VERIFICATION = "none"  # an admin chose the address, or the provider vouches for it
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_LOGOUT_REDIRECT_URL = "account_login"
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "eightseats.accounts.sign_in.resets.ResetKeys"
# A whole office may sign in from one address, so the limits by address are wide and the one by account is tight.
ACCOUNT_RATE_LIMITS = {"login": "1000/m/ip", "login_failed": "100/m/ip,10/5m/key"}
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None

# The second step

MFA_ADAPTER = "eightseats.accounts.sign_in.second_step.Adapter"
MFA_ALLOW_UNVERIFIED_EMAIL = True  # nobody can register an address, so nobody can squat on one
MFA_RECOVERY_CODE_COUNT = 10
MFA_RECOVERY_CODES_SHOW_ONCE = True
MFA_SUPPORTED_TYPES = ["totp", "recovery_codes"]
MFA_TOTP_ISSUER = "Eight Seats"
MFA_TOTP_TOLERANCE = 1  # a code still counts while it is being typed

# Single sign-on

OIDC_ISSUER = _env.str("OIDC_ISSUER", "").removesuffix("/.well-known/openid-configuration").rstrip("/")
OIDC_CLIENT_ID = _env.str("OIDC_CLIENT_ID", "")
OIDC_CLIENT_SECRET = _env.str("OIDC_CLIENT_SECRET", "")
OIDC_NAME = _env.str("OIDC_NAME", "")
OIDC_ONLY = _env.bool("OIDC_ONLY", False)
OIDC_TRUST_ADDRESSES = _env.bool("OIDC_TRUST_ADDRESSES", False)
SOCIALACCOUNT_ADAPTER = "eightseats.accounts.sign_in.provider.Adapter"
if _fault := provider_fault(issuer=OIDC_ISSUER, client_id=OIDC_CLIENT_ID, only=OIDC_ONLY):
    raise ImproperlyConfigured(_fault)
