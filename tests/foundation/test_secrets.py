import pytest

from eightseats.foundation.secrets import OtherKey, seal, unseal


def test_a_sealed_secret_opens_under_its_key_and_no_other(settings):
    settings.SECRET_KEY = "the first key"
    sealed = seal("Łukasz's secret")
    assert "secret" not in sealed
    assert unseal(sealed) == "Łukasz's secret"

    settings.SECRET_KEY = "the second key"
    with pytest.raises(OtherKey, match="SECRET_KEY_FALLBACKS"):
        unseal(sealed)

    settings.SECRET_KEY_FALLBACKS = ["the first key"]
    assert unseal(sealed) == "Łukasz's secret"
