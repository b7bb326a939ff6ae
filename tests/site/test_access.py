"""Every route and method, for every role, against one team's planted data."""

from functools import partial

import pytest
from django.core.files.storage import default_storage
from django.db.models import FileField
from django.urls import reverse

from eightseats.accounts.models import Person, Team
from eightseats.notices.models import Message
from home.privacy.graph import own_rows, own_tables
from tests.site.planted.markers import VIEWERS, audience_of, kind_of
from tests.site.planted.story import Story
from tests.site.planted.visits import Visitor, visit
from tests.site.planted.world import PRIVATE, tables
from tests.site.routes import BY_SECRET, OWN, PUBLIC, routes
from tests.support.cast import api, pages

OUTSIDERS = ["nobody", "outsider", "other_lead", "teammate", "author"]
# Anyone's own doings add to these.
LOGS = {"accounts.AuditEntry", "jobs.Job", "evidence.Item", "home.SearchEntry"}
# A teammate asks their lead for a seat, and an author answers a report.
MAY_ADD = {("teammate", "notices.Message"), ("author", "notices.Message"), ("author", "quizzes.Report")}
# Who must receive each kind of marker, which shows that the others' not receiving it means something.
WITNESSES = {
    "learner": ["private"],
    "lead": ["team", "leads", "name", "affairs"],
    "author": ["authors", "report"],
    "admin": ["work", "admins", "account"],
}


def off_limits(viewer, people, team, table):
    """An author changes content, and a lead or an admin the team's affairs. All others change only their own rows."""
    rows, me, label = table._base_manager.all(), people.get(viewer), table._meta.label
    if viewer == "learner" or label in LOGS or (viewer, label) in MAY_ADD:
        return rows.none()
    if viewer in ("lead", "admin"):
        private = label.startswith(PRIVATE) and label not in ("notices.Message", "accounts.Token", "studyplans.Feed")
        return own_rows(table, people["learner"]) if private else rows.none()
    if table is Message:  # asking for a seat writes to one's own lead
        return rows.filter(person__in=[people["learner"], people["lead"]])
    if me and table is Person:
        return rows.exclude(pk=me.pk)
    if me and table in own_tables():
        return rows.exclude(pk__in=own_rows(table, me).values("pk"))
    teams = table is Team or any(each.name in ("team", "pool") for each in table._meta.fields)
    return rows.none() if viewer == "author" and not teams else rows


def harm(viewer, made):
    if made.reply.status_code >= 500:
        yield f"{made.where} crashed: {made.reply.exc_info and made.reply.exc_info[1]!r}"
    signed = {"name"} if viewer == "author" and "/questions/" in made.where else set()  # a report of a question
    if leaked := sorted(
        each for each in made.markers if viewer not in audience_of(each) and kind_of(each) not in signed
    ):
        yield f"{made.where} gave {leaked}"
    if made.changed:
        yield f"{made.where} changed {made.changed}"


def refusals(route, viewer, person):
    """The only statuses that this viewer may get, or None if the route is open to them."""
    if route.name in PUBLIC:
        return None
    if route.name in BY_SECRET:
        return {404}
    if person is None:
        return {302, 401, 405}
    if route.is_screen and not all(map(person.has, route.roles)):
        return {403}
    if route.is_screen and route.names_the_teams_row and viewer in OUTSIDERS:
        return None if viewer == "author" and "author" in route.roles else {403, 404}
    return None


def test_every_route_is_classified():
    assert {route.name for route in routes() if not route.is_screen} == PUBLIC | BY_SECRET | OWN


@pytest.mark.slow
def test_every_route_is_tried_on_something_that_exists(world):
    insiders = [Visitor(viewer, world) for viewer in ("learner", "admin", "lead", "author")]

    def reached(route):
        return any(made.reply.status_code not in (403, 404) for each in insiders for made in each.tries(route))

    missed = [str(route) for route in routes() if route.is_screen and not reached(route)]
    assert not missed, "\n".join(["plant a row for these in planted/story.py:", *missed])


@pytest.mark.slow
def test_every_table_of_a_persons_or_a_teams_is_planted(world):
    teams = [table for table in tables() if any(each.related_model is Team for each in table._meta.fields)]
    ours = [table for table in (*own_tables(), *teams) if table._meta.app_label not in ("account", "socialaccount")]

    assert [table._meta.label for table in ours if not table._base_manager.exists()] == []


@pytest.mark.slow
@pytest.mark.parametrize("viewer", VIEWERS)
def test_each_gets_only_what_is_for_them_and_changes_nothing_else(world, viewer):
    visitor = Visitor(viewer, world, partial(off_limits, viewer, world.people, world.team))
    faults, received = [], set()

    for route in routes():
        for made in visitor.tries(route):
            faults += harm(viewer, made)
            if (allowed := refusals(route, viewer, visitor.person)) and made.reply.status_code not in allowed:
                faults.append(f"{made.where} answered {made.reply.status_code}")
            received |= made.markers

    due = [marker for marker in world.typed if kind_of(marker) in WITNESSES.get(viewer, [])]
    faults += [f"{viewer} never received {marker}" for marker in due if marker not in received]
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_no_outsider_can_take_a_step_of_the_story_with_the_same_valid_input(cast, posted):
    people, faults, steps = vars(cast), [], []
    clients = {viewer: api(people.get(viewer)) for viewer in OUTSIDERS}

    def try_it_first(step):
        steps.append(step)
        for viewer in clients.keys() - {step.actor}:
            guarded = partial(off_limits, viewer, people, cast.team)
            faults.extend(harm(viewer, visit(f"{viewer}: {step}", step.send, clients[viewer], guarded)))

    Story(cast, try_it_first).tell()

    assert steps
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_the_right_secret_opens_only_what_it_is_for(world):
    def markers(name):
        return visit(name, lambda client: client.get(reverse(name, args=[world.keys[name]])), pages()).markers

    assert markers("calendar-feed")
    assert all("learner" in audience_of(marker) for marker in markers("calendar-feed"))
    assert {kind_of(marker) for marker in markers("join")} == {"admins", "team"}


@pytest.mark.slow
def test_no_upload_can_be_had_by_its_stored_name(world):
    files = [(table, each.name) for table in tables() for each in table._meta.fields if isinstance(each, FileField)]
    names = [name for table, column in files for name in table._base_manager.values_list(column, flat=True) if name]
    client, stored = pages(world.people["admin"]), {default_storage.open(name).read() for name in names}
    addresses = [f"/{under}{name}" for name in names for under in ("", "uploads/", "media/", "static/")]

    assert names
    assert [address for address in addresses if client.get(address, follow=True).getvalue() in stored] == []
