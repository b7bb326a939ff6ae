"""A catalogue reaches templates, views, algorithms and scripts; and a locale alone changes dates."""

from datetime import date

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from eightseats.accounts.models import Person
from eightseats.foundation.core import wording
from eightseats.foundation.languages import language_for
from tests.support.cast import pages

GERMAN = {
    "django": {
        "Exams": "Prüfungen",
        "Skip to the content": "Zum Inhalt",
        "{hours} h": "{hours} Std.",
        "This doesn't exist, or you may not see it.": "Das gibt es nicht.",
    },
    "djangojs": {"Copied.": "Kopiert."},
}


@pytest.fixture
def in_german(cast):
    Person.objects.filter(pk=cast.learner.pk).update(locale="de-DE")
    return Person.objects.get(pk=cast.learner.pk)


@pytest.fixture
def catalogue(settings, tmp_path):
    (folder := tmp_path / "de" / "LC_MESSAGES").mkdir(parents=True)
    for domain, texts in GERMAN.items():
        catalog = Catalog("de", fuzzy=False)
        for english, german in texts.items():
            catalog.add(english, german)
        with (folder / f"{domain}.mo").open("wb") as file:
            write_mo(file, catalog)
    settings.LANGUAGES, settings.LOCALE_PATHS = [("en", "en"), ("de", "de")], [tmp_path]
    language_for.cache_clear()
    yield
    language_for.cache_clear()


def test_each_reader_gets_their_own_language(cast, in_german, catalogue):
    german, english = (pages(person).get("/exams/").text for person in (in_german, cast.teammate))

    assert all(text in german for text in ('lang="de"', "Prüfungen", "Zum Inhalt", "/words/de.js"))
    assert not any(text in english for text in ("Prüfungen", "Zum Inhalt", "/words/"))
    assert "Das gibt es nicht." in pages(in_german).get("/exams/none/").text
    assert "Kopiert." in pages().get("/words/de.js").text
    with in_german.reading():
        assert wording.duration(120) == "2 Std."
    assert wording.duration(120) == "2 h"


def test_the_sign_in_pages_follow_the_person_or_else_the_browser(in_german, catalogue):
    visits = [(pages(in_german), "logout"), (pages(accept_language="de-CH"), "login"), (pages(), "login")]

    assert ['lang="de"' in client.get(f"/accounts/{page}/").text for client, page in visits] == [True, True, False]


def test_without_a_catalogue_the_words_stay_english_and_the_dates_follow_the_locale(cast, exam, in_german):
    page = pages(in_german).get("/exams/acme-net/history/").text

    assert all(text in page for text in ('lang="en"', "Revisions", f"{exam.latest.published_at.day}. Jan. 2027"))
    assert wording.long_date(date(2027, 3, 3)) == "3 March 2027"
