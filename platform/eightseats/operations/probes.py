"""What a load balancer or a container engine asks."""

from django.urls import path

from eightseats.operations.views import health, ready

urlpatterns = [path("healthz", health, name="health"), path("readyz", ready, name="ready")]
