"""An OpenID Connect provider for the tests: django-oauth-toolkit, which requires PKCE, with a page to be anyone.

Run it with a port and a folder.
"""

import json
import sys

import django
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse, HttpResponseRedirect
from django.urls import include, path
from jwcrypto.jwk import JWK
from waitress import serve

CLAIMS = {}
FORM = '<form method="post"><label>Claims <input name="claims"></label><button>Continue</button></form>'

port, folder = sys.argv[1:]
settings.configure(
    SECRET_KEY="only for tests",
    ALLOWED_HOSTS=["*"],
    ROOT_URLCONF=__name__,
    LOGIN_URL="/login/",
    SESSION_COOKIE_NAME="provider",
    PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{folder}/provider.sqlite3"}},
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "django.contrib.sessions", "oauth2_provider"],
    MIGRATION_MODULES=dict.fromkeys(["auth", "contenttypes", "sessions", "oauth2_provider"]),
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ],
    OAUTH2_PROVIDER={
        "OIDC_ENABLED": True,
        "OIDC_RSA_PRIVATE_KEY": JWK.generate(kty="RSA", size=2048).export_to_pem(True, None).decode(),
        "OAUTH2_VALIDATOR_CLASS": f"{__name__}.Validator",
        "PKCE_REQUIRED": True,
        "SCOPES": {"openid": "", "profile": "", "email": ""},
        "ID_TOKEN_EXPIRE_SECONDS": 10 * 365 * 86400,  # the tests move the site's clock, and not this one
    },
)
django.setup()

from django.contrib.auth import login  # noqa: E402 (these need the settings)
from django.contrib.auth.models import User  # noqa: E402
from oauth2_provider.models import Application  # noqa: E402
from oauth2_provider.oauth2_validators import OAuth2Validator  # noqa: E402


class Validator(OAuth2Validator):
    def get_additional_claims(self, request):
        return CLAIMS[request.user.username]

    def validate_redirect_uri(self, client_id, redirect_uri, request, *args, **kwargs):
        return redirect_uri.endswith("/accounts/sso/callback/")  # the site's port is not known beforehand


def be_anyone(request):
    if request.method == "GET":
        return HttpResponse(FORM)
    claims = json.loads(request.POST["claims"])
    CLAIMS[claims["sub"]] = claims
    login(request, User.objects.get_or_create(username=claims["sub"])[0])
    return HttpResponseRedirect(request.GET["next"])


urlpatterns = [path("login/", be_anyone), path("o/", include("oauth2_provider.urls"))]

call_command("migrate", run_syncdb=True, verbosity=0)
Application.objects.create(
    client_id="eightseats",
    client_secret="the client's secret",
    client_type=Application.CLIENT_CONFIDENTIAL,
    authorization_grant_type=Application.GRANT_AUTHORIZATION_CODE,
    algorithm=Application.RS256_ALGORITHM,
    redirect_uris="http://testserver/accounts/sso/callback/",
    skip_authorization=True,
)
serve(get_wsgi_application(), host="127.0.0.1", port=port)
