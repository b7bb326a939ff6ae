"""The people of the run: one team with two leads, a plan for each learner, and a seat for each."""

from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal

from django.contrib.auth.hashers import make_password

from blueprints import revisions
from blueprints.models import Exam
from eightseats.accounts import teams
from eightseats.accounts.models import Person, Role, Team
from eightseats.accounts.people import add_person
from readiness import vouchers
from studyplans import plans
from tests.support import content
from tests.support.cast import PASSWORD


@dataclass(frozen=True)
class Organisation:
    exam: Exam
    team: Team
    admin: Person
    leads: list[Person]
    learners: list[Person]


def organise(size, *, now):
    password_hash, today = make_password(PASSWORD), now.date()
    exam, team = revisions.add_exam(guide=content.GUIDE, by=None, now=now), teams.create_team(name="Fabric")
    content.add_bank(exam)

    def add(handle, *roles, leads=False):
        email = f"{handle}@example.org"
        person = add_person(email=email, name=handle, password_hash=password_hash, roles=roles, now=now)
        if Role.ADMIN not in roles:
            teams.set_member(team=team, person=person, leads=leads, learns=not leads, by=None, now=now)
        return person

    admin, leads = add("admin", Role.ADMIN, Role.AUTHOR), [add(f"lead-{n}", leads=True) for n in (1, 2)]
    learners = [add(f"learner-{n}", Role.LEARNER) for n in range(size)]
    for learner in learners:
        plans.start_plan(person=learner, exam=exam, terms=plans.Terms(today + timedelta(days=55)), now=now)
    # This hour began before they planned, so no reminder is due until `make_reminders_due`.
    Person.objects.update(time_zone="UTC", reminder_day=now.weekday(), reminder_hour=now.hour)
    terms = {"price": Decimal(400), "currency": "USD", "expires_on": today + timedelta(days=365)}
    vouchers.add_pool(team=team, exam=exam, count=size, by=leads[0], now=now, **terms)
    return Organisation(exam, team, admin, leads, learners)


def make_reminders_due(people):
    for person in people:
        person.plans.update(created_at=person.joined_at - timedelta(days=1))
