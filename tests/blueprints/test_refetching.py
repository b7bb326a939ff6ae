from dataclasses import replace
from datetime import timedelta

import pytest

from blueprints import refetching
from blueprints.core.export import to_markdown
from blueprints.core.guide import Facts
from blueprints.models import Draft, Exam, GuideCheck
from tests.support.cast import NOW, api, pages
from tests.support.content import GUIDE
from tests.support.guides import publish, upload


@pytest.fixture
def fetched(cast, vendor, settings, run_jobs):
    """An exam that came from the vendor's address, with a correction by the admin."""
    settings.PRIVATE_FETCH_HOSTS = ["127.0.0.1"]
    vendor.pages["/guide.md"] = to_markdown(GUIDE).encode()
    with run_jobs():
        api(cast.admin).post("/guides/", {"url": f"{vendor.url}/guide.md"})
    draft = Draft.objects.get()
    draft.as_edited = draft.as_edited | {"responsibilities": ["Corrected by hand"]}
    draft.save()
    publish(cast.admin, draft)
    return Exam.objects.get()


def check(person, run_jobs):
    with run_jobs():
        path = f"/guide-checks/{api(person).post('/exams/acme-net/refetch/').json()['uuid']}/"
    assert api(person).get(path).status_code == 200
    return pages(person).get(path).text


def test_a_private_address_is_refused_before_anything_is_made(cast, vendor):
    assert "private address" in api(cast.admin).post("/guides/", {"url": vendor.url}).json()["detail"]
    assert (Draft.objects.count(), vendor.asked) == (0, [])


def test_an_unchanged_guide_gives_an_empty_diff_and_a_new_date(cast, fetched, run_jobs, clock):
    clock.shift(timedelta(days=2))

    assert "Nothing has changed" in check(cast.learner, run_jobs)
    assert "guide on 5 Mar 2027" in pages(cast.learner).get(fetched.get_absolute_url()).text
    assert not Draft.objects.open().exists()


def test_a_change_makes_one_draft_and_tells_the_admins_once(cast, fetched, vendor, run_jobs):
    vendor.pages["/guide.md"] = to_markdown(replace(GUIDE, facts=Facts(minutes=45))).encode()

    page = [check(cast.admin, run_jobs) for _ in range(2)][-1]

    assert "<strong>45</strong>" in page
    assert [message.path for message in cast.admin.messages.all()] == [Draft.objects.open().get().get_absolute_url()]
    assert Exam.objects.get().latest.facts.minutes == 30


def test_a_discarded_change_is_not_announced_again(cast, fetched, vendor, run_jobs):
    vendor.pages["/guide.md"] = to_markdown(replace(GUIDE, facts=Facts(minutes=45))).encode()
    check(cast.admin, run_jobs)
    pages(cast.admin).delete(Draft.objects.open().get().get_absolute_url())

    assert "This change was discarded" in check(cast.admin, run_jobs)
    assert (Draft.objects.open().count(), cast.admin.messages.count()) == (0, 1)


def test_a_failed_check_says_why_and_does_not_count_as_checked(cast, fetched, vendor, run_jobs, clock):
    vendor.pages.clear()
    clock.shift(timedelta(days=2))

    assert "status 404" in check(cast.learner, run_jobs)
    assert Exam.objects.get().latest.checked_at == NOW


def test_the_check_runs_once_a_week_and_learners_share_a_recent_one(cast, fetched):
    for days in (1, 7, 8, 13, 14):
        refetching.check_due(now=NOW + timedelta(days=days))
    refetching.ask_for_check(exam=fetched, by=cast.learner, now=NOW + timedelta(days=14, minutes=5))

    assert [(each.asked_at - NOW).days for each in GuideCheck.objects.all()] == [14, 7]


def test_the_guide_in_effect_is_no_change_while_a_newer_revision_waits(cast, fetched, run_jobs):
    coming = upload(cast.admin, run_jobs, to_markdown(replace(GUIDE, facts=Facts(minutes=45))).encode())
    assert publish(cast.admin, coming, effective_on="2027-05-01").status_code == 201

    assert "Nothing has changed" in check(cast.admin, run_jobs)
    assert not Draft.objects.open().exists()
