"""Single sign-on: allauth's OpenID Connect flow with PKCE, for the one provider in the settings."""

import logging
from typing import Any, NoReturn

from allauth.account.utils import get_next_redirect_url, perform_login
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialApp, SocialLogin
from allauth.socialaccount.providers.base import AuthError, AuthProcess
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.conf import settings
from django.http import Http404, HttpRequest
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET
from requests import RequestException

from eightseats.accounts.core.providers import identity_in
from eightseats.accounts.sign_in.admission import admit
from eightseats.foundation.core.refusal import Refusal

logger = logging.getLogger(__name__)

_BROKEN = (RequestException, KeyError)  # no answer, or one that lacks what the standard requires


@require_GET  # a link and not a form, since the Content-Security-Policy lets no form lead off the site
def start(request: HttpRequest) -> Any:
    provider = _provider(request)
    if request.user.is_authenticated:
        return redirect(settings.LOGIN_REDIRECT_URL)
    try:
        return provider.redirect(request, AuthProcess.LOGIN, get_next_redirect_url(request))
    except _BROKEN as error:
        _failed(error)


@require_GET
def callback(request: HttpRequest) -> Any:
    try:
        return OAuth2CallbackView.adapter_view(_provider(request).get_oauth2_adapter(request))(request)
    except _BROKEN as error:
        _failed(error)


class Endpoints(OpenIDConnectOAuth2Adapter):  # type: ignore[misc]  # allauth has no type hints
    def get_provider(self) -> "Provider":
        return _provider(self.request)

    def get_callback_url(self, request: HttpRequest, app: SocialApp) -> str:
        return request.build_absolute_uri(reverse("sso-callback"))


class Provider(OpenIDConnectProvider):  # type: ignore[misc]  # the same
    oauth2_adapter_class = Endpoints


class Adapter(DefaultSocialAccountAdapter):  # type: ignore[misc]  # the same
    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> NoReturn:
        """Our own rule says who this is. `perform_login` then asks for the second step, if they have one."""
        claims = sociallogin.account.extra_data
        identity = identity_in(
            claims.get("id_token", {}),
            claims.get("userinfo", {}),
            issuer=settings.OIDC_ISSUER,
            trust_addresses=settings.OIDC_TRUST_ADDRESSES,
        )
        person = admit(identity, now=timezone.now())
        to = sociallogin.get_redirect_url(request) if person.last_login else f"{reverse('profile')}?welcome=1"
        raise ImmediateHttpResponse(perform_login(request, person, redirect_url=to))

    def on_authentication_error(
        self, request: HttpRequest, provider: Provider, error: str, exception: Exception | None, **more: Any
    ) -> NoReturn:
        if exception:
            _failed(exception)
        if error == AuthError.CANCELLED:
            raise Refusal(_("the sign-in was cancelled, or the provider does not let you use this site"))
        if said := request.GET.get("error"):
            _failed(repr(said[:100]))
        raise Refusal(_("this sign-in has expired, or began in another browser; start it again"))


def _provider(request: HttpRequest) -> Provider:
    if not settings.OIDC_ISSUER:
        raise Http404
    app = SocialApp(
        provider=Provider.id,
        provider_id=settings.OIDC_ISSUER,  # links are stored under it, so another provider's subjects match nobody
        client_id=settings.OIDC_CLIENT_ID,
        secret=settings.OIDC_CLIENT_SECRET,
        settings={"server_url": settings.OIDC_ISSUER, "oauth_pkce_enabled": True},
    )
    return Provider(request, app=app)


def _failed(cause: object) -> NoReturn:
    logger.warning("single sign-on failed: %s: %s", type(cause).__name__, cause)
    raise Refusal(_("single sign-on failed at the provider; try again, or ask your admin to look at the server's log"))
