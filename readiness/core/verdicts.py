"""Each person's verdict on their own merits, before seats are counted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assessments.evidence.core.chances import in_words
from assessments.evidence.core.records import ENOUGH_ANSWERS, NEEDS_LABS, STALE, Forecast, shortfall
from blueprints.core.levels import Level
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext
from eightseats.foundation.core.wording import listed, long_date
from readiness.core.decision import Seat, Verdict
from readiness.core.order import Candidate, Offer, Order
from readiness.core.phrases import bar, sentence

WITHIN_REACH = 0.5  # of the least chance: from there, some weeks on the named gaps can be enough
FAR_OFF = 0.15  # below this chance, the associate exam is advised even before anything is known of them for it
GAPS_NAMED = 3

ChanceOf = Callable[[Forecast], float]


@dataclass(frozen=True)
class Case:
    """`seat` is what the person would get if seats were plenty. More sentences may be added to `reason`."""

    candidate: Candidate
    offer: Offer
    verdict: Verdict
    reason: str
    seat: Seat = Seat.NONE
    chance: float | None = None
    gaps: tuple[str, ...] = ()
    unmeasured: bool = False
    pinned: bool = False
    crowded_out: bool = False

    @property
    def barred(self) -> bool:
        return self.verdict in (Verdict.EXCLUDED, Verdict.CERTIFIED, Verdict.HAS_SEAT, Verdict.CANNOT_SIT_YET)


def judge(order: Order, candidate: Candidate, chance_of: ChanceOf) -> Case:
    offer = order.offer(candidate.exam)
    if barred := barred_from(order, candidate, offer):
        return barred
    case = _on_evidence(order, candidate, offer, chance_of)
    if candidate.pinned:
        reason = sentence(_("Pinned by the lead: {reason}").format(reason=candidate.pinned))
        return replace(case, verdict=Verdict.BOOK_NOW, reason=reason, seat=Seat.BUY, pinned=True)
    if case.seat != Seat.NONE or case.chance is None:
        return case

    associate = next((other for other in order.others if other.level == Level.ASSOCIATE), None)
    if not associate or offer.level == Level.ASSOCIATE:
        return case
    if barred := barred_from(order, candidate, associate):
        return barred if barred.verdict == Verdict.HAS_SEAT else case
    instead = _on_evidence(order, candidate, associate, chance_of)
    if instead.unmeasured and case.chance >= FAR_OFF:
        return case
    too_far = _("{exam} is too far off, at {chance}.").format(exam=offer.code, chance=in_words(case.chance))
    return replace(instead, verdict=Verdict.SIT_ASSOCIATE, reason=f"{too_far} {instead.reason}", unmeasured=False)


def barred_from(order: Order, candidate: Candidate, offer: Offer) -> Case | None:
    """Whatever rules a seat out, however ready the person is. Not even a pin overrides it."""
    evidence, exam = candidate.evidence_for(offer), offer.code
    if candidate.excluded:
        reason = sentence(_("Left out by the lead: {reason}").format(reason=candidate.excluded))
        return Case(candidate, offer, Verdict.EXCLUDED, reason)
    if exam in candidate.certificates:
        return Case(candidate, offer, Verdict.CERTIFIED, _("Already holds {exam}.").format(exam=exam))
    if evidence.has_seat:
        reason = _("Already has a seat or a booking for {exam}.").format(exam=exam)
        if forecast := usable_forecast(candidate, offer):
            reason += " " + _("The chance of passing is {chance}.").format(chance=in_words(forecast.chance))
        return Case(candidate, offer, Verdict.HAS_SEAT, reason)
    if missing := [code for code in offer.requires if code not in candidate.certificates]:
        reason = _("{exam} requires {certificates} first.").format(exam=exam, certificates=listed(missing))
        return Case(candidate, offer, Verdict.CANNOT_SIT_YET, reason)
    if evidence.wait_until and evidence.wait_until > (order.sit_by or order.today):
        reason = _("Can't retake {exam} before {day}.").format(exam=exam, day=long_date(evidence.wait_until))
        return Case(candidate, offer, Verdict.CANNOT_SIT_YET, reason)
    return None


def is_provisional(cases: Sequence[Case]) -> bool:
    """Someone might sit, and nobody who might has been measured."""
    in_play = [case for case in cases if not case.barred]
    return bool(in_play) and all(case.unmeasured for case in in_play)


def usable_forecast(candidate: Candidate, offer: Offer) -> Forecast | None:
    forecast = candidate.evidence_for(offer).forecast
    return forecast if forecast and forecast.enough and offer.hands_on < 1 else None


def warning(order: Order, case: Case) -> str:
    """What the lead should know before booking, though it doesn't change the verdict."""
    candidate, offer = case.candidate, case.offer
    if case.barred:
        return _("The pin does not apply.") if candidate.pinned else ""
    warnings = []
    years = candidate.experience_years
    if years is not None and years < offer.experience_years:
        text = _("{exam} expects {expected} of experience; has {years}.")
        warnings.append(text.format(exam=offer.code, expected=_years(offer.experience_years), years=_years(years)))
    evidence = candidate.evidence_for(offer)
    if evidence.failed_on and order.today - evidence.failed_on < STALE:
        warnings.append(_("Failed it on {day}.").format(day=long_date(evidence.failed_on)))
    if evidence.wait_until and evidence.wait_until > order.today:
        warnings.append(_("Can't retake before {day}.").format(day=long_date(evidence.wait_until)))
    if case.pinned and case.unmeasured:
        warnings.append(_("There is too little evidence to say whether they would pass."))
    elif case.pinned and case.chance is not None and case.chance < order.least_chance:
        warnings.append(_("The chance of passing is {chance}.").format(chance=_short_of(order, case.chance)))
    return " ".join(warnings)


