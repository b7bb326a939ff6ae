import csv
import re
from datetime import timedelta
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from eightseats.accounts.models import Invitation, Person, RosterImport, RosterLine, Site, Team
from eightseats.accounts.rosters import importing, links, preview
from tests.support.cast import NOW, PASSWORD, api, new_person, pages

ROSTER = """\
Name;E-mail;Team;Role
Ana Ruiz;Ana@Example.org;Compute;team lead
Bo Li;bo@example.org;compute;
Learner;LEARNER@example.org;Fabric;
Outsider;outsider@example.org;Fabric;
Cy;not an address;Fabric;
"""


@pytest.fixture
def admin(cast):
    return api(cast.admin)


@pytest.fixture
def confirm(admin, run_jobs):
    def run(path):
        with run_jobs():
            assert admin.post(f"{path}confirm/").status_code == 202
        return admin.get(path).json()

    return run


def send(admin, text=ROSTER):
    file = SimpleUploadedFile("people.csv", text.encode("cp1252"))
    return f"/rosters/{admin.post('/rosters/', {'file': file}, format='multipart').json()['roster']['uuid']}/"


def rows(admin, path, column="outcome"):
    return [row[column] for row in admin.get(f"{path}rows/").json()["results"]]


def links_of(admin, path):
    table = csv.DictReader(admin.post(f"{path}links/").content.decode("utf-8-sig").splitlines())
    return {row["email"]: urlsplit(row["link"]).path for row in table}


def test_a_preview_says_what_each_row_would_do_and_does_none_of_it(cast, admin):
    path = send(admin)

    assert rows(admin, path) == ["invite", "invite", "skip", "join", "skip"]
    assert admin.get(path).json()["new_teams"] == ["Compute"]
    assert (Invitation.objects.count(), Team.objects.count(), links_of(admin, path)) == (0, 2, {})
    assert "3 of 5 rows" in pages(cast.admin).post("/rosters/", {"text": ROSTER}, follow=True).text
    assert "Ana" not in pages(cast.admin).get(f"{path}?outcome=skip").text


def test_without_mail_an_import_gives_links_and_a_second_adds_nobody(cast, admin, confirm):
    first = send(admin)
    done = confirm(first)
    link = links_of(admin, first)["ana@example.org"]
    assert link in pages(cast.admin).get(first).text
    assert link.split("/")[2] not in str([*Invitation.objects.values(), *RosterLine.objects.values()])

    api().post(link, {"name": "Ana", "password": PASSWORD})

    assert (done["job"]["state"], done["invited"], done["joined"], done["unmailed"]) == ("done", 2, 1, 2)
    assert rows(admin, send(admin, ROSTER.upper())) == ["skip"] * 5
    assert list(links_of(admin, first)) == ["bo@example.org"]
    assert [team.slug for team in Team.objects.led_by(Person.objects.get(email="ana@example.org"))] == ["compute"]
    assert cast.outsider in cast.team.learners()
    assert "imported already" in admin.post(f"{first}confirm/").text


def test_the_page_asks_to_pass_on_only_the_links_that_still_work(cast, admin, confirm):
    path = send(admin)
    confirm(path)
    api().post(links_of(admin, path)["ana@example.org"], {"name": "Ana", "password": PASSWORD})
    assert "1 person has had no mail" in pages(cast.admin).get(path).text

    admin.delete(f"/invitations/{Invitation.objects.get(email='bo@example.org').uuid}/")

    page = pages(cast.admin).get(path).text
    assert ("No link is left" in page, "Download the links" in page, "Mail is off" in page) == (True, False, False)


def test_a_roster_that_adds_nobody_says_so_and_warns_of_no_links(cast, admin):
    page = pages(cast.admin).get(send(admin, "learner@example.org")).text

    assert ("adds nobody" in page, "Mail is off" in page) == (True, False)


def test_every_roster_that_is_kept_can_be_found_again(cast, admin, confirm):
    paths = [send(admin, f"p{n}@example.org") for n in range(6)]
    for path in paths:
        confirm(path)

    page = pages(cast.admin).get("/invitations/").text

    assert [path for path in paths if path not in page] == []


def test_with_mail_each_gets_their_link_and_a_failed_one_is_tried_again_alone(admin, confirm, smtp):
    smtp.refused.add("ana@example.org")
    path = send(admin)

    assert "1 invitation was not mailed" in confirm(path)["job"]["error"]
    smtp.refused.clear()
    assert confirm(path)["unmailed"] == 0

    (mail,) = smtp.to("bo@example.org")
    assert api().get(urlsplit(re.search(r"http\S+", mail.get_content())[0]).path).json()["email"] == "bo@example.org"
    assert len(smtp.to("ana@example.org")) == 1


def test_a_mail_server_that_takes_nothing_is_not_asked_for_every_row(admin, confirm, smtp, monkeypatch):
    monkeypatch.setattr(links, "FAILURES_IN_A_ROW", 1)
    smtp.refused.add("ana@example.org")

    assert "mailing was stopped" in confirm(send(admin))["job"]["error"]
    assert smtp.to("bo@example.org") == []


def test_what_changed_since_the_preview_is_taken_into_account(cast, admin, confirm):
    path = send(admin)
    new_person("ana")
    Person.objects.filter(pk=cast.outsider.pk).update(is_active=False)
    Site(pk=1, allowed_domains=["example.com"]).save()

    confirm(path)

    assert rows(admin, path) == ["join", "skip", "skip", "skip", "skip"]
    assert rows(admin, path, "remark")[1:4:2] == ["not in an allowed domain", "is deactivated here"]
    assert Person.objects.get(email="ana@example.org").is_lead


def test_an_expired_invitation_is_replaced_and_an_old_roster_is_discarded(cast, admin, confirm, clock):
    admin.post("/invitations/", {"email": "bo@example.org", "roles": ["author"]})
    clock.shift(timedelta(days=15))
    admin.force_login(cast.admin)

    confirm(send(admin))
    preview.discard_old(now=NOW + timedelta(days=50))

    assert Invitation.objects.get(email="bo@example.org").roles == ["learner"]
    assert not RosterImport.objects.exists()


def test_a_job_that_was_cut_off_goes_on_in_batches_and_repeats_nothing(admin):
    send(admin, "email,team\n" + "".join(f"p{n}@example.org,Fabric\n" for n in range(1200)))
    roster = RosterImport.objects.get()
    with patch("eightseats.jobs.queue.report", side_effect=[None, SystemExit]), pytest.raises(SystemExit):
        importing.carry_out(roster=roster.pk, now=NOW)
    assert Invitation.objects.count() == preview.BATCH

    with CaptureQueriesContext(connection) as queries:
        importing.carry_out(roster=roster.pk, now=NOW)

    assert (Invitation.objects.count(), preview.summary(roster, now=NOW).invited) == (1200, 1200)
    assert len(queries) < 60


def test_a_file_without_addresses_is_refused(admin):
    assert "e-mail address" in admin.post("/rosters/", {"text": "Name\nAna\n"}).json()["detail"]
