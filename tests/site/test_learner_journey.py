"""A learner's eight weeks, on a phone, in Chromium, with a moved clock and a real mail server."""

import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.utils import timezone
from playwright.sync_api import expect

from assessments.quizzes import attempts
from assessments.quizzes.core import grading
from courses import authoring
from eightseats.accounts import teams
from eightseats.accounts.models import Role, Site
from eightseats.jobs import schedule
from studyplans import doing
from tests.support import content
from tests.support.browser import PHONE, assert_usable, press, sign_in
from tests.support.cast import api, new_person

pytestmark = pytest.mark.slow

START = datetime(2027, 3, 1, 17, tzinfo=UTC)  # a Monday evening; Berlin's clocks change in the fourth week


class Learner:
    """Does what Today says, as each kind of task is done, and checks each kind of page once."""

    def __init__(self, page, person, clock):
        self.page, self.person, self.clock, self.checked = page, person, clock, set()

    def check(self, kind):
        if kind not in self.checked:
            self.checked.add(kind)
            assert_usable(self.page)

    def on_day(self, number):
        self.clock.move_to(START + timedelta(days=number, hours=number % 3))
        schedule.run_due(now=timezone.now())
        self.page.goto("/today/")
        if "/login/" in self.page.url:
            sign_in(self.page, self.person.email)

    def answer(self, wrong_on=()):
        """The last question is answered on the page, and for speed the others behind it."""
        *others, last = self.person.attempts.get(finished_at=None).responses.all()
        for response in others:
            key = grading.key(response.version.content, response.order)
            missed = any(f"on {code}" in response.version.content.stem for code in wrong_on)
            answer = [str((int(key[0]) + 1) % 4)] if missed else key
            attempts.answer(response=response, answer=answer, now=timezone.now())
        self.page.goto(last.get_absolute_url())
        self.page.get_by_label("The sound way").check()
        self.check("question")
        if last.attempt.gives_feedback:
            press(self.page, "Check my answer")
            press(self.page, "See the results")
        else:
            press(self.page, "Review and hand in")
        if self.page.locator("[data-hands-in]").count():
            with self.page.expect_event("load"):
                self.page.locator("[data-hands-in]").click()
        self.check("results")

    def hand_in(self, text):
        self.page.get_by_label("Text").fill(text)
        self.page.get_by_label("File").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"ok"})
        self.check("task")
        press(self.page, "Hand in")
        expect(self.page.get_by_text("It is waiting for your lead.")).to_be_visible()

    def tick_the_plain_tasks(self):
        """On Today's list, one of those that are done away from the site; for speed, the others behind the page."""
        today = self.person.today(timezone.now())
        for task in self.person.plans.get().tasks.to_do().filter(kind__in=["exercise", "review"], date__lt=today):
            box = self.page.get_by_role("checkbox", name=task.text)
            if "list" not in self.checked and box.count() == 1:
                self.checked.add("list")
                with self.page.expect_event("load"):
                    box.click()
            else:
                doing.tick(task=task, done=True, now=timezone.now())
        self.page.reload()

    def catch_up(self):
        self.tick_the_plain_tasks()
        page, card = self.page, self.page.locator(".card.accent").first
        while "Do this now" in card.inner_text():
            task = card.get_by_role("heading").inner_text()
            self.do(task, card)
            if not page.url.endswith("/today/"):
                page.goto("/today/")
            expect(card.get_by_role("heading")).not_to_have_text(task)

    def do(self, task, card):
        page = self.page
        if task.startswith("Lesson:"):
            press(page, "Start", within=card)
            self.check("lesson")
            press(page, "Mark as finished")
        elif task.startswith(("Answer", "Sit a full mock", "Review the misses")):
            press(page, "Start", within=card)
            self.answer(wrong_on=["3.1"] if "mock exam" in task and "misses" not in task else [])
        elif task.startswith("Make:"):
            press(page, "Hand it in", within=card)
            self.hand_in("## Steps\n\nIt worked.")
        elif task == "Fill in the score sheet":
            press(page, "Start", within=card)
            for rating in page.locator(".rating").all():
                rating.get_by_label("4").check()
            self.check("score sheet")
            press(page, "Submit the sheet")
        else:
            if task == "Book the exam":
                self.ask_for_a_seat(card)
            press(page, "Mark as done", within=card)

    def ask_for_a_seat(self, card):
        press(self.page, "Ask for a seat", within=card)
        if not self.page.get_by_label("A word to your lead").is_visible():
            self.page.locator("summary", has_text="Ask for a seat").click()
        self.page.get_by_label("A word to your lead").fill("My mock went well.")
        self.check("seats")
        press(self.page, "Ask my lead")
        self.page.goto("/today/")


