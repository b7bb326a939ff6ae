"""The base views. Every read starts from `visible_to`, and every write from `editable_by`."""

from contextlib import ExitStack
from typing import Any, cast

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.generics import get_object_or_404
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.viewsets import ViewSetMixin

from eightseats.accounts.models import Person, Role
from eightseats.foundation.views import DualView


class Screen(DualView):
    """A signed-in person's view, in their locale and zone. `role` guards all of it, and `write_role` its writes."""

    role: Role | None = None
    write_role: Role | None = None
    lookup_field = "uuid"

    @property
    def person(self) -> Person:
        return cast(Person, self.request.user)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        with ExitStack() as self._afterwards:
            return super().dispatch(request, *args, **kwargs)

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        self._afterwards.enter_context(self.person.reading())
        for role in (self.role, None if request.method in SAFE_METHODS else self.write_role):
            if role and not self.person.has(role):
                raise exceptions.PermissionDenied(
                    _("This needs the {role} role. An admin can give it to you.").format(role=role.label.lower())
                )

    def get_queryset(self) -> QuerySet[Any]:
        rows: Any = super().get_queryset()
        if getattr(self, "swagger_fake_view", False):
            return cast(QuerySet[Any], rows.none())
        rule = rows.visible_to if self.request.method in SAFE_METHODS else rows.editable_by
        return cast(QuerySet[Any], rule(self.person))

    def get_visible_object(self) -> Any:
        """For a write to one's own data that hangs on something shared, such as finishing a lesson."""
        rows: Any = super().get_queryset()
        return get_object_or_404(rows.visible_to(self.person), **{self.lookup_field: self.kwargs[self.lookup_field]})


class Resource(ViewSetMixin, Screen):
    """Something that people list and edit."""
