"""An organisation: a few learners with a real history, copied many times, in teams of 100 and of 1,000."""

from datetime import datetime, timedelta

from django.db import transaction

from assessments.evidence import forecasts
from benchmarks.generator import copies
from benchmarks.generator.content import add_content
from benchmarks.generator.history import DAYS, Student
from benchmarks.generator.jobs import run_waiting
from benchmarks.rig.sites import upgrade
from eightseats.accounts import teams
from eightseats.accounts.models import Membership, Person, Role, Team
from eightseats.accounts.people import add_person
from home import weekly
from readiness import backlogs

TEAM_SIZES = (100, 1000)
ORIGINALS = {"Ash": (0.8, 1.0), "Birch": (0.7, 1.0), "Cedar": (0.65, 0.95), "Elm": (0.55, 0.9), "Fir": (0.45, 0.6)}


def live_originals(*, now: datetime) -> None:
    """Fill an empty database with the content and the learners from whom the rest are copied."""
    upgrade()
    began = now - timedelta(days=DAYS)
    with transaction.atomic():
        exam = add_content(now=began)
        students = [
            Student(_add(f"Learner {name}", began, Role.LEARNER), exam, skill=skill, diligence=diligence)
            for name, (skill, diligence) in ORIGINALS.items()
        ]
    for day in range(DAYS):
        at = began + timedelta(days=day)
        with transaction.atomic():
            for student in students:
                student.live(day, at)
            weekly.write_due(now=at + timedelta(hours=2))
        run_waiting(now=at + timedelta(hours=2))
    forecasts.schedule_refit(now=now)
    weekly.write_due(now=now)
    run_waiting(now=now)


def populate(learners: int, *, now: datetime) -> None:
    """Each learner is in a team of each size, and each team has a lead of its own."""
    upgrade()
    copies.multiply([Person], learners // len(ORIGINALS))
    people = list(Person.objects.order_by("pk").values_list("pk", flat=True))
    joined = now - timedelta(days=DAYS)
    for size in TEAM_SIZES:
        for number in range(learners // size):
            team = teams.create_team(name=f"Team {number + 1} of {size}")
            teams.set_member(
                team=team, person=_add(f"Lead {team.slug}", joined), leads=True, learns=False, by=None, now=joined
            )
            members = people[number * size : (number + 1) * size]
            Membership.objects.bulk_create(Membership(team=team, person_id=pk, learns=True) for pk in members)
    _add("Admin", joined, Role.ADMIN)
    backlogs.count_ahead(now=now)  # as the clock does each hour


def grow(times: int) -> None:
    """So many times the teams, each as large as before."""
    upgrade()
    copies.multiply([Person, Team], times)


def _add(name: str, now: datetime, *roles: Role) -> Person:
    email = f"{name.replace(' ', '.')}@example.org"
    return add_person(email=email, name=name, password_hash="!", roles=roles, simulated=True, now=now)
