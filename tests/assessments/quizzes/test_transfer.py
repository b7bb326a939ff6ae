import base64
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from assessments.evidence.models import Item
from assessments.quizzes import questions
from assessments.quizzes.core.question import Choice, Kind, Pair, Question
from assessments.quizzes.models import BankExport, BankImport, Exhibit, QuestionVersion
from assessments.quizzes.transfer import importing, reading
from tests.assessments.quizzes.sittings import at, start
from tests.support import content
from tests.support.cast import api, pages

GIFT = """\
$CATEGORY: Routing

Why do two OSPF neighbours stay in ExStart?{=Their MTUs differ ~The cable is long}

Why do two OSPF neighbours stay in ExStart?{=Their MTUs differ ~The cable is long}

// [tag:objective:1.1]
What does a trunk carry?{=Tagged frames ~Power}

Which has no key?{~This ~That}

$CATEGORY: Misc

What colour is the sky?{=Blue ~Green}
"""
PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)
MOODLE = f"""\
<quiz><question type="truefalse"><questiontext format="html">
<text><![CDATA[<p>Is this a VLAN trunk? <img src="@@PLUGINFILE@@/a.png" alt="A link"></p>]]></text>
<file name="a.png" encoding="base64">{base64.b64encode(PNG).decode()}</file></questiontext>
<answer fraction="100"><text>true</text></answer><answer fraction="0"><text>false</text></answer></question></quiz>
"""


@pytest.fixture
def in_process(monkeypatch):
    """Spares a child process for each reading."""
    monkeypatch.setattr(reading, "isolated", lambda function, data, seconds, **options: function(data, **options))


@pytest.fixture
def upload(cast, exam, run_jobs):
    def run(data, to=exam):
        file = SimpleUploadedFile("bank.txt", data.encode() if isinstance(data, str) else data)
        with run_jobs():
            reply = api(cast.author).post("/questions/imports/", {"exam": to.slug, "file": file}, format="multipart")
        return f"/questions/imports/{reply.json()['uuid']}/"

    return run


@pytest.fixture
def confirm(cast, run_jobs, in_process):
    def run(path, **choices):
        with run_jobs():
            assert api(cast.author).post(f"{path}confirm/", choices).status_code == 202
        return api(cast.author).get(path).json()

    return run


@pytest.fixture
def export(cast, exam, run_jobs):
    def run(form):
        with run_jobs():
            reply = api(cast.author).post("/questions/exports/", {"exam": exam.slug, "type": form})
        return f"/questions/exports/{reply.json()['uuid']}/"

    return run


def download(person, path):
    return pages(person).get(f"{path}file/").getvalue()


def counts(preview):
    return {group["outcome"]: group["count"] for group in preview["groups"]}


def codes(exam):
    return [[each.code for each in question.objectives] for question in exam.questions.in_use().order_by("pk")]


def test_the_preview_says_what_becomes_of_each_question_and_adds_none(cast, exam, upload):
    path = upload(GIFT)

    lines = api(cast.author).get(f"{path}lines/").json()["results"]
    assert [(each["outcome"], each["codes"], each["suggested"], each["reason"]) for each in lines] == [
        ("add", [], "2.1", ""),
        ("duplicate", [], "", "the same as line 3"),
        ("add", ["1.1"], "", ""),
        ("add", [], "", ""),
        ("skipped", [], "", "no choice is marked as right"),
    ]
    assert "This adds 3 questions, updates 0 and skips 2." in pages(cast.author).get(path).text
    assert lines[-1]["where"] in pages(cast.author).get(f"{path}lines/?outcome=skipped").text
    assert not exam.questions.exists()
    assert {api(each).get(path).status_code for each in (cast.learner, cast.lead)} == {403}


@pytest.mark.parametrize(
    ("choices", "mapped"),
    [
        ({}, [[], ["1.1"], []]),
        ({"suggestions": True}, [["2.1"], ["1.1"], []]),
        ({"suggestions": True, "categories": [{"name": "Misc", "objective": "3.1"}]}, [["2.1"], ["1.1"], ["3.1"]]),
    ],
)
def test_objectives_come_from_the_file_then_the_category_then_the_suggestion(exam, upload, confirm, choices, mapped):
    done = confirm(upload(GIFT), **choices)

    assert done["unmapped"] == mapped.count([])
    assert codes(exam) == mapped
    assert [each.category for each in exam.questions.order_by("pk")] == ["Routing", "Routing", "Misc"]


def test_a_repeat_adds_nothing_even_if_both_were_previewed_first(exam, upload, confirm):
    first, second = upload(GIFT), upload(GIFT)
    confirm(first)

    assert counts(confirm(second)) == {"unchanged": 3, "duplicate": 1, "skipped": 1}
    assert QuestionVersion.objects.count() == 3
    assert not any(each.file for each in BankImport.objects.all())


def test_a_changed_file_updates_its_question_and_an_attempt_keeps_the_old_one(cast, exam, upload, confirm):
    confirm(upload(GIFT))
    attempt = start(cast.learner, "practice")

    done = confirm(upload(GIFT.replace("=Tagged frames ~Power", "~Tagged frames =Power")))

    response = attempt.responses.get()
    assert counts(done)["update"] == 1
    assert (response.version.content.choices[0].correct, response.version.question.content.choices[0].correct) == (
        True,
        False,
    )


