"""Making a dated study plan, backwards from the exam."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from blueprints.core.weights import coverage, objective_shares
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import long_date, percent
from studyplans.core.availability import WEEK, check_time
from studyplans.core.deliverables import DeliverableChooser
from studyplans.core.fitting import choose_gaps, find_way_out, no_slot
from studyplans.core.frame import Frame, build_frame
from studyplans.core.gaps import Syllabus
from studyplans.core.grouping import group_gaps
from studyplans.core.learning import LearningWeeks
from studyplans.core.plan import NotFitting, Plan, WayOut, Week
from studyplans.core.prose import hours_a_week
from studyplans.core.request import PlanRequest
from studyplans.core.weeks import WeekWriter


def make_plan(request: PlanRequest) -> Plan:
    """The same request always gives the same plan. Raises a Refusal where no plan is possible."""
    check_time(request)
    if not request.guide.objectives:
        raise Refusal(_("the guide has no objectives, so there is nothing to plan"))
    frame = build_frame(request)
    syllabus = Syllabus(request)
    gaps, not_fitting = choose_gaps(syllabus, frame)
    way_out = find_way_out(request, syllabus) if not_fitting or frame.left_out else None
    under_way = request.today is not None and request.today > request.start and bool(request.kept)
    if way_out and frame.left_out and not gaps and (not_fitting or not frame.refetch) and not under_way:
        raise Refusal(f"{_too_little_time(request, frame)}. {way_out.text}")

    codes = {gap.code for gap in gaps}
    authored = [
        deliverable.minutes for deliverable in request.deliverables if codes.intersection(deliverable.objectives)
    ]
    deliverables = DeliverableChooser(request)
    learning = LearningWeeks(request, deliverables, group_gaps(syllabus, gaps, frame, max(authored, default=0)))
    weeks = tuple(WeekWriter(request, frame, deliverables, learning.planned).write(learning.contents(frame)))
    return Plan(
        weeks=weeks,
        coverage=coverage(objective_shares(request.guide.domains), request.known, request.partly),
        gaps=tuple(gap.code for gap in syllabus.gaps),
        not_fitting=tuple(not_fitting),
        way_out=way_out,
        notes=tuple(_shortfall(frame, not_fitting, way_out) if way_out else _time_to_spare(request, weeks)),
    )


def _too_little_time(request: PlanRequest, frame: Frame) -> str:
    if not any(week.time.days for week in frame.weeks):
        return _("no study day is left before the rest day and the exam")
    return _("too few hours: with {hours}, neither a gap nor a mock exam fits").format(
        hours=hours_a_week(request.hours)
    )


def _shortfall(frame: Frame, not_fitting: Sequence[NotFitting], way_out: WayOut) -> Iterator[str]:
    if not_fitting:
        yield ngettext(
            "There is no time for {n} gap, {share} of the exam.",
            "There is no time for {n} gaps, {share} of the exam.",
            len(not_fitting),
        ).format(n=len(not_fitting), share=percent(sum(gap.share for gap in not_fitting)))
    if frame.left_out:
        yield no_slot(frame)
    yield way_out.text


def _time_to_spare(request: PlanRequest, weeks: Sequence[Week]) -> Iterator[str]:
    light = sum(week.light for week in takewhile(lambda week: not week.gaps, reversed(weeks)))
    if light >= 2:
        text = _("{n} weeks only keep what you know fresh. You could sit the exam as early as {day}.")
        yield text.format(n=light, day=long_date(request.exam - light * WEEK))
