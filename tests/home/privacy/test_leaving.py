from urllib.parse import urlsplit

from django.urls import reverse

from eightseats.accounts.models import Invitation, Person
from eightseats.notices import outbox
from eightseats.notices.models import Webhook
from tests.accounts.sign_in.steps import code_for, give_password, signed_in_as, turn_on_two_step
from tests.support.cast import NOW, api, pages


def test_all_their_access_ends_at_once_and_stays_ended_when_they_come_back(cast, smtp):
    person, admin, session, token = cast.lead, api(cast.admin), api(cast.lead), api()
    token.credentials(HTTP_AUTHORIZATION=f"Bearer {session.post('/tokens/', {'name': 'script'}).json()['secret']}")
    feed = urlsplit(session.post(reverse("calendar")).json()["url"]).path
    reset = urlsplit(admin.post(f"/people/{person.uuid}/reset-link/").json()["link"]).path
    untouched = api(person)
    Webhook.objects.create(lead=person, team=cast.team, service="slack")
    outbox.notify(person=person, key="k", subject="Waiting", sections=[], action="Open", path="/today/", now=NOW)

    def working():
        replies = [session.get("/me/"), token.get("/me/"), pages().get(feed)]
        return [*(each.status_code == 200 for each in replies), "password1" in pages().get(reset, follow=True).text]

    assert all(working())
    admin.post(f"/people/{person.uuid}/deactivation/")
    assert not any([*working(), signed_in_as(give_password(person))])
    admin.delete(f"/people/{person.uuid}/deactivation/")
    outbox.send_due(now=NOW)

    assert not any([*working(), untouched.get("/me/").status_code == 200, Webhook.objects.all(), smtp.to(person.email)])
    assert signed_in_as(give_password(person)) == person.email


def test_a_sign_in_that_was_half_done_does_not_outlast_it(cast):
    secret, _ = turn_on_two_step(cast.learner)
    client, path = give_password(cast.learner), f"/people/{cast.learner.uuid}/deactivation/"

    api(cast.admin).post(path)
    client.post("/accounts/two-step/code/", {"code": code_for(secret)})
    api(cast.admin).delete(path)

    assert signed_in_as(client) is None


def test_an_admin_who_is_deactivated_cannot_come_back_by_a_link_that_they_made(cast):
    Person.objects.filter(pk=cast.author.pk).update(is_admin=True)
    api(cast.author).post("/invitations/", {"email": "alias@example.org", "roles": ["admin"]})
    api(cast.admin).post("/invitations/", {"email": "new@example.org", "roles": ["learner"]})

    assert "another admin" in api(cast.author).post(f"/people/{cast.author.uuid}/deactivation/").text
    api(cast.admin).post(f"/people/{cast.author.uuid}/deactivation/")

    assert Invitation.objects.get().email == "new@example.org"
