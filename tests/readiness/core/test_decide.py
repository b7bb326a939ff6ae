import json
import random
from dataclasses import asdict, replace
from datetime import date
from decimal import Decimal

import pytest

from assessments.evidence.core.forecast import forecast
from assessments.evidence.core.records import Calibration
from eightseats.foundation.core.refusal import Refusal
from readiness.core.decide import decide
from readiness.core.decision import Destination, Outlook, Route, Seat, Verdict
from readiness.core.order import Candidate, Evidence, Target
from tests.assessments.evidence.simulation import EXAM, START, scripted
from tests.readiness.core.people import ASSOCIATE, PRO, order, person

TEAM = [
    person("A", 0.95),
    person("B", 0.85),
    person("C", 0.75),
    person("D", 0.55, gaps=("routing", "telemetry", "cabling", "firmware")),
    person("E", 0.2, associate=0.9),
    person("F"),
    person("G", 0.1, associate=0.2),
    person("H", 0.99, certificates=("PRO",)),
    person("I", 0.9, wait_until=date(2027, 1, 15)),
    person("J", 0.9, excluded="Leaving in March"),
]
LABS = replace(PRO, hands_on=1, domains=("Fabric", "Storage"))


def advice_for(candidate, **terms):
    return decide(order(**terms), [candidate]).people[0]


def test_each_person_gets_a_verdict_and_a_reason():
    people = decide(order(), TEAM).people

    assert [(each.name, each.verdict.label, each.seat) for each in people] == [
        ("A", "Book now", Seat.BUY),
        ("B", "Book now", Seat.BUY),
        ("C", "Book now", Seat.BUY),
        ("E", "Sit the associate exam instead", Seat.BUY),
        ("D", "Book after closing gaps", Seat.HOLD),
        ("F", "Take the diagnostic first", Seat.HOLD),
        ("G", "Sit the associate exam instead", Seat.NONE),
        ("I", "Can't sit yet", Seat.NONE),
        ("H", "Already certified", Seat.NONE),
        ("J", "Left out", Seat.NONE),
    ]
    reasons = {each.name: each.reason for each in people}
    assert reasons["C"] == "The chance of passing PRO is about 8 in 10, from 60 first-sight answers."
    assert reasons["D"] == (
        "The chance of passing PRO is about 6 in 10, short of 7 in 10. "
        "The heaviest gaps are in routing, telemetry and cabling."
    )
    assert reasons["I"] == "Can't retake PRO before 15 January 2027."
    assert reasons["J"] == "Left out by the lead: Leaving in March."


def test_the_three_lines_account_for_every_seat_drafted():
    decision = decide(order(), TEAM)

    assert decision.buy.text == "Buy 3 PRO seats and 1 ASC seat now, for $1,325."
    assert decision.hold.text == "Hold 2 PRO seats, worth $800, until 1 February 2027."
    assert decision.dont_buy.text == "Don't buy 2 PRO seats, which saves $800."
    assert decision.recommendation == (
        "Change the order: buy 3 PRO seats and 1 ASC seat now for $1,325; hold 2 seats until a re-check on "
        "1 February 2027; drop the other 2."
    )
    assert [each.seat_label for each in decision.people[3:7]] == ["Buy ASC", "Hold PRO", "Hold PRO", "No seat"]
    assert "The answer may change once there is evidence for F." in decision.notes


def test_an_order_that_is_right_as_it_stands_is_to_be_signed():
    assert decide(order(2), TEAM[:3]).recommendation == "Sign it: buy 2 PRO seats now for $800."
    assert decide(order(1), [TEAM[4]]).recommendation == "Change the order: buy 1 ASC seat now for $125."


def test_a_pin_on_someone_unmeasured_says_so():
    assert advice_for(person("A", pinned="Keen")).warning.startswith("There is too little evidence")


