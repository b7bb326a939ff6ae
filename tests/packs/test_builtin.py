"""What each built-in pack holds."""

import json

import pytest

from blueprints.core.weights import coverage, objective_shares
from eightseats.cli import main
from packs.shelf import BUILTIN, builtin_names
from studyplans.core.template import TemplateTaskKind
from tests.packs.builtin import NAMES, builtin, practicals

ROCE_TEACHES = {"1.1", "1.2", "1.3", "2.1", "2.2", "2.7", "2.8", "4.1", "4.2", "5.3", "5.5"}


def share_of_ncp_ain(fully, partly=()):
    return coverage(objective_shares(builtin("ncp-ain").guide.domains), fully, partly)


def taught(lessons):
    """The objectives that are taught in full, and those that are only taught in part."""
    fully = {code for lesson in lessons for code in lesson.objectives}
    return fully, {code for lesson in lessons for code in lesson.partly} - fully


def test_there_are_four():
    assert builtin_names() == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_each_passes_its_check_without_a_warning_and_covers_its_exam(name, capsys):
    assert main(["pack", "check", str(BUILTIN / name), "--json"]) == 0

    report = json.loads(capsys.readouterr().out)
    assert (report["errors"], report["warnings"]) == ([], [])
    assert report["coverage"] >= 90


@pytest.mark.parametrize(
    ("name", "objectives", "least"),
    [
        ("nca-aiio", 22, {"lessons": 10, "questions": 160, "flashcards": 80, "plans": 1}),
        ("ncp-aii", 39, {"lessons": 12, "questions": 220, "flashcards": 100, "plans": 1, "lab": 5}),
        ("ncp-ain", 24, {"lessons": 25, "questions": 300, "flashcards": 200, "lab": 4, "drill": 2, "case": 2}),
        ("ncp-aio", 19, {"lessons": 10, "questions": 120, "flashcards": 80, "lab": 3, "case": 5}),
    ],
)
def test_each_holds_enough_to_study_every_objective_from(name, objectives, least):
    pack = builtin(name)
    held = {
        "lessons": len(pack.lessons),
        "questions": len(pack.questions),
        "flashcards": len({card.front for lesson in pack.lessons for card in lesson.content.flashcards}),
        "plans": len(pack.plans),
        **{kind: len(practicals(name, kind)) for kind in ("lab", "drill", "case")},
    }

    assert {what: held[what] for what, count in least.items() if held[what] < count} == {}
    assert len(set.union(*taught(pack.lessons))) == len(pack.guide.objectives) == objectives


@pytest.mark.parametrize("name", NAMES)
def test_each_says_who_wrote_it_and_who_did_not(name):
    pack = builtin(name)

    assert "model-written and has had no expert review" in pack.notice
    assert f"not affiliated with or endorsed by {pack.vendor}" in pack.notice
    assert "check before booking" in pack.rules.source


def test_the_roce_course_teaches_a_third_of_the_exam_and_ends_by_naming_every_gap():
    roce = next(course for course in builtin("ncp-ain").courses if course.title == "RoCE fabrics")
    gaps = {each.code for each in builtin("ncp-ain").guide.objectives} - ROCE_TEACHES

    assert taught(roce.lessons) == (ROCE_TEACHES, {"6.2"})
    assert share_of_ncp_ain(*taught(roce.lessons)) == pytest.approx(35.5)
    assert [each for each in ("35.5%", *gaps) if each not in roce.lessons[-1].content.body] == []


def test_a_second_course_and_a_deliverable_close_each_gap_of_the_roce_course():
    pack = builtin("ncp-ain")
    (second,) = (course for course in pack.courses if course.title != "RoCE fabrics")
    gaps = {each.code for each in pack.guide.objectives} - ROCE_TEACHES

    assert gaps <= set.union(*taught(second.lessons))
    assert gaps <= {code for each in pack.deliverables for code in each.objectives}
    assert len(pack.guide.responsibilities) == 8


def test_each_networking_lab_needs_another_bench_and_two_ethernet_hosts_rehearse_four_objectives():
    labs = practicals("ncp-ain", "lab")
    steps = [step for lab in labs for step in lab.steps if {*lab.needs, *step.needs} <= {"Two RoCE hosts"}]
    rehearsed = {code for step in steps for code in step.objectives}

    assert len({lab.needs for lab in labs}) == len(labs)
    assert ("NVIDIA Air",) in {lab.needs for lab in labs}
    assert rehearsed == {"2.2", "2.7", "5.3", "5.5"}
    assert share_of_ncp_ain(rehearsed) == pytest.approx(15.5)


@pytest.mark.parametrize(
    ("place", "subject"),
    [
        (0, ("fallen off the bus", "NCCL", "timeout")),
        (1, ("512", "InfiniBand", "Slurm")),
        (2, ("13", "memory", "utilization")),
        (3, ("all-reduce", "InfiniBand", "busbw")),
        (4, ("container", "eight servers", "nine")),
    ],
)
def test_the_five_operations_cases_are_each_on_their_subject_in_about_700_words(place, subject):
    case = practicals("ncp-aio", "case")[place]
    text = " ".join([case.summary, *(text for _, text in case.texts())])

    assert [word for word in subject if word not in text] == []
    assert 600 <= case.words <= 800


def test_the_operations_blueprint_links_each_objective_to_its_self_in_the_revision_before():
    old, new = builtin("ncp-aio").revisions
    before, after = ({each.code: set(each.text.split()) for each in one.guide.objectives} for one in (old, new))
    most_alike = {code: max(before, key=lambda was: len(before[was] & after[code])) for code in after}

    assert {code: was for was, code in new.links} == most_alike
    assert set(most_alike.values()) == set(before)


@pytest.mark.parametrize(("name", "weeks"), [("nca-aiio", 4), ("ncp-aii", 8)])
def test_a_template_teaches_every_objective_in_its_weeks(name, weeks):
    (plan,) = builtin(name).plans

    assert len(plan.template.weeks) == weeks
    assert {code for codes in plan.objectives.values() for code in codes} == {
        each.code for each in builtin(name).guide.objectives
    }


def test_the_eight_week_template_has_phases_day_blocks_labs_milestones_and_self_checks():
    template = builtin("ncp-aii").plans[0].template
    tasks = [task for week in template.weeks for task in week.tasks]

    assert len({week.phase for week in template.weeks}) == 3
    assert all(task.day_from and task.block for task in tasks)
    assert {TemplateTaskKind.LAB, TemplateTaskKind.REFERENCE} <= {task.kind for task in tasks}
    assert min(len(template.milestones), len(template.self_checks)) >= 4


@pytest.mark.parametrize("name", ["blueprint.yaml", "pasted.txt"])
def test_a_packs_blueprint_is_not_misread_as_a_guide(name, tmp_path, capsys):
    for file in BUILTIN.glob("*/blueprint/*.yaml"):
        (tmp_path / name).write_bytes(file.read_bytes())

        assert main(["read", "guide", str(tmp_path / name)]) == main(["diff", str(tmp_path / name), str(file)]) == 2
        assert capsys.readouterr().err.count("the file is YAML") == 2
