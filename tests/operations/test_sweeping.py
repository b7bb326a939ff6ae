from datetime import timedelta

from django.contrib.sessions.models import Session
from django.core.cache import cache

from eightseats.operations.sweeping import sweep
from tests.support.cast import NOW, pages


def test_only_what_has_expired_is_swept_away(cast):
    pages(cast.learner)
    cache.set("brief", 1, 60)
    cache.set("lasting", 1, 7200)

    sweep(now=NOW + timedelta(hours=1))
    assert (Session.objects.count(), cache.get("brief"), cache.get("lasting")) == (1, None, 1)

    sweep(now=NOW + timedelta(days=400))
    assert Session.objects.count() == 0
