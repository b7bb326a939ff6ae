from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from threading import Barrier

import pytest
from django.db import connection

from blueprints.models import Exam
from eightseats.accounts.models import AuditEntry, Role
from eightseats.foundation.core.refusal import Refusal
from eightseats.notices.models import Message
from readiness import certificates, expiry, rules, vouchers
from readiness.models import Certificate, Seat
from tests.readiness.calls import award, book, certify, credentials, outlook, result, subjects
from tests.support.cast import NOW, api, new_person, pages

POOL = {"team": "fabric", "exam": "acme-net", "count": 2, "price": 400, "currency": "usd", "expires_on": "2027-06-30"}


def states():
    return list(Seat.objects.values_list("state", flat=True))


def test_a_ninth_seat_from_a_pool_of_eight_is_refused_to_the_admin_too(cast, add_pool):
    pool = add_pool(8)
    people = [new_person(f"person-{n}", Role.LEARNER, team=cast.team) for n in range(8)]

    assert {award(cast.lead, person).status_code for person in people} == {200}

    api(cast.admin).put(f"/pools/{pool.uuid}/", POOL | {"count": 9})
    for by in (cast.lead, cast.admin):
        assert "is free" in award(by, cast.learner).json()["detail"]
    assert states() == ["awarded"] * 8


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("count", "same_person", "winners"), [(1, False, 1), (2, False, 2), (2, True, 1)])
def test_two_leads_who_race_never_share_or_double_a_seat(
    cast, exam, add_pool, monkeypatch, count, same_person, winners
):
    add_pool(count)
    rival, both_have_looked, looked = new_person("rival", team=cast.team, leads=True), Barrier(2, timeout=30), set()

    def after_looking(*arguments):
        if id(connection.connection) not in looked:
            looked.add(id(connection.connection))
            both_have_looked.wait()

    def race(lead, person):
        try:
            return vouchers.award(team=cast.team, exam=exam, person=person, by=lead, now=NOW).pk
        except Refusal:
            return None
        finally:
            connection.close()

    monkeypatch.setattr(rules, "check_may_sit", after_looking)
    with ThreadPoolExecutor(2) as threads:
        won = list(
            threads.map(race, [cast.lead, rival], [cast.learner, cast.learner if same_person else cast.teammate])
        )

    assert len(list(filter(None, won))) == states().count("awarded") == winners


def test_the_voucher_that_expires_soonest_is_spent_and_a_later_exam_warns(cast, add_pool):
    add_pool(1, date(2027, 9, 1))
    add_pool(1, date(2027, 4, 1))

    assert award(cast.lead, cast.learner).json()["expires_on"] == "2027-04-01"
    assert "already has a seat" in award(cast.lead, cast.learner).json()["detail"]
    book(cast.learner, "2027-04-01")
    assert "falls after" not in pages(cast.learner).get("/credentials/").text
    book(cast.learner, "2027-04-02")

    for person, path in ((cast.learner, "/credentials/"), (cast.lead, "/teams/fabric/credentials/")):
        assert "falls after the voucher expires" in pages(person).get(path).text


def test_a_code_is_for_its_holder_and_the_pools_managers(cast, add_pool):
    pool = add_pool(codes=["SECRET-1", "SECRET-2"])
    cast.other_team.memberships.create(person=cast.learner)
    seat = award(cast.lead, cast.learner).json()["uuid"]
    paths = [f"/pools/{pool.uuid}/", f"/people/{cast.learner.uuid}/credentials/", "/teams/fabric/credentials/"]

    def codes_seen(person):
        text = "".join(client(person).get(path).text for path in paths for client in (api, pages))
        return [code for code in ("SECRET-1", "SECRET-2") if code in text]

    assert codes_seen(cast.lead) == codes_seen(cast.admin) == ["SECRET-1", "SECRET-2"]
    assert codes_seen(cast.learner) == ["SECRET-1"]
    assert codes_seen(cast.teammate) == codes_seen(cast.other_lead) == codes_seen(cast.author) == []
    assert "SECRET" not in str([*Message.objects.values(), *AuditEntry.objects.values()])
    changes = [api(by).put(f"/seats/{seat}/", {"code": "NEW"}) for by in (cast.other_lead, cast.learner, cast.lead)]
    assert [each.status_code for each in changes] == [404, 403, 200]
    api(cast.learner).post(f"/seats/{seat}/return/")
    assert "NEW" not in api(cast.learner).get("/credentials/").text


def test_a_pool_with_a_slip_in_it_is_refused_whole(cast, exam):
    assert api(cast.lead).post("/pools/", POOL | {"codes": ["A\nB"]}).json()["currency"] == "USD"
    slips = [{"codes": list(codes)} for codes in ("CDE", "CC", "CA")]
    slips += [{"count": 0}, {"price": -1}, {"currency": "$"}, {"expires_on": "2027-03-02"}, {"team": "storage"}]

    assert {api(cast.lead).post("/pools/", POOL | slip).status_code for slip in slips} == {400}
    assert Seat.objects.count() == 2


