"""Uploads in a real S3-compatible server, SeaweedFS."""

import json
import shutil
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from blueprints.models import Draft
from eightseats.config import reading
from eightseats.jobs.outages import StorageDown
from eightseats.operations.bucket import Bucket
from eightseats.operations.checks import examine
from tests.operations.archives import contents
from tests.support.cast import pages
from tests.support.processes import eventually, free_port, listening, running
from tests.support.services import require

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def s3_url(tmp_path_factory):
    weed, folder = require(shutil.which("weed"), "SeaweedFS"), tmp_path_factory.mktemp("s3")
    keys = [{"accessKey": "seats", "secretKey": "a/secret+key"}]
    identity = {"name": "seats", "credentials": keys, "actions": ["Admin", "Read", "Write", "List"]}
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    parts = ("master", "volume", "filer", "s3")
    ports = {f"{part}.{kind}": free_port() for part in parts for kind in ("port", "port.grpc")}
    options = ports | {"dir": folder, "ip": "127.0.0.1", "ip.bind": "127.0.0.1", "master.telemetry": "false"}
    options |= {"s3": "true", "s3.config": folder / "s3.json", "s3.port.iceberg": 0, "volume.max": 30}
    options |= {"master.volumeSizeLimitMB": 64, "volume.minFreeSpace": "50MiB"}
    words = [weed, "server", *(f"-{name}={value}" for name, value in options.items())]
    with running(words, folder / "log", cwd=folder) as server:
        eventually(lambda: listening(ports["s3.port"]), (folder / "log").read_text, seconds=180)
        yield f"http://seats:a%2Fsecret%2Bkey@127.0.0.1:{ports['s3.port']}/uploads"
        server.kill()


@pytest.fixture
def use_bucket(settings, monkeypatch):
    def use(url):
        monkeypatch.setenv("S3_URL", url)
        store = {"BACKEND": "eightseats.operations.bucket.Bucket", "OPTIONS": reading.bucket("S3_URL")}
        settings.STORAGES = settings.STORAGES | {"default": store}

    return use


@pytest.fixture(autouse=True)
def _in_the_bucket(s3_url, use_bucket, settings, tmp_path, monkeypatch):
    really_now = datetime.now(UTC)  # the server refuses a request that is signed by the tests' own clock
    monkeypatch.setattr("botocore.auth.get_current_datetime", lambda: really_now)
    settings.MEDIA_ROOT = tmp_path / "unused"
    use_bucket(f"{s3_url}/first")
    client = default_storage.connection.meta.client
    with suppress(client.exceptions.BucketAlreadyOwnedByYou, client.exceptions.BucketAlreadyExists):
        client.create_bucket(Bucket="uploads")


def test_an_upload_is_read_served_backed_up_and_restored_into_another_place(backup, cast, installation, s3_url):
    draft = Draft.objects.get()
    served = pages(cast.admin).get(f"{draft.get_absolute_url()}original/").getvalue()
    installation.env["S3_URL"] = f"{s3_url}/second"

    assert installation.run("restore", backup).returncode == 0
    installation.run("backup", "again.zip")

    assert (draft.guide.title, b"Configure VLAN trunks" in served) == ("Again", True)
    assert contents(backup)[f"files/uploads/{draft.file.name}"] == served
    assert contents(installation.folder / "again.zip") == contents(backup)
    assert Bucket(**reading.bucket("S3_URL") | {"location": "second"}).open(draft.file.name).read() == served
    assert [*installation.folder.glob("unused"), *installation.folder.glob("data/uploads")] == []


def test_two_uploads_of_one_name_never_share_it():
    first, second = (default_storage.get_available_name("decks/deck") for _ in range(2))
    long = default_storage.save(f"exhibits/{'a' * 200}.png", ContentFile(b"image"), max_length=100)

    assert first != second
    assert (len(long), long[-4:], default_storage.open(long).read()) == (100, ".png", b"image")


def test_the_doctor_tells_a_sound_bucket_from_a_wrong_key_or_a_server_that_is_down(db, s3_url, use_bucket):
    assert [each for each in examine() if not each.sound] == []

    for url in (s3_url.replace("secret", "wrong"), f"http://seats:key@127.0.0.1:{free_port()}/uploads"):
        use_bucket(url)
        (fault,) = (each for each in examine() if not each.sound)
        assert (fault.part, "Check S3_URL" in fault.text) == ("Storage", True)
        with pytest.raises(StorageDown):
            default_storage.open("guides/any")
