"""Every route and method of the URL configuration, with addresses that name rows of the database."""

from itertools import product

from django.urls import NoReverseMatch, URLResolver, get_resolver, reverse

# Open without signing in. Each is harmless, or takes a secret in its address.
PUBLIC = {
    "account_inactive",
    "account_login",
    "account_logout",
    "account_reset_password",
    "account_reset_password_done",
    "account_reset_password_from_key",
    "account_reset_password_from_key_done",
    "account_signup",
    "api-docs",
    "calendar-feed",
    "health",
    "join",
    "schema",
    "script-words",
    "unsubscribe",
}
_METHODS = ("get", "post", "put", "patch", "delete")
ROWS = 2
_FILLERS = ("1", "json", "csv", "00000000-0000-0000-0000-000000000000")


def patterns(resolver=None):
    """Those of the pages. The API has the same ones under its prefix."""
    for each in (resolver or get_resolver()).url_patterns:
        if not isinstance(each, URLResolver):
            yield each
        elif each.namespace != "api":
            yield from patterns(each)


def methods(pattern):
    view = getattr(pattern.callback, "cls", None)
    offered = getattr(pattern.callback, "actions", None) or (dir(view) if view else _METHODS)
    return [method for method in _METHODS if method in offered]


def addresses(pattern):
    """For the first rows of its view's table, whoever they belong to."""
    view, names = getattr(pattern.callback, "cls", None), list(pattern.pattern.regex.groupindex)
    lookup, rows = getattr(view, "lookup_field", None), getattr(view, "queryset", None)
    keys = (
        rows.model.objects.order_by("pk").values_list(lookup, flat=True)[:ROWS]
        if lookup in names and rows is not None
        else []
    )
    for known in [{lookup: key} for key in keys] or [{}]:
        tries = (dict(zip(names, values, strict=True)) | known for values in product(_FILLERS, repeat=len(names)))
        found = [url for kwargs in tries if (url := _reversed(pattern, kwargs))]
        assert found, f"no filler fits {pattern}"
        yield found[0]


def _reversed(pattern, kwargs):
    try:
        return reverse(pattern.name or pattern.callback, kwargs=kwargs)
    except NoReverseMatch:
        return None
