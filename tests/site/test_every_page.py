"""Follows every link of the demo as each role, as a page and as JSON."""

import re

import pytest
from django.db import connection
from django.utils import timezone
from selectolax.lexbor import LexborHTMLParser

from eightseats.accounts.models import Person
from packs.demo import cast
from packs.demo.building import build_once
from readiness.models import Memo
from tests.support.cast import api, pages
from tests.support.crawling import crawl

pytestmark = pytest.mark.slow


def check_every_link(person):
    strangers = [each.name for each in Person.objects.exclude(pk__in=Person.objects.visible_to(person))]
    reached = set()
    for url, page in crawl(person):
        assert page.status_code == 200, url
        reached.add(page.resolver_match.view_name)
        if "html" not in page["Content-Type"] or url.startswith(("/accounts/", "/api/")):
            continue
        data = api(person).get(url)
        assert data.status_code == 200, url
        assert not re.search(r"<[^>]+ style=|<script>|<style", page.text), url
        assert [name for name in strangers if name in page.text + data.text] == [], url
    return reached


def check_the_story():
    text = Memo.objects.get().text
    verdicts = {advice.verdict for advice in text.decision.people}
    assert (len(text.decision.people), text.decision.drafted.seats, text.simulated) == (12, 8, True)
    assert 0 < text.decision.buy.count < 8
    assert verdicts >= {"book_now", "close_gaps", "sit_associate", "take_diagnostic"}


def check_signing_in():
    buttons = LexborHTMLParser(pages().get("/accounts/login/").text).css(".roles [name=login]")
    assert len(buttons) == 4
    for email in (*(button.attributes["value"] for button in buttons), "other-lead@example.org"):
        assert pages().post("/accounts/login/", {"login": email, "password": cast.PASSWORD}).status_code == 302
    assert not Person.objects.filter(simulated=False).exists()


# One test, since the demo takes seconds to build and each worker would build its own.
@pytest.mark.django_db
def test_the_demo_tells_its_story_and_every_link_in_it_works():
    build_once(now=timezone.now(), report=lambda step: None)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")  # PostgreSQL plans as if tables were empty while their rows are uncommitted
    check_the_story()
    check_signing_in()
    people = Person.objects.filter(email__regex=r"^(admin|author|lead|other-lead|learner)@")

    reached = set().union(*map(check_every_link, people))

    assert reached >= {"memo-pdf", "lesson-edit", "plan-detail", "attempt-question", "revision-export", "packs"}
