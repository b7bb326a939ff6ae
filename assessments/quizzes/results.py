"""An attempt as a whole: what is left to answer or, once it is finished, how it went."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from assessments.evidence.outlook import Outlook, outlook_for
from assessments.quizzes.asking import Asked, all_asked, objectives_of
from assessments.quizzes.models import Attempt
from assessments.quizzes.sitting import Place, places_in
from blueprints.core.blueprint import WeightedObjective
from eightseats.accounts.models import Person


@dataclass(frozen=True)
class Tally:
    title: str
    right: int
    asked: int
    objective: UUID | None = None


@dataclass(frozen=True)
class DomainTally:
    total: Tally
    objectives: list[Tally]


@dataclass(frozen=True)
class Summary:
    """The results are empty until the attempt is finished."""

    attempt: Attempt
    places: list[Place]
    domains: list[DomainTally]
    misses: list[Asked]
    outlook: Outlook | None
    seconds_left: int | None

    @property
    def unanswered(self) -> list[int]:
        return [place.number for place in self.places if not place.answered]

    @property
    def flagged(self) -> list[int]:
        return [place.number for place in self.places if place.flagged]


def summary_of(attempt: Attempt, *, viewer: Person, now: datetime) -> Summary:
    places = places_in(attempt, viewer)
    if attempt.finished_at is None:
        return Summary(attempt, places, [], [], None, attempt.seconds_left(now))
    graded = list(
        attempt.responses.filter(void=False).exclude(correct=None).select_related("version__question", "corrected")
    )
    objectives = objectives_of(attempt, graded)

    def tally(title: str, among: tuple[WeightedObjective, ...], objective: UUID | None = None) -> Tally:
        asked = [response for response in graded if any(each in among for each in objectives[response.pk])]
        return Tally(title, sum(bool(response.correct) for response in asked), len(asked), objective)

    domains = [
        DomainTally(total, [one for each in domain.objectives if (one := tally(str(each), (each,), each.id)).asked])
        for domain in attempt.revision.blueprint.domains
        if (total := tally(domain.title, domain.objectives)).asked
    ]
    misses = all_asked(attempt, [response for response in graded if not response.correct], viewer)
    return Summary(attempt, places, domains, misses, outlook_for(attempt.person, attempt.revision.exam, now=now), None)
