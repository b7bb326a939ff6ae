import random
from datetime import date
from decimal import Decimal

import pytest
import yaml

from assessments.quizzes.core.question import Choice, Kind, Pair
from blueprints.core.guide import Objective, Reading
from courses.core.lesson import Bloom, Flashcard, Source
from packs.core import nodes
from packs.core.faults import MAX_FAULTS, FaultyPack
from packs.core.reader import read_pack
from tests.packs.sample import FILES, as_folder, changed, read

BLUEPRINT, COURSE = "blueprint/2026-05.yaml", "courses/fabrics/course.yaml"
PAUSES, QUEUES, BANK = "courses/fabrics/pauses.md", "courses/fabrics/queues.md", "questions/all.yaml"


def faults_of(folder, files):
    with pytest.raises(FaultyPack) as caught:
        read_pack(as_folder(folder, files))
    return caught.value.faults


def test_revisions_come_oldest_first_with_their_links(tmp_path):
    pack = read_pack(as_folder(tmp_path))

    assert [revision.name for revision in pack.revisions] == ["2025-01", "2026-05"]
    assert pack.revisions[1].links == (("1.1", "2.10"),)
    assert pack.revisions[1].effective == date(2026, 7, 1)
    assert (pack.guide.exam_code, pack.version, pack.rules.retake_wait_days) == ("ACME-NET", 3, 14)
    assert [(domain.weight_min, domain.weight_max) for domain in pack.guide.domains] == [(55, 65), (40, 40)]
    assert pack.guide.readings == (Reading("The cable book", "https://example.org/cables", 1),)
    assert pack.guide.facts.price == Decimal("399.90")


def test_values_stay_as_they_were_typed(tmp_path):
    pack = read_pack(as_folder(tmp_path))

    assert pack.guide.objectives[1] == Objective("2.10", "Set up lossless queues", ("Headroom",))
    assert pack.lessons[1].content.pretest[0].choices == (Choice("no", True), Choice("yes"))
    assert pack.lessons[1].content.flashcards == (Flashcard("Café or cable?", "010"),)


def test_lessons_come_in_the_order_of_their_course(tmp_path):
    pack = read_pack(as_folder(tmp_path))

    queues, pauses = pack.lessons
    assert (queues.id, queues.objectives, queues.content.minutes) == ("queues", ("2.10",), 1)
    assert (pauses.builds_on, pauses.check, pauses.content.bloom) == (("queues",), ("pause-scope",), Bloom.APPLY)
    assert pauses.content.body == "## Headroom\n\nA pause takes time to arrive.[^1]"
    assert pauses.content.sources == (Source("The switch manual", "https://example.org/manual", date(2026, 12, 1)),)
    assert pack.coverage == 30 + 40 / 2


def test_every_type_of_question_is_read(tmp_path):
    bank = {question.content.kind: question.content for question in read_pack(as_folder(tmp_path)).questions}

    assert set(bank) == set(Kind)
    assert bank[Kind.SINGLE].choices[0] == Choice("One priority", True, "It names a priority.")
    assert bank[Kind.TRUE_FALSE].choices == (Choice("True"), Choice("False", True))
    assert (bank[Kind.SHORT].accepted, bank[Kind.SHORT].case_sensitive) == (("trace",), True)
    assert (bank[Kind.NUMERIC].value, bank[Kind.NUMERIC].tolerance) == (-2.5, 0.5)
    assert bank[Kind.MATCHING].pairs[2] == Pair("", "String")
    assert bank[Kind.ORDERING].steps == ("Clean", "Plug")


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "cause"),
    [
        ("pack.yaml", "vendor:", "vender:", 5, 'unknown key "vender"; did you mean "vendor"?'),
        ("pack.yaml", "vendor: Acme", "title: Again", 5, 'the key "title" is already on line 4'),
        ("pack.yaml", "format: 1", "format: 2\nnovelty: yes", 1, "packs of format 1"),
        ("pack.yaml", "title: Networking", "title:", 4, '"title" is missing or empty'),
        ("pack.yaml", "title: Networking", "title: Networks: a start", 4, "put text in quotes"),
        ("pack.yaml", "title: Networking", "title: " + "x" * 201, 4, "limit of 200 characters"),
        ("pack.yaml", "Acme", "*name", 5, "aliases are not allowed"),
        ("pack.yaml", "Acme", "!!python/name:os.getcwd x", 5, "tags are not allowed"),
        ("pack.yaml", "Acme", "[" * 30 + "]" * 30, 5, "nested more than 20"),
        ("pack.yaml", "Acme", "Ac\x07me", 5, "control character"),
        ("pack.yaml", "professional", "expert", 6, "one of associate, professional"),
        ("pack.yaml", "  checked", "\tchecked", 9, "in place of the tab"),
        ("pack.yaml", "title: ", "title:\xa0", 5, "no-break space"),
        ("pack.yaml", "14", "1.5", 8, "whole number"),
        ("pack.yaml", "2026-12-01", "01/12/2026", 9, "a date such as"),
        ("pack.yaml", "vendor:", "---\nvendor:", 5, "second YAML document"),
        (BLUEPRINT, "55-65", "65-55", 8, "a weight is a percentage"),
        (BLUEPRINT, "399.90", "399,90", 4, "must be a number"),
        (BLUEPRINT, "was: [1.1]", "was: [2.1]", 15, 'unknown code of the revision before "2.1"'),
        (BLUEPRINT, "Choose a cable", "One\n      - code: 2.1\n        text: Two", 24, "already used on line 10"),
        (BLUEPRINT, "domains:", "domains: 3: 4", 6, "not valid YAML"),
        (COURSE, "pauses]", "pauses, ../../secret]", 4, "is listed, but has no file"),
        (COURSE, "pauses]", "pauses, queues]", 4, "listed twice"),
        (QUEUES, "[2.10]", "[9.9]", 3, 'unknown objective "9.9"'),
        (QUEUES, "[2.10]", "2.10", 3, "must be a list"),
        (QUEUES, "---\n", "", 1, "between two lines of ---"),
        (QUEUES, "A queue holds frames.", "", 2, "no text below"),
        (QUEUES, "frames.", "frames\nand ![keys](../../../id.png)", 7, "leaves the pack"),
        (QUEUES, "frames.", "[frames](/etc/hosts)", 6, "leaves the pack"),
        (PAUSES, "[^1]", "[^2]", 29, "the citation [^2] has no source"),
        (PAUSES, "[queues]", "[queue]", 7, 'unknown lesson "queue"; did you mean "queues"?'),
        (PAUSES, "[queues]", "[pauses]", 7, "cycle: pauses -> pauses"),
        (PAUSES, "[pause-scope]", "[nothing]", 14, 'unknown question "nothing"'),
        (PAUSES, "[pause-scope]", "[two-right]", 14, "reserved for mock exams"),
        (PAUSES, "https://example.org/manual", "javascript:alert(1)", 23, "http or https"),
        (PAUSES, "Optics are not covered.", "", 6, "say what the lesson leaves out"),
        (PAUSES, "[Size the headroom.]", "[Headroom: size it]", 8, "must be text"),
        (BANK, "id: copper", "id: two-right", 13, "already used in questions/all.yaml, line 8"),
        (BANK, "id: copper", "id: Copper", 13, "lower-case letters"),
        (BANK, "right: One priority", "wrong: One priority", 1, "no choice is marked as right"),
        (BANK, "One flow", "One priority", 1, "the same text"),
        (BANK, "reserved: true", "type: single", 8, "only one can be picked"),
        (BANK, "type: numeric", "type: number", 15, "must be one of single"),
        (BANK, "-2.5", "nan", 15, "must be a number"),
        (BANK, "a pause stop?", "a pause: stop?", 3, "not valid YAML"),
        ("deliverables.yaml", "[3.1]", "[1.1]", 2, 'unknown objective "1.1"'),
    ],
    ids=lambda value: str(value)[:30],
)
def test_one_mistake_is_one_fault_with_its_file_and_line(tmp_path, file, old, new, line, cause):
    [fault] = faults_of(tmp_path, changed(file, old, new))

    assert (fault.file, fault.line) == (file, line)
    assert cause in fault.cause


