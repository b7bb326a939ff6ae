"""What a load balancer asks, and the admin's status page."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from rest_framework.request import Request

from eightseats.accounts.models import Role
from eightseats.accounts.screens import Screen
from eightseats.foundation.schema import api
from eightseats.operations import schema, status


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return JsonResponse({"database": "down"}, status=503)
    return JsonResponse({"database": "ok"})


@require_safe
@never_cache
def ready(request: HttpRequest) -> JsonResponse:
    """Whether to send this process requests. Learners need neither Redis nor mail, so they don't count."""
    try:
        current = schema.is_current()
    except Error:
        return JsonResponse({"database": "down"}, status=503)
    return JsonResponse({"database": "ok" if current else "not migrated"}, status=200 if current else 503)


class Status(Screen):
    role = Role.ADMIN

    @api(status.Status)
    def get(self, request: Request) -> HttpResponse:
        """The scheduler, the queue, failed mail and the last backup."""
        return self.show("operations/status.html", status.status(now=self.now))
