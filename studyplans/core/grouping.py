"""Giving each week its group of related gaps: time follows weight, and weeks end where domains do."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from studyplans.core.dividing import cheapest_runs, share_out
from studyplans.core.fitting import least_rooms, tightest_cuts
from studyplans.core.frame import Frame, FramedWeek, least_deliverable
from studyplans.core.gaps import Gap, Piece, Syllabus

FILL = 0.92  # of the room, so that a bad day doesn't sink the week
LIGHTEST_WEEK = 150  # minutes: with less to do than this a week, the gaps are closed early
COMFORT = 1.5  # the closing week takes gaps too when the others give them less than this times their least
DOMAINS_A_WEEK = 3
MOST_CUTS = 100

# What a week costs. For scale, one that is half as full as it should be costs 1.
UNEVEN = 4.0
SECOND_DOMAIN = 0.5
LOOSE_END = 0.7  # a part of a domain, in a week with another
SPLIT_GAP = 0.7
EMPTY = 50.0
CROWDED = 100.0
CROWDED_AT_THE_END = 1.0
LEAVING_THE_GUIDES_ORDER = 3.0


@dataclass(frozen=True)
class Portion:
    """A piece, and the minutes that it would have if the weeks divided evenly."""

    piece: Piece
    minutes: float


def usual_deliverable(week: FramedWeek) -> int:
    """A sixth or so of the week, in quarter hours."""
    return 0 if week.closing else max(least_deliverable(week), min(90, 15 * round(week.spare / 100)))


def group_gaps(syllabus: Syllabus, gaps: Sequence[Gap], frame: Frame, longest_authored: int) -> list[list[Portion]]:
    """The portions of each week of the frame. The gaps are known to fit in the order given."""
    if not gaps:
        return [[] for _ in frame.weeks]
    pieces = syllabus.pieces(gaps)
    rooms = _rooms(pieces, frame, longest_authored)
    cost, groups = _group(pieces, rooms)

    # With many domains, some weeks must take several. That hurts least when they are the light ones, at the end.
    weights: defaultdict[int, float] = defaultdict(float)
    for gap in gaps:
        weights[gap.domain] += gap.weight
    if len(weights) > len(rooms):
        heavy_first = syllabus.pieces(syllabus.ordered(sorted(gaps, key=lambda gap: -weights[gap.domain])))
        other_cost, other_groups = _group(heavy_first, rooms)
        if other_cost + LEAVING_THE_GUIDES_ORDER < cost:
            return other_groups
    return groups


def _rooms(pieces: Sequence[Piece], frame: Frame, longest_authored: int) -> list[int]:
    """The minutes for gaps in each week: as generous to deliverables, and in as few weeks, as the gaps allow."""
    options = (
        [max(0, week.room - (0 if week.closing else max(usual_deliverable(week), floor))) for week in frame.weeks]
        for floor in (longest_authored, 0)
    )
    least = sum(piece.least for piece in pieces)
    comfortable = (rooms for rooms in options if tightest_cuts(pieces, rooms) and least <= FILL * sum(rooms))
    rooms = next(comfortable, least_rooms(frame))

    full = sum(portion.minutes for portion in _portions(pieces, math.inf))
    domains = len({piece.gap.domain for piece in pieces})
    for count in range(1, len(rooms)):
        used = rooms[:count] + [0] * (len(rooms) - count)
        only_closing_is_left = all(week.closing or not week.room for week in frame.weeks[count:])
        enough = sum(min(room, LIGHTEST_WEEK) for room in used) >= full or (
            only_closing_is_left and sum(used) >= COMFORT * least
        )
        if enough and domains <= (DOMAINS_A_WEEK - 1) * sum(map(bool, used)) and tightest_cuts(pieces, used):
            return used
    return rooms


def _portions(pieces: Sequence[Piece], room: float) -> list[Portion]:
    """Share the room among the gaps by weight. What a gap gets above its least goes to its self-study."""
    gaps = {piece.gap.code: piece.gap for piece in pieces}
    least: Counter[str] = Counter()
    for piece in pieces:
        least[piece.gap.code] += piece.least
    parts = Counter(piece.gap.code for piece in pieces if not piece.work)
    given = share_out([least[code] for code in gaps], [gap.full_minutes for gap in gaps.values()], room)
    extra = {code: (minutes - least[code]) / parts[code] for code, minutes in zip(gaps, given, strict=True)}
    return [Portion(piece, piece.least + (0 if piece.work else extra[piece.gap.code])) for piece in pieces]


def _group(pieces: Sequence[Piece], rooms: Sequence[int]) -> tuple[float, list[list[Portion]]]:
    tightest = tightest_cuts(pieces, rooms)
    if tightest is None:
        return math.inf, []
    portions = _portions(pieces, FILL * sum(rooms))
    places = range(1, len(pieces))
    gap_starts = {place for place in places if pieces[place].gap is not pieces[place - 1].gap}
    domain_starts = {place for place in places if pieces[place].gap.domain != pieces[place - 1].gap.domain}
    domain_edges = {0, *domain_starts, len(pieces)}
    least = [0, *accumulate(piece.least for piece in pieces)]
    wanted = [0, *accumulate(portion.minutes for portion in portions)]
    domain = list(accumulate(place in domain_starts for place in range(len(pieces))))
    fullness, usual = wanted[-1] / sum(rooms), wanted[-1] / sum(map(bool, rooms))
    most_domains = max(DOMAINS_A_WEEK, math.ceil((domain[-1] + 1) / (len(rooms) + 1)))

    def cost(week: int, start: int, stop: int) -> float:
        if start == stop:
            return EMPTY if rooms[week] else 0.0
        if not rooms[week] or least[stop] - least[start] > rooms[week]:
            return math.inf
        domains = domain[stop - 1] - domain[start] + 1
        loose_ends = (start not in domain_edges) + (stop not in domain_edges) if domains > 1 else 0
        return (
            UNEVEN * ((wanted[stop] - wanted[start] - fullness * rooms[week]) / usual) ** 2
            + SECOND_DOMAIN * (domains - 1)
            + LOOSE_END * loose_ends
            + SPLIT_GAP * (stop < len(pieces) and stop not in gap_starts)
            + (CROWDED if week < len(rooms) - 2 else CROWDED_AT_THE_END) * max(0, domains - most_domains)
        )

    cuts = {0, *tightest, *_thinned(sorted(domain_starts)), *_thinned(sorted(gap_starts)), *_thinned(places)}
    total, runs = cheapest_runs(sorted(cuts), len(rooms), cost)
    return total, [portions[run] for run in runs]


def _thinned(places: Sequence[int]) -> Sequence[int]:
    """A long guide has more places to end a week than are worth trying."""
    return places[:: 1 + len(places) // MOST_CUTS]
