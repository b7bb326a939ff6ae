from django.urls import path
from rest_framework.routers import SimpleRouter

from assessments.quizzes.views import attempts, questions, transfer

router = SimpleRouter()
router.register("questions/imports", transfer.BankImports)
router.register("questions/exports", transfer.BankExports)
router.register("questions/reports", questions.Reports)
router.register("questions", questions.Questions)
router.register("practice/extra-time", attempts.ExtraTimes)
router.register("practice", attempts.Attempts)

_ASKED = "practice/<uuid:uuid>/questions/<int:number>/"

urlpatterns = [
    path(_ASKED, attempts.AttemptQuestion.as_view(), name="attempt-question"),
    path(f"{_ASKED}card/", attempts.MissCard.as_view(), name="attempt-card"),
    path(f"{_ASKED}report/", attempts.QuestionReport.as_view(), name="attempt-report"),
    path("questions/exhibits/", transfer.Exhibits.as_view(), name="exhibit-list"),
    path("questions/exhibits/<str:name>", transfer.ExhibitFile.as_view(), name="exhibit-detail"),
    *router.urls,
]