def test_the_advice_is_priced_beside_the_draft():
    decision = decide(order(), TEAM)

    assert decision.advised == Outlook(4, Decimal(1325), 3.45, 2, 4, Decimal(384))
    assert (decision.drafted.cost, decision.drafted.passes, decision.drafted.unforecast) == (3200, 3.4, 1)
    assert decision.drafted.cost_per_pass == 824  # the seat that nobody can take is paid for too


def test_the_same_people_in_any_order_get_the_same_answer():
    people = [*TEAM, *(person(name, 0.85) for name in "KLMN")]

    assert decide(order(4), random.Random(1).sample(people, len(people))) == decide(order(4), people)


def test_a_decision_holds_only_plain_values():
    def plain(value):
        assert isinstance(value, Decimal | date)
        return str(value)

    stored = json.loads(json.dumps(asdict(decide(order(target=Target(3)), TEAM)), default=plain, allow_nan=False))

    assert (stored["buy"]["cost"], stored["people"][0]["verdict"]) == ("1325", "book_now")


def test_real_forecasts_name_their_own_gaps_and_shortfall():
    def candidate(name, scores):
        return Candidate(name, {"PRO": Evidence(forecast(EXAM, scripted(scores), Calibration(), now=START))})

    near, new = decide(order(), [candidate("Near", [1, 1, 0, 1, 0, 1] * 7), candidate("New", [1] * 39)]).people

    assert (near.verdict, near.gaps) == (Verdict.CLOSE_GAPS, ("2.1", "3.1"))
    assert (new.verdict, new.chance) == (Verdict.TAKE_DIAGNOSTIC, None)
    assert new.reason == "Too little evidence to forecast PRO (39 of the 40 first-sight answers needed)."


def test_with_no_evidence_the_order_is_undecided_until_friday():
    decision = decide(order(target=Target(3)), [person(f"P{n}") for n in range(12)])

    assert decision.provisional
    assert decision.recommendation.startswith("Undecided")
    assert decision.buy.text == "Undecided until there is evidence."
    assert (decision.hold.count, decision.dont_buy.count, decision.recheck_on) == (8, 0, date(2027, 1, 8))
    assert (decision.drafted.passes, decision.drafted.target_chance, decision.advised.target_chance) == (None,) * 3


def test_one_weak_result_does_not_strike_the_seats_of_people_not_yet_measured():
    decision = decide(order(others=()), [person("Weak", 0.1), *(person(f"P{n}") for n in range(11))])

    assert decision.recommendation == "Don't sign yet: hold 8 seats until a re-check on 8 January 2027."


@pytest.mark.parametrize(
    ("terms", "candidate", "cause"),
    [
        (order(others=()), person("Far", 0.1), "nobody who needs a seat is ready"),
        (order(), person("Done", certificates=("PRO",)), "everyone is already certified"),
        (order(budget=Decimal(200)), person("Ready", 0.9), "the budget doesn't cover one seat"),
    ],
)
def test_an_order_that_helps_nobody_is_turned_down_with_the_cause(terms, candidate, cause):
    decision = decide(terms, [candidate])

    assert not decision.provisional
    assert decision.recommendation.startswith(f"Don't sign this order: {cause}")


def test_the_draft_seats_people_whose_job_it_suits_before_likelier_ones():
    assert decide(order(1), [person("Sales", 0.99, exam="ASC"), person("Owner", 0.8)]).drafted.passes == 0.8


def test_ready_people_beyond_the_seats_are_told_so_and_nothing_is_held():
    decision = decide(order(2), TEAM)

    assert [each.name for each in decision.people if each.verdict == Verdict.NO_SEAT_LEFT] == ["B", "C"]
    assert (decision.buy.count, decision.hold.count, decision.dont_buy.count) == (2, 0, 0)


def test_a_budget_is_split_between_the_three_lines():
    decision = decide(order(budget=Decimal(3000)), TEAM)

    assert [line.cost for line in (decision.buy, decision.hold, decision.dont_buy)] == [1325, 800, 800]
    assert (decision.drafted.seats, decision.drafted.cost) == (7, 2800)


