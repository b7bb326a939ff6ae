from dataclasses import replace
from pathlib import Path

import pytest

from courses import authoring, linking
from courses.coverage import coverage_of, percent_taught
from courses.studying import set_finished
from packs.core.reader import read_pack
from tests.support import content
from tests.support.cast import NOW, api, pages

FULLY = ["1.1", "1.2", "1.3", "2.1", "2.2", "2.7", "2.8", "4.1", "4.2", "5.3", "5.5"]


@pytest.mark.parametrize(
    ("fully", "partly", "percent"),
    [(FULLY, [], 33.0), (FULLY, ["6.2"], 35.5), (["2.2", "2.7", "5.3", "5.5"], [], 15.5)],
)
def test_the_share_of_the_networking_exam(db, fully, partly, percent):
    exam = content.add_exam(read_pack(Path(__file__).parents[2] / "packs/builtin/ncp-ain").guide)

    content.add_lesson(authoring.add_course(exam=exam, title="Course"), "Lesson", fully, partly)

    assert (coverage_of(exam.latest).percent, percent_taught(exam.latest)) == pytest.approx((percent, percent))


def test_the_course_page_gives_its_own_share_and_names_every_content_gap(cast, exam):
    course, other = (authoring.add_course(exam=exam, title=title) for title in ("Campus", "Other"))
    content.add_lesson(course, "Trunks", fully=["1.1"], partly=["2.1"])
    content.add_lesson(course, "More trunks", partly=["1.1", "2.1"])
    content.add_lesson(other, "Playbooks", fully=["3.1"])

    coverage = api(cast.learner).get(course.get_absolute_url()).json()["content"]["coverage"]

    covers = {row["objective"]["code"]: row["cover"] for each in coverage["domains"] for row in each["objectives"]}
    assert covers == {"1.1": "covered", "1.2": "gap", "2.1": "partly", "2.2": "gap", "3.1": "gap"}
    assert "covers 32.5% of ACME-NET" in " ".join(pages(cast.learner).get(course.get_absolute_url()).text.split())
    assert coverage_of(exam.latest).percent == 52.5


def test_a_retired_lesson_covers_nothing(exam):
    lesson = content.add_lesson(authoring.add_course(exam=exam, title="Campus"), "Trunks", fully=["1.1"])

    authoring.retire_lesson(lesson=lesson, now=NOW)

    assert coverage_of(exam.latest).percent == percent_taught(exam.latest) == 0


def finish(person, *lessons):
    for lesson in lessons:
        set_finished(lesson=lesson, person=person, finished=True, now=NOW)


def test_a_teams_coverage_is_the_mean_of_what_its_learners_have_finished(cast, exam, course):
    trunks = content.add_lesson(course, "Trunks", fully=["1.1"], partly=["2.1"])
    playbooks, retired = (content.add_lesson(course, code, fully=[code]) for code in ("3.1", "1.2"))
    finish(cast.learner, trunks, playbooks, retired)
    finish(cast.teammate, playbooks)
    finish(cast.outsider, trunks)
    authoring.retire_lesson(lesson=retired, now=NOW)
    path = f"/exams/{exam.slug}/coverage/"

    team = api(cast.lead).get(path, {"team": cast.team.slug}).json()

    assert (team["percent"], team["catalogue"]) == (36.25, 52.5)
    assert [member["percent"] for member in team["members"]] == [52.5, 20]
    assert api(cast.lead).get(path, {"person": cast.teammate.uuid}).json()["percent"] == 20
    assert api(cast.learner).get(path).json()["percent"] == 52.5
    assert "25% on average" in pages(cast.lead).get(path, {"team": cast.team.slug}).text


def test_what_others_have_finished_is_only_for_their_lead(cast, exam):
    path = f"/exams/{exam.slug}/coverage/"

    for stranger in (cast.teammate, cast.other_lead, cast.author):
        assert api(stranger).get(path, {"person": cast.learner.uuid}).status_code == 404
        assert api(stranger).get(path, {"team": cast.team.slug}).status_code == 404


def test_one_course_is_measured_against_several_exams(cast, exam, course):
    other, author = content.add_exam(replace(content.GUIDE, exam_code="ACME-PRO")), api(cast.author)
    lesson = content.add_lesson(course, "Trunks")
    author.patch(course.get_absolute_url(), {"other_exams": [other.slug]})
    objectives = [{"objective": each} for each in content.ids(exam, "1.1") + content.ids(other, "3.1")]

    author.put(lesson.get_absolute_url(), {"version": 1, "title": "Trunks", "body": "Text", "objectives": objectives})
    linking.link_lesson(lesson=lesson, taught=dict.fromkeys(content.ids(exam, "2.1"), ""))

    page = author.get(course.get_absolute_url()).json()
    assert (page["content"]["coverage"]["percent"], page["content"]["other_exams"][0]["percent"]) == (15, 20)
    author.patch(course.get_absolute_url(), {"other_exams": []})
    assert (coverage_of(exam.latest).percent, coverage_of(other.latest).percent) == (15, 0)
