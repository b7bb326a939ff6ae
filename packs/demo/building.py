"""Filling an empty installation with the built-in packs and two simulated teams."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils.text import slugify

from assessments.evidence import forecasts
from blueprints.models import Exam
from eightseats.accounts import teams
from eightseats.accounts.models import Person, Role, Site
from eightseats.accounts.people import add_person
from eightseats.foundation.core.refusal import Refusal
from home import weekly
from packs.demo import cast, hands_on, history, purchases
from packs.shelf import builtin_names, install_builtin
from readiness import memos, seats


@transaction.atomic  # an interrupted first start leaves nothing behind
def build_once(*, now: datetime, report: Callable[[str], None]) -> None:
    site = Site.load()
    if site.demo:
        return
    if Person.objects.exists():
        raise Refusal("this installation has real accounts, so the demo won't touch it; give the demo its own --data")
    site.demo = True
    site.save()
    opened = now - timedelta(weeks=history.WEEKS + 1)
    for name in builtin_names():
        report(f"Adding the {name.upper()} pack...")
        install_builtin(name=name, by=None, now=opened)
    exam, associate = Exam.objects.get(code=cast.EXAM), Exam.objects.filter(code=cast.ASSOCIATE_EXAM).first()

    password_hash = make_password(cast.PASSWORD)

    def add(handle: str, name: str, *roles: Role) -> Person:
        email = f"{handle or slugify(name.replace('Ł', 'L')).replace('-', '.')}@example.org"
        return add_person(email=email, name=name, password_hash=password_hash, roles=roles, simulated=True, now=opened)

    admin = add(*cast.ADMIN, Role.ADMIN, Role.AUTHOR)
    add(*cast.AUTHOR, Role.AUTHOR)
    led = {}
    for name, learners in cast.LEARNERS.items():
        report(f"Simulating {history.WEEKS} weeks in {name}...")
        team, lead = teams.create_team(name=name), add(*cast.LEADS[name])
        teams.set_member(team=team, person=lead, leads=True, learns=False, by=admin, now=opened)
        led[name] = team, lead
        if name == cast.TEAM:
            hands_on.describe_bench(team)
        for learner in learners:
            person = add(learner.handle, learner.name, Role.LEARNER)
            teams.set_member(team=team, person=person, leads=False, learns=True, by=admin, now=opened)
            history.live(person, learner, exam, associate, now=now)

    hands_on.live(led[cast.TEAM][0], exam, now=now)
    purchases.live(led, exam, associate, now=now)
    report("Working out the forecasts and the memo...")
    forecasts.refit_today(now=now)
    team, lead = led[cast.TEAM]
    memos.issue(team=team, question=seats.usual_question(team, exam, today=lead.today(now)), by=lead, now=now)
    weekly.write_due(now=now)
