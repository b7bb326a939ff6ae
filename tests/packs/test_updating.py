from dataclasses import replace
from unittest.mock import patch

import pytest

from assessments.evidence.models import Observation
from assessments.quizzes import questions
from assessments.quizzes.models import Question
from blueprints.core.guide import Objective
from blueprints.models import Exam
from courses import authoring, linking
from courses.models import Lesson, Progress
from eightseats.foundation.core import markdown
from eightseats.foundation.core.refusal import Refusal
from home import publishing
from packs import installing
from packs.core.changes import items_of
from packs.installing import carry_out, install
from packs.proposals import propose
from packs.snapshot import pack_of
from packs.writers import questions as question_writer
from packs.writers.plans import PlanWriter
from tests.packs.sample import FILES, ILLUSTRATED, changed, read
from tests.support import content
from tests.support.cast import NOW, pages

COURSE, QUEUES, PAUSES = "courses/fabrics/course.yaml", "courses/fabrics/queues.md", "courses/fabrics/pauses.md"
BANK, BLUEPRINT = "questions/all.yaml", "blueprint/2026-05.yaml"
REWORDED = changed(QUEUES, "holds frames", "holds frames in order")
RENUMBERED = {name: text.replace("2.10", "2.2") for name, text in FILES.items()} | {
    BLUEPRINT: FILES[BLUEPRINT],
    "blueprint/2027-01.yaml": """\
domains:
  - title: All
    objectives:
      - {code: 2.1, text: Trace a flow, was: [2.1]}
      - {code: 2.2, text: Set up lossless queues, was: [2.10]}
      - {code: 3.1, text: Choose a cable, was: [3.1]}
""",
}

pytestmark = pytest.mark.django_db


@pytest.fixture
def acme():
    return install(pack=read(), by=None, now=NOW)


def update(files, *overwrite, **more):
    proposal = propose(read(files), overwrite=overwrite.__contains__, **more)
    carry_out(proposal=proposal, by=None, now=NOW)
    return proposal.report


def names(changes):
    return {(each.name, each.action) for each in changes}


def lesson(key):
    return Lesson.objects.get(key=key)


def edit(key):
    row = lesson(key)
    edited = replace(row.version.content, body="Ours.")
    authoring.change_lesson(lesson=row, content=edited, version=row.version.number, by=None, now=NOW)


def test_every_kind_is_updated_in_place(acme):
    files = changed("pack.yaml", "14", "30", changed("pack.yaml", "version: 3", "version: 4", ILLUSTRATED))
    for file, old, new in [
        (COURSE, "[queues, pauses]", "[pauses, queues]"),
        (PAUSES, "builds_on: [queues]\n", ""),
        (QUEUES, "objectives: [2.10]", "objectives: [2.1]\nbuilds_on: [pauses]"),
        (BANK, "objectives: [2.10]\n  stem: What", "objectives: [2.1]\n  stem: Just what"),
        (BANK, "reserved: true", "category: Drops"),
        ("cases/slow-rack.yaml", "half speed", "a crawl"),
        ("labs/mtu.yaml", "[2.10]", "[2.1]"),
        ("plans/two-weeks.md", "1: [2.1, 2.10]", "1: [2.1]"),
        ("plans/two-weeks.md", "Cabling", "Cables"),
        ("deliverables.yaml", "90", "60"),
    ]:
        files = changed(file, old, new, files)
    before = lesson("queues").uuid, Question.objects.get(key="pause-scope").item_id

    report = update(files)

    assert items_of(pack_of(Exam.objects.get())) == items_of(read(files))
    assert (lesson("queues").uuid, Question.objects.get(key="pause-scope").item_id) == before
    assert (report.replaces_version, report.clashes, update(files).tallies) == (3, [], [])