@pytest.fixture
def lead(live_server, exam, bank, settings):
    settings.PERIODIC = {name: 1 for name in settings.PERIODIC if name.startswith(("home.", "eightseats.notices."))}
    Site.objects.update_or_create(pk=1, defaults={"address": live_server.url})
    course = authoring.add_course(exam=exam, title="Campus")
    content.add_lesson(course, "Neighbours", fully=["2.1"])
    content.add_lesson(course, "Loops", fully=["1.2"])
    return new_person("lead", team=teams.create_team(name="Fabric"), leads=True)


@pytest.fixture
def learner(live_server, new_page, lead):
    person = new_person("learner", Role.LEARNER, team=lead.memberships.get().team, time_zone="Europe/Berlin")
    with time_machine.travel(START) as clock:
        yield Learner(new_page(live_server.url, viewport=PHONE), person, clock)


def make_a_plan(learner):
    page = learner.page
    learner.on_day(0)
    learner.check("empty today")
    press(page, "Choose an exam")
    page.goto("/exams/acme-net/")
    press(page, "Take the diagnostic")
    learner.answer(wrong_on=["1.2", "2."])
    page.goto("/plans/")
    page.get_by_label("Hours a week").fill("3")
    for day in ("Mon", "Wed", "Fri"):
        page.get_by_label(day, exact=True).uncheck()
    learner.check("plans")
    press(page, "Make my plan")
    expect(page.locator(".week")).to_have_count(9)
    assert "Configure VLAN trunks" not in page.locator(".timeline").text_content()
    learner.check("plan")


def tick_by_keyboard(page):
    box = page.locator(".week[open] .task input").first
    box.focus()
    page.keyboard.press("Space")
    expect(page.locator("#progress")).to_contain_text("1 of ")
    expect(box).to_be_focused()


def replan(learner):
    page = learner.page
    finished = list(learner.person.plans.get().tasks.with_done().filter(done=True).values())
    learner.check("today, behind")
    press(page, "See a replan")
    expect(page.locator("#replan")).to_contain_text("that you finished or changed stay")
    learner.check("replan")
    press(page, "Accept this plan")
    expect(page.get_by_text("nothing is overdue")).to_be_visible()
    assert list(learner.person.plans.get().tasks.with_done().filter(done=True).values()) == finished


def mend_a_deliverable(learner, lead, smtp):
    def answer(**review):
        (waiting,) = api(lead).get("/hand-ins/").json()["results"]
        api(lead).post(f"/hand-ins/{waiting['uuid']}/review/", review)
        learner.clock.shift(timedelta(minutes=1))
        schedule.run_due(now=timezone.now())
        return text_of(smtp.to(learner.person.email)[-1])

    returned = answer(accept=False, comment="Add how to undo it.")
    assert "Add how to undo it." in returned
    learner.page.goto(re.search(r"Hand it in again: (\S+)", returned)[1])
    learner.hand_in("## Steps\n\nIt worked, and this undoes it.")
    assert "It now counts as evidence." in answer(accept=True)


def text_of(mail):
    return mail.get_body(["plain"]).get_content()


def test_eight_weeks_from_the_diagnostic_to_asking_for_a_seat(learner, lead, smtp):
    page = learner.page
    make_a_plan(learner)
    tick_by_keyboard(page)

    for week in range(1, 9):
        learner.on_day(7 * (week - 1))
        if week > 1:
            reminder = text_of(smtp.to(learner.person.email)[-1])
            assert f"ACME-NET, week {week}: " in reminder
            assert ("Deliverable: " in reminder, "Overdue: " in reminder) == (True, week == 3)
            page.goto(re.search(r"Start this week: (\S+)", reminder)[1])
        if week == 3:
            replan(learner)
        if week != 2:
            learner.on_day(7 * (week - 1) + 4)
            learner.check("today")
            learner.catch_up()
        if week == 1:
            mend_a_deliverable(learner, lead, smtp)

    expect(page.get_by_text("Every task is done.")).to_be_visible()
    assert learner.checked >= {"list", "lesson", "task", "score sheet", "seats"}
    assert learner.person.attempts.filter(mode="mock").exclude(finished_at=None).count() == 1
    learner.on_day(55)
    expect(page.get_by_text("The exam is today.")).to_be_visible()
    assert any("My mock went well." in text_of(mail) for mail in smtp.to(lead.email))

    learner.on_day(63)
    expect(page.get_by_role("link", name="Record the result")).to_be_visible()
    weekly = [mail for mail in smtp.to(learner.person.email) if ", week " in mail["Subject"]]
    assert len(weekly) == 7
    page.goto("/inbox/")
    learner.check("inbox")
    press(page, str(weekly[-1]["Subject"]))
    learner.check("message")
    page.goto(weekly[-1]["List-Unsubscribe"].strip(" <>"))
    learner.check("unsubscribe")
    press(page, "Stop the mail")
    expect(page.get_by_role("heading", name="You get no more mail")).to_be_visible()
