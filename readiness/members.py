"""Where each of some learners stands for one exam, and why they might need their lead."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from assessments.evidence.core.chances import in_words
from assessments.evidence.core.records import NEEDS_LABS, shortfall
from assessments.evidence.outlook import READY, lacks_labs
from assessments.scoresheets.models import CONFIDENT
from blueprints.core.blueprint import Blueprint, WeightedObjective
from blueprints.enrolments import most_chosen, takers
from blueprints.models import Exam, Revision
from eightseats.accounts.models import Team
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext
from eightseats.foundation.core.wording import long_date
from eightseats.foundation.queries import compiled
from readiness import backlogs, lookups
from readiness.expiry import EXPIRING, too_late
from readiness.lookups import Fact
from studyplans.offers import BEHIND

STALLED = timedelta(days=14)

_PERCENTS = {"-": None} | {str(percent): percent for percent in range(101)}


@dataclass(slots=True)
class Member:
    """There is no `chance` with too little evidence, or for a wholly hands-on exam; and without it, no score.

    `mastery` has a percentage for each domain in which they have answered. `own_concerns` are those of the `concerns`
    that wait on them, and not on their lead.
    """

    uuid: UUID
    name: str
    email: str
    simulated: bool
    chance: float | None
    score: float | None
    score_low: float | None
    score_high: float | None
    answers: int
    shown: float
    last_answer_at: datetime | None
    mastery: list[int | None]
    confirmed_domains: int = 0
    ready: bool = False
    certified: bool = False
    other_exam: str = ""  # the one that suits their job, where they have answered nothing for this
    concerns: list[str] = field(default_factory=list)
    own_concerns: list[str] = field(default_factory=list)


class Roll:
    """`members` are by person's id, the likeliest to pass first."""

    def __init__(self, who: lookups.Who, exam: Exam, *, now: datetime) -> None:
        self.who, self.exam, self.today = who, exam, now.date()
        self.revision = exam.revision_on(self.today)
        self.members: dict[int, Member] = {}
        self._shown: dict[int, str] = {}  # 1 or 0 for each objective
        self._practised: dict[int, int | None] = {}
        self._read_forecasts()
        self._suits = _by_person(self.look_up(lookups.suited_exams))
        self._credentials = self.look_up(lookups.credentials)
        self._mark_the_ready()
        self.hand_ins = [row for row in self.look_up(lookups.hand_ins) if row[1] in self.members]
        self._note_concerns(now)

    def look_up(self, lookup: lookups.Lookup[lookups.Row]) -> list[lookups.Row]:
        return lookup(self.who, self.exam, self.today) if self.members else []

    @property
    def all_measured(self) -> bool:
        """Whether everyone has a forecast, and nobody's job calls for another exam."""
        only_this = {code for codes in self._suits.values() for code in codes} <= {self.exam.code}
        return only_this and all(member.chance is not None for member in self.members.values())

    def shown_by(self) -> list[tuple[WeightedObjective, int]]:
        """How many have shown each objective."""
        objectives = self.revision.blueprint.objectives
        marks = "".join(self._shown.values())
        return [(each, marks[index :: len(objectives)].count("1")) for index, each in enumerate(objectives)]

    def first_to_show(self, objective: WeightedObjective) -> int:
        index = self.revision.blueprint.objectives.index(objective)
        return next(pk for pk, marks in self._shown.items() if marks[index : index + 1] == "1")

    def _with(self, fact: Fact) -> set[int]:
        return {row[1] for row in self._credentials if row[0] == fact}

    def _read_forecasts(self) -> None:
        revision, has_forecast = self.revision.pk, self.exam.hands_on_share < 100
        blank, others = ["-"] * len(self.revision.blueprint.domains), {each.pk: each for each in self.exam.standing}
        for row in lookups.standings(self.who, self.exam, self.today):
            pk, uuid, name, email, simulated, theirs, chance, score, low, high = row[:10]
            answers, self._practised[pk], shown, by_domain, marks, second = row[10:]
            last_answer_at = second and datetime.fromtimestamp(second, UTC)
            if chance is None or not has_forecast:
                chance = score = low = high = None
            mastery = by_domain.split() if by_domain else blank
            if by_domain and theirs != revision:
                if theirs not in others:
                    others[theirs] = Revision.objects.get(pk=theirs)
                mastery, marks = _restated(mastery, marks, others[theirs].blueprint, self.revision.blueprint)
            self._shown[pk] = marks or ""
            percents = [_PERCENTS[each] for each in mastery]
            self.members[pk] = Member(
                uuid,
                name,
                email,
                simulated,
                chance,
                score,
                low,
                high,
                answers or 0,
                shown or 0,
                last_answer_at,
                percents,
            )

    def _mark_the_ready(self) -> None:
        share, domains = self.exam.hands_on_share, len(self.revision.blueprint.domains)
        confirmed = dict(self.look_up(lookups.confirmed_domains)) if share >= 100 * NEEDS_LABS else {}
        certified, suits = self._with(Fact.CERTIFIED), self._suits
        for pk, member in self.members.items():
            member.certified = pk in certified
            if pk in confirmed:
                member.confirmed_domains = len(confirmed[pk])
            if share == 100 or (member.chance or 0) >= READY:
                member.ready = not lacks_labs(share, member.confirmed_domains, domains)
            if not member.answers and pk in suits and self.exam.code not in suits[pk]:
                member.other_exam = suits[pk][0]
        if share == 100:
            self.members = dict(sorted(self.members.items(), key=lambda item: -item[1].confirmed_domains))

    def _note_concerns(self, now: datetime) -> None:
        for pk, text in (*self._on_study(now), *self._on_seats()):
            if member := self.members.get(pk):
                member.own_concerns.append(text)
                member.concerns.append(text)
        for pk, text in self._for_the_lead():
            if member := self.members.get(pk):
                member.concerns.append(text)

    def _on_study(self, now: datetime) -> Iterator[tuple[int, str]]:
        studying = {pk: each for pk, each in self.members.items() if not (each.certified or each.other_exam)}
        domains, quiet_since = self.revision.blueprint.domains, now - STALLED
        for pk, member in studying.items():
            if member.chance is None and self.exam.hands_on_share < 100:
                untouched = (each.title for each, at in zip(domains, member.mastery, strict=True) if at is None)
                missing = shortfall(member.answers, self._practised[pk], untouched)
                yield pk, _("No forecast: {missing}.").format(missing=missing)
            if not member.ready and member.last_answer_at and member.last_answer_at < quiet_since:
                yield pk, _("Stalled: no answer for {days} days.").format(days=(now - member.last_answer_at).days)
        for pk, overdue in self._overdue().items():
            if pk in studying and overdue >= BEHIND:
                yield pk, _("Behind plan: {count} tasks are overdue.").format(count=overdue)
        for pk, rating in dict(self.look_up(lookups.self_ratings)).items():
            if pk in studying and (chance := studying[pk].chance) is not None and rating >= CONFIDENT:
                text = _("Overconfident: a self-rating of {rating:.1f} of 5, with a chance of {chance}.")
                yield pk, text.format(rating=rating, chance=in_words(chance))

    def _overdue(self) -> dict[int, int]:
        kept = self.look_up(lookups.backlogs)
        counted = backlogs.count([pk for pk, overdue in kept if overdue is None], self.exam.pk, self.today)
        return {pk: overdue for pk, overdue in kept if overdue} | counted

    def _on_seats(self) -> Iterator[tuple[int, str]]:
        for fact, pk, day, booked in self._credentials:
            if fact == Fact.NO_RESULT:
                yield pk, _("No result is recorded for the exam of {day}.").format(day=long_date(day))
            elif fact == Fact.SEAT and booked and booked > day:
                yield pk, too_late(day)
            elif fact == Fact.SEAT and not booked and day <= self.today + EXPIRING:
                text = _("Voucher about to expire: nothing is booked, and it ends on {day}.")
                yield pk, text.format(day=long_date(day))

    def _for_the_lead(self) -> Iterator[tuple[int, str]]:
        for pk, count in Counter(row[1] for row in self.hand_ins).items():
            text = ngettext(
                "{count} deliverable is waiting for review.", "{count} deliverables are waiting for review.", count
            )
            yield pk, text.format(count=count)
        for pk in self._with(Fact.ASKED):
            yield pk, _("Has asked for a seat.")