def test_what_a_pack_drops_is_retired_with_its_history_and_can_come_back(acme, cast):
    Progress.objects.create(person=cast.learner, lesson=lesson("pauses"))
    Observation.objects.create(person=cast.learner, item=Question.objects.get(key="copper").item, score=1, at=NOW)
    bare = {name: FILES[name] for name in FILES if name.startswith(("pack", "blueprint"))}

    update(bare)

    assert list(items_of(pack_of(acme))) == ["exam"]
    update(FILES)
    assert items_of(pack_of(acme)) == items_of(read())
    assert (Lesson.objects.count(), Question.objects.count()) == (2, 7)
    assert (Progress.objects.get().lesson.retired_at, Observation.objects.get().item.retired_at) == (None, None)


def test_an_edit_is_overwritten_only_when_it_is_named(acme):
    edit("queues")

    assert names(update(REWORDED).clashes) == {("lesson/queues", "update")}
    assert lesson("queues").version.content.body == "Ours."
    assert update(REWORDED, "lesson/queues").clashes == []
    bodies = [each.content.body for each in lesson("queues").versions.order_by("number")]
    assert bodies == ["A queue holds frames.", "Ours.", "A queue holds frames in order."]


def test_retiring_here_or_in_the_pack_clashes_with_a_change_on_the_other_side(acme):
    questions.retire_question(question=Question.objects.get(key="copper"), now=NOW)
    acme.deliverables.update(minutes=5)
    files = changed(BANK, "Copper reaches", "Copper goes")
    del files["deliverables.yaml"]

    assert names(update(files).clashes) == {("question/copper", "add"), ("deliverable/cable-plan", "retire")}
    assert (Question.objects.in_use().count(), acme.deliverables.count()) == (6, 1)


def test_nothing_is_asked_about_work_here_that_the_pack_does_not_touch(acme):
    edit("pauses")
    linking.link_lesson(lesson=lesson("queues"), taught={content.ids(acme, "3.1")[0]: ""})
    content.add_lesson(acme.courses.get(), "Our own")
    content.add_question(acme, "2.1")

    report = update(changed(COURSE, "[queues, pauses]", "[pauses, queues]", REWORDED))

    assert (report.clashes, report.edits_untouched) == ([], 1)
    pauses, queues, own = pack_of(acme).lessons
    assert (pauses.content.body, queues.objectives, own.content.title) == ("Ours.", ("3.1",), "Our own")
    assert (queues.content.body, Question.objects.in_use().count()) == ("A queue holds frames in order.", 8)


def test_a_new_revision_is_published_with_its_links_and_renumbering_changes_nothing_else(acme):
    edit("queues")
    before = content.ids(acme, "2.10")

    report = update(RENUMBERED)

    assert (names(report.changes), report.clashes) == ({("revision/2027-01", "add")}, [])
    assert content.ids(Exam.objects.get(), "2.2") == before


def test_a_withdrawn_revision_is_not_published_again(acme, cast):
    update(RENUMBERED)
    publishing.withdraw(revision=Exam.objects.get().latest, by=cast.admin, now=NOW)

    assert update(RENUMBERED).tallies == []


def test_a_corrected_blueprint_follows_the_one_that_was_published(acme):
    before = content.ids(acme, "3.1")

    update(changed(BLUEPRINT, "Choose a cable", "Choose the right cable"))

    exam = Exam.objects.get()
    assert (len(exam.standing), content.ids(exam, "3.1")) == (3, before)


def test_over_the_vendors_guide_mappings_follow_and_a_new_blueprint_is_asked_about(acme):
    guide = acme.latest.guide
    domains = tuple(
        replace(domain, objectives=tuple(Objective(f"V{each.code}", each.text) for each in domain.objectives))
        for domain in guide.domains
    )
    links = [(each.code, f"V{each.code}") for each in guide.objectives]
    publishing.revise(acme.latest, replace(guide, domains=domains), links, by=None, now=NOW)

    assert names(update(changed(QUEUES, "[2.10]", "[2.1]")).changes) == {("lesson/queues", "update")}
    assert pack_of(Exam.objects.get()).lessons[0].objectives == ("V2.1",)
    assert names(update(RENUMBERED).clashes) == {("blueprint", "update")}
    assert len(Exam.objects.get().standing) == 3
    update(RENUMBERED, "blueprint")
    assert pack_of(Exam.objects.get()).lessons[0].objectives == ("2.2",)


