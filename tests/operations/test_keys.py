import json

import pytest
from allauth.mfa.models import Authenticator

from eightseats.foundation.secrets import seal, unseal
from eightseats.notices.models import Webhook
from eightseats.operations import backups, keys
from tests.operations.archives import contents
from tests.support.cast import NOW

HOOK = "https://chat.example.org/hook"


@pytest.fixture
def sealed(cast):
    Authenticator.objects.create(user=cast.admin, type="totp", data={"secret": seal("JBSWY3DP"), "used": 3})
    Webhook.objects.create(lead=cast.lead, team=cast.team, service="slack", sealed_url=seal(HOOK))


def test_after_sealing_again_the_old_key_can_be_dropped(sealed, settings):
    old, settings.SECRET_KEY = settings.SECRET_KEY, "the new key"
    keys.seal_again()
    assert "does not open 2 secrets" in keys.trouble()

    settings.SECRET_KEY_FALLBACKS = [old]
    keys.seal_again()
    settings.SECRET_KEY_FALLBACKS = []

    data = Authenticator.objects.get().data
    assert (unseal(data["secret"]), data["used"], unseal(Webhook.objects.get().sealed_url)) == ("JBSWY3DP", 3, HOOK)
    assert keys.trouble() == ""


@pytest.mark.slow
def test_a_backup_with_its_key_opens_under_another_key(transactional_db, sealed, installation, settings):
    backups.back_up(installation.folder / "first.zip", now=NOW)
    old = settings.SECRET_KEY
    settings.SECRET_KEY = installation.env["SECRET_KEY"] = "the new key"

    assert "warning" not in installation.run("restore", "first.zip").stderr

    assert "Keep SECRET_KEY too" in installation.run("backup", "second.zip").stdout
    second = contents(installation.folder / "second.zip")
    assert unseal(dict(zip(*second["tables/mfa.authenticator.jsonl"], strict=True))["data"]["secret"]) == "JBSWY3DP"
    assert not any(key in json.dumps(second, default=str) for key in (old, "the new key"))


@pytest.mark.slow
def test_a_backup_without_its_key_says_what_is_needed(transactional_db, sealed, installation, settings):
    old, settings.SECRET_KEY = settings.SECRET_KEY, "so that the stored key is left out"
    backups.back_up(installation.folder / "first.zip", now=NOW)

    restored = installation.run("restore", "first.zip")

    assert (restored.returncode, "SECRET_KEY_FALLBACKS" in restored.stderr) == (0, True)
    installation.env["SECRET_KEY_FALLBACKS"] = old
    installation.run("migrate")
    del installation.env["SECRET_KEY_FALLBACKS"]
    assert "It opens every sealed secret" in installation.run("doctor").stdout