def usual_exam(who: lookups.Who, exams: list[Exam] | None = None) -> Exam | None:
    """The one that most of them have chosen."""
    exams = all_exams() if exams is None else exams
    if len(exams) < 2:
        return next(iter(exams), None)
    return most_chosen(exams, _team_takers(who.pk) if isinstance(who, Team) else takers(who))


def mean_shown(members: list[Member]) -> float:
    """The team's coverage: the mean of the shares of the exam that its members have shown."""
    return sum(member.shown for member in members) / max(len(members), 1)


@compiled
def all_exams() -> QuerySet[Exam]:
    """Everyone may see every exam."""
    return Exam.objects.all()


@compiled
def _team_takers(team: int) -> QuerySet[Any, tuple[int, int]]:
    return takers(lookups.learner_ids(team))


def _restated(mastery: list[str], marks: str, theirs: Blueprint, ours: Blueprint) -> tuple[list[str], str]:
    """Someone whose exam is after a coming revision has that one's domains and objectives."""
    by_title = dict(zip((domain.title for domain in theirs.domains), mastery, strict=True))
    by_id = dict(zip(theirs.by_id, marks, strict=True))
    return [by_title.get(each.title, "-") for each in ours.domains], "".join(by_id.get(key, "0") for key in ours.by_id)


def _by_person(pairs: list[tuple[int, str]]) -> dict[int, list[str]]:
    grouped = defaultdict(list)
    for pk, text in pairs:
        grouped[pk].append(text)
    return grouped
