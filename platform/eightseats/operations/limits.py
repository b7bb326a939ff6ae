"""The limits on a request's size and on a caller's rate. They ask neither the database nor Redis."""

import logging
from collections import Counter
from collections.abc import Callable
from time import monotonic

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.functional import empty
from django.utils.translation import gettext as _

from eightseats.foundation.core.files import MEGABYTE
from eightseats.operations.errors import turn_away

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponseBase]

_PROBES = ("/healthz", "/readyz")


class SizeLimit:
    """It goes by the headers, so a body that is too large is never read."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal():
            is_upload = request.content_type == "multipart/form-data"
            limit = settings.UPLOAD_MAX_SIZE if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
            if float(length) > limit:
                text = _("That is too large to send. The limit is {size} MB.").format(size=limit // MEGABYTE)
                return turn_away(request, 413, _("Too large"), text)
        elif "HTTP_TRANSFER_ENCODING" in request.META:  # Django would take such a body for an empty one
            return turn_away(request, 411, _("That didn't work"), _("Send the request with a Content-Length header."))
        return self.get_response(request)


class RateLimit:
    """Each process counts a minute's requests: by session or token once that has proved real, and else by address.

    So an office behind one address does not share a limit, and a made-up cookie does not get a new one.
    """

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.limit: int = settings.REQUESTS_A_MINUTE
        self.counts: Counter[tuple[str, str]] = Counter()
        self.until = 0.0

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not self.limit or request.path_info in _PROBES:
            return self.get_response(request)
        if (now := monotonic()) >= self.until:
            self.counts, self.until = Counter(), now + 60
        counts, credential = self.counts, _credential(request)
        caller = credential if credential in counts else _address(request)
        if counts[caller] >= self.limit:
            return self._refuse(request, caller, wait=int(self.until - now) + 1)
        response = self.get_response(request)
        counts[credential if caller is credential or (credential[1] and _signed_in(request)) else caller] += 1
        return response

    def _refuse(self, request: HttpRequest, caller: tuple[str, str], *, wait: int) -> HttpResponseBase:
        if self.counts[caller] == self.limit:
            logger.warning("a %s at %s reached the rate limit", caller[0], _address(request)[1])
        self.counts[caller] += 1
        text = _("That was more than {limit} requests in a minute. Wait a minute, then try again.")
        return turn_away(request, 429, _("Too many requests"), text.format(limit=self.limit), retry_after=wait)


def _credential(request: HttpRequest) -> tuple[str, str]:
    scheme, *token = request.META.get("HTTP_AUTHORIZATION", "").split() or [""]
    if scheme.lower() == "bearer" and request.path_info.startswith("/api/"):
        return "token", "".join(token)
    return "session", request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")


def _address(request: HttpRequest) -> tuple[str, str]:
    """Each trusted proxy adds one address to the header. Those before them are the caller's own word."""
    hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    forwarded = hops[-settings.PROXIES].strip() if 0 < settings.PROXIES <= len(hops) else ""
    return "visitor", forwarded or request.META.get("REMOTE_ADDR", "")


def _signed_in(request: HttpRequest) -> bool:
    """Only if the view has already asked, since asking costs queries."""
    user = getattr(request, "user", empty)
    return getattr(user, "_wrapped", user) is not empty and request.user.is_authenticated