def test_a_lab_whose_objective_the_exam_lacks_is_left_out_and_said(exam):
    report = update(FILES)

    assert '"Set the MTU" is left out' in report.warnings[-1]
    assert sorted(exam.practicals.values_list("kind", flat=True)) == ["case", "drill"]


def test_an_older_version_is_refused(acme):
    with pytest.raises(Refusal, match="version 3 is here already"):
        update(changed("pack.yaml", "version: 3", "version: 2"))


def test_of_two_imports_at_once_one_wins(acme):
    slower = propose(read(ILLUSTRATED))
    update(REWORDED)

    with pytest.raises(Refusal, match="finished first"):
        carry_out(proposal=slower, by=None, now=NOW)
    assert Lesson.objects.count() == 2


@pytest.mark.parametrize(("batch", "exams"), [(1000, 0), (3, 1)])
def test_a_failure_shows_nothing_and_the_next_try_finishes(monkeypatch, batch, exams):
    monkeypatch.setattr(question_writer, "BATCH", batch)
    with patch.object(PlanWriter, "write", side_effect=MemoryError), pytest.raises(MemoryError):
        update(FILES)

    assert (Exam.objects.count(), Question.objects.in_use().count(), Lesson.objects.count()) == (exams, 0, 0)
    update(FILES)
    assert items_of(pack_of(Exam.objects.get())) == items_of(read())


def test_no_markdown_is_rendered_once_writing_has_begun(acme, monkeypatch):
    monkeypatch.setattr(installing, "_keep_images", lambda _: monkeypatch.setattr(markdown, "_parser", None))
    files = changed(BANK, "Copper reaches", "Copper goes", changed("labs/mtu.yaml", "Raise it", "Up", REWORDED))

    assert len(update(files).changes) == 3


def test_notes_become_a_course_and_keep_their_mappings_when_they_change(acme):
    update({"one.md": "First.", "two.md": "Second."})
    linking.link_lesson(lesson=lesson("acme-net-one"), taught={content.ids(acme, "3.1")[0]: ""})

    report = update({"part/01-one.md": "Better."})

    assert (report.clashes, len(pack_of(acme).lessons), pack_of(acme).version) == ([], 3, 3)
    one = pack_of(acme).lessons[-1]
    assert (one.content.body, one.objectives) == ("Better.", ("3.1",))


def test_notes_need_to_know_their_exam():
    with pytest.raises(Refusal, match="add that exam first"):
        update({"one.md": "First."})
    _, second = content.add_exam(), content.add_exam(replace(content.GUIDE, exam_code="ACME-2"))
    with pytest.raises(Refusal, match="name their exam: ACME-2, ACME-NET"):
        update({"one.md": "First."})

    update({"one.md": "First."}, exam=second)

    assert second.courses.count() == 1


def test_a_course_that_the_pack_drops_leaves_the_catalogue_and_comes_back(acme):
    extra = {
        "courses/extra/course.yaml": "title: Extra\nmodules:\n  - {title: All, lessons: [more]}\n",
        "courses/extra/more.md": "---\ntitle: More\n---\nText.",
    }
    listed = []
    for files in (FILES | extra, FILES, FILES | extra):
        update(files)
        listed.append(acme.courses.in_use().filter(key="extra").exists())

    content.add_lesson(acme.courses.get(key="extra"), "Written here")
    update(FILES)

    assert listed == [True, False, True]
    assert acme.courses.in_use().filter(key="extra").exists()


def test_a_link_to_another_lessons_file_leads_to_that_lesson(acme, cast):
    update(changed(QUEUES, "holds frames", "holds [frames](pauses.md#more)"))

    page = pages(cast.learner).get(lesson("queues").get_absolute_url()).text

    assert f'<a href="{lesson("pauses").get_absolute_url()}" rel="noopener noreferrer">frames' in page
