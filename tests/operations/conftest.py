from dataclasses import replace
from datetime import date, timedelta

import pytest

from courses import authoring
from eightseats.operations import backups
from studyplans import plans
from tests.support import content
from tests.support.cast import NOW, api
from tests.support.guides import upload


@pytest.fixture
def backup(transactional_db, cast, exam, bank, tmp_path, run_jobs):
    """Of a site with a little of everything."""
    content.add_lesson(authoring.add_course(exam=exam, title="Café"), "Trunks", fully=["1.1"])
    content.take_diagnostic(cast.learner, exam, now=NOW + timedelta(microseconds=7), share=0.7)
    plans.start_plan(person=cast.learner, exam=exam, terms=plans.Terms(date(2027, 4, 27)), now=NOW)
    api(cast.lead).post("/memos/", {"team": "fabric"})
    upload(cast.admin, run_jobs, replace(content.GUIDE, title="Again"))
    backups.back_up(tmp_path / "first.zip", now=NOW)
    return tmp_path / "first.zip"
