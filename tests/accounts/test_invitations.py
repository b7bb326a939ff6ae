import re
from datetime import timedelta
from urllib.parse import urlsplit

from django.test import Client

from eightseats.accounts import invitations
from eightseats.accounts.models import Invitation, Person, Site
from tests.support.cast import NOW, PASSWORD, api, pages

JOIN = {"name": "New Person", "password": PASSWORD, "time_zone": "Asia/Kolkata", "locale": "en-IN"}


def invite(cast, **more):
    return api(cast.admin).post("/invitations/", {"email": "New@Example.org", "roles": ["learner"], **more})


def path_of(response):
    return urlsplit(response.json()["link"]).path


def test_an_invited_person_joins_with_their_roles_team_and_time_zone(cast):
    path = path_of(invite(cast, roles=["learner", "lead", "author"], team="fabric"))

    joined = pages().post(path, JOIN | {"email": "other@example.org"}, follow=True)

    person = Person.objects.get(email="new@example.org")
    assert joined.context["user"] == person
    assert (person.roles, person.time_zone) == (["learner", "lead", "author"], "Asia/Kolkata")
    assert person.locale == "en-IN"
    assert person in cast.team.learners()


def test_a_link_works_once(cast):
    path = path_of(invite(cast))

    assert api().post(path, JOIN).status_code == 201
    assert api().post(path, JOIN).status_code == 404
    assert "no longer works" in pages().get(path).text


def test_a_link_expires_and_a_second_invitation_replaces_the_first(cast, clock):
    first, second = path_of(invite(cast)), path_of(invite(cast))

    assert [api().get(path).status_code for path in (first, second)] == [404, 200]
    clock.shift(timedelta(days=15))
    assert api().get(second).status_code == 404


def test_only_a_hash_of_the_link_is_stored(cast):
    secret = path_of(invite(cast)).split("/")[2]

    assert secret not in str(list(Invitation.objects.values()))


def test_a_weak_password_is_refused_and_leaves_the_link_usable(cast):
    path = path_of(invite(cast))

    assert "password" in api().post(path, JOIN | {"password": "1234567890"}).json()
    assert api().post(path, JOIN).status_code == 201


def test_the_join_page_checks_its_csrf_token(cast):
    assert Client(enforce_csrf_checks=True).post(path_of(invite(cast)), JOIN).status_code == 403


def test_an_invitation_warns_of_a_loopback_link_and_of_mail_being_off(cast):
    sent = invite(cast).json()

    assert ["loopback" in sent["warnings"][0], "Mail is off" in sent["warnings"][1], sent["mailed"]] == [
        True,
        True,
        False,
    ]


def test_with_a_public_address_and_mail_the_link_is_sent_without_warnings(cast, smtp):
    api(cast.admin).patch("/site/", {"address": "https://seats.example.org/"})

    sent = invite(cast).json()

    assert sent["warnings"] == []
    assert sent["link"].startswith("https://seats.example.org/join/")
    assert sent["link"] in smtp.to("new@example.org")[0].get_content()


def test_when_the_mail_server_refuses_the_admin_is_told_and_has_the_link(cast, smtp):
    smtp.refused.add("new@example.org")

    sent = invite(cast)

    assert "451" in sent.json()["warnings"][-1]
    assert api().get(path_of(sent)).status_code == 200


def test_someone_with_an_account_is_not_invited_again_whatever_the_letter_case(cast):
    assert "already has an account" in invite(cast, email="LEARNER@example.org").json()["detail"]


def test_a_team_and_the_roles_must_go_together(cast):
    assert "only learners and leads" in invite(cast, roles=["author"], team="fabric").json()["detail"]
    assert "needs a team" in invite(cast, roles=["lead"]).json()["detail"]


def test_nobody_signs_up_without_an_invitation(db):
    pages().post("/accounts/signup/", {"email": "a@example.org", "password1": PASSWORD})

    assert not Person.objects.exists()


def test_the_first_admin_link_exists_only_until_there_is_an_admin(db, clock):
    path = invitations.first_admin_path(now=NOW)

    landed = pages().post(path, JOIN | {"email": "First@example.org"}, follow=True)

    assert landed.request["PATH_INFO"] == "/setup/"
    assert Person.objects.get(email="first@example.org").is_admin
    assert invitations.first_admin_path(now=NOW) is None


def test_a_password_reset_link_uses_the_sites_address_and_not_the_host_header(cast, smtp):
    Site(pk=1, address="https://seats.example.org").save()

    pages(host="elsewhere.example").post("/accounts/password/reset/", {"email": "learner@example.org"})

    link = re.search(r"http\S+/key/\S+", smtp.to("learner@example.org")[0].get_content())[0]
    assert link.startswith("https://seats.example.org/")
    assert "password1" in pages().get(urlsplit(link).path, follow=True).text


def test_only_an_allowed_domain_is_invited_and_an_earlier_invitation_from_another_stops_working(cast):
    earlier, client = path_of(invite(cast, email="guest@elsewhere.example")), api(cast.admin)

    saved = client.patch("/site/", {"allowed_domains": ["@Example.org, xn--bcher-kva.example\r\n"]}).json()

    assert saved["allowed_domains"] == ["bücher.example", "example.org"]
    tried = ["a@EXAMPLE.org", "a@bücher.example", "a@sub.example.org", "a@notexample.org", "a@example.org.example"]
    assert [invite(cast, email=email).status_code for email in tried] == [201, 201, 400, 400, 400]
    assert "not allowed" in api().post(earlier, JOIN).json()["detail"]
    assert "example.org" in client.get("/audit/?search=domains").json()["results"][0]["subject"]


def test_the_allowed_domains_are_checked_and_can_be_cleared_from_the_page(cast):
    client = api(cast.admin)
    assert "not a domain" in client.patch("/site/", {"allowed_domains": ["*.example.org"]}).text
    assert "name the allowed domains" in client.patch("/site/", {"open_to_domains": True}).text.lower()
    client.patch("/site/", {"allowed_domains": ["example.org"]})

    pages(cast.admin).patch("/site/", "allowed_domains=", content_type="application/x-www-form-urlencoded")

    assert Site.load().allowed_domains == []


def test_inviting_someone_who_is_deactivated_says_to_reactivate_them(cast):
    Person.objects.filter(pk=cast.learner.pk).update(is_active=False)

    said = invite(cast, email="LEARNER@example.org").json()["detail"]

    assert "learner@example.org is deactivated; reactivate" in said
