"""Starting an attempt: which questions, in what order, and until when."""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from hashlib import sha256
from random import Random
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from assessments.evidence.core.records import ENOUGH_ANSWERS
from assessments.evidence.forecasts import ASSUMED_QUESTIONS
from assessments.evidence.models import ItemMapping, Observation
from assessments.evidence.outlook import outlook_for
from assessments.quizzes import extra_time
from assessments.quizzes.attempts import finish_if_overdue
from assessments.quizzes.core import grading
from assessments.quizzes.core import question as core
from assessments.quizzes.core.drawing import Candidate, Draw, draw
from assessments.quizzes.keys import met_in_mocks, under_test
from assessments.quizzes.models import Attempt, Question, Response
from blueprints.enrolments import enrol, revision_for
from blueprints.models import Exam, Revision
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import from_plain
from eightseats.foundation.core.refusal import Refusal

Mode = Attempt.Mode

PRACTICE_SIZE = 10
TIMED_SIZE = 20
WEAKEST_OBJECTIVES = 3
ASSUMED_MINUTES_A_QUESTION = 1.5


def mock_size(revision: Revision) -> int:
    return revision.facts.questions_min or ASSUMED_QUESTIONS


def minutes_for(revision: Revision, questions: int) -> int:
    """At the real exam's pace."""
    minutes = revision.facts.minutes
    return max(1, round(questions * (minutes / mock_size(revision) if minutes else ASSUMED_MINUTES_A_QUESTION)))


