"""The sign-in pages are allauth's and not screens, so they get their reader's language here."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import get_language_from_request

from eightseats.accounts.models import Person
from eightseats.foundation.languages import speaking

Handler = Callable[[HttpRequest], HttpResponseBase]


def middleware(get_response: Handler) -> Handler:
    def answer(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith("/accounts/"):
            return get_response(request)
        person = request.user
        with person.reading() if isinstance(person, Person) else speaking(get_language_from_request(request)):
            return get_response(request)

    return answer
