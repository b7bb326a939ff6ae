from contextlib import contextmanager
from dataclasses import replace
from datetime import date

import pytest
from django.db import transaction

from assessments.quizzes import questions
from assessments.quizzes.core.question import Choice, Kind, Question
from blueprints import revisions
from blueprints.core.guide import Domain, Objective, Reading
from blueprints.models import Exam
from courses import authoring
from courses.core.lesson import Lesson
from courses.images import store_image
from home.publishing import revise
from packs.core.changes import items_of
from packs.core.reader import read_pack
from packs.exporting import export
from packs.installing import install
from packs.proposals import propose
from packs.shelf import BUILTIN, builtin_names
from studyplans.authoring import set_template
from studyplans.core.template import Template, TemplateTask, TemplateTaskKind, TemplateWeek
from tests.courses.labs.samples import LAB
from tests.courses.scenarios.samples import CASE, DRILL, add
from tests.packs.sample import ILLUSTRATED, OTHER_PNG, PNG, read
from tests.support import content
from tests.support.cast import NOW

pytestmark = pytest.mark.django_db


@contextmanager
def another_installation():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def through_an_empty_installation(pack):
    assert not Exam.objects.exists()
    with another_installation():
        exam = install(pack=pack, by=None, now=NOW)
        report = propose(pack).report
        assert (report.tallies, report.clashes, report.edits_untouched) == ([], [], 0)
        return export(exam=exam)


@pytest.mark.parametrize("name", builtin_names())
def test_a_built_in_pack_comes_out_as_it_went_in_and_the_same_again(name):
    original = read_pack(BUILTIN / name)

    files = through_an_empty_installation(original)

    assert items_of(again := read(files)) == items_of(original)
    assert [(each.guide, set(each.links)) for each in again.revisions] == [
        (each.guide, set(each.links)) for each in original.revisions
    ]
    assert through_an_empty_installation(again) == files


def test_so_does_a_pack_with_every_part():
    files = through_an_empty_installation(read(ILLUSTRATED))

    assert items_of(read(files)) == items_of(read(ILLUSTRATED))
    assert (files["images/cable.png"], b"was: [1.1]" in files["blueprint/002-2026-05.yaml"]) == (OTHER_PNG, True)
    assert b"#### Days 1-2: Queues" in files["plans/two-weeks.md"]
    assert through_an_empty_installation(read(files)) == files


def write_in_the_browser():
    exam = content.add_exam(replace(content.GUIDE, readings=(Reading("The book"), Reading("A page", domain=1))))
    course = authoring.add_course(exam=exam, title="Switching: the basics")
    content.add_lesson(course, "Trunks", fully=["1.1"], partly=["1.2"])
    gone = content.add_lesson(course, "Old")
    authoring.retire_lesson(lesson=gone, now=NOW)
    asked = content.add_question(exam, "1.2"), content.add_question(exam, "2.1", reserved=True)
    for data in (PNG, OTHER_PNG):
        lesson = Lesson("Racks", "  One\r\nTwo ![It](rack.png) ", images=(store_image(name="rack.png", data=data),))
        authoring.add_lesson(course=course, content=lesson, taught={}, builds_on=[gone], check=asked, by=None, now=NOW)
    for question in (
        Question(Kind.TRUE_FALSE, "网络?", (Choice("True", True, "It is."), Choice("False"))),
        Question(Kind.MULTIPLE, "Which: #1?", (Choice("- one", True), Choice("0"))),
        Question(Kind.NUMERIC, "How many?", value=0.0),
    ):
        questions.add_question(exam=exam, content=question, objectives=[], category="Odd", by=None, now=NOW)
    for each in (CASE, DRILL, LAB):
        add(exam, each)
    add(exam, replace(CASE, title="A draft"), publish=False)
    week = TemplateWeek(1, tasks=(TemplateTask("Cable it", TemplateTaskKind.LAB, minutes=20),))
    mapped = {1: content.ids(exam, "1.2")}
    set_template(exam=exam, key="file:0a1b", content=Template((week,), "Short"), objectives=mapped, by=None, now=NOW)
    split = Domain("All", objectives=tuple(Objective(code, f"Topic {code}") for code in "abcd"))
    links = [("1.1", "a"), ("1.2", "b"), ("1.2", "c"), ("2.1", "d"), ("2.2", "d")]
    guide = replace(exam.latest.guide, domains=(split,), readings=(Reading("The book"),))
    revise(exam.latest, guide, links, by=None, now=NOW, effective_on=date(2028, 1, 1))
    revisions.mark_superseded(revision=exam.revisions.first(), position=0, superseded_by="The new book")
    return Exam.objects.get()


def test_so_does_an_exam_made_in_the_browser():
    with another_installation():
        files = export(exam=write_in_the_browser())

    pack = read(files)
    assert [lesson.id for lesson in pack.lessons] == ["trunks", "racks", "racks-2"]
    assert (pack.lessons[0].partly, pack.lessons[1].check) == ({"b": "The rest.", "c": "The rest."}, ("about-1-2",))
    assert (len(pack.revisions[1].links), len(pack.practicals), len(pack.images)) == (5, 3, 2)
    assert pack.plans[0].template.weeks[0].tasks[0].minutes == 20
    assert through_an_empty_installation(pack) == files


def test_an_export_is_known_again_where_it_came_from(exam):
    lesson = content.add_lesson(authoring.add_course(exam=exam, title="Switching"), "Trunks", fully=["1.1"])
    content.add_question(exam, "1.1")

    files = export(exam=exam)

    report = propose(read(files)).report
    assert (report.tallies, report.clashes) == ([], [])
    authoring.change_lesson(lesson=lesson, content=Lesson("Renamed", "Text."), version=1, by=None, now=NOW)
    assert export(exam=exam).keys() == files.keys()
