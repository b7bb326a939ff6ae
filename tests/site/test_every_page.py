"""Follows every link of the demo as each role, as a page and as JSON, and tries every route as an outsider."""

import re
from collections import Counter
from itertools import product
from urllib.parse import urljoin, urlsplit

import pytest
from django.db import connection, transaction
from django.urls import resolve
from django.utils import timezone
from selectolax.lexbor import LexborHTMLParser

from eightseats.accounts.models import Person, Team
from packs.demo import cast
from packs.demo.building import build_once
from readiness.models import Memo
from tests.site import routes
from tests.support.cast import api, pages

pytestmark = pytest.mark.slow

EACH_KIND = 2


def crawl(person):
    """A few addresses of every kind that the person can reach by links, each with its response."""
    client, waiting, seen, kinds = pages(person), ["/today/"], {"/today/"}, Counter()
    while waiting:
        url = waiting.pop(0)
        response = client.get(url)
        yield url, response
        for link in LexborHTMLParser(response.text).css("a[href]") if "html" in response["Content-Type"] else ():
            target = urljoin(url, link.attributes["href"]).partition("#")[0]
            if target.startswith("/") and target not in seen:
                seen.add(target)
                kinds[kind := resolve(urlsplit(target).path).view_name] += 1
                if kinds[kind] <= EACH_KIND:
                    waiting.append(target)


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


def check_every_route():
    """No route and no method lets in someone signed out, crashes, or gives an outsider the first team's data."""
    team = Team.objects.get(name=cast.TEAM)
    markers = [team.name, *(text for each in team.memberships.all() for text in (each.person.name, each.person.email))]
    outsiders = [
        Person.objects.get(email="other-lead@example.org"),
        Team.objects.get(name=cast.OTHER_TEAM).learners()[0],
    ]
    clients = [(kind, person, kind(person)) for person in (None, *outsiders) for kind in (api, pages)]
    for pattern in (each for each in routes.patterns() if each.name not in routes.PUBLIC):
        for url, method, (kind, person, client) in product(routes.addresses(pattern), routes.methods(pattern), clients):
            with transaction.atomic():
                reply = getattr(client, method)(url)
                transaction.set_rollback(True)
            body, where = reply.getvalue().decode(errors="replace"), (method, kind.__name__, url, person)
            assert reply.status_code in (range(500) if person else (301, 302, 401, 404, 405)), where
            assert [marker for marker in markers if re.search(rf"(?<![\w-]){re.escape(marker)}", body)] == [], where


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
    check_every_route()
    people = Person.objects.filter(email__regex=r"^(admin|author|lead|other-lead|learner)@")

    reached = set().union(*map(check_every_link, people))

    assert reached >= {"memo-pdf", "lesson-edit", "plan-detail", "attempt-question", "revision-export", "packs"}
