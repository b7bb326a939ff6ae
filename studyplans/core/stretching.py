"""Starting a template on a date: its tasks keep their order, and its weeks stretch to the learner's hours and days.

It stands in the same frame as a generated plan: week 0, cards, a deliverable a week and the closing tasks.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date

from blueprints.core.weights import coverage, objective_shares
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import listed, long_date, percent
from studyplans.core.availability import DAY, WEEK, check_time, first_day, last_day
from studyplans.core.deliverables import DeliverableChooser
from studyplans.core.fitting import more_hours, no_slot, worded_way_out
from studyplans.core.frame import Frame, FramedWeek, build_frame, least_deliverable
from studyplans.core.gaps import Gap, Syllabus
from studyplans.core.grouping import usual_deliverable
from studyplans.core.plan import Plan, TaskKind, Work
from studyplans.core.prose import hours_a_week, listed_codes, without_links
from studyplans.core.request import MAX_WEEKS, Deliverable, PlanRequest
from studyplans.core.template import Template
from studyplans.core.weeks import Content, WeekWriter
from studyplans.core.written import Written, deliverable_title, written_work

WASTE = 1.25  # how much longer a plan may get, so that each written week can start a week of its own

Filled = list[list[Written]]  # the tasks of each of the frame's weeks


def stretch_template(template: Template, request: PlanRequest, objectives: Mapping[int, Sequence[str]]) -> Plan:
    """`objectives` are the codes that the author mapped to each week's number.

    A written week takes whole weeks if the date allows; otherwise each starts where the one before it ends.
    """
    check_time(request)
    written, frame = _written(template, request), build_frame(request)
    filled = _fill(written, frame, packed=False) or _fill(written, frame, packed=True)
    if filled is None:
        too_long = _("with {hours} this plan runs past {day}")
        cause = too_long.format(hours=hours_a_week(request.hours), day=long_date(request.exam))
        raise Refusal(f"{cause}. {_way_out(written, request)}")
    gaps = Syllabus(request).gaps
    mapped = {number: [gap for gap in gaps if gap.code in codes] for number, codes in objectives.items()}
    planned, deliverables = [gap for each in mapped.values() for gap in each], DeliverableChooser(request)
    weeks = WeekWriter(request, frame, deliverables, planned).write(_contents(frame, filled, mapped, deliverables))
    notes = [no_slot(frame), _way_out(written, request)] if frame.left_out else []
    if any(objectives.values()) and (missed := [gap for gap in gaps if gap not in planned]):
        notes.append(_left_out(missed))
    shown = coverage(objective_shares(request.guide.domains), request.known, request.partly)
    return Plan(tuple(weeks), shown, tuple(gap.code for gap in gaps), notes=tuple(notes))


def natural_end(template: Template, request: PlanRequest) -> date:
    """The exam date for someone who has none yet. The request's own is not looked at."""
    request = replace(request, exam=last_day(request.start, MAX_WEEKS))
    check_time(request)
    written = _written(template, request)
    as_written = len(template.weeks) * WEEK
    for with_closing in (True, False):
        if packed := _first_date(written, request, with_closing=with_closing):
            whole = _first_date(written, request, packed=False, with_closing=with_closing)
            fair = request.start + WASTE * max(as_written, packed - request.start)
            return whole if whole and whole <= fair else packed
    too_long = _("with {hours} the plan takes over {most} weeks; add hours")
    raise Refusal(too_long.format(hours=hours_a_week(request.hours), most=MAX_WEEKS))


def _written(template: Template, request: PlanRequest) -> list[Written]:
    written = written_work(template, request)
    if long := next((each for each in written if each.work.minutes > request.hours * 60), None):
        cause = _(
            "too few hours: one task takes {minutes} minutes, which is more than {hours}; "
            "add hours, or ask the author to split it"
        )
        raise Refusal(
            cause.format(minutes=long.work.minutes, hours=hours_a_week(request.hours)),
            where=_("week {number}").format(number=long.week.number),
        )
    return written


def _way_out(written: Sequence[Written], request: PlanRequest) -> str:
    hours = next((each for each in more_hours(request) if _fits(written, replace(request, hours=each))), None)
    return worded_way_out(hours, _first_date(written, request)).text


