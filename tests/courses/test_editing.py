from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from blueprints.core.guide import Objective
from courses import arranging, authoring
from courses.coverage import coverage_of
from courses.models import Lesson
from home.publishing import revise
from tests.courses.full_lesson import PNG
from tests.support import content
from tests.support.cast import NOW, api, pages


def publish(author, course, **fields):
    return api(author).post("/lessons/", {"course": course.slug, "title": "A", "body": "B"} | fields)


def upload(person, name, data):
    return api(person).post("/lesson-images/", {"file": SimpleUploadedFile(name, data)}, format="multipart")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"title": ""}, "needs a title"),
        ({"body": ""}, "or name an outside resource"),
        ({"body": "One\nTwo[^2]", "sources": [{"title": "Manual"}]}, "Line 2: the citation [^2]"),
        ({"story": {"opening": "It broke.[^1]"}}, "has no source"),
        ({"story": {"ending": "Mended."}}, "needs its opening"),
        ({"body": "![A map](map.png)"}, "map.png is not among the images"),
        ({"sources": [{}, {"title": "Manual"}]}, "fill in this source"),
        ({"resource": {"url": "javascript:alert(1)"}}, "starts with https://"),
        ({"sources": [{"url": "javascript:alert(1)"}]}, "starts with https://"),
        ({"pretest": [{"stem": "Why?", "choices": [{"text": "A"}, {"text": "B"}]}]}, "no choice is marked as right"),
        ({"teach_back": {"points": ["One"]}}, "something to explain"),
        ({"images": [{"name": "a.png", "digest": "0" * 64}]}, "never uploaded"),
        ({"objectives": [{"objective": uuid4(), "cover": "partly"}]}, "leaves out"),
        ({"builds_on": [uuid4()]}, "doesn't exist"),
        ({"check": [uuid4()]}, "not in this exam's bank"),
        ({"checked": "2099-01-01"}, "still to come"),
    ],
)
def test_an_unfinished_lesson_is_kept_as_a_draft_but_not_published(cast, course, fields, cause):
    assert cause in publish(cast.author, course, **fields).text
    assert api(cast.author).post("/lesson-drafts/", {"course": course.slug} | fields).status_code == 200

    assert pages(cast.author).get(course.drafts.get().get_absolute_url()).status_code == 200
    assert not Lesson.objects.exists()


def test_a_draft_is_its_authors_alone(cast, course):
    lesson = content.add_lesson(course, "Trunks")
    draft = {"course": course.slug, "title": "Half done", "version": 1}
    api(cast.author).post("/lesson-drafts/", draft | {"lesson": lesson.uuid})
    uuid = api(cast.author).post("/lesson-drafts/", draft).json()["uuid"]
    paths = [course.get_absolute_url(), lesson.get_edit_url(), course.drafts.get(uuid=uuid).get_absolute_url()]

    assert all("Half done" in pages(cast.author).get(path).text for path in paths)
    assert not any("Half done" in pages(other).get(path).text for path in paths for other in (cast.admin, cast.learner))
    assert api(cast.admin).post("/lesson-drafts/", draft | {"draft": uuid}).status_code == 400
    assert [api(each).delete(f"/lesson-drafts/{uuid}/").status_code for each in (cast.admin, cast.author)] == [404, 204]


def test_of_two_edits_from_one_version_the_second_is_refused_and_neither_loses_text(cast, course):
    path = f"/lessons/{publish(cast.author, course, body='One').json()['uuid']}/"
    mine, admin = {"version": 1, "title": "A", "body": "Mine"}, api(cast.admin)
    api(cast.author).put(path, {"version": 1, "title": "Renamed", "body": "Theirs"})

    assert "Someone else published" in admin.put(path, mine).json()["detail"]
    editor = admin.get(f"{path}edit/").json()
    assert (editor["content"]["body"], editor["conflict"]["published"]["author"]) == ("Mine", "Author")

    admin.post(f"{path}merge/", mine)
    editor = admin.get(f"{path}edit/").json()
    assert (editor["content"]["title"], editor["version"], editor["conflict"]) == ("Renamed", 2, None)
    assert all(words in editor["content"]["body"] for words in ("Mine", "Theirs"))
    assert "delete the marks" in admin.put(path, editor["content"] | {"version": 2, "minutes": None}).text
    assert "Theirs" in api(cast.learner).get(path).text


