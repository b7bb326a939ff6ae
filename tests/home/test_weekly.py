from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from assessments.flashcards import decks
from eightseats.accounts import teams
from eightseats.accounts.models import Person
from eightseats.jobs import queue
from eightseats.jobs.models import Job
from eightseats.notices.models import Message
from home import weekly
from studyplans import plans
from tests.support import content
from tests.support.cast import NOW, new_person

MONDAY = datetime(2027, 3, 8, 8, tzinfo=UTC)


@pytest.fixture
def plan(cast, exam):
    return plans.start_plan(person=cast.learner, exam=exam, terms=plans.Terms(date(2027, 4, 27)), now=NOW)


def sent(person, *times):
    for time in times:
        weekly.write_due(now=time)
    return list(person.messages.all())


def test_the_reminder_names_the_weeks_gap_its_weight_and_its_deliverable(cast, plan):
    assert sent(cast.learner, NOW, MONDAY - timedelta(minutes=1)) == []

    (message,) = sent(cast.learner, MONDAY, MONDAY + timedelta(days=3))

    week, text = plan.weeks.get(number=1), "\n".join(message.sections[0].lines)
    assert message.subject == f"ACME-NET, week 1: {week.title}"
    assert all(part in text for part in ("1.1 Configure VLAN trunks", f"{week.share:g}%", week.deliverable, "Overdue"))


def test_two_plans_and_two_roles_make_one_message(cast, plan):
    other = content.add_exam(content.Guide(content.GUIDE.domains, "OTHER", "Other"))
    plans.start_plan(person=cast.learner, exam=other, terms=plans.Terms(date(2027, 4, 30), hours=20), now=NOW)
    teams.set_member(team=cast.other_team, person=cast.learner, leads=True, learns=False, by=None, now=NOW)

    (message,) = sent(cast.learner, MONDAY)

    assert [section.heading[:5] for section in message.sections] == ["ACME-", "OTHER", "Stora"]


def test_after_an_outage_only_the_current_week_is_sent(cast, plan):
    (message,) = sent(cast.learner, MONDAY + timedelta(weeks=3, days=1))

    assert "week 4" in message.subject


def test_finished_plans_and_deactivated_people_get_none(cast, plan):
    assert sent(cast.learner, MONDAY + timedelta(weeks=9)) == []
    Person.objects.update(is_active=False)
    assert sent(cast.learner, MONDAY) == []


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Asia/Kolkata", "Pacific/Pago_Pago", "America/New_York"])
def test_it_comes_at_the_hour_chosen_in_the_learners_own_zone(cast, plan, zone):
    Person.objects.update(time_zone=zone, reminder_day=6, reminder_hour=18)
    sunday = datetime(2027, 3, 14, 18, tzinfo=ZoneInfo(zone)).astimezone(UTC)  # New York's clocks change that day

    before = len(sent(cast.learner, sunday - timedelta(minutes=1)))

    assert len(sent(cast.learner, sunday)) == before + 1


def test_a_leads_message_says_who_needs_attention(cast, exam):
    (message,) = sent(cast.lead, MONDAY)

    assert message.sections[0].lines == (
        "Learner. No forecast: no answers yet.",
        "Teammate. No forecast: no answers yet.",
    )


def test_a_plan_with_nothing_left_to_do_sends_none(cast, plan):
    plan.tasks.update(ticked_at=NOW)

    assert sent(cast.learner, MONDAY) == []


def test_the_reminder_counts_the_cards_due_and_names_the_week_that_starts_before_the_next(cast, plan):
    decks.add_cards(person=cast.learner, origin=decks.Origin("test"), cards=[decks.NewCard("Front", "Back")], now=NOW)

    (message,) = sent(cast.learner, MONDAY)

    week, lines = plan.weeks.get(number=2), message.sections[0].lines
    assert f"Week 2 starts on Wed 10 Mar: {week.title}, {week.share:g}% of the exam" in lines
    assert f"Its deliverable: {week.deliverable}" in lines
    assert message.sections[1].lines == ("1 card is due today.",)


def test_the_reminder_says_how_the_forecast_moved(cast, plan, bank):
    content.take_diagnostic(cast.learner, plan.exam, now=NOW, share=0.3)
    content.take_diagnostic(cast.learner, plan.exam, now=MONDAY + timedelta(days=1))
    content.take_diagnostic(cast.learner, plan.exam, now=MONDAY + timedelta(days=2))

    (message,) = sent(cast.learner, MONDAY + timedelta(weeks=1))

    assert ", up from " in message.sections[0].lines[-1]


@pytest.fixture
def five_due(db, exam, monkeypatch):
    monkeypatch.setattr(weekly, "BATCH", 2)
    people = [new_person(f"p{n}") for n in range(5)]
    for person in people:
        plans.start_plan(person=person, exam=exam, terms=plans.Terms(date(2027, 3, 16)), now=NOW)
    return people


def run_waiting_jobs(now):
    for job in Job.objects.filter(state="waiting"):
        queue.run(job.uuid, now=now)


def test_those_who_are_due_are_shared_out_as_jobs_and_each_is_mailed_once(five_due, settings, mailoutbox):
    settings.MAIL_ENABLED = True
    for minutes in (0, 0, 90):  # a second scheduler, and a later tick while the jobs still wait
        weekly.share_out(now=MONDAY + timedelta(minutes=minutes))
    assert [len(job.arguments["people"]) for job in Job.objects.order_by("pk")] == [2, 2, 1]
    Person.objects.filter(pk=five_due[0].pk).update(is_active=False)

    run_waiting_jobs(MONDAY + timedelta(hours=2))
    weekly.send(people=[each.pk for each in five_due], now=MONDAY + timedelta(hours=2))
    weekly.share_out(now=MONDAY + timedelta(hours=3))

    assert sorted(mail.to[0] for mail in mailoutbox) == [each.email for each in five_due[1:]]
    assert [(job.state, job.progress) for job in Job.objects.order_by("pk")][1:] == [
        ("done", "2 of 2 mails have been tried"),
        ("done", "1 of 1 mails have been tried"),
    ]


def test_someone_whose_message_fails_holds_up_nobody_and_is_tried_again_each_hour(five_due, monkeypatch):
    glances = weekly.glances
    with monkeypatch.context() as patch:
        patch.setattr(
            weekly, "glances", lambda person, now: None if person == five_due[0] else glances(person, now=now)
        )
        for minutes in range(4):
            weekly.share_out(now=MONDAY + timedelta(minutes=minutes))
            run_waiting_jobs(MONDAY)
    assert (Message.objects.count(), Job.objects.count()) == (4, 4)

    weekly.share_out(now=MONDAY + timedelta(hours=1))
    run_waiting_jobs(MONDAY + timedelta(hours=1))

    assert Message.objects.count() == 5


def test_finding_who_is_due_takes_no_more_queries_for_more_hours(five_due, django_assert_num_queries):
    for hour, person in enumerate(five_due):
        Person.objects.filter(pk=person.pk).update(reminder_hour=hour)
    weekly.write_due(now=MONDAY)

    with django_assert_num_queries(3):
        weekly.share_out(now=MONDAY)
