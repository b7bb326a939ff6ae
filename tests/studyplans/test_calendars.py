from datetime import UTC, date, datetime, time, timedelta
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar
from selectolax.lexbor import LexborHTMLParser

from eightseats.accounts.models import Person
from eightseats.notices import outbox
from home import weekly
from studyplans import doing, plans
from tests.support import content
from tests.support.cast import NOW, api, pages


def subscribe(person):
    return urlsplit(api(person).post("/calendar/").json()["url"]).path


def events(path):
    return {str(event["uid"]): event for event in Calendar.from_ical(pages().get(path).content).events}


def test_the_feed_holds_both_plans_and_follows_moves_skips_and_replans(cast, plan):
    other = content.add_exam(content.Guide(content.GUIDE.domains, "OTHER", "Other"))
    second = plans.start_plan(person=cast.learner, exam=other, terms=plans.Terms(None, hours=16), now=NOW)
    plans.start_plan(person=cast.teammate, exam=other, terms=plans.Terms(None), now=NOW)
    path = subscribe(cast.learner)
    before = events(path)
    assert len(before) == plan.tasks.count() + second.tasks.count()

    doing.move(task=plan.tasks.get(kind="book"), day=date(2027, 3, 6), now=NOW)
    doing.skip(task=plan.tasks.get(kind="score_sheet"), skipped=True)
    plans.replan(plan=plan, terms=plans.Terms(date(2027, 4, 30), hours=16), now=NOW)

    after = events(path)
    (moved,) = (uid for uid, event in after.items() if event.start == date(2027, 3, 6))
    assert before[moved]["summary"] == after[moved]["summary"] == "Book the exam (10 min)"
    assert after[moved]["sequence"] > before[moved]["sequence"]
    assert sum("score sheet" in event["summary"] for event in after.values()) == 1


def test_an_address_stops_when_replaced_or_revoked_or_when_its_person_is_deactivated(cast, plan):
    old, new = subscribe(cast.learner), subscribe(cast.learner)
    assert [pages().get(path).status_code for path in (old, new)] == [404, 200]
    assert new not in pages(cast.learner).get("/calendar/").text

    api(cast.learner).delete("/calendar/")
    assert pages().get(new).status_code == 404

    last = subscribe(cast.learner)
    Person.objects.update(is_active=False)
    assert pages().get(last).status_code == 404


@pytest.mark.parametrize(
    ("zone", "sunday"),
    [
        ("Pacific/Kiritimati", date(2027, 3, 14)),
        ("Asia/Kolkata", date(2027, 3, 14)),
        ("Pacific/Pago_Pago", date(2027, 3, 14)),
        # On these days the clocks change.
        ("America/New_York", date(2027, 3, 14)),
        ("America/New_York", date(2027, 11, 7)),
        ("Europe/Berlin", date(2027, 3, 28)),
        ("Europe/Berlin", date(2027, 10, 31)),
        ("Australia/Sydney", date(2027, 4, 4)),
        ("Australia/Sydney", date(2027, 10, 3)),
    ],
)
def test_a_tasks_day_is_the_same_in_page_mail_and_calendar(cast, exam, clock, settings, mailoutbox, zone, sunday):
    def at(day, hour, minute=0):
        return datetime.combine(day, time(hour, minute), ZoneInfo(zone)).astimezone(UTC)

    settings.MAIL_ENABLED, learner, saturday = True, cast.learner, sunday - timedelta(days=1)
    learner.time_zone, learner.reminder_day, learner.reminder_hour = zone, 6, 2  # an hour that is skipped or repeated
    learner.save()
    plan = plans.start_plan(person=learner, exam=exam, terms=plans.Terms(None, 4, [6]), now=at(saturday, 23, 30))
    task = plan.tasks.first()
    assert (plan.starts_on, task.date) == (saturday, sunday)

    for hour in range(6):
        now = at(sunday, 0) + timedelta(hours=hour)
        weekly.write_due(now=now)
        outbox.send_due(now=now)
    (mail,) = (mail for mail in mailoutbox if mail.to == [learner.email])
    assert learner.messages.get().created_at == at(sunday, 2)
    assert f"Next, on Sun {sunday.day} {sunday:%b}: {task.text}" in mail.body

    for now in (at(sunday, 0), at(sunday, 23, 59)):
        clock.move_to(now)
        today = LexborHTMLParser(pages(learner).get("/today/").text)
        assert today.css_first(".crumbs").text() == f"Sun {sunday.day} {sunday:%b}"
        assert "Do this now" in today.text()
        assert today.css_first(".task .hint").text().strip().startswith(f"Sun {sunday.day} {sunday:%b}")
        assert "overdue" not in today.text()
    event = next(iter(events(subscribe(learner)).values()))
    assert (event.start, event.end) == (sunday, sunday + timedelta(days=1))
