"""Sealing the stored secrets again under today's SECRET_KEY, after which an old key can be dropped."""

from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.db.models import QuerySet

from eightseats.foundation.core.wording import counted
from eightseats.foundation.secrets import OtherKey, seal, unseal

# The columns that hold what `seal` returns, alone or inside JSON.
SEALED = {"mfa.Authenticator": "data", "notices.Webhook": "sealed_url"}
_MARK = "gAAAAA"  # how each Fernet token starts


def seal_again() -> None:
    for row, column, value in _stored():
        try:
            row.update(**{column: _sealed_again(value)})
        except OtherKey:
            continue


def trouble() -> str:
    """What to do about secrets that no key here opens, or nothing."""
    shut = 0
    for _, _, value in _stored():
        try:
            _sealed_again(value)
        except OtherKey:
            shut += 1
    if not shut:
        return ""
    return (
        f"SECRET_KEY does not open {counted(shut, 'secret')} of two-step sign-in or webhooks. "
        "Put the earlier key in SECRET_KEY_FALLBACKS, and run `eightseats migrate`."
    )


def _stored() -> Iterator[tuple[QuerySet[Any], str, Any]]:
    """Each row comes as a query that finds it only while it is unchanged."""
    for model in apps.get_models():
        if column := SEALED.get(model._meta.label):
            for pk, value in model._base_manager.values_list("pk", column):
                yield model._base_manager.filter(pk=pk, **{column: value}), column, value


def _sealed_again(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _sealed_again(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_sealed_again(inner) for inner in value]
    return seal(unseal(value)) if isinstance(value, str) and value.startswith(_MARK) else value
