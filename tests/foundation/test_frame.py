from selectolax.lexbor import LexborHTMLParser

from eightseats.foundation.core.fingerprints import fingerprint
from tests.support.cast import pages


def navigation(person, path):
    return LexborHTMLParser(pages(person).get(path).text).css_first("nav")


def test_the_navigation_follows_the_person_and_the_page(cast):
    assert "Invitations" in navigation(cast.admin, "/exams/").text()
    assert "Learner" in navigation(cast.learner, "/exams/").text()

    teammate = navigation(cast.teammate, "/exams/")

    assert not {"Invitations", "Learner"} & set(teammate.text().split())
    assert teammate.css_first("[aria-current=page]").text() == "Exams"
    assert navigation(cast.teammate, "/courses/").css_first("[aria-current=page]").text() == "Courses"


def test_an_admins_other_groups_open_only_around_the_page_in_view(cast):
    def opened(path):
        return [each.text() for each in navigation(cast.admin, path).css("[open] > summary")]

    assert opened("/exams/") == ["Admin"]
    assert opened("/memos/") == ["Admin", "Lead"]


def test_an_address_that_nothing_serves_is_not_found(cast):
    paths = ["/nothing/", "/exams-and-more/", "/api/v1/nothing/", "/api/v1/", "/%C3%A9/"]
    assert {pages(cast.learner).get(path).status_code for path in paths} == {404}
    assert "nothing" in pages(cast.learner).get("/api/v1/plans/not-a-uuid/x/y/").json()["detail"]


def test_static_files_are_kept_by_browsers_at_an_address_that_changes_with_them(cast, tmp_path):
    script = LexborHTMLParser(pages(cast.learner).get("/exams/").text).css_first("script").attributes["src"]
    assert "max-age=2592000" in pages().head(script)["Cache-Control"]

    (tmp_path / "a.css").write_text("a {}")
    before = fingerprint(tmp_path)
    (tmp_path / "a.css").write_text("b {}")
    assert fingerprint(tmp_path) != before