def test_restoring_adds_a_version_with_the_earlier_text(cast, course):
    path, author = f"/lessons/{publish(cast.author, course, body='The old way').json()['uuid']}/", api(cast.author)
    author.put(path, {"version": 1, "title": "A", "body": "The new way", "note": "Newer"})

    assert author.post(f"{path}restore/", {"number": 1, "version": 1}).status_code == 409
    author.post(f"{path}restore/", {"number": 1, "version": 2})

    assert [each["note"] for each in author.get(f"{path}history/").json()["versions"]] == [
        "Restored version 1",
        "Newer",
        "",
    ]
    assert "The <del>old </del><ins>new </ins>way" in pages(cast.author).get(f"{path}history/?number=2").text
    assert "The old way" in api(cast.learner).get(path).text
    assert api(cast.learner).get(f"{path}history/").status_code == 403


def test_lessons_cannot_build_on_each_other_in_a_circle(cast, course):
    first = content.add_lesson(course, "First")
    third = content.add_lesson(course, "Third", builds_on=[content.add_lesson(course, "Second", builds_on=[first])])

    change = {"version": 1, "title": "First", "body": "Text", "builds_on": [third.uuid]}

    assert "in a circle" in api(cast.author).put(first.get_absolute_url(), change).text


def test_arranging_moves_and_renames_and_keeps_progress(cast, course):
    one, two, three = (content.add_lesson(course, title) for title in ("One", "Two", "Three"))
    path = f"{course.get_absolute_url()}outline/"
    api(cast.learner).post(f"{one.get_absolute_url()}progress/", {"finished": True})
    modules = [{"title": "Start", "lessons": [three.uuid]}, {"title": "End", "lessons": [two.uuid, one.uuid]}]

    assert api(cast.learner).put(path, {"modules": modules}).status_code == 403
    assert (
        api(cast.author).put(path, {"modules": [*modules, {"title": "Again", "lessons": [one.uuid]}]}).status_code
        == 400
    )
    api(cast.author).put(path, {"modules": modules})

    page = api(cast.learner).get(one.get_absolute_url()).json()
    shown = page["content"]
    assert (shown["module"], shown["number"], shown["previous"]["title"], shown["following"]) == (
        "End",
        "2.2",
        "Two",
        None,
    )
    assert (bool(page["finished_at"]), page["updated_since"], course.modules.count()) == (True, False, 2)


def test_an_outside_resource_covers_objectives_without_any_text(cast, exam, course):
    resource = {"medium": "video", "url": "https://example.org/talk"}
    objectives = [{"objective": content.ids(exam, "3.1")[0]}]

    lesson = publish(cast.author, course, body="", resource=resource, objectives=objectives).json()

    assert 'href="https://example.org/talk"' in pages(cast.learner).get(f"/lessons/{lesson['uuid']}/").text
    assert (coverage_of(exam.latest).percent, lesson["minutes"]) == (20, 30)


def test_a_retired_lesson_can_be_brought_back(cast, exam, course):
    path = content.add_lesson(course, "Playbooks", fully=["3.1"]).get_absolute_url()
    api(cast.author).delete(path)

    api(cast.author).post(f"{path}reinstate/")

    assert coverage_of(exam.latest).percent == 20


def test_the_check_is_chosen_from_unreserved_questions_by_objective_or_by_words(cast, exam, course):
    for code, stem in (("1.1", "Which trunk?"), ("2.1", "Which OSPF area?")):
        content.add_question(exam, code, content.single(stem))
        content.add_question(exam, code, content.single(f"Reserved: {stem}"), reserved=True)
    editor = {"course": course.slug, "objectives": [{"objective": content.ids(exam, "1.1")[0]}]}

    offered = [api(cast.author).post("/lessons/questions/", editor | {"search": words}) for words in ("", "area ospf")]

    assert [[each["text"] for each in one.json()["questions"]] for one in offered] == [
        ["Which trunk?"],
        ["Which OSPF area?"],
    ]