@pytest.mark.parametrize(("outcome", "certified"), [("passed", 1), ("failed", 0), ("no_show", 0)])
def test_a_seat_follows_its_booking_and_result_and_back(cast, add_pool, outcome, certified):
    pool = add_pool(1)
    seat = award(cast.lead, cast.learner).json()["uuid"]
    sitting = f"/sittings/{book(cast.learner, '2027-03-03').json()['uuid']}/"
    assert (states(), api(cast.lead).post(f"/seats/{seat}/return/").status_code) == (["booked"], 400)

    result(cast.learner, outcome)

    assert (states(), Certificate.objects.count()) == ([outcome], certified)
    assert api(cast.lead).delete(f"/pools/{pool.uuid}/").status_code == 400
    api(cast.learner).delete(sitting)
    assert (states(), Certificate.objects.count()) == (["booked"], 0)
    api(cast.learner).delete(sitting)
    assert states() == ["awarded"]


def test_a_result_from_long_ago_leaves_todays_seat_and_booking_alone(cast, add_pool):
    add_pool(2)
    for person in (cast.learner, cast.teammate):
        award(cast.lead, person)
    book(cast.learner, "2027-04-01")

    for person in (cast.learner, cast.teammate):
        result(person, "failed", "2026-05-01")

    assert states() == ["booked", "awarded"]


def test_a_freed_seat_only_proposes_the_next_person(cast, measured, add_pool):
    add_pool(1)
    seat = award(cast.lead, measured).json()["uuid"]

    api(measured).post(f"/seats/{seat}/return/")

    assert cast.lead.messages.get().sections[0].lines[0].startswith("Learner could be next.")
    assert [each["person"]["name"] for each in credentials(cast.lead)["proposals"]] == ["Learner"]
    assert states() == ["returned"]
    assert award(cast.lead, cast.learner).status_code == 200


def test_a_learner_asks_for_a_seat_and_hears_the_answer(cast, add_pool):
    add_pool(1)
    for person in (cast.learner, cast.learner, cast.teammate):
        asked = api(person).post("/seat-requests/", {"exam": "acme-net"}).json()
    assert len(subjects(cast.lead)) == len(credentials(cast.lead)["requests"]) == 2

    award(cast.lead, cast.learner)
    assert api(cast.learner).delete(f"/seat-requests/{asked['uuid']}/").status_code == 404
    api(cast.lead).delete(f"/seat-requests/{asked['uuid']}/")

    assert credentials(cast.lead)["requests"] == []
    assert subjects(cast.learner) + subjects(cast.teammate) == [
        "You have a seat for ACME-NET",
        "No ACME-NET seat for now",
    ]


def test_money_is_spent_committed_unused_or_lost_and_currencies_stay_apart(cast, add_pool, clock):
    pool = add_pool(4, date(2027, 3, 20))
    add_pool(1, price=125, currency="EUR")
    for person in (cast.learner, cast.teammate):
        award(cast.lead, person)
    result(cast.learner, "failed")
    book(cast.teammate, "2027-03-20")
    for days in (0, 1, 19):
        expiry.watch_expiry(now=NOW + timedelta(days=days))

    assert [list(row.values()) for row in credentials(cast.lead)["money"]] == [
        ["EUR", "0.00", "0.00", "125.00", "0.00"],
        ["USD", "400.00", "400.00", "0.00", "800.00"],
    ]
    assert AuditEntry.objects.filter(action="wrote off 2 expired seats").count() == 1
    assert subjects(cast.lead) == ["2 ACME-NET vouchers will expire unbooked on 20 March 2027"]
    api(cast.lead).put(f"/pools/{pool.uuid}/", POOL | {"expires_on": "2027-05-01"})
    assert states() == ["failed", "booked", "free", "free", "free"]


def test_a_retake_wait_blocks_a_booking(cast, exam):
    Exam.objects.update(retake_wait_days=14)
    result(cast.learner, "failed")

    assert "before 17 March 2027" in book(cast.learner, "2027-03-16").json()["detail"]
    assert book(cast.learner, "2027-03-17").status_code == 201


def test_a_certificate_brings_reminders_until_it_is_renewed(cast, exam):
    certify(cast.learner, "2025-06-30", "2027-06-30")

    for days in (0, 30, 31, 90):
        certificates.remind(now=NOW + timedelta(days=days))
    certify(cast.learner, "2027-03-01", "2029-03-01")
    certificates.remind(now=NOW + timedelta(days=115))

    assert subjects(cast.learner) == ["Your ACME-NET certificate expires on 30 June 2027"] * 2
    assert subjects(cast.lead) == ["Learner's ACME-NET certificate expires on 30 June 2027"]
    assert certify(cast.learner, "2027-03-02", "2027-03-01").status_code == 400


def test_a_target_is_projected_through_expiries(cast, measured, add_pool):
    def projected(headcount):
        given = {"team": "fabric", "exam": "acme-net", "headcount": headcount, "day": "2027-06-30"}
        api(cast.lead).post("/targets/", given)
        (projection,) = credentials(cast.lead)["targets"]
        return projection

    certify(cast.learner, "2025-06-30", "2027-06-30")
    certify(cast.teammate, "2025-06-29", "2027-06-29")
    assert (projected(1)["chance"], projected(1)["lapsing"][0]["name"]) == (1, "Teammate")
    assert "can't be met as things stand" in projected(2)["answer"]
    assert projected(4)["answer"] == "It can't be met: the team has 3 learners."

    add_pool(2)
    award(cast.lead, cast.teammate)
    assert projected(2)["chance"] == pytest.approx(outlook(cast.teammate)["chance"]["value"], abs=0.001)
    award(cast.lead, measured)
    assert projected(2)["chance"] is None
