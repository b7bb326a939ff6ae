"""How the editors of lessons and of practicals answer an edit that someone else's has overtaken."""

from typing import Any

from drf_spectacular.utils import OpenApiResponse
from rest_framework import exceptions

from courses.models.versions import Overtaken
from eightseats.accounts.screens import Resource

CONFLICT = OpenApiResponse(dict, "Someone else has saved a version after `version`.")


class Conflict(exceptions.APIException):
    status_code = 409


class Versioned(Resource):
    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Overtaken):
            exc = Conflict(f"{exc.cause[:1].upper()}{exc.cause[1:]}.")
        return super().handle_exception(exc)
