"""For each domain, whether customer conversations go to this team or to a specialist, and on what evidence."""

from collections.abc import Sequence
from typing import NamedTuple

from assessments.evidence.core.records import ASSUMED_MARK, NEEDS_LABS
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext
from readiness.core.decision import Destination, Route
from readiness.core.order import Candidate, Offer

LEAST_ANSWERS = 4
MOST_NAMED = 3


class _Showing(NamedTuple):
    """What one person has shown in one domain. `evidence` is a sentence with places for the other fields."""

    name: str
    able: bool
    evidence: str
    mastery: float = ASSUMED_MARK
    answers: int = 0


def routes(offer: Offer, candidates: Sequence[Candidate]) -> tuple[Route, ...]:
    """Everyone counts, with or without a seat: being left out of an order takes nothing from what a person knows."""
    forecast = next(filter(None, (candidate.evidence_for(offer).forecast for candidate in candidates)), None)
    domains = offer.domains or [row.title for row in (forecast.domains if forecast else ()) if row.share]
    return tuple(_route(offer, domain, candidates) for domain in domains)


def _route(offer: Offer, domain: str, candidates: Sequence[Candidate]) -> Route:
    showings = [showing for candidate in candidates if (showing := _showing(offer, domain, candidate))]
    if not showings:
        return Route(domain, Destination.UNDECIDED, (), _("Too little evidence yet; use a specialist meanwhile."))
    showings.sort(key=lambda showing: (not showing.able, -showing.mastery))
    best, able = showings[0], [showing.name for showing in showings if showing.able]
    evidence = best.evidence.format(name=best.name, mastery=f"{best.mastery:.0%}", count=best.answers, exam=offer.code)
    if not able:
        return Route(domain, Destination.SPECIALIST, (), f"{_('Nobody has shown enough.')} {evidence}")
    others = len(able) - 1
    depth = ngettext("{count} other can cover it too.", "{count} others can cover it too.", others).format(count=others)
    depth = depth if others else _("Nobody else can cover it.")
    return Route(domain, Destination.TEAM, tuple(able[:MOST_NAMED]), f"{evidence} {depth}")


def _showing(offer: Offer, domain: str, candidate: Candidate) -> _Showing | None:
    """A domain's own answers count before a certificate, which can be won with one weak domain."""
    evidence = candidate.evidence_for(offer)
    certified, confirmed = offer.code in candidate.certificates, domain in evidence.confirmed_domains
    rows = evidence.forecast.domains if evidence.forecast and offer.hands_on < 1 else ()
    row = next((row for row in rows if row.title == domain and row.answers >= LEAST_ANSWERS), None)
    if row:
        lacks_lab = offer.hands_on >= NEEDS_LABS and not (confirmed or certified)
        if lacks_lab:
            text = _("{name} has {mastery} mastery from {count} answers, but no confirmed lab result.")
        elif confirmed:
            text = _("{name} has {mastery} mastery from {count} answers, and confirmed hands-on work.")
        else:
            text = _("{name} has {mastery} mastery from {count} answers.")
        able = round(row.mastery, 2) >= ASSUMED_MARK and not lacks_lab
        return _Showing(candidate.name, able, text, row.mastery, row.answers)
    if certified:
        return _Showing(candidate.name, True, _("{name} holds {exam}."))
    if confirmed and offer.hands_on >= 1:
        return _Showing(candidate.name, True, _("{name} has confirmed hands-on work."))
    return None
