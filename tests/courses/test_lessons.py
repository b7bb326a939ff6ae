from dataclasses import replace
from datetime import timedelta

import pytest

from assessments.evidence.models import Observation
from blueprints.core.guide import Facts
from courses import authoring
from home.publishing import revise
from tests.courses.full_lesson import add_full_lesson
from tests.support import content
from tests.support.cast import NOW, api, pages


def progress(person, course):
    page = api(person).get(course.get_absolute_url()).json()
    return page["finished"], page["lessons"]


def test_an_author_writes_a_lesson_and_a_learner_reads_it(cast, exam, course):
    (objective,) = content.ids(exam, "1.1")
    lesson = {
        "course": course.slug,
        "title": "<i>Trunks</i>",
        "body": "## Tags",
        "objectives": [{"objective": objective}],
    }

    assert api(cast.learner).post("/lessons/", lesson).status_code == 403
    page = pages(cast.learner).get(f"/lessons/{api(cast.author).post('/lessons/', lesson).json()['uuid']}/").text

    assert all(part in page for part in ("&lt;i&gt;Trunks", '<h2 id="segment-1">Tags</h2>', "Configure VLAN trunks"))


def test_an_edit_keeps_progress_and_says_that_the_lesson_has_changed(cast, course):
    path = content.add_lesson(course, "Trunks").get_absolute_url()
    api(cast.learner).post(f"{path}progress/", {"finished": True})

    api(cast.author).put(path, {"version": 1, "title": "Renamed", "body": "New text", "module": "Moved"})

    assert progress(cast.learner, course) == (1, 1)
    assert api(cast.learner).get(path).json()["updated_since"]


@pytest.mark.parametrize(("material", "updated"), [(None, False), (False, False), (True, True)])
def test_a_small_fix_says_nothing_to_those_who_finished_unless_its_author_wants(cast, course, material, updated):
    lesson = add_full_lesson(course)
    api(cast.learner).post(f"{lesson.get_absolute_url()}progress/", {"finished": True})
    fixed = replace(lesson.version.content, title="Renamed", body=lesson.version.content.body + " Truly.")

    authoring.change_lesson(lesson=lesson, content=fixed, version=1, material=material, by=None, now=NOW)

    assert api(cast.learner).get(lesson.get_absolute_url()).json()["updated_since"] is updated
    assert (
        api(cast.learner).get(course.get_absolute_url()).json()["modules"][0]["lessons"][0]["updated_since"] is updated
    )


def test_progress_counts_only_the_lessons_now_in_the_course(cast, course):
    first, _ = (content.add_lesson(course, title).get_absolute_url() for title in ("One", "Two"))
    api(cast.learner).post(f"{first}progress/", {"finished": True})
    assert progress(cast.learner, course) == (1, 2)

    api(cast.author).delete(first)

    assert progress(cast.learner, course) == (0, 1)


def test_the_course_resumes_at_the_segment_last_read_even_after_it_has_moved(cast, course):
    content.add_lesson(course, "First")
    lesson = add_full_lesson(course)
    api(cast.learner).post(f"{lesson.get_absolute_url()}place/", {"anchor": "segment-2"})
    longer = replace(lesson.version.content, body="## A new start\n\n" + lesson.version.content.body)

    authoring.change_lesson(lesson=lesson, content=longer, version=1, by=None, now=NOW)

    page = api(cast.learner).get(course.get_absolute_url()).json()
    assert (page["up_next"]["title"], page["resume_at"], page["finished"]) == ("Trunks", "segment-3", 0)


def test_the_pretest_holds_no_key_until_it_is_answered_and_is_never_evidence(cast, course):
    path, learner = add_full_lesson(course).get_absolute_url(), api(cast.learner)
    page = learner.get(path)
    place = [option["text"] for option in page.json()["content"]["pretest"][0]["options"]].index("A tag")

    marked = learner.post(f"{path}pretest/", {"number": 1, "answer": [str(place)]}).json()

    assert not any(key in page.text for key in ("Four bytes", "802.1Q", "4094"))
    assert marked == {"right": True, "key": ["<p>A tag</p>\n"], "reasons": ["<p>Four bytes</p>\n"]}
    assert (Observation.objects.count(), cast.learner.attempts.count()) == (0, 0)
    assert learner.post(f"{path}pretest/", {"number": 99}).status_code == 400