def _first_date(
    written: Sequence[Written], request: PlanRequest, *, packed: bool = True, with_closing: bool = True
) -> date | None:
    day = first_day(request) + DAY
    while day <= last_day(request.start, MAX_WEEKS):
        if _fits(written, replace(request, exam=day), packed=packed, with_closing=with_closing):
            return day
        day += DAY
    return None


def _fits(written: Sequence[Written], request: PlanRequest, *, packed: bool = True, with_closing: bool = True) -> bool:
    frame = build_frame(request)
    return not (with_closing and frame.left_out) and _fill(written, frame, packed=packed) is not None


def _fill(written: Sequence[Written], frame: Frame, *, packed: bool) -> Filled | None:
    """None if a task is left over, since none of them shrinks. One that fills its week leaves it no deliverable."""
    waiting, filled = deque(written), []
    for week in frame.weeks:
        tasks: list[Written] = []
        left = week.room
        while waiting and waiting[0].work.minutes <= left:
            if tasks and not packed and waiting[0].week is not tasks[0].week:
                break
            left -= waiting[0].work.minutes
            tasks.append(waiting.popleft())
        while tasks[1:] and left < least_deliverable(week) and not _authors_deliverable(tasks):
            waiting.appendleft(tasks.pop())
            left += waiting[0].work.minutes
        filled.append(tasks)
    return None if waiting else filled


def _contents(
    frame: Frame, filled: Filled, mapped: Mapping[int, Sequence[Gap]], deliverables: DeliverableChooser
) -> Iterator[Content | None]:
    begun: set[int] = set()
    for index, (week, tasks) in enumerate(zip(frame.weeks, filled, strict=True)):
        to_come = {task.week.number for others in filled[index + 1 :] for task in others}
        if not tasks:
            why = _("The next task takes longer than the time that is free in this week.")
            yield Content(_("A week off"), why) if to_come and week.room else None
            continue
        parts = {task.week.number: task.week for task in tasks}
        names = {number: part.title or _("Part {number}").format(number=number) for number, part in parts.items()}
        titles = [_("{title}, continued").format(title=names[each]) if each in begun else names[each] for each in parts]
        reasons = dict.fromkeys(
            text.rstrip(".") for part in parts.values() for text in (part.phase, part.focus) if text
        )
        why = ". ".join(reasons) or _("From week {numbers} of the template").format(numbers=listed(parts))
        gaps = list({gap.code: gap for number in parts for gap in mapped.get(number, ())}.values())
        content = Content("; ".join(titles), f"{why}.", works=[task.work for task in tasks], gaps=gaps)
        later = {gap.code for number in to_come for gap in mapped.get(number, ())}
        yield _with_deliverable(content, week, tasks, later, deliverables)
        begun.update(parts)


def _with_deliverable(
    content: Content, week: FramedWeek, tasks: Sequence[Written], later: set[str], deliverables: DeliverableChooser
) -> Content:
    """The template's own; or else the pack's, or one worded from the week's gaps or, with none, from its subject."""
    if own := _authors_deliverable(tasks):
        codes, title = tuple(gap.code for gap in content.gaps), without_links(deliverable_title(own))
        return replace(content, deliverable=Deliverable(title, "", own.minutes, codes))
    spare = week.spare - sum(work.minutes for work in content.works)
    if week.closing or spare < least_deliverable(week):
        return content
    minutes = min(usual_deliverable(week), 2 * least_deliverable(week), spare - spare % 5)
    if content.gaps:
        deliverable, work = deliverables.for_gaps(content.gaps, later, minutes=minutes, most_minutes=spare)
    else:
        first = tasks[0]
        subject = first.week.title or first.week.focus or first.work.note or first.work.text
        deliverable, work = deliverables.for_subject(without_links(subject), minutes)
    return replace(content, deliverable=deliverable, works=[*content.works, work])


def _authors_deliverable(tasks: Sequence[Written]) -> Work | None:
    return next((task.work for task in tasks if task.work.kind is TaskKind.DELIVERABLE), None)


def _left_out(gaps: Sequence[Gap]) -> str:
    return ngettext(
        "The template leaves out {n} gap, {share} of the exam: {codes}.",
        "The template leaves out {n} gaps, {share} of the exam: {codes}.",
        len(gaps),
    ).format(n=len(gaps), share=percent(sum(gap.share for gap in gaps)), codes=listed_codes(gap.code for gap in gaps))
