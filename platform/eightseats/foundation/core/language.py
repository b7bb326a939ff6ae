"""The reader's language and locale, for code that knows nothing of Django. Without a reader, it is plain English."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

_UNTRANSLATED = NullTranslations()
_catalogue: ContextVar[NullTranslations] = ContextVar("catalogue", default=_UNTRANSLATED)
_locale: ContextVar[str] = ContextVar("locale", default="")


def gettext(text: str) -> str:
    return _catalogue.get().gettext(text)


def ngettext(one: str, many: str, number: int) -> str:
    return _catalogue.get().ngettext(one, many, number)


def gettext_noop(text: str) -> str:
    """Marks a constant, which `gettext` translates where it is used."""
    return text


def current_locale() -> str:
    """A tag such as `de-CH`, or nothing for the site's own style."""
    return _locale.get()


@contextmanager
def reading_in(locale: str, catalogue: NullTranslations = _UNTRANSLATED) -> Iterator[None]:
    before = _locale.set(locale), _catalogue.set(catalogue)
    try:
        yield
    finally:
        _locale.reset(before[0])
        _catalogue.reset(before[1])
