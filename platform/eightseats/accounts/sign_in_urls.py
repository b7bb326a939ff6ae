"""The pages under /accounts/."""

from collections.abc import Callable
from typing import Any

from allauth.account import views as allauth
from django.http import HttpRequest
from django.shortcuts import render
from django.urls import path, re_path
from django.utils.module_loading import import_string
from django.views.generic import RedirectView

from eightseats.foundation.core.refusal import Refusal


def _on_demand(view: str) -> Callable[..., Any]:
    """These views bring large libraries with them, which a server where nobody uses them does without."""

    def load_and_answer(request: HttpRequest) -> Any:
        try:
            return import_string(view)(request)
        except Refusal as refusal:
            return render(request, "account/refused.html", {"cause": refusal.cause}, status=403)

    return load_and_answer


_own_methods = RedirectView.as_view(pattern_name="sign-in-methods")

# Of allauth's pages, only these: sign-up is by invitation, and an address is not the holder's to change.
urlpatterns = [
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("signup/", allauth.signup, name="account_signup"),
    path("confirm/", allauth.reauthenticate, name="account_reauthenticate"),
    path("password/change/", allauth.password_change, name="account_change_password"),
    path("password/set/", _own_methods, name="account_set_password"),
    path("password/reset/", allauth.password_reset, name="account_reset_password"),
    path("password/reset/done/", allauth.password_reset_done, name="account_reset_password_done"),
    path("password/reset/key/done/", allauth.password_reset_from_key_done, name="account_reset_password_from_key_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
    path("two-step/", _own_methods, name="mfa_index"),
    *(
        path(f"two-step/{address}/", _on_demand(f"allauth.mfa.{kind}.views.{view}"), name=f"mfa_{view}")
        for address, kind, view in (
            ("code", "base", "authenticate"),
            ("confirm", "base", "reauthenticate"),
            ("on", "totp", "activate_totp"),
            ("off", "totp", "deactivate_totp"),
            ("recovery-codes", "recovery_codes", "view_recovery_codes"),
            ("recovery-codes/new", "recovery_codes", "generate_recovery_codes"),
        )
    ),
    path("sso/", _on_demand("eightseats.accounts.sign_in.provider.start"), name="sso"),
    path("sso/callback/", _on_demand("eightseats.accounts.sign_in.provider.callback"), name="sso-callback"),
]
