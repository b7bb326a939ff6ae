"""Django's cache in the database, where the sign-in limits are counted."""

import errno
import os
from typing import Any

from django.core.cache.backends.db import DatabaseCache

from eightseats.jobs.outages import has_no_room


class Cache(DatabaseCache):
    def add(self, *args: Any, **kwargs: Any) -> bool:
        """Django's takes a failed write for a lost race, so on a full disk people would be told "too many tries"."""
        added = super().add(*args, **kwargs)
        if not added and has_no_room():
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return added
