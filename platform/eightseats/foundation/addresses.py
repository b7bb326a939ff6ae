"""From an address to its view and back, without trying hundreds of patterns each time."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from importlib import import_module

from django.urls import ResolverMatch, URLPattern, URLResolver, reverse
from django.urls.resolvers import RoutePattern

_FIRST_WORD = re.compile(r"\^?([\w-]*)")


@lru_cache(maxsize=20_000)
def address(name: str, *args: object) -> str:
    """Django's `reverse`, remembered."""
    return reverse(name, args=args)


class Routes(URLResolver):
    """The routes of several URL modules. Each starts with a fixed word, so only those with the path's own are tried."""

    def __init__(self, modules: Iterable[str]) -> None:
        routes: list[URLPattern] = [route for module in modules for route in import_module(module).urlpatterns]
        super().__init__(RoutePattern(""), routes)
        by_word = defaultdict(list)
        for route in routes:
            if not (word := _first_word(str(route.pattern))):
                raise ValueError(f"the route {route.pattern} must start with a fixed word")
            by_word[word].append(route)
        self._by_word = {word: URLResolver(self.pattern, group) for word, group in by_word.items()}
        self._none = URLResolver(self.pattern, [])

    def resolve(self, path: str) -> ResolverMatch:
        return self._by_word.get(_first_word(path), self._none).resolve(path)


def _first_word(text: str) -> str:
    found = _FIRST_WORD.match(text)
    return found[1] if found else ""