def test_verdicts_that_hang_on_the_pass_mark_are_listed():
    changes = decide(order(), [person("Over", 0.75), person("Under", 0.65), person("Safe", 0.9)]).mark_changes

    assert [(each.mark, each.name, each.becomes) for each in changes] == [
        (65, "Under", Verdict.BOOK_NOW),
        (75, "Over", Verdict.CLOSE_GAPS),
    ]


def test_a_near_miss_is_not_worded_like_the_bar_itself():
    assert advice_for(person("A", 0.68)).reason == "The chance of passing PRO is just short of 7 in 10."
    assert advice_for(person("A", 0.7)).verdict == Verdict.BOOK_NOW


def test_a_person_is_judged_on_the_exam_that_suits_their_job():
    advice = advice_for(person("Sales", 0.9, associate=0.8, exam="ASC"))

    assert (advice.verdict, advice.exam, advice.chance) == (Verdict.BOOK_NOW, "ASC", 0.8)


def test_the_associate_seat_is_held_until_there_is_evidence_for_it_and_never_bought_twice():
    untested, holder = advice_for(person("A", 0.1)), advice_for(person("A", 0.1, certificates=("ASC",)))

    assert (untested.verdict, untested.seat, untested.chance) == (Verdict.SIT_ASSOCIATE, Seat.HOLD, None)
    assert (holder.verdict, holder.seat) == (Verdict.CLOSE_GAPS, Seat.NONE)


def test_someone_on_their_way_is_not_sent_to_an_associate_exam_that_they_have_not_tried():
    assert advice_for(person("A", 0.3)).verdict == Verdict.CLOSE_GAPS


def test_too_little_experience_only_warns():
    advice = advice_for(person("A", 0.9, experience_years=1))

    assert (advice.verdict, advice.warning) == (Verdict.BOOK_NOW, "PRO expects 2 years of experience; has 1 year.")


def test_a_required_certificate_blocks_even_a_pin():
    gated = replace(PRO, requires=("ASC",))

    blocked = advice_for(person("A", 0.9, pinned="Keen"), exam=gated)

    assert (blocked.verdict, blocked.warning) == (Verdict.CANNOT_SIT_YET, "The pin does not apply.")
    assert advice_for(person("A", 0.9, certificates=("ASC",)), exam=gated).verdict == Verdict.BOOK_NOW


def test_a_retake_wait_that_ends_in_time_only_warns():
    waiting = person("A", 0.9, wait_until=date(2027, 1, 15))

    assert advice_for(waiting, sit_by=date(2027, 1, 14)).verdict == Verdict.CANNOT_SIT_YET
    assert advice_for(waiting, sit_by=date(2027, 1, 15)).warning == "Can't retake before 15 January 2027."


def test_a_pin_takes_a_seat_from_a_likelier_person_and_says_what_it_risks():
    pinned, other = decide(order(1), [person("A", 0.9), person("B", 0.3, pinned="Leads the account")]).people

    assert (pinned.name, pinned.seat, pinned.reason) == ("B", Seat.BUY, "Pinned by the lead: Leads the account.")
    assert pinned.warning == "The chance of passing is about 3 in 10, short of 7 in 10."
    assert other.verdict == Verdict.NO_SEAT_LEFT


@pytest.mark.parametrize(("sit_by", "recheck"), [((2, 5), (1, 22)), ((1, 12), (1, 8)), ((1, 5), (1, 5))])
def test_the_recheck_leaves_time_to_book(sit_by, recheck):
    assert decide(order(sit_by=date(2027, *sit_by)), TEAM).recheck_on == date(2027, *recheck)


def test_a_half_hands_on_exam_also_needs_a_confirmed_lab():
    half = replace(PRO, hands_on=0.5)

    decision = decide(order(exam=half), [person("A", 0.9), person("B", 0.9, confirmed_domains=("Fabric",))])

    assert [(each.name, each.seat) for each in decision.people] == [("B", Seat.BUY), ("A", Seat.HOLD)]
    assert "PRO is 50% hands-on, and the forecast covers only its questions." in decision.notes


