"""What a load balancer or a container engine asks."""

from django.urls import path

from eightseats.operations.views import health

urlpatterns = [path("healthz", health, name="health")]
