"""One view for the API and the page.

A handler ends in `show`, `show_list` or `done`. Under /api/v1/ these answer JSON; at the page's own address they render
the same data with a template, or send the browser on.
"""

from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.translation import gettext as _
from django.views.defaults import page_not_found
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails
from rest_framework import exceptions
from rest_framework.generics import GenericAPIView
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.paging import Paging
from eightseats.foundation.serializers import serializer_for


class DualView(GenericAPIView[Any]):
    @cached_property
    def now(self) -> datetime:
        return timezone.now()

    @property
    def is_api(self) -> bool:
        return self.request.path_info.startswith("/api/")

    @property
    def is_htmx(self) -> bool:
        return bool(HtmxDetails(self.request._request))

    def valid(self, serializer: type[BaseSerializer[Any]], instance: object = None) -> dict[str, Any]:
        """The request's arguments, checked. A PATCH may leave any out."""
        data = self.request.query_params if self.request.method in ("GET", "HEAD") else self.request.data
        partial = self.request.method == "PATCH"
        bound = serializer(instance, data=data, partial=partial, context=self.get_serializer_context())
        bound.is_valid(raise_exception=True)
        return dict(bound.validated_data)

    def show(self, template: str, subject: object, *, status: int = 200, **choices: object) -> HttpResponse:
        """`choices` are for a page's forms. The API offers them through their own lists."""
        if self.is_api:
            return Response(self._json(subject), status=status)
        return render(self.request._request, template, {"page": subject, **choices})

    def show_list(self, template: str, rows: QuerySet[Any], **choices: Any) -> HttpResponse:
        paging = Paging()
        page = paging.paginate_queryset(self.filter_queryset(rows), self.request, self)
        if self.is_api:
            return paging.get_paginated_response(self.get_serializer(page, many=True).data)
        return self.show(template, paging.page, **choices)

    def done(self, subject: object = None, *, to: str = "", message: str = "", status: int = 200) -> HttpResponse:
        """End a write. The browser goes `to` an address, or else loads its page again."""
        if self.is_api:
            return Response(status=204) if subject is None else Response(self._json(subject), status=status)
        if message:
            messages.success(self.request._request, message)
        if self.is_htmx:
            return HttpResponseClientRedirect(to) if to else HttpResponseClientRefresh()
        came_from = urlsplit(self.request.headers.get("Referer", "")).path
        return HttpResponseRedirect(to or "/" + came_from.lstrip("/\\"), status=303)

    def _json(self, subject: object) -> Any:
        if isinstance(subject, getattr(getattr(self.serializer_class, "Meta", None), "model", ())):
            return self.get_serializer(subject).data
        return serializer_for(type(subject)).to_representation(subject)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if "\x00" in request.path_info:  # PostgreSQL raises an error when asked to look for one
            raise exceptions.NotFound

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # The address decides between JSON and a page, whatever the Accept header says.
        return JSONRenderer(), JSONRenderer.media_type

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        patch_vary_headers(response, ["HX-Request"])
        patch_cache_control(response, private=True, no_cache=True)
        return super().finalize_response(request, response, *args, **kwargs)

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Refusal):
            text = str(exc) if exc.file else str(exc)[:1].upper() + str(exc)[1:]
            exc = exceptions.ValidationError({"detail": text if text.endswith((".", "?")) else f"{text}."})
        if self.is_api:
            return super().handle_exception(exc)
        if isinstance(exc, exceptions.NotAuthenticated):
            return self._to_sign_in()
        refused = super().handle_exception(exc)
        context = {"errors": list(_flatten(refused.data)), "status": refused.status_code}
        if refused.status_code == 404:
            context["errors"] = [("", _("This doesn't exist, or you may not see it."))]
        template = "foundation/refused.html#errors" if self.is_htmx else "foundation/refused.html"
        return render(self.request._request, template, context, status=refused.status_code)

    def _to_sign_in(self) -> HttpResponseBase:
        if not self.is_htmx:
            return redirect_to_login(self.request.get_full_path(), settings.LOGIN_URL)
        page = HtmxDetails(self.request._request).current_url_abs_path or "/"
        return HttpResponseClientRedirect(redirect_to_login(page, settings.LOGIN_URL).url)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django's `handler404`, for an address that no route takes."""
    if request.path_info.startswith("/api/"):
        return JsonResponse({"detail": _("There is nothing at this address.")}, status=404)
    return page_not_found(request, exception)


def _flatten(errors: Any, field: str = "") -> Iterator[tuple[str, str]]:
    """DRF's nested errors as (field, message), with a field named as a form names it: `choices[1]text`."""
    if isinstance(errors, dict):
        for key, inner in errors.items():
            if key in ("detail", "non_field_errors"):
                yield from _flatten(inner, field)
            else:
                yield from _flatten(inner, f"{field}[{key}]" if isinstance(key, int) else f"{field}{key}")
    elif isinstance(errors, list):
        for index, inner in enumerate(errors):
            yield from _flatten(inner, f"{field}[{index}]" if isinstance(inner, dict) else field)
    else:
        yield field, str(errors)
