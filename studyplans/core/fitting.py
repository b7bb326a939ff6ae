"""Which gaps fit into the time that there is, and what would make the others fit."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.wording import long_date
from studyplans.core.availability import WEEK, last_day
from studyplans.core.frame import Frame, build_frame, least_deliverable
from studyplans.core.gaps import Gap, Piece, Syllabus
from studyplans.core.plan import NotFitting, WayOut
from studyplans.core.prose import hours_a_week
from studyplans.core.request import MAX_HOURS, MAX_WEEKS, PlanRequest

# Once one gap has been left out, this many more may fail before the search for a smaller one ends.
FURTHER_TRIES = 30


def least_rooms(frame: Frame) -> list[int]:
    return [max(0, week.room - least_deliverable(week)) for week in frame.weeks]


def tightest_cuts(pieces: Sequence[Piece], rooms: Sequence[int]) -> list[int] | None:
    """Where the weeks end when each is filled in turn, or None if the pieces don't fit even so."""
    cuts, position = [], 0
    for room in rooms:
        while position < len(pieces) and pieces[position].least <= room:
            room -= pieces[position].least
            position += 1
        cuts.append(position)
    return cuts if position == len(pieces) else None


def choose_gaps(syllabus: Syllabus, frame: Frame) -> tuple[list[Gap], list[NotFitting]]:
    """The gaps that fit, in working order, and those that don't, the least weight for its time first."""
    rooms = least_rooms(frame)
    ordered = syllabus.ordered(syllabus.gaps)

    def only(chosen: Sequence[Gap]) -> list[Gap]:
        codes = {gap.code for gap in chosen}
        return [gap for gap in ordered if gap.code in codes]

    def fits(chosen: Sequence[Gap]) -> bool:
        return tightest_cuts(syllabus.pieces(only(chosen)), rooms) is not None

    if fits(ordered):
        return ordered, []
    alone = {gap.code: syllabus.pieces([gap]) for gap in ordered}
    minutes = {code: sum(piece.least for piece in pieces) for code, pieces in alone.items()}

    def worth(gap: Gap) -> tuple[float, float]:
        """Minutes before rounding, or the rounding alone would rank the gaps that have no material."""
        exact = gap.least_self_study + sum(piece.least for piece in alone[gap.code] if piece.work)
        return -round(gap.weight / exact, 9), -gap.weight

    ranked = sorted(ordered, key=worth)
    possible = [gap for gap in ranked if tightest_cuts(alone[gap.code], rooms) is not None]
    count = bisect_left(range(len(possible)), True, key=lambda last: not fits(possible[: last + 1]))
    chosen, tries = possible[:count], FURTHER_TRIES
    for gap in possible[count:]:
        if fits([*chosen, gap]):
            chosen.append(gap)
        elif not (tries := tries - 1):
            break
    planned = {gap.code for gap in chosen}
    return only(chosen), [
        NotFitting(gap.code, gap.objective.text, gap.share, minutes[gap.code])
        for gap in reversed(ranked)
        if gap.code not in planned
    ]


def find_way_out(request: PlanRequest, syllabus: Syllabus) -> WayOut:
    """The fewest hours, to the half hour, and the first exam date, to the week, with which everything fits."""
    pieces = syllabus.pieces(syllabus.ordered(syllabus.gaps))

    def fits(changed: PlanRequest) -> bool:
        frame = build_frame(changed)
        return not frame.left_out and tightest_cuts(pieces, least_rooms(frame)) is not None

    hours = next((hours for hours in more_hours(request) if fits(replace(request, hours=hours))), None)
    exam = next((day for day in _later_dates(request) if fits(replace(request, exam=day))), None)
    return worded_way_out(hours, exam)


def more_hours(request: PlanRequest) -> Iterator[float]:
    return (halves / 2 for halves in range(math.floor(request.hours * 2) + 1, MAX_HOURS * 2 + 1))


def worded_way_out(hours: float | None, exam: date | None) -> WayOut:
    if hours and exam:
        text = _("To fit everything, study {hours}, or move the exam to {day}.")
    elif hours:
        text = _("To fit everything, study {hours}.")
    elif exam:
        text = _("To fit everything, move the exam to {day}.")
    else:
        text = _("To fit everything, both add study time and move the exam to a later date.")
    return WayOut(hours, exam, text.format(hours=hours and hours_a_week(hours), day=exam and long_date(exam)))


def no_slot(frame: Frame) -> str:
    first = frame.left_out[0]
    text = _("There is no slot of {minutes} minutes near the exam for “{task}”.")
    return text.format(minutes=first.minutes, task=first.text)


def _later_dates(request: PlanRequest) -> list[date]:
    latest = last_day(request.start, MAX_WEEKS)
    return sorted({min(request.exam + weeks * WEEK, latest) for weeks in range(1, MAX_WEEKS + 1)} - {request.exam})
