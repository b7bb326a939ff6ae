"""The site's settings."""

from django.conf import settings
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework.request import Request

from eightseats.accounts import mail
from eightseats.accounts.models import Role, Site
from eightseats.accounts.screens import Screen
from eightseats.accounts.serializers import SiteSerializer
from eightseats.accounts.sign_in.methods import offer
from eightseats.accounts.site import change_site
from eightseats.foundation.schema import api


class SiteSettings(Screen):
    role = Role.ADMIN
    serializer_class = SiteSerializer

    def get(self, request: Request) -> HttpResponse:
        """The site's settings."""
        site = Site.load()
        callback = site.link(reverse("sso-callback"))
        return self.show("accounts/site.html", site, offer=offer(), issuer=settings.OIDC_ISSUER, callback=callback)

    def patch(self, request: Request) -> HttpResponse:
        """Change the site's settings."""
        site = change_site(by=self.person, now=self.now, **self.valid(SiteSerializer, Site.load()))
        return self.done(site, message=_("Saved."))


class TestMail(Screen):
    role = Role.ADMIN

    @api(None)
    def post(self, request: Request) -> HttpResponse:
        """Send the caller a test mail."""
        mail.send_test(to=self.person, now=self.now)
        return self.done(message=_("The mail server took a test mail for {email}.").format(email=self.person.email))
