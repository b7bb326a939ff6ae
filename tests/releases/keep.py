"""Keeps what a release promises: a small backup of a team that has used everything, and the OpenAPI document.

Run it once for each release, with `scripts/test tests/releases/keep.py`. What it has written is never changed.
"""

import json
from importlib.metadata import version
from pathlib import Path

from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.hashers import make_password

from assessments.evidence import forecasts
from blueprints.models import Exam, Lineage
from courses.models import Course
from eightseats.accounts.models import Person, Site
from eightseats.config.sign_in import PASSWORD_HASHERS
from eightseats.operations.backups import back_up
from home.search.index import catch_up
from tests.support.cast import NOW, PASSWORD, pages


def fill_the_other_tables(world):
    """The planted story leaves these empty."""
    exam = Exam.objects.get(slug=world.exam)
    old, new = exam.standing[0].blueprint.objectives[0], exam.latest.blueprint.objectives[-1]
    Lineage.objects.create(revision=exam.latest, old_id=old.id, new_id=new.id)
    Course.objects.get().other_exams.set(Exam.objects.exclude(pk=exam.pk))
    Site(pk=1, address="https://seats.example.org", allowed_domains=["example.org"]).save()
    SocialAccount.objects.create(user=world.people["author"], provider="https://id.example.org", uid="7")
    forecasts.refit(exam=exam.pk, now=NOW)
    catch_up()


def test_keep(world, settings):
    fill_the_other_tables(world)
    settings.PASSWORD_HASHERS = PASSWORD_HASHERS
    Person.objects.update(password=make_password(PASSWORD))
    folder = Path(__file__).parent / version("eightseats")
    folder.mkdir()

    assert back_up(folder / "backup.zip", now=NOW) == []
    document = pages().get("/api/v1/schema/?format=json").json()
    (folder / "openapi.json").write_text(json.dumps(document, sort_keys=True, separators=(",", ":")) + "\n")
