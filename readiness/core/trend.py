"""A team's expected score by week, moved only by the same people getting better or worse."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

WEEK = timedelta(weeks=1)


class WeekTotals(NamedTuple):
    """Of the people who have a score in one week. The rest of them are newcomers."""

    monday: date
    people: int
    returning: int
    change: float | None  # summed over those returning, each since their last score


@dataclass(frozen=True)
class TrendPoint:
    monday: date
    score: float
    people: int


def trend(weeks: Iterable[WeekTotals], scores: Sequence[float]) -> list[TrendPoint]:
    """The last point is the mean of today's `scores`. Each step back is the mean change of those who were there before.

    So a newcomer shifts the whole line and makes no dip in it, and someone's score stands until their next one.
    """
    by_monday = {week.monday: week for week in weeks}
    if not by_monday or not scores:
        return []
    points, level, people = [], fmean(scores), len(scores)
    for back in range((max(by_monday) - min(by_monday)) // WEEK + 1):
        monday = max(by_monday) - WEEK * back
        week = by_monday.get(monday, WeekTotals(monday, 0, 0, None))
        people = max(people, week.people)
        points.append(TrendPoint(monday, round(min(max(level, 0), 1), 4), people))
        people -= week.people - week.returning
        level -= (week.change or 0) / max(people, 1)
    return points[::-1]
