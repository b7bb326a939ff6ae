"""Each page makes as many queries for a larger organisation, with more content and history, as for a small one."""

from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from assessments.evidence.models import Sitting
from assessments.flashcards import decks
from assessments.quizzes import reports
from assessments.quizzes.starting import Start
from blueprints.models import Exam
from courses import authoring, studying
from courses.models import Course, Lesson
from eightseats.accounts import invitations, teams
from eightseats.accounts.models import Role
from eightseats.notices.models import Section
from eightseats.notices.outbox import notify
from readiness import sittings, vouchers
from studyplans import plans
from studyplans.models import Plan
from tests.support import content
from tests.support.cast import NOW, Cast, api, new_person, pages

EARLIER = NOW - timedelta(days=10)

# The requests that docs/performance.md gives targets for. Two queries of each are for signing in,
# and two of Today's are for the mock that the test leaves open.
PINNED = {"today": 13, "course": 5, "lesson": 7, "question": 4, "save": 4, "team": 19}


@dataclass
class Organisation:
    cast: Cast
    exam: Exam
    course: Course
    size: int = 0

    def grow(self):
        """One more of everything that a page lists or counts."""
        self.size += 1
        n, learner, exam, team = self.size, self.cast.learner, self.exam, self.cast.team
        content.add_bank(exam, each=1)
        lesson = content.add_lesson(self.course, f"Lesson {n}", fully=["1.1"], partly=["2.1"], module=f"Module {n}")
        studying.set_finished(lesson=lesson, person=learner, finished=True, now=EARLIER)
        decks.add_cards(
            person=learner, origin=decks.Origin(f"{n}", f"Deck {n}", ""), cards=[decks.NewCard("A", "B")], now=EARLIER
        )
        practice = Start(person=learner, exam=exam, now=EARLIER, random=Random(n)).practice(size=2)
        content.answer_all(practice, now=EARLIER, right=lambda response: response.number == 1)
        reports.report_question(response=practice.responses.first(), text="A typo", now=EARLIER)
        news = [Section("News", ("Nothing much.",))]
        notify(person=learner, key=f"{n}", subject="News", sections=news, action="Open", path="/today/", now=EARLIER)

        colleague = new_person(f"colleague-{n}", Role.LEARNER, team=team)
        self.study(colleague)
        self.buy_a_seat_for(colleague)
        other = teams.create_team(name=f"Team {n}")
        teams.set_member(team=other, person=self.cast.other_lead, leads=True, learns=False, by=None, now=EARLIER)
        teams.set_member(team=other, person=colleague, leads=False, learns=True, by=None, now=EARLIER)
        invitations.invite(
            email=f"guest-{n}@example.org", roles=[Role.LEARNER], team=other, by=self.cast.admin, now=NOW
        )

    def study(self, person):
        content.take_diagnostic(person, self.exam, now=EARLIER, share=0.6)
        plans.start_plan(person=person, exam=self.exam, terms=plans.Terms(None), now=EARLIER)

    def buy_a_seat_for(self, person):
        about = {"exam": self.exam, "by": self.cast.lead, "now": EARLIER}
        terms = {"price": Decimal(400), "currency": "USD", "expires_on": NOW.date() + timedelta(days=200)}
        vouchers.add_pool(team=self.cast.team, count=2, name=f"Order {self.size}", codes=[], **terms, **about)
        vouchers.award(team=self.cast.team, person=person, **about)
        sittings.record_result(person=person, day=EARLIER.date(), outcome=Sitting.Outcome.PASSED, **about)

    def counts_at_two_sizes(self, requests):
        small = {name: queries_of(request) for name, request in requests.items()}
        self.grow()
        self.grow()
        return small, {name: queries_of(request) for name, request in requests.items()}


def queries_of(request):
    """The second time, since a process keeps what never changes. Savepoints are only the test's own transaction."""
    request()
    with CaptureQueriesContext(connection) as captured:
        assert request().status_code == 200
    return sum("SAVEPOINT" not in (query["sql"] or "") for query in captured)  # a prepared one has no text


def getting(client, name, *args, query=""):
    return lambda: client.get(reverse(name, args=args) + query)


@pytest.fixture
def organisation(cast, exam):
    content.add_bank(exam, each=8)
    made = Organisation(cast, exam, authoring.add_course(exam=exam, title="Networking"))
    content.add_lesson(made.course, "First steps", fully=["1.1"])
    made.study(cast.learner)
    made.grow()
    return made


def test_the_measured_requests_make_a_fixed_number_of_queries(organisation, cast, exam, clock):
    learner, script = pages(cast.learner), api(cast.learner)
    mock = Start(person=cast.learner, exam=exam, now=NOW, random=Random(1)).mock()

    def save():
        clock.shift(1)
        return script.put(reverse("attempt-question", args=[mock.uuid, 1]), {"answer": ["0"]})

    small, large = organisation.counts_at_two_sizes(
        {
            "today": getting(learner, "today"),
            "course": getting(learner, "course-detail", organisation.course.slug),
            "lesson": getting(learner, "lesson-detail", Lesson.objects.earliest("pk").uuid),
            "question": getting(learner, "attempt-question", mock.uuid, 2),
            "save": save,
            "team": getting(pages(cast.lead), "team-readiness", cast.team.slug),
        }
    )
    assert small == large == PINNED


def test_a_learners_pages_make_no_more_queries_as_their_history_grows(organisation, cast, exam):
    learner = pages(cast.learner)
    plain = ["attempt-list", "card-list", "course-list", "exam-list", "fact-sheet", "message-list", "own-credentials"]
    requests = {name: getting(learner, name) for name in [*plain, "plan-list", "review"]}
    requests |= {name: getting(learner, name, exam.slug) for name in ("exam-detail", "exam-coverage")}
    requests |= {
        "objective": getting(learner, "objective-detail", exam.slug, *content.ids(exam, "1.1")),
        "plan": getting(learner, "plan-detail", Plan.objects.get(person=cast.learner).uuid),
        "readiness": getting(learner, "person-readiness", cast.learner.uuid),
        "search": getting(learner, "search", query="?q=lesson"),
    }
    small, large = organisation.counts_at_two_sizes(requests)
    assert large == small


def test_a_leads_pages_make_no_more_queries_as_their_teams_grow(organisation, cast, exam):
    lead = pages(cast.lead)
    plain = ["extratime-list", "handin-list", "lab-scores", "scoresheet-list", "team-list"]
    of_team = ["team-credentials", "team-detail", "team-export", "team-jobs", "team-plans", "team-seats"]
    requests = {name: getting(lead, name) for name in [*plain, "today"]}
    requests |= {name: getting(lead, name, cast.team.slug) for name in of_team}
    requests |= {"track-record": getting(lead, "track-record", exam.slug)}
    small, large = organisation.counts_at_two_sizes(requests)
    assert large == small


def test_an_admins_pages_make_no_more_queries_as_the_site_grows(organisation, cast, exam):
    admin = pages(cast.admin)
    plain = ["auditentry-list", "invitation-list", "person-list", "question-doubted", "question-list", "team-list"]
    requests = {name: getting(admin, name) for name in [*plain, "teams-side-by-side", "today"]}
    requests |= {name: getting(admin, name, exam.slug) for name in ("exam-content", "exam-mapping")}
    requests |= {"outline": getting(admin, "course-outline", organisation.course.slug)}
    small, large = organisation.counts_at_two_sizes(requests)
    assert large == small
