"""Reading a study plan that someone wrote, in Markdown, plain text or a spreadsheet, into a template."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from eightseats.foundation.core.archives import is_zip
from eightseats.foundation.core.files import MEGABYTE, check_size, decode
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.tables import Row, read_sheets, split_rows
from studyplans.core.prose import clipped, listed_codes
from studyplans.core.reading.dated import with_dates_as_days
from studyplans.core.reading.labels import Unit
from studyplans.core.reading.line import Line, Style
from studyplans.core.reading.lines import read_lines, with_trailing_labels
from studyplans.core.reading.nesting import nest
from studyplans.core.reading.numbering import LONGEST_TITLE, number_weeks
from studyplans.core.reading.outlines import Gatherer, Outline
from studyplans.core.reading.relative import with_countdown, with_lengths
from studyplans.core.reading.rows import is_separated, sheet_lines
from studyplans.core.template import Template, TemplateTask, TemplateWeek

MAX_PLAN_BYTES = MEGABYTE
LONGEST_TASK = 700
RIVAL = 0.6  # an earlier outline is the plan if it has this much of the fullest one's tasks and text

Weeks = dict[int, TemplateWeek]


def read_plan(data: bytes) -> Template:
    check_size(len(data), MAX_PLAN_BYTES)
    if data.startswith((b"%PDF", b"{\\rtf")) or (is_zip(data) and b"xl/" not in data):
        raise Refusal("a plan is read from Markdown, plain text or a spreadsheet; save the file as one of those")
    for lines in _readings(data):
        found = Gatherer(nest(lines))
        if outlines := [outline for outline in found.outlines if outline.tasks]:
            weeks, warnings = _combined(outlines, found.unplaced)
            return Template(
                weeks=tuple(replace(week, tasks=tuple(_in_parts(week.tasks))) for _, week in sorted(weeks.items())),
                title=_title(lines),
                milestones=tuple(found.milestones),
                self_checks=tuple(found.self_checks),
                warnings=(*warnings, *_holes(weeks)),
            )
    raise Refusal('the file has no weeks or days with something to do; head each part like "Week 1" or "Day 1"')


def plan_as_json(data: bytes) -> bytes:
    """`read_plan`, for a child process."""
    return json.dumps(asdict(read_plan(data))).encode()


def _readings(data: bytes) -> Iterator[list[Line]]:
    """Code blocks, labels at the end of items, dates and the like count only where nothing else gives the plan."""
    if is_zip(data):
        for rows in read_sheets(data):
            yield from _sheet_readings(rows)
        return
    text = decode(data)
    if not text.strip():
        raise Refusal("the file is empty")
    if is_separated(text):
        yield from _sheet_readings(split_rows(text))
    lines = read_lines(text)
    if _numbered(lines) < 2:
        if ("```" in text or "~~~" in text) and _numbered(with_code := read_lines(text, with_code=True)) >= 2:
            yield with_code
        if _numbered(trailing := with_trailing_labels(lines)) >= 2:
            yield trailing
        yield with_dates_as_days(lines)
        yield with_countdown(lines)
        yield with_lengths(lines)
    yield lines


def _sheet_readings(rows: Sequence[Row]) -> Iterator[list[Line]]:
    lines = sheet_lines(rows)
    yield lines
    yield with_dates_as_days(lines)


def _numbered(lines: Sequence[Line]) -> int:
    return sum(line.label is not None and line.label.unit in (Unit.WEEK, Unit.DAY) for line in lines)


def _combined(outlines: Sequence[Outline], unplaced: Sequence[int]) -> tuple[Weeks, list[str]]:
    """The fullest outline is the plan. One that is written another way sums it up, and adds what the plan lacks."""
    # Weekdays under no week are a routine, unless they are all there is.
    outlines = [outline for outline in outlines if outline.unit is not Unit.WEEKDAY] or outlines
    main = _main(outlines)
    weeks = number_weeks(main)
    left_out = []
    for outline in outlines:
        if outline is main:
            continue
        others = number_weeks(outline)
        apart = weeks.keys().isdisjoint(others)
        sums_up = outline.unit is Unit.WEEK and (outline.unit, outline.style) != (main.unit, main.style)
        brief = outline.unit is Unit.WEEK and len(outline.tasks) <= len(others)
        if not (apart or (brief and (sums_up or len(main.tasks) > len(weeks)))):
            left_out.append(outline.sections[0].line)
        if apart or sums_up or (brief and len(main.tasks) > len(weeks)):
            weeks |= {number: _filled(weeks.get(number), week) for number, week in others.items()}
    first, warnings = main.sections[0].line, []
    if left_out:
        warnings.append(f"the plan from line {first} was read; its weeks or days come again from {_lines(left_out)}")
    if between := [line for line in unplaced if first < line < main.sections[-1].line]:
        warnings.append(f"items that stand under no week or day were left out, at {_lines(between)}")
    return weeks, warnings


def _lines(numbers: Sequence[int]) -> str:
    return f"line{'s' * (len(numbers) > 1)} {listed_codes(numbers)}"


def _main(outlines: Sequence[Outline]) -> Outline:
    counts = [len(outline.tasks) for outline in outlines]
    sizes = [sum(len(task.text) for task in outline.tasks) for outline in outlines]
    most, largest = max(counts), max(sizes)
    fullness = [min(RIVAL, count / most, size / largest) for count, size in zip(counts, sizes, strict=True)]
    return outlines[fullness.index(max(fullness))]


def _filled(week: TemplateWeek | None, overview: TemplateWeek) -> TemplateWeek:
    if not week:
        return overview
    return replace(
        week, title=week.title or overview.title, phase=week.phase or overview.phase, tasks=week.tasks or overview.tasks
    )


def _in_parts(tasks: Sequence[TemplateTask]) -> Iterator[TemplateTask]:
    for task in tasks:
        first, *others = textwrap.wrap(task.text, LONGEST_TASK) if len(task.text) > LONGEST_TASK else [task.text]
        yield replace(task, text=first)
        yield from (replace(task, text=text, minutes=None) for text in others)


def _title(lines: Sequence[Line]) -> str:
    first = lines[0]
    return "" if first.label or first.style in (Style.ITEM, Style.ROW) else clipped(first.text, LONGEST_TITLE)


def _holes(weeks: Weeks) -> list[str]:
    missing = [str(number) for number in range(1, max(weeks)) if number not in weeks]
    return [f"the plan has no week {listed_codes(missing)}"] if missing else []