def test_an_import_that_is_cut_off_shows_nothing_and_can_be_discarded(
    cast, exam, upload, confirm, monkeypatch, run_jobs
):
    kept = content.add_question(
        exam, "1.1", Question(Kind.SINGLE, "What does a trunk carry?", (Choice("Tagged frames"), Choice("Power", True)))
    )
    path, other = upload(GIFT), upload(GIFT)
    monkeypatch.setattr("assessments.batches.BATCH", 1)
    with monkeypatch.context() as broken:
        broken.setattr(importing, "_publish", lambda *_: 1 / 0)
        confirm(path, suggestions=True)

    assert (Item.objects.count(), QuestionVersion.objects.count()) == (3, 4)
    assert [
        each["content"]["choices"][1]["correct"] for each in api(cast.author).get("/questions/").json()["results"]
    ] == [True]
    assert questions.practice_counts(exam.latest).total() == 1
    assert api(cast.author).get(exam.questions.first().get_absolute_url()).status_code == 404
    assert "under way" in api(cast.author).post(f"{other}confirm/").json()["detail"]

    with run_jobs():
        api(cast.author).delete(path)
    assert (Item.objects.get(), QuestionVersion.objects.get()) == (kept.item, kept.current)
    assert counts(confirm(other)) == {"add": 2, "update": 1, "duplicate": 1, "skipped": 1}


def test_a_file_that_cannot_be_read_is_refused_with_the_cause(cast, upload):
    path = upload(b"%PDF-1.7")

    assert "not read from a PDF" in pages(cast.author).get(path).text
    assert api(cast.author).post(f"{path}confirm/").status_code == 400


def test_an_image_is_served_to_authors_and_to_those_who_were_asked_it(cast, exam, upload, confirm):
    confirm(upload(MOODLE), suggestions=True)
    stem = api(cast.learner).get(at(start(cast.learner, "practice"))).json()["question"]["stem"]
    address = stem.split('src="')[1].split('"')[0]

    served = pages(cast.learner).get(address)
    assert (served["Content-Type"], served.getvalue()) == ("image/png", PNG)
    assert [pages(each).get(address).status_code for each in (cast.author, cast.teammate, None)] == [200, 404, 302]


def test_the_editor_takes_an_image_but_no_drawing_that_could_run_a_script(cast):
    def send(data):
        return (
            api(cast.author)
            .post("/questions/exhibits/", {"file": SimpleUploadedFile("a.png", data)}, format="multipart")
            .json()
        )

    assert send(PNG)["name"].endswith(".png")
    assert "not a PNG" in send(b"<svg/>")["detail"]


@pytest.mark.parametrize("form", ["csv", "gift"])
def test_an_export_changes_nothing_here_and_gives_the_same_questions_elsewhere(
    cast, exam, upload, confirm, export, form
):
    written = [
        content.single("Two\nlines = {one}?"),
        Question(Kind.MULTIPLE, "Which?", tuple(Choice(text, text != "d") for text in "abcd")),
        Question(Kind.SHORT, "The command?", accepted=("show vlan",), case_sensitive=True),
        Question(Kind.NUMERIC, "How many?", value=4094.0, tolerance=1.0),
        Question(Kind.MATCHING, "Match.", pairs=(Pair("OSPF", "89"), Pair("BGP", "179"))),
        Question(Kind.ORDERING, "In order.", steps=("Plan", "Change", "Check")),
    ]
    for number, each in enumerate(written):
        content.add_question(exam, "2.1", each, reserved=not number, category="Mine")
    other = content.add_exam(replace(content.GUIDE, exam_code="ACME-TWO"))
    path = export(form)
    assert "The file holds 6 questions" in pages(cast.author).get(path).text
    data = download(cast.author, path)

    assert counts(api(cast.author).get(upload(data)).json()) == {"unchanged": 6}
    confirm(upload(data, other))
    assert [(each.content, each.reserved) for each in other.questions.all()] == [
        (each.content, each.reserved) for each in exam.questions.all()
    ]
    assert codes(other) == [["2.1"]] * 6
    assert pages(cast.learner).get(f"{path}file/").status_code == 403


def test_an_edited_export_refiles_its_questions(cast, exam, upload, confirm, export):
    content.add_question(exam, "2.1", content.single("Well?"), category="Mine")
    data = download(cast.author, export("csv"))

    confirm(upload(data.replace(b'"2.1"', b'"1.2"').replace(b"Mine", b"Ours")))

    assert (codes(exam), exam.questions.get().category, QuestionVersion.objects.count()) == ([["1.2"]], "Ours", 1)


@pytest.mark.parametrize("form", ["csv", "gift"])
def test_an_export_carries_its_images(cast, exam, upload, confirm, export, form):
    confirm(upload(MOODLE))
    data = download(cast.author, export(form))
    Exhibit.objects.all().delete()
    other = content.add_exam(replace(content.GUIDE, exam_code="ACME-TWO"))

    assert confirm(upload(data, other))["upload"]["warnings"] == []

    assert other.questions.get().content == exam.questions.get().content
    assert Exhibit.objects.get().file.read() == PNG


def test_an_export_takes_the_place_of_the_last_and_an_empty_bank_has_none(cast, exam, export):
    assert api(cast.author).post("/questions/exports/", {"exam": exam.slug, "type": "csv"}).status_code == 400
    content.add_question(exam, "2.1")
    export("csv")
    first = BankExport.objects.get().file

    export("csv")

    assert BankExport.objects.count() == 1
    assert not first.storage.exists(first.name)