def test_an_image_is_known_by_its_bytes_and_served_only_to_people_signed_in(cast):
    image = upload(cast.author, "Rack Plan.JPG", PNG).json()
    path = f"/lesson-images/{image['digest']}/"

    assert (image["name"], pages(cast.learner).get(path)["Content-Type"]) == ("rack-plan.jpg", "image/png")
    assert pages().get(path).status_code == 302
    assert upload(cast.learner, "a.png", PNG).status_code == 403
    assert "not a PNG" in upload(cast.author, "a.png", b"<html><svg></svg>").text
    assert "at most 3 MB" in upload(cast.author, "a.png", PNG + bytes(3 * 2**20)).text


def test_an_svg_can_run_no_script(cast):
    image = upload(cast.author, "a.svg", b'<?xml version="1.0"?>\n<svg><script>alert(1)</script></svg>').json()

    served = pages(cast.learner).get(f"/lesson-images/{image['digest']}/")

    assert served["Content-Disposition"] == "attachment"
    assert set(served["Content-Security-Policy"].split("; ")) >= {"sandbox", "default-src 'none'"}


def test_only_the_diagram_sandbox_allows_inline_styles(cast, course):
    frame, lesson = "/diagram-frame/", content.add_lesson(course, "Trunks").get_absolute_url()

    sandbox, page = (pages(cast.learner).get(path)["Content-Security-Policy"] for path in (frame, lesson))

    assert set(sandbox.split("; ")) >= {"sandbox allow-scripts", "default-src 'none'", "frame-ancestors 'self'"}
    assert "unsafe" not in page


def test_an_edit_does_not_undo_a_rearrangement_made_meanwhile(cast, course):
    lesson = content.add_lesson(course, "Trunks", module="Old")
    arranging.arrange(course=course, modules=[("New", [lesson])])
    change = {"version": 1, "title": "Trunks", "body": "Text", "module": "Old", "module_was": "Old"}

    assert api(cast.author).put(lesson.get_absolute_url(), change).status_code == 200
    assert [module.title for module in course.modules.all()] == ["New"]


def test_the_preview_makes_a_link_of_an_image_elsewhere_and_gives_a_story_no_segments(cast):
    edit = {"body": '![A "map"](https://example.org/a.png) ![](javascript:alert(1))', "story": {"opening": "## Then"}}

    preview = api(cast.author).post("/lessons/preview/", edit).json()

    assert '<a href="https://example.org/a.png"' in preview["document"]["html"]
    assert "<img" not in preview["document"]["html"]
    assert preview["story"]["opening"] == "<h3>Then</h3>\n"


def test_a_course_is_retired_with_its_lessons_and_comes_back_with_only_those(cast, clock, exam, course):
    lesson = content.add_lesson(course, "Playbooks", fully=["3.1"])
    authoring.retire_lesson(lesson=content.add_lesson(course, "Old", fully=["1.1"]), now=content.PUBLISHED)
    api(cast.learner).post(f"{lesson.get_absolute_url()}progress/", {"finished": True})
    path = course.get_absolute_url()

    assert [api(each).delete(path).status_code for each in (cast.learner, cast.author)] == [403, 204]
    assert ["Campus" in pages(each).get("/courses/").text for each in (cast.learner, cast.author)] == [False, True]
    assert coverage_of(exam.latest).percent == 0

    api(cast.author).post(f"{path}reinstate/")
    page = api(cast.learner).get(path).json()
    assert (page["finished"], page["lessons"], page["content"]["course"]["retired_at"]) == (1, 1, None)


def test_a_draft_keeps_the_mappings_that_a_revision_copied_meanwhile(cast, clock, exam, course):
    lesson = content.add_lesson(course, "Playbooks", fully=["3.1"])
    taught = [{"objective": each} for each in content.ids(exam, "3.1")]
    draft = {"course": course.slug, "lesson": lesson.uuid, "version": 1, "title": "A", "objectives": taught}
    api(cast.author).post("/lesson-drafts/", draft)
    halves = replace(content.GUIDE.domains[2], objectives=(Objective("3.1", "Roles"), Objective("3.2", "Tasks")))
    guide = replace(content.GUIDE, domains=(halves,))
    revise(exam.latest, guide, [("3.1", "3.1"), ("3.1", "3.2")], by=None, now=NOW + timedelta(days=1))

    rows = api(cast.author).get(lesson.get_edit_url()).json()["objectives"]

    assert [row["cover"] for row in rows] == ["fully", "fully"]
