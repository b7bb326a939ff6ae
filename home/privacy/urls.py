from django.urls import path

from home.privacy import views

urlpatterns = [
    path("me/data/", views.OwnData.as_view(), name="own-data"),
    path("me/data/archive/", views.OwnArchive.as_view(), name="own-archive"),
    path("people/<uuid:uuid>/deactivation/", views.Deactivation.as_view(), name="deactivation"),
    path("people/<uuid:uuid>/erasure/", views.Erasure.as_view(), name="erasure"),
]