def _on_evidence(order: Order, candidate: Candidate, offer: Offer, chance_of: ChanceOf) -> Case:
    if offer.hands_on >= 1:
        return _on_labs(candidate, offer)
    evidence = candidate.evidence_for(offer)
    forecast = usable_forecast(candidate, offer)
    if not forecast:
        missing = evidence.forecast.shortfall if evidence.forecast else shortfall(0, None if offer.has_bank else 0)
        reason = _("Too little evidence to forecast {exam} ({missing}).").format(exam=offer.code, missing=missing)
        return Case(candidate, offer, Verdict.TAKE_DIAGNOSTIC, reason, Seat.HOLD, gaps=evidence.gaps, unmeasured=True)

    chance = chance_of(forecast)
    # With every objective shown once, what would raise the chance most is still worth naming.
    gaps = evidence.gaps or tuple(each.code for each in forecast.personal_gaps or forecast.gains)
    exam = _("the questions of {exam}").format(exam=offer.code) if offer.hands_on else offer.code
    if chance < order.least_chance:
        reason = _("The chance of passing {exam} is {chance}.").format(exam=exam, chance=_short_of(order, chance))
        if gaps:
            reason += " " + _("The heaviest gaps are in {gaps}.").format(gaps=listed(gaps[:GAPS_NAMED]))
        seat = Seat.HOLD if chance >= WITHIN_REACH * order.least_chance else Seat.NONE
        return Case(candidate, offer, Verdict.CLOSE_GAPS, reason, seat, chance, gaps)
    verdict, seat = Verdict.BOOK_NOW, Seat.BUY
    if offer.hands_on >= NEEDS_LABS and not evidence.confirmed_domains:
        verdict, seat = Verdict.CLOSE_GAPS, Seat.HOLD
        text = _("The chance of passing {exam} is {chance}, but its hands-on part needs a confirmed lab result.")
    elif forecast.answers >= ENOUGH_ANSWERS:
        text = ngettext(
            "The chance of passing {exam} is {chance}, from {count} first-sight answer.",
            "The chance of passing {exam} is {chance}, from {count} first-sight answers.",
            forecast.answers,
        )
    else:
        text = _("The chance of passing {exam} is {chance}, from practice exams taken elsewhere.")
    reason = text.format(exam=exam, chance=in_words(chance), count=forecast.answers)
    return Case(candidate, offer, verdict, reason, seat, chance, gaps)


def _on_labs(candidate: Candidate, offer: Offer) -> Case:
    confirmed = candidate.evidence_for(offer).confirmed_domains
    missing = tuple(domain for domain in offer.domains if domain not in confirmed)
    if not missing:
        reason = _("Has confirmed hands-on work in every domain of {exam}.").format(exam=offer.code)
        return Case(candidate, offer, Verdict.BOOK_NOW, reason, Seat.BUY)
    domains = listed(missing, most=GAPS_NAMED) if confirmed else _("every domain")
    reason = _("{exam} needs a confirmed lab result or deliverable in {domains}.").format(
        exam=offer.code, domains=domains
    )
    return Case(candidate, offer, Verdict.CLOSE_GAPS, reason, Seat.HOLD, gaps=missing, unmeasured=not confirmed)


def _short_of(order: Order, chance: float) -> str:
    words = in_words(chance)
    text = _("just short of {least}") if words == in_words(order.least_chance) else _("{chance}, short of {least}")
    return text.format(chance=words, least=bar(order.least_chance))


def _years(years: float) -> str:
    return ngettext("{count:g} year", "{count:g} years", 1 if years == 1 else 2).format(count=years)