def test_a_wholly_hands_on_exam_needs_every_domain_and_shows_no_probability():
    people = [person("A", 0.1, confirmed_domains=LABS.domains), person("B", 0.99, confirmed_domains=("Fabric",))]

    decision = decide(order(exam=LABS), people)

    assert [(each.verdict, each.chance, each.gaps) for each in decision.people] == [
        (Verdict.BOOK_NOW, None, ()),
        (Verdict.CLOSE_GAPS, None, ("Storage",)),
    ]
    assert decision.advised == Outlook(1, Decimal(400), unforecast=1)
    assert [route.people for route in decision.routes] == [("A", "B"), ("A",)]


@pytest.mark.parametrize(
    ("seats", "target", "note"),
    [
        (8, Target(2, other_holders=1), "is already met."),
        (8, Target(3), "has a chance of about 9 in 10 with the seats bought now."),
        (8, Target(5), "can't be met yet: it needs 4 more passes, and 3 people are ready or have a seat."),
        (2, Target(5), "can't be met: it needs 4 more passes, and there would be 2 seats."),
        (8, Target(9), "can't be met: it needs 8 more passes, and 7 people here can sit it."),
    ],
)
def test_a_target_gets_a_plain_answer(seats, target, note):
    opening = f"The target of {target.headcount} people holding PRO"

    assert decide(order(seats, target=target), TEAM).notes[0] == f"{opening} {note}"


def test_each_domain_is_routed_on_its_own_evidence():
    people = [
        person("A", 0.5, mastery={"Fabric": (0.75, 9), "Storage": (0.6, 9), "Tools": (0.9, 3)}),
        person("B", 0.5, mastery={"Fabric": (0.85, 12), "Storage": (0.5, 9)}, excluded="On leave"),
    ]

    fabric, storage, tools = decide(order(), people).routes

    evidence = "B has 85% mastery from 12 answers. 1 other can cover it too."
    assert fabric == Route("Fabric", Destination.TEAM, ("B", "A"), evidence)
    assert (storage.to, storage.people, tools.to) == (Destination.SPECIALIST, (), Destination.UNDECIDED)


def test_a_certificate_covers_a_domain_unless_its_holders_answers_say_otherwise():
    holder = person("A", 0.8, certificates=("PRO",), mastery={"Fabric": (0.4, 10), "Storage": (0.5, 0)})

    assert [route.to for route in decide(order(), [holder]).routes] == [Destination.SPECIALIST, Destination.TEAM]


@pytest.mark.parametrize(
    ("terms", "people", "message"),
    [
        (order(), [], "nobody to decide about"),
        (order(0), TEAM, "at least one seat"),
        (order(None), TEAM, "either a number of seats or a budget"),
        (order(budget=Decimal(100)), TEAM, "a budget of [$]100 buys no seat; the cheapest, for ASC, costs [$]125"),
        (order(others=(replace(ASSOCIATE, currency="EUR"),)), TEAM, "priced in EUR and USD"),
        (order(others=(ASSOCIATE, replace(ASSOCIATE, price=Decimal(1)))), TEAM, "ASC is on offer twice"),
        (order(exam=replace(PRO, price=Decimal(-1))), TEAM, "below zero"),
        (order(exam=replace(PRO, hands_on=50)), TEAM, "between 0 and 1"),
        (order(exam=replace(PRO, hands_on=1)), TEAM, "needs its domains"),
        (order(least_chance=7), TEAM, "between 0 and 1"),
        (order(sit_by=date(2027, 1, 3)), TEAM, "3 January 2027, has passed"),
        (order(), [person("A", exam="OTHER")], "OTHER is not among the exams on offer"),
        (order(1), [person(name, pinned="Keen") for name in "AB"], "its 2 pinned people"),
    ],
)
def test_an_order_that_cannot_be_weighed_gets_a_plain_answer(terms, people, message):
    with pytest.raises(Refusal, match=message):
        decide(terms, people)
