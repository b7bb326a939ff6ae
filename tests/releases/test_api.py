"""The first promise: the API has lost nothing that a release had."""

import copy
import json
from pathlib import Path

import pytest

from tests.releases.api_changes import losses
from tests.support.cast import pages

DOCUMENTS = sorted(Path(__file__).parent.glob("*/openapi.json"))


def test_the_api_has_all_that_each_release_had(db):
    today = pages().get("/api/v1/schema/?format=json").json()

    assert DOCUMENTS
    assert {
        file.parent.name: found for file in DOCUMENTS if (found := losses(json.loads(file.read_text()), today))
    } == {}


def schemas(document):
    return document["components"]["schemas"]


BREAKS = {
    "GET /api/v1/exams/ is gone": lambda api: api["paths"].pop("/api/v1/exams/"),
    "query.size is gone": lambda api: api["paths"]["/api/v1/exams/"]["get"]["parameters"].pop(),
    "results[].code is gone": lambda api: schemas(api)["Exam"]["properties"].pop("code"),
    "title is no longer of type string": lambda api: schemas(api)["Exam"]["properties"]["title"].update(type="integer"),
    "title may now be null": lambda api: schemas(api)["Exam"]["properties"]["title"].update(nullable=True),
    "has lost the values ['professional']": lambda api: schemas(api)["Exam"]["properties"]["level"]["enum"].pop(),
    "vendor is now required": lambda api: schemas(api)["PublishInputRequest"]["required"].append("vendor"),
}


@pytest.mark.parametrize(("loss", "change"), BREAKS.items(), ids=BREAKS)
def test_the_comparison_finds_each_kind_of_loss(loss, change):
    released = json.loads(DOCUMENTS[0].read_text())
    changed = copy.deepcopy(released)
    change(changed)

    assert [found for found in losses(released, changed) if found.endswith(loss)]