def test_notes_are_private_from_leads_and_admins(cast, course):
    path = content.add_lesson(course, "Trunks").get_absolute_url()

    api(cast.learner).put(f"{path}note/", {"text": "I am lost"})

    notes = [api(person).get(path).json()["note"] for person in (cast.learner, cast.teammate, cast.lead, cast.admin)]
    assert notes == ["I am lost", "", "", ""]


def test_the_authors_points_show_only_after_the_learners_own_words(cast, course):
    path, learner = add_full_lesson(course).get_absolute_url(), api(cast.learner)
    assert "many VLANs" not in learner.get(path).text + pages(cast.learner).get(path).text

    teach_back = learner.put(f"{path}teach-back/", {"text": "One cable.", "made": [2]}).json()["teach_back"]

    assert [point["made"] for point in teach_back["points"]] == [False, True]


@pytest.mark.parametrize(("shared", "readers"), [(False, ["learner"]), (True, ["learner", "lead", "admin"])])
def test_a_teach_back_is_private_unless_shared(cast, course, shared, readers):
    path = add_full_lesson(course).get_absolute_url()

    api(cast.learner).put(f"{path}teach-back/", {"text": "One cable.", "shared": shared})

    everyone = ["learner", "lead", "admin", "teammate", "other_lead", "author"]
    assert [
        name for name in everyone if "One cable." in pages(getattr(cast, name)).get("/teach-backs/").text
    ] == readers


def test_adding_the_flashcards_twice_adds_them_once(cast, course):
    path = add_full_lesson(course).get_absolute_url()

    counts = [api(cast.learner).post(f"{path}flashcards/").json()["in_deck"] for _ in range(2)]

    assert (counts, api(cast.teammate).get(path).json()["in_deck"]) == ([2, 2], 0)


def test_the_same_idea_elsewhere_puts_most_shared_objectives_first_then_other_courses(cast, exam, course):
    lesson = content.add_lesson(course, "Here", fully=["1.1", "1.2"])
    content.add_lesson(course, "Next door", fully=["1.1", "2.1", "2.2"])
    content.add_lesson(authoring.add_course(exam=exam, title="Other"), "Another angle", partly=["1.2"])
    content.add_lesson(course, "Both", fully=["1.1", "1.2"])
    content.add_lesson(course, "Unrelated", fully=["3.1"])
    authoring.retire_lesson(lesson=content.add_lesson(course, "Retired", fully=["1.1"]), now=NOW)

    elsewhere = api(cast.learner).get(lesson.get_absolute_url()).json()["content"]["elsewhere"]

    found = [(each["lesson"]["title"], each["codes"]) for each in elsewhere]
    assert found == [("Both", ["1.1", "1.2"]), ("Another angle", ["1.2"]), ("Next door", ["1.1"])]


def test_the_sources_turn_stale_with_age_or_a_new_revision_until_someone_checks_them(cast, clock, exam, course):
    path = add_full_lesson(course).get_absolute_url()

    def state():
        return api(cast.learner).get(path).json()["content"]["checked"]["state"]

    def listed():
        return [each["title"] for each in api(cast.author).get(f"/exams/{exam.slug}/content/").json()["stale"]]

    assert (state(), listed()) == ("fresh", [])
    clock.shift(timedelta(days=160))
    assert (state(), listed()) == ("old", ["Trunks"])
    same = [(code, code) for code in exam.latest.blueprint.by_code]
    revise(exam.latest, replace(content.GUIDE, facts=Facts(document="78. AUG27")), same, by=None, now=NOW)
    api(cast.author).put(path, {"version": 1, "title": "Trunks", "body": "A fixed typo"})
    assert (state(), listed()) == ("superseded", ["Trunks"])
    api(cast.author).put(path, {"version": 2, "title": "Trunks", "body": "A fixed typo", "rechecked": True})
    assert "against guide 78. AUG27" in pages(cast.learner).get(path).text
    assert (state(), listed()) == ("fresh", [])
