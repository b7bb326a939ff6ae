import io
import json
import zipfile

import pytest

from assessments.quizzes.models import Response
from home.privacy.graph import own_rows, own_tables, parts
from home.privacy.titles import TITLES
from tests.site.planted.markers import found_in, readable
from tests.site.planted.story import PAGE, picture
from tests.support.cast import api, pages


def download(person):
    return api(person).get("/me/data/archive/").getvalue()


@pytest.mark.slow
def test_it_holds_all_their_rows_and_files_but_no_secret_and_no_open_question(world):
    learner = world.people["learner"]

    data = download(learner)

    archive, text = zipfile.ZipFile(io.BytesIO(data)), readable(data)
    stored = str([list(own_rows(table, learner).values()) for table in own_tables()])
    assert found_in(stored) <= found_in(text)
    files = [archive.read(name) for name in archive.namelist() if name.startswith("files/")]
    assert picture() in files
    assert any(each.startswith(PAGE.encode()) for each in files)
    assert json.loads(archive.read("readiness/memo.json"))[0]["about_you"][0]["name"] == learner.name
    secrets = [learner.password, learner.tokens.get().digest, learner.authenticator_set.get(type="totp").data["secret"]]
    assert [secret for secret in secrets if secret in text] == []
    finished = Response.objects.filter(attempt__person=learner).exclude(attempt__finished_at=None)
    assert len(json.loads(archive.read("quizzes/response.json"))) == finished.count() < Response.objects.count()
    listed = {kind["file"] for kind in api(learner).get("/me/data/").json()["kinds"]}
    assert listed == {name for name in archive.namelist() if not name.startswith("files/")}


def test_someone_new_sees_what_is_stored_and_gets_it(cast):
    assert "Teams that you are in" in pages(cast.learner).get("/me/data/").text

    archive = zipfile.ZipFile(io.BytesIO(download(cast.learner)))

    assert json.loads(archive.read("accounts/person.json"))[0]["email"] == cast.learner.email
    assert json.loads(archive.read("accounts/membership.json"))[0]["team"] == "Fabric"


def test_every_kind_of_record_has_a_title():
    names = [each._meta.label_lower for each in own_tables()]
    names += [f"{model._meta.label_lower}.{part}" for model, part in parts()]

    assert {f"{name.replace('.', '/', 1)}.json" for name in names} - TITLES.keys() == set()
