from django.urls import path
from rest_framework.routers import SimpleRouter

from eightseats.accounts.views import invitations, people, profile, rosters, site, teams

router = SimpleRouter()
router.register("people", people.People)
router.register("teams", teams.Teams)
router.register("invitations", invitations.Invitations)
router.register("rosters", rosters.Rosters)
router.register("audit", people.AuditLog)
router.register("tokens", profile.Tokens)

urlpatterns = [
    path("me/", profile.Profile.as_view(), name="profile"),
    path("me/sign-in/", profile.OwnSignIn.as_view(), name="sign-in-methods"),
    path("site/", site.SiteSettings.as_view(), name="site"),
    path("site/test-mail/", site.TestMail.as_view(), name="test-mail"),
    path("join/<str:secret>/", invitations.Join.as_view(), name="join"),
    *router.urls,
]
