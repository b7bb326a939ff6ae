"""What a request is told when the fault is a limit, a full disk or a service that is down, and not its own input."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from eightseats.jobs.outages import is_disk_full, is_outage, no_room


def turn_away(request: HttpRequest, status: int, title: str, text: str, *, retry_after: int = 0) -> HttpResponse:
    """Without the request's context, which would ask the database who is signed in."""
    headers = {"Cache-Control": "no-store"} | ({"Retry-After": str(retry_after)} if retry_after else {})
    if request.path_info.startswith("/api/"):
        return JsonResponse({"detail": text}, status=status, headers=headers)
    page = render_to_string("operations/turned_away.html", {"title": title, "text": text})
    return HttpResponse(page, status=status, headers=headers)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's `handler500`, which it calls while the exception is being handled."""
    error = sys.exception()
    if error and is_disk_full(error):
        return turn_away(request, 507, _("The server's disk is full"), no_room())
    if error and is_outage(error):
        text = _("The database or the file store is not answering. Try again in a moment.")
        return turn_away(request, 503, _("Not available just now"), text, retry_after=5)
    text = _("The fault is on the server, and its log has the details. Go back and try again.")
    return turn_away(request, 500, _("Something went wrong"), text)
