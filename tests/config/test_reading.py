from functools import partial

import pytest

from eightseats.config import reading
from eightseats.foundation.core.refusal import Refusal

SWITCH, NUMBER = partial(reading.switch, default=True), partial(reading.number, default=7)


def database(name):
    return reading.url(name, "postgres")


@pytest.mark.parametrize(
    ("read", "given", "expected"),
    [
        (SWITCH, "", True),
        (SWITCH, " False ", False),
        (NUMBER, "", 7),
        (NUMBER, "0", 0),
        (reading.host_names, "a.example.org, .example.net,", ["a.example.org", ".example.net"]),
        (database, "postgres://me:p%2Fw@db:5432/seats", "postgres://me:p%2Fw@db:5432/seats"),
    ],
)
def test_a_variable_is_read_as_it_was_meant(monkeypatch, read, given, expected):
    monkeypatch.setenv("SOME_SETTING", given)

    assert read("SOME_SETTING") == expected


@pytest.mark.parametrize(
    ("read", "given"),
    [
        (SWITCH, "ture"),
        (NUMBER, "1,000"),
        (reading.host_names, "https://seats.example.org"),
        (reading.host_names, "seats.example.org:443"),
        (database, "mysql://me:hush@db/seats"),
        (database, "postgres://me:hush/more@db/seats"),
        (database, "postgres://me:hush#more@db/seats"),
        (reading.bucket, "https://s3.example.org/uploads"),
        (reading.bucket, "https://key:hush@s3.example.org"),
    ],
)
def test_a_mistyped_variable_is_refused_by_name_and_not_repeated(monkeypatch, read, given):
    monkeypatch.setenv("SOME_SETTING", given)

    with pytest.raises(Refusal, match="SOME_SETTING") as refused:
        read("SOME_SETTING")
    assert "hush" not in str(refused.value)


def test_a_bucket_is_one_address(monkeypatch):
    monkeypatch.setenv("S3_URL", "https://key:a%2Fb@s3.example.org:9000/shared/seats/?region=eu-1")

    assert reading.bucket("S3_URL") == {
        "endpoint_url": "https://s3.example.org:9000",
        "access_key": "key",
        "secret_key": "a/b",
        "bucket_name": "shared",
        "location": "seats",
        "region_name": "eu-1",
    }
    assert "a/b" in reading.passwords()