def test_all_faults_are_reported_at_once(tmp_path):
    files = changed(QUEUES, "[2.10]", "[7.7]\nbuilds_on: [pauses]", changed(BANK, "[2.10]", "[8.8]"))
    files["courses/fabrics/stray.md"] = FILES[QUEUES]

    assert [str(fault) for fault in faults_of(tmp_path, files)] == [
        f"{PAUSES}: line 7: lessons build on each other in a cycle: pauses -> queues -> pauses",
        f'{QUEUES}: line 3: unknown objective "7.7"',
        "courses/fabrics/stray.md: line 1: no module of course.yaml lists this lesson",
        f'{BANK}: line 2: unknown objective "8.8"',
    ]


def test_two_courses_cannot_share_a_lesson_id(tmp_path):
    other = {"courses/more/course.yaml": FILES[COURSE].replace(", pauses", ""), "courses/more/queues.md": FILES[QUEUES]}

    [fault] = faults_of(tmp_path, FILES | other)

    assert str(fault) == f'courses/more/queues.md: line 1: the id "queues" is already used by {QUEUES}'


def test_a_flood_of_faults_is_cut_off(tmp_path):
    faults = faults_of(tmp_path, FILES | {"questions/flood.yaml": "- stem: x\n" * 5000})

    assert len(faults) == MAX_FAULTS + 1


def test_text_that_yaml_takes_for_a_comment_is_warned_of(tmp_path):
    pack = read_pack(as_folder(tmp_path, changed(PAUSES, "back: 010", "back: Port #3")))

    assert [warning[:58] for warning in pack.warnings] == [f"{PAUSES}: line 20: YAML drops what follow"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows_read_the_same(tmp_path, encoding):
    saved = {name: text.replace("\n", "\r\n").encode(encoding) for name, text in FILES.items()}

    assert read_pack(as_folder(tmp_path / "saved", saved)) == read_pack(as_folder(tmp_path / "clean"))


def test_the_parser_without_c_reads_the_same(tmp_path, monkeypatch):
    expected = read_pack(as_folder(tmp_path))
    monkeypatch.setattr(nodes, "_LOADER", yaml.BaseLoader)

    assert read_pack(tmp_path) == expected


def test_a_damaged_pack_is_read_or_has_faults_with_a_place(tmp_path):
    chance = random.Random(4)
    as_folder(tmp_path)
    faults = []
    for _ in range(150):
        file = chance.choice(list(FILES))
        text, at = FILES[file], chance.randrange(len(FILES[file]))
        junk = chance.choice(["", "[", "{", ": ", "\n- ", "\n", "? ", "'", "\t", "---\n", '"\\ud800"', "%"])
        as_folder(tmp_path, {file: text[:at] + junk + text[at + chance.choice([0, 3, 40, 1000]) :]})
        try:
            read_pack(tmp_path)
        except FaultyPack as faulty:
            faults += faulty.faults
        as_folder(tmp_path, {file: text})

    assert faults
    assert {fault.file for fault in faults} <= set(FILES)


@pytest.mark.parametrize("spelling", ["2026/12/01", "2026-12-1", "1 Dec 2026", "December 1, 2026"])
def test_a_date_that_can_mean_only_one_day_is_read(spelling):
    assert read(changed("pack.yaml", "2026-12-01", spelling)).rules == read().rules
