"""The part of a page that is kept in memory is never stale, and never one person's."""

from dataclasses import replace

import pytest

from blueprints.revisions import change_exam
from courses import arranging, authoring
from courses.labs.benches import describe_bench
from courses.scenarios.authoring import retire_practical
from home.publishing import revise
from tests.courses.full_lesson import add_full_lesson
from tests.courses.labs.samples import LAB
from tests.courses.scenarios.samples import CASE, add
from tests.support import content
from tests.support.cast import NOW, api, pages


def test_each_kind_of_change_shows_at_once(cast, exam, course):
    lesson, learner = content.add_lesson(course, "Trunks", fully=["1.1"]), pages(cast.learner)

    def shows(words):
        return [words in learner.get(each.get_absolute_url()).text for each in (lesson, course)]

    assert shows("Guards") == [False, False]
    following = content.add_lesson(course, "Guards")
    assert shows("Guards") == [True, True]
    arranging.arrange(course=course, modules=[("Renamed", [lesson, following])])
    assert shows("Renamed") == [True, True]
    authoring.retire_lesson(lesson=following, now=NOW)
    assert shows("Guards") == [False, False]
    authoring.reinstate_lesson(lesson=following)
    assert shows("Guards") == [True, True]
    authoring.change_course(course=course, title="Fabrics")
    assert shows("Fabrics") == [True, True]
    content.add_lesson(authoring.add_course(exam=exam, title="Other"), "Another angle", fully=["1.1"])
    assert shows("Another angle") == [True, False]
    case = add(exam, CASE, lesson=lesson)
    assert shows(CASE.title) == [True, False]
    retire_practical(practical=case, now=NOW)
    assert shows(CASE.title) == [False, False]
    domain = content.GUIDE.domains[0]
    reworded = replace(domain, objectives=(replace(domain.objectives[0], text="Build trunks"),))
    revise(exam.latest, replace(content.GUIDE, domains=(reworded,)), [("1.1", "1.1")], by=None, now=NOW)
    assert shows("Build trunks") == [True, True]
    change_exam(exam=exam, code="ACME-2")
    assert shows("ACME-2")[1]


def test_what_one_person_did_shows_to_nobody_else(cast, exam, course):
    path = add_full_lesson(course).get_absolute_url()
    add(exam, LAB)
    api(cast.learner).post(f"{path}progress/", {"finished": True})
    api(cast.learner).put(f"{path}note/", {"text": "I am lost"})
    api(cast.learner).put(f"{path}teach-back/", {"text": "One cable."})
    describe_bench(owner=cast.learner, equipment=[])
    own = ["I am lost", "One cable.", "You finished this", "Finished:", "rehearsed on your bench"]

    def seen(person):
        text = pages(person).get(path).text + pages(person).get(course.get_absolute_url()).text
        return [words for words in own if words in text]

    assert [seen(each) for each in (cast.learner, cast.teammate, cast.learner)] == [own, [], own]


@pytest.mark.parametrize("path", ["/lessons/no-id/", f"/lessons/{'0' * 32}/", "/courses/none/"])
def test_what_does_not_exist_is_not_found(cast, path):
    assert {client(cast.learner).get(path).status_code for client in (api, pages)} == {404}
