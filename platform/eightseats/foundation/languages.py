"""Chooses the language for a locale, among those that have a catalogue, for Django and for the algorithms alike."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.translation import trans_real
from django.views.decorators.cache import cache_control
from django.views.i18n import JavaScriptCatalog

from eightseats.foundation.core.language import reading_in


@cache
def language_for(locale: str) -> str:
    try:
        return translation.get_supported_language_variant(locale)
    except LookupError:
        return settings.LANGUAGE_CODE


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    language = language_for(locale)
    switched = nullcontext() if language == translation.get_language() else translation.override(language)
    with switched, reading_in(locale, trans_real.translation(language)):
        yield


@cache_control(max_age=3600)
def script_words(request: HttpRequest, language: str) -> HttpResponseBase:
    """The catalogue for the scripts. A page in English does without."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return JavaScriptCatalog.as_view(packages=["eightseats.foundation"])(request)
