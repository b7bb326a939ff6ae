"""What first answers say about a question: how hard it is, whom it separates, and whether to doubt its key."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import StatisticsError, correlation, fmean, median

from eightseats.foundation.core.language import gettext as _

ENOUGH = 10
TYPED_SHOWN = 5

_SURE = 2.3  # Student's t: about one question in 50 passes it by chance, even of those that separate nobody
_MOST, _FEW = 0.7, 0.2


@dataclass(frozen=True)
class Sight:
    """`standing` is the learner's share right on the exam's other questions, where they have answered enough."""

    right: bool
    picked: tuple[str, ...]
    standing: float | None


@dataclass(frozen=True)
class Pull:
    """How many an option drew, and their mean standing."""

    text: str
    correct: bool
    picked: int
    standing: float | None


@dataclass(frozen=True)
class Statistics:
    """`discrimination` is the correlation between getting it right and standing. `doubt` is empty for a sound key."""

    answers: int
    share_right: float | None
    discrimination: float | None
    pulls: list[Pull]
    doubt: str


def analyse(sights: Sequence[Sight], choices: Sequence[tuple[str, bool]] = ()) -> Statistics:
    """`choices` are (text, correct). Without them, the pulls are the commonest wrong answers typed."""
    typed = Counter(text for sight in sights if not sight.right for text in sight.picked)
    options = choices or [(text, False) for text, _count in typed.most_common(TYPED_SHOWN)]
    pulls = [_pull(text, correct, [each for each in sights if text in each.picked]) for text, correct in options]
    placed = [(sight.standing, sight) for sight in sights if sight.standing is not None]
    share = fmean(sight.right for sight in sights) if sights else None
    if len(placed) < ENOUGH:
        return Statistics(len(sights), share, None, pulls, "")
    try:
        separation = correlation(
            [standing for standing, _sight in placed], [float(sight.right) for _standing, sight in placed]
        )
    except StatisticsError:  # everyone did the same
        separation = None
    return Statistics(len(sights), share, separation, pulls, _doubt(placed, separation or 0, pulls))


def _pull(text: str, correct: bool, sights: Sequence[Sight]) -> Pull:
    standings = [sight.standing for sight in sights if sight.standing is not None]
    return Pull(text, correct, len(sights), fmean(standings) if standings else None)


def _doubt(placed: Sequence[tuple[float, Sight]], separation: float, pulls: Sequence[Pull]) -> str:
    """A hard question draws the weak to a distractor. A wrong key sends the strong there."""
    middle = median(standing for standing, _sight in placed)
    strong = [sight for standing, sight in placed if standing >= middle]
    wrong = {pull.text for pull in pulls if not pull.correct}
    rivals = Counter(text for sight in strong for text in sight.picked if text in wrong)
    right = sum(sight.right for sight in strong)
    for text, count in rivals.most_common(1):
        if count >= _MOST * len(strong) and right <= _FEW * len(strong):
            doubt = _("{count} of the {all} stronger learners answered “{answer}”, which is marked as wrong.")
            return doubt.format(count=count, all=len(strong), answer=text[:120])
    if separation * math.sqrt(len(placed) - 2) < -_SURE * math.sqrt(max(0, 1 - separation**2)):
        return _("Weaker learners get it right more often than stronger ones.")
    return ""
