from assessments.quizzes import questions
from assessments.quizzes.core.question import Kind, Question
from courses import authoring
from courses.coverage import coverage_of
from tests.support import content
from tests.support.cast import NOW, api, pages


def unmapped(exam, stem, **more):
    question = Question(Kind.NUMERIC, stem, value=1)
    return questions.add_question(exam=exam, content=question, objectives=[], by=None, now=NOW, **more)


def suggested(author, exam, **query):
    rows = api(author).get(f"/exams/{exam.slug}/mapping/", query).json()["rows"]
    return {row["title"]: [each["code"] for each in row["suggestions"]][:1] for row in rows}


def test_suggestions_map_nothing_until_an_author_accepts_them(cast, exam):
    lesson = content.add_lesson(authoring.add_course(exam=exam, title="Campus"), "Ansible playbooks")
    path = f"/exams/{exam.slug}/mapping/"
    accepted = {"sort": "lessons", "rows": [{"uuid": lesson.uuid, "objectives": content.ids(exam, "3.1")}]}

    assert suggested(cast.author, exam) == {"Ansible playbooks": ["3.1"]}
    assert (api(cast.learner).get(path).status_code, api(cast.learner).post(path, accepted).status_code) == (403, 403)
    assert coverage_of(exam.latest).percent == 0
    api(cast.author).post(path, accepted)
    assert (coverage_of(exam.latest).percent, suggested(cast.author, exam)) == (20, {})


def test_suggestions_learn_from_what_is_mapped_and_use_the_banks_categories(cast, exam):
    unmapped(exam, "Why is the adjacency stuck in exstart?")
    unmapped(exam, "Which module?", category="Ansible")
    assert list(suggested(cast.author, exam).values()) == [[], ["3.1"]]

    content.add_question(exam, "2.1", content.single("An adjacency stays in exstart. What differs?"))

    assert list(suggested(cast.author, exam).values()) == [["2.1"], ["3.1"]]


def test_the_form_maps_the_ticked_and_leaves_alone_what_was_mapped_meanwhile(cast, exam):
    ticked, skipped, taken = unmapped(exam, "One?"), unmapped(exam, "Two?"), content.add_question(exam, "3.1")
    first, second = content.ids(exam, "1.1", "1.2")
    form = {f"rows[{index}]uuid": each.uuid for index, each in enumerate((ticked, skipped, taken))}
    form |= {"rows[0]objectives[0]": first, "rows[0]objectives[2]": second}
    form |= {"rows[1]objectives[0]": "", "rows[2]objectives[1]": first, "sort": "questions"}

    pages(cast.author).post(f"/exams/{exam.slug}/mapping/", form)

    assert [[one.code for one in each.objectives] for each in (ticked, skipped, taken)] == [["1.1", "1.2"], [], ["3.1"]]


def test_the_content_page_leads_to_what_is_unmapped_or_reported(cast, exam):
    question = unmapped(exam, "One?")
    question.reports.create(person=cast.learner, text="The key is wrong", created_at=NOW)

    page = pages(cast.author).get(f"/exams/{exam.slug}/content/").text

    assert all(part in page for part in ("1 question is mapped to no", "The key is wrong", f"{question.uuid}/answers/"))


def test_accepting_makes_a_version_so_that_an_open_editor_cannot_undo_it_unasked(cast, exam):
    lesson = content.add_lesson(authoring.add_course(exam=exam, title="Campus"), "Ansible playbooks")
    path, edit = lesson.get_absolute_url(), {"version": 1, "title": "Playbooks", "body": "Mine"}
    api(cast.learner).post(f"{path}progress/", {"finished": True})
    rows = [{"uuid": lesson.uuid, "objectives": content.ids(exam, "3.1")}]
    api(cast.admin).post(f"/exams/{exam.slug}/mapping/", {"sort": "lessons", "rows": rows})

    assert not api(cast.learner).get(path).json()["updated_since"]
    assert api(cast.author).put(path, edit).status_code == 409
    api(cast.author).post(f"{path}merge/", edit)
    editor = api(cast.author).get(lesson.get_edit_url()).json()
    assert [row["objective"]["code"] for row in editor["objectives"] if row["cover"] == "fully"] == ["3.1"]
