import sys
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone

from eightseats.notices import outbox
from eightseats.notices.models import Message, Section
from tests.support.cast import NOW, api, new_person, pages


def notify(person, text="Hello"):
    sections = [Section("Heading", (text,))]
    return outbox.notify(person=person, key="k", subject=text, sections=sections, action="Go", path="/today/", now=NOW)


def test_a_key_is_written_and_mailed_once(cast, smtp):
    for _ in range(2):
        notify(cast.learner)
        outbox.send_due(now=NOW)

    assert (Message.objects.count(), len(smtp.received)) == (1, 1)


def test_with_mail_off_a_message_still_reaches_the_inbox(cast):
    message = notify(cast.learner)

    assert message.mail == "none"
    assert "Hello" in pages(cast.learner).get(message.get_absolute_url()).text
    assert pages(cast.admin).get(message.get_absolute_url()).status_code == 404


def test_a_failure_on_the_fifth_of_ten_holds_up_no_other_and_is_retried_a_few_times(db, smtp):
    for n in range(1, 11):
        notify(new_person(f"p{n}"))
    smtp.refused.add("p5@example.org")

    for hours in range(0, 120, 10):
        outbox.send_due(now=NOW + timedelta(hours=hours))

    assert [mail["To"] for mail in smtp.received] == [f"p{n}@example.org" for n in range(1, 11) if n != 5]
    fifth = Message.objects.get(person__email="p5@example.org")
    assert (fifth.mail, fifth.tries, "451" in fifth.error) == ("failed", 5, True)


def test_peoples_text_stays_text_in_headers_and_html(cast, smtp):
    notify(cast.learner, "<b>Hi</b>\nBcc: x@example.org")

    outbox.send_due(now=NOW)

    (mail,) = smtp.received
    assert (mail["Subject"], mail["Bcc"]) == ("<b>Hi</b> Bcc: x@example.org", None)
    assert "<b>Hi</b>" in mail.get_body(["plain"]).get_content()
    assert "<b>Hi</b>" not in mail.get_body(["html"]).get_content()


def test_one_click_unsubscribes_and_merely_opening_the_link_does_not(cast, smtp):
    notify(cast.learner)
    outbox.send_due(now=NOW)
    path = urlsplit(smtp.received[0]["List-Unsubscribe"].strip(" <>")).path
    client = Client(enforce_csrf_checks=True)

    assert "Stop the mail" in client.get(path).text
    assert client.post(path[:-2] + "/").status_code == 404
    client.post(path, {"List-Unsubscribe": "One-Click"})

    cast.learner.refresh_from_db()
    assert not cast.learner.wants_mail


def test_failed_mail_is_shown_to_the_admin_without_its_words_and_can_be_tried_again(cast, smtp, clock):
    notify(cast.learner, "Private words")
    smtp.refused.add(cast.learner.email)
    for _ in range(5):
        clock.shift(timedelta(hours=10))
        outbox.send_due(now=timezone.now())
    smtp.refused.clear()

    shown = pages(cast.admin).get("/failed-mail/").text
    assert ("451 Try again later" in shown, "given up" in shown, "Private words" in shown) == (True, True, False)
    assert "1 message could not be mailed" in pages(cast.admin).get("/today/").text
    assert api(cast.lead).get("/failed-mail/").status_code == 403

    api(cast.admin).post("/failed-mail/")
    outbox.send_due(now=timezone.now())
    assert (len(smtp.received), api(cast.admin).get("/failed-mail/").json()["count"]) == (1, 0)


def test_a_second_scheduler_that_starts_in_the_middle_of_a_run_sends_nothing_twice(cast, smtp, monkeypatch):
    def letter(message, site):
        monkeypatch.undo()
        outbox.send_due(now=NOW)
        return outbox.letter(message, site)

    notify(cast.learner)
    notify(cast.teammate)
    monkeypatch.setattr(outbox, "letter", letter)

    outbox.send_due(now=NOW)

    assert sorted(mail["To"] for mail in smtp.received) == [cast.learner.email, cast.teammate.email]


def test_a_message_whose_worker_died_goes_when_its_lease_runs_out(cast, smtp, monkeypatch):
    notify(cast.learner)
    with monkeypatch.context() as patch:
        patch.setattr(outbox, "letter", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            outbox.send_due(now=NOW)

    for minutes, sent in [(1, 0), (6, 1), (60, 1)]:
        outbox.send_due(now=NOW + timedelta(minutes=minutes))
        assert len(smtp.received) == sent


def test_last_weeks_message_is_not_mailed_once_this_weeks_is_written(cast, smtp):
    for days, key in enumerate(["weekly:2027-W08", "weekly:2027-W09"]):
        now = NOW + timedelta(days=days)
        outbox.notify(person=cast.learner, key=key, subject=key, sections=[], action="Go", path="/", now=now)

    outbox.send_due(now=now)

    assert [mail["Subject"] for mail in smtp.received] == ["weekly:2027-W09"]


def test_a_turn_ends_in_time_and_the_next_goes_on(cast, smtp, monkeypatch):
    monkeypatch.setattr(outbox, "TURN_SECONDS", -1)
    notify(cast.learner)
    notify(cast.teammate)

    for sent in (1, 2):
        outbox.send_due(now=NOW)
        assert len(smtp.received) == sent


def test_marking_all_as_read_clears_today_and_touches_nobody_elses(cast):
    notify(cast.learner, "News")
    notify(cast.teammate)
    assert "News" in pages(cast.learner).get("/today/").text

    api(cast.learner).post("/inbox/read/")

    assert "News" not in pages(cast.learner).get("/today/").text
    assert Message.objects.get(read_at=None).person == cast.teammate
