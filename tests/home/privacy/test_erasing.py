import json
from pathlib import Path

import pytest
from django.contrib.sessions.models import Session

from assessments.scoresheets.models import Comment
from eightseats.accounts.models import AuditEntry, Person
from eightseats.notices import outbox
from eightseats.notices.models import Message, Section
from readiness.models import Memo, Seat
from tests.accounts.sign_in.steps import give_password
from tests.site.planted.markers import found_in, kind_of, readable
from tests.site.planted.visits import Visitor
from tests.site.planted.world import tables
from tests.site.routes import routes
from tests.support.cast import NOW, api, new_person, pages


def erase(admin, person):
    client = api(admin)
    client.post(f"/people/{person.uuid}/deactivation/")
    assert client.post(f"/people/{person.uuid}/erasure/", {"email": person.email.upper()}).status_code == 204


def where_it_is(settings):
    """All that is stored, by place."""
    for table in tables():
        yield table._meta.label, json.dumps(list(table._base_manager.values()), default=str)
    yield "sessions", str([each.get_decoded() for each in Session.objects.all()])
    for file in Path(settings.MEDIA_ROOT).rglob("*"):
        yield file.name, readable(file.read_bytes()) if file.is_file() else ""


def tell(person, line):
    return outbox.notify(
        person=person, key=line, subject="News", sections=[Section("", (line,))], action="", path="/", now=NOW
    )


@pytest.mark.slow
def test_nothing_of_a_learner_is_left_in_any_table_or_file(world, settings):
    learner = world.people["learner"]
    give_password(learner)
    assert len({place for place, text in where_it_is(settings) if "zqprivate" in text}) > 5

    erase(world.people["admin"], learner)

    stored = list(where_it_is(settings))
    theirs = ("name", "work", "private", "account", "report")
    assert {(place, each) for place, text in stored for each in found_in(text) if kind_of(each) in theirs} == set()
    assert [place for place, text in stored if str(learner.uuid) in text] == ["accounts.AuditEntry"]
    assert sorted(Seat.objects.values_list("state", flat=True)) == ["free", "returned"]
    assert "[erased]" in [each.name for each in Memo.objects.get().text.decision.people]


@pytest.mark.slow
@pytest.mark.parametrize("who", ["learner", "lead", "author"])
def test_every_page_still_opens_afterwards(world, who):
    visitor = Visitor("admin", world)

    erase(world.people["admin"], world.people[who])

    visits = [made for route in routes() if route.method == "get" for made in visitor.tries(route)]
    assert [made.where for made in visits if made.reply.status_code >= 500] == []
    assert Comment.objects.exists() is (who != "learner")


def test_it_needs_them_deactivated_and_their_address_typed(cast):
    client, path = api(cast.admin), f"/people/{cast.learner.uuid}/"
    assert "first" in client.post(f"{path}erasure/", {"email": cast.learner.email}).text
    client.post(f"{path}deactivation/")

    assert "not their address" in client.post(f"{path}erasure/", {"email": cast.teammate.email}).text
    assert Person.objects.filter(pk=cast.learner.pk).exists()


def test_a_former_name_goes_too_and_other_peoples_names_stay(cast):
    for name in ("Zoë Li", "Zoë O'Neil"):
        api(cast.learner).patch("/me/", {"name": name})
    Person.objects.filter(pk=cast.teammate.pk).update(name="Zoë Li Wong")
    tell(
        cast.other_lead,
        "Zoë Li, Zoë Lim, Zoë Li Wong and Zoë O'Neil's mail, learner@example.org, not a.learner@example.org.",
    )

    erase(cast.admin, Person.objects.get(pk=cast.learner.pk))

    assert Message.objects.get().sections[0].lines == (
        "[erased], Zoë Lim, Zoë Li Wong and [erased]'s mail, [erased], not a.learner@example.org.",
    )


def test_a_namesake_in_another_team_keeps_their_name(cast):
    Person.objects.filter(pk=cast.outsider.pk).update(name=cast.learner.name)
    for lead in (cast.lead, cast.other_lead):
        tell(lead, "Learner is behind.")

    erase(cast.admin, cast.learner)

    lines = [lead.messages.get().sections[0].lines[0] for lead in (cast.lead, cast.other_lead)]
    assert lines == ["[erased] is behind.", "Learner is behind."]


def test_the_log_still_says_what_an_erased_admin_did(cast):
    gone = new_person("gone", "admin")
    api(gone).patch(f"/people/{cast.learner.uuid}/", {"is_author": True})

    erase(cast.admin, gone)

    assert AuditEntry.objects.get(about=cast.learner, action__contains="author").action.endswith("since erased)")
    page = pages(cast.admin).get("/audit/?search=author").text
    assert ("Someone since erased" in page, "The system" in page) == (True, False)