class Start:
    """One learner about to attempt one exam's questions. `purpose` lets a plan's task recognise its attempt."""

    def __init__(
        self, *, person: Person, exam: Exam, now: datetime, purpose: str = "", random: Random | None = None
    ) -> None:
        self.person, self.exam, self.now, self.purpose = person, exam, now, purpose
        self.revision: Revision = revision_for(person, exam, now=now)
        self.random = random or Random()
        unfinished = list(Attempt.objects.filter(person=person, finished_at=None))
        for attempt in unfinished:
            finish_if_overdue(attempt=attempt, now=now)
        self.unfinished = {attempt.purpose: attempt for attempt in unfinished if not attempt.finished_at}
        # Asking these again would show their keys early.
        self.under_test = under_test(unfinished)
        scores = Observation.objects.filter(person=person).order_by("at", "pk").values_list("item", "score")
        self.last_score = dict(scores)

    def diagnostic(self) -> Attempt:
        drawn = self._draw(ENOUGH_ANSWERS, self._unseen_first)
        return self._begin(Mode.DIAGNOSTIC, _("Diagnostic"), drawn.keys, note=self._thin(drawn, ENOUGH_ANSWERS))

    def mock(self) -> Attempt:
        size = mock_size(self.revision)
        drawn = self._draw(
            size, lambda item, reserved: 2 * (item in self.last_score or item in self.under_test) + (not reserved)
        )
        # A short mock keeps the real pace.
        minutes = minutes_for(self.revision, len(drawn.keys))
        return self._begin(Mode.MOCK, _("Mock exam"), drawn.keys, minutes=minutes, note=self._thin(drawn, size))

    def timed(self, objectives: Collection[UUID] = (), *, size: int = TIMED_SIZE, minutes: int = 0) -> Attempt:
        """Marked at the end. Without `minutes`, it runs at the real exam's pace."""
        keys = self._draw(size, self._unseen_first, objectives).keys
        topic = self._topic(objectives)
        few = ngettext(
            "The bank has only {count} question for this, not {size}.",
            "The bank has only {count} questions for this, not {size}.",
            len(keys),
        )
        return self._begin(
            Mode.TIMED,
            _("Timed session: {topic}").format(topic=topic) if topic else _("Timed session"),
            keys,
            about=topic,
            minutes=minutes or minutes_for(self.revision, len(keys)),
            note=few.format(count=len(keys), size=size) if len(keys) < size else "",
        )

    def practice(self, objectives: Collection[UUID] = (), *, size: int = PRACTICE_SIZE, title: str = "") -> Attempt:
        """On these objectives, or across the whole blueprint."""
        topic = self._topic(objectives)
        usual = _("Practice: {topic}").format(topic=topic) if topic else _("Mixed practice")
        keys = self._draw(size, self._unseen_first, objectives).keys
        return self._begin(Mode.PRACTICE, title or usual, keys, about=title or topic)

    def weakest(self) -> Attempt:
        asked = {candidate.objective for candidate in self._candidates(self._unseen_first)}
        gaps = [gap.objective for gap in outlook_for(self.person, self.exam, now=self.now).gaps]
        weakest = [objective.id for objective in gaps if objective.code in asked][:WEAKEST_OBJECTIVES]
        keys = self._draw(PRACTICE_SIZE, self._unseen_first, weakest).keys
        return self._begin(Mode.PRACTICE, _("My weakest"), keys, about="weakest")

    def misses(self) -> Attempt:
        """Those of their mocks come first, reserved or not."""
        met = met_in_mocks(self.person.pk)

        def rank(item: int, reserved: bool) -> int | None:
            missed = self._unseen_first(item, reserved and item not in met) == 1
            return int(item not in met) if missed else None

        keys = self._draw(2 * PRACTICE_SIZE, rank).keys
        if_none = _("you have no misses to go over; try mixed practice instead")
        return self._begin(Mode.PRACTICE, _("My misses"), keys, about="misses", if_none=if_none)

    def these(self, questions: Sequence[Question], *, title: str) -> Attempt:
        items = [each.item_id for each in questions if self._unseen_first(each.item_id, each.reserved) is not None]
        return self._begin(Mode.PRACTICE, title, items, about=title)

    def domain(self, number: int) -> list[UUID]:
        """The objectives of a domain, counting from 1."""
        domains = self.revision.blueprint.domains
        if not 1 <= number <= len(domains):
            has = ngettext("{exam} has {count} domain", "{exam} has {count} domains", len(domains))
            raise Refusal(has.format(exam=self.exam.code, count=len(domains)))
        return [objective.id for objective in domains[number - 1].objectives]

    def _topic(self, objectives: Collection[UUID]) -> str:
        blueprint = self.revision.blueprint
        for domain in blueprint.domains:
            if len(objectives) > 1 and {each.id for each in domain.objectives} == set(objectives):
                return domain.title
        return ", ".join(each.code for each in blueprint.objectives if each.id in objectives)

    def _unseen_first(self, item: int, reserved: bool) -> int | None:
        if reserved or item in self.under_test:
            return None
        return 0 if item not in self.last_score else 1 if self.last_score[item] < 1 else 2

    def _draw(self, size: int, rank: Callable[[int, bool], int | None], objectives: Collection[UUID] = ()) -> Draw:
        """`rank` orders the questions, given each one's item and whether it is reserved. None leaves it out."""
        shares = {
            index: sum(each.share for each in domain.objectives if not objectives or each.id in objectives)
            for index, domain in enumerate(self.revision.blueprint.domains)
        }
        return draw(self._candidates(rank, objectives), shares, size, self.random)

    def _candidates(
        self, rank: Callable[[int, bool], int | None], objectives: Collection[UUID] = ()
    ) -> list[Candidate]:
        places = {
            each.id: (index, each.code)
            for index, domain in enumerate(self.revision.blueprint.domains)
            for each in domain.objectives
            if not objectives or each.id in objectives
        }
        asked = ItemMapping.objects.filter(objective__in=places, item__retired_at=None, item__question__exam=self.exam)
        candidates = {
            item: Candidate(item, *places[objective], place)
            for item, objective, reserved in asked.order_by("pk").values_list(
                "item", "objective", "item__question__reserved"
            )
            if (place := rank(item, reserved)) is not None
        }
        return list(candidates.values())

    def _thin(self, drawn: Draw, size: int) -> str:
        if not drawn.missing:
            return ""
        domains, count = self.revision.blueprint.domains, len(drawn.keys)
        short = "; ".join(
            _("{domain} is {count} short").format(domain=domains[index].title, count=missing)
            for index, missing in drawn.missing.items()
        )
        thin = _("The bank is too thin to follow the exam's weights: {domains}.").format(domains=short)
        length = ngettext("It has {count} question, not {size}.", "It has {count} questions, not {size}.", count)
        return f"{thin} {length.format(count=count, size=size)}" if count < size else thin

    def _begin(
        self,
        mode: str,
        title: str,
        items: Sequence[int],
        *,
        about: str = "",
        minutes: int = 0,
        note: str = "",
        if_none: str = "",
    ) -> Attempt:
        """An open attempt of the same mode that is `about` the same is resumed instead."""
        purpose = self.purpose or f"{mode}:{self.exam.pk}:{sha256(about.encode()).hexdigest()[:20]}"
        if earlier := self.unfinished.get(purpose):
            return earlier
        if not items:
            raise Refusal(if_none or self._why_none())
        extra = extra_time.on_top_of(minutes, extra_time.percent_for(self.person)) if minutes else 0
        attempt = Attempt(
            person=self.person,
            revision=self.revision,
            mode=mode,
            title=title[:300],
            purpose=purpose,
            note=note,
            size=len(items),
            started_at=self.now,
            deadline=self.now + timedelta(minutes=minutes + extra) if minutes else None,
            extra_minutes=extra,
        )
        responses = self._responses(attempt, items)
        try:
            with transaction.atomic():
                enrol(person=self.person, exam=self.exam)
                attempt.save()
                Response.objects.bulk_create(responses)
        except IntegrityError:  # a second tab started it in the same moment
            return Attempt.objects.get(person=self.person, purpose=purpose, finished_at=None)
        return attempt

    def _why_none(self) -> str:
        if self.under_test:
            return _("there are no questions for this, outside the test that you have under way; hand that in first")
        return _("there are no questions for this yet; an author can add some")

    def _responses(self, attempt: Attempt, items: Sequence[int]) -> list[Response]:
        places = {item: number for number, item in enumerate(items, 1)}
        versions = Question.objects.filter(item__in=items).values_list("item", "current", "current__source")
        return [
            Response(
                attempt=attempt,
                number=places[item],
                version_id=version,
                order=grading.shuffled(from_plain(core.Question, source), self.random),
            )
            for item, version, source in sorted(versions, key=lambda row: places[row[0]])
        ]
