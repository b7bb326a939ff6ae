"""Changing the site's settings."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from eightseats.accounts import audit
from eightseats.accounts.models import Person, Site
from eightseats.foundation.core.refusal import Refusal


@transaction.atomic
def change_site(*, by: Person, now: datetime, **changes: object) -> Site:
    site = Site.load()
    for field, value in changes.items():
        if getattr(site, field) != value:
            setattr(site, field, value)
            said = (", ".join(value) or "any") if isinstance(value, list) else value
            audit.record(by, f"set the site's {field.replace('_', ' ')}", said, now=now)
    if site.open_to_domains and not site.allowed_domains:
        raise Refusal(_("name the allowed domains first, or anyone with an account at the provider could join"))
    site.save()
    return site
