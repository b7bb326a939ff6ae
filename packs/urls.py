from django.urls import path
from rest_framework.routers import SimpleRouter

from packs import views

router = SimpleRouter()
router.register("packs/uploads", views.PackUploads)
router.register("packs/exports", views.PackExports)

urlpatterns = [
    path("packs/", views.Packs.as_view(), name="packs"),
    path("packs/updates/", views.PackUpdates.as_view(), name="pack-updates"),
    *router.urls,
]
