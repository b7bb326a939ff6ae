"""Every screen is mounted twice: as a page, and as JSON under /api/v1/."""

from django.urls import include, path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from eightseats.foundation.addresses import Routes
from eightseats.foundation.languages import script_words

screens = Routes(
    f"{app}.urls"
    for app in (
        "eightseats.accounts",
        "eightseats.notices",
        "eightseats.operations",
        "blueprints",
        "assessments.flashcards",
        "assessments.quizzes",
        "assessments.scoresheets",
        "courses",
        "courses.scenarios",
        "courses.labs",
        "studyplans",
        "readiness",
        "home",
        "home.privacy",
        "home.search",
        "packs",
    )
)

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="today")),
    screens,
    path("api/v1/", include(([screens], "api"))),
    path("api/v1/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs/", SpectacularSwaggerSplitView.as_view(template_name="foundation/api_docs.html"), name="api-docs"),
    path("words/<slug:language>.js", script_words, name="script-words"),
    path("accounts/", include("eightseats.accounts.sign_in_urls")),
    path("", include("eightseats.operations.probes")),
]
handler500 = "eightseats.operations.errors.server_error"
handler404 = "eightseats.foundation.views.not_found"
