"""The sentences beneath a decision: on the target, and on what its figures leave out."""

from collections.abc import Iterator, Sequence

from assessments.evidence.core.chances import in_words
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext
from eightseats.foundation.core.wording import listed
from readiness.core.decision import Outlook, Seat, Verdict
from readiness.core.order import Order, Target
from readiness.core.phrases import more_passes
from readiness.core.seating import already_seated, most_seats, passes_wanted
from readiness.core.verdicts import Case, barred_from, is_provisional

MOST_NAMED = 5


def notes(order: Order, cases: Sequence[Case], advised: Outlook, drafted: Outlook) -> Iterator[str]:
    if order.target:
        yield _on_the_target(order, order.target, cases, advised)
    if (unmeasured := [case.candidate.name for case in cases if case.unmeasured]) and not is_provisional(cases):
        text = _("The answer may change once there is evidence for {people}.")
        yield text.format(people=listed(unmeasured, most=MOST_NAMED))
    for offer in {case.offer.code: case.offer for case in cases}.values():
        if offer.hands_on >= 1:
            yield _("{exam} is wholly hands-on, so its seats are listed without expected passes.").format(
                exam=offer.code
            )
        elif offer.hands_on:
            text = _("{exam} is {share} hands-on, and the forecast covers only its questions.")
            yield text.format(exam=offer.code, share=f"{offer.hands_on:.0%}")
    if drafted.passes is not None:
        yield _("The figures for the order as drafted give its seats to the likeliest of the people it suits.")
    if any(outlook.passes is not None and outlook.unforecast for outlook in (advised, drafted)):
        yield _("The passes and the cost for each pass leave out the seats that have no forecast.")


def _on_the_target(order: Order, goal: Target, cases: Sequence[Case], advised: Outlook) -> str:
    offer, candidates = order.offer(goal.exam), [case.candidate for case in cases]
    wanted, seated = passes_wanted(order, candidates), len(already_seated(order, candidates))
    eligible = sum(order.offer(each.exam) is offer and not barred_from(order, each, offer) for each in candidates)
    seats = most_seats(order, offer, len(cases))
    bought = sum(case.offer is offer and case.seat == Seat.BUY for case in cases)
    ready = bought + sum(case.offer is offer and case.verdict == Verdict.NO_SEAT_LEFT for case in cases)
    if not wanted:
        text = _("{target} is already met.")
    elif eligible + seated < wanted:
        text = ngettext(
            "{target} can't be met: it needs {passes}, and {eligible} person here can sit it.",
            "{target} can't be met: it needs {passes}, and {eligible} people here can sit it.",
            eligible + seated,
        )
    elif seats + seated < wanted:
        text = ngettext(
            "{target} can't be met: it needs {passes}, and there would be {seats} seat.",
            "{target} can't be met: it needs {passes}, and there would be {seats} seats.",
            seats + seated,
        )
    elif advised.target_chance is None:
        text = _("{target} can't be forecast: it needs {passes}, from people who have no forecast.")
    elif ready + seated < wanted:
        text = ngettext(
            "{target} can't be met yet: it needs {passes}, and {ready} person is ready or has a seat.",
            "{target} can't be met yet: it needs {passes}, and {ready} people are ready or have a seat.",
            ready + seated,
        )
    elif bought + seated < wanted:
        text = _("{target} can't be met yet: it needs {passes}, and pins take the seats.")
    elif seated:
        text = _("{target} has a chance of {chance} with the seats bought now or already held.")
    else:
        text = _("{target} has a chance of {chance} with the seats bought now.")
    target = ngettext(
        "The target of {count} person holding {exam}", "The target of {count} people holding {exam}", goal.headcount
    )
    return text.format(
        target=target.format(count=goal.headcount, exam=offer.code),
        passes=more_passes(wanted),
        eligible=eligible + seated,
        seats=seats + seated,
        ready=ready + seated,
        chance=in_words(advised.target_chance or 0),
    )
