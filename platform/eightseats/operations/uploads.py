"""The stored files that rows name, wherever they are stored."""

from collections.abc import Iterable

from django.conf import settings
from django.core.files.storage import Storage, storages
from django.db.models import FileField, Model


def named_by(models: Iterable[type[Model]]) -> set[str]:
    """Only these are saved or deleted, so that a bucket may hold other things too."""
    return {
        name
        for model in models
        for field in model._meta.concrete_fields
        if isinstance(field, FileField)
        for name in model._base_manager.values_list(field.attname, flat=True).iterator()
        if name
    }


def overwriting() -> Storage:
    """The same store, but one that keeps a file's name when it is taken."""
    usual = settings.STORAGES["default"]
    return storages.create_storage({**usual, "OPTIONS": {**usual.get("OPTIONS", {}), "allow_overwrite": True}})
