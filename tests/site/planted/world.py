"""The planted team as a fixture. Its story is told once, and its rows and files are put back for each test."""

import json
from copy import deepcopy
from dataclasses import dataclass
from unittest.mock import Mock

import pytest
from django.apps import apps
from django.db import models

from courses.models import Course
from eightseats.accounts.models import Person, Team
from eightseats.foundation.core import fetching
from eightseats.notices import webhooks
from home.privacy.graph import own_rows, own_tables
from tests.site.planted.markers import SIGNED_IN, found_in
from tests.site.planted.story import Story

# Private from leads and admins too.
PRIVATE = ("flashcards.", "courses.Note", "courses.Explanation", "notices.Message", "accounts.Token", "studyplans.Feed")
_told = {}
# Columns of keys and codes, and the mail server's reply. Any other text of a person's gets a marker.
_NOT_WORDS = {
    "mastery",
    "shown_objectives",
    "digest",
    "key",
    "path",
    "content_type",
    "step",
    "segment",
    "purpose",
    "origin",
    "link",
    "email",
    "error",
}


@dataclass(frozen=True)
class World:
    """`typed` are the markers that went in through the API. `keys` are the secrets of open routes, by name."""

    people: dict
    team: Team
    exam: str
    course: str
    objective: str
    typed: list
    keys: dict


def tables():
    every = apps.get_models(include_auto_created=True)
    return [each for each in every if each._meta.app_label not in ("auth", "contenttypes", "sessions")]


def _plant_the_rest(learner, say):
    """Text that nobody types, such as a task's note, and any column that the story does not know yet."""
    for table in own_tables():
        audience = "private" if table._meta.label.startswith(PRIVATE) else "work"
        for field in table._meta.fields:
            worded = isinstance(field, models.CharField | models.TextField) and not field.choices
            if worded and field.name not in _NOT_WORDS and (row := own_rows(table, learner).first()):
                planted = own_rows(table, learner).values_list(field.name, flat=True)
                if not found_in(str(list(planted))):
                    text = f"{say.word(audience)} {getattr(row, field.name)}"[: field.max_length]
                    table._base_manager.filter(pk=row.pk).update(**{field.name: text})


@pytest.fixture
def posted(monkeypatch, settings):
    """What the webhooks would have posted. No name is looked up, and a visit's jobs, which could fetch, never run."""
    settings.PRIVATE_FETCH_HOSTS, settings.REQUESTS_A_MINUTE = ["chat.example.org"], 0
    monkeypatch.setattr(fetching, "filter_host", Mock(side_effect=UnicodeError))
    bodies = []
    monkeypatch.setattr(webhooks, "isolated", lambda post, order, **options: bodies.append(json.loads(order)["body"]))
    return bodies


@pytest.fixture
def world(request, db, clock, settings, posted, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    if _told:
        _put_back(tmp_path)
    else:
        _told["begun"] = True
        _tell(request.getfixturevalue("cast"), tmp_path)
    return deepcopy(_told["world"])


def _tell(cast, uploads):
    story = Story(cast)
    story.tell()
    typed = list(story.say.made)
    _plant_the_rest(cast.learner, story.say)
    people = {name: Person.objects.get(pk=getattr(cast, name).pk) for name in SIGNED_IN}
    _told["files"] = {file.relative_to(uploads): file.read_bytes() for file in uploads.rglob("*") if file.is_file()}
    _told["rows"] = {table._meta.label: list(table._base_manager.values()) for table in tables()}
    _told["world"] = World(people, cast.team, story.exam, Course.objects.get().slug, story.objective, typed, story.keys)


def _put_back(uploads):
    assert "world" in _told, "the story could not be told; the first error says why"
    for table in tables():
        table._base_manager.bulk_create(table(**values) for values in _told["rows"][table._meta.label])
    for name, data in _told["files"].items():
        (uploads / name).parent.mkdir(parents=True, exist_ok=True)
        (uploads / name).write_bytes(data)
