"""`eightseats plan`: a dated study plan from an exam guide."""

import argparse
import re
from dataclasses import asdict
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

from blueprints.core.guide import Guide
from blueprints.core.reading.reader import read_guide
from eightseats.foundation.core.files import read_bytes
from eightseats.foundation.core.output import print_json, print_table, printable, warn
from eightseats.foundation.core.refusal import Refusal, about
from eightseats.foundation.core.wording import counted, percent
from studyplans.core.availability import DAY, YEARS, last_day
from studyplans.core.plan import Plan, Week
from studyplans.core.planner import make_plan
from studyplans.core.prose import listed_codes
from studyplans.core.request import MAX_WEEKS, PlanRequest

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("guide", type=Path, help="the exam guide")
    parser.add_argument("--start", required=True, metavar="DATE", help="the first day of week 1, as YYYY-MM-DD")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--weeks", default="8", help=f"1 to {MAX_WEEKS}; the exam is on the last day (default: 8)")
    length.add_argument("--exam", metavar="DATE", help="the day of the exam, in place of --weeks")
    parser.add_argument("--hours", default="8", help="study time a week (default: 8)")
    parser.add_argument("--days", default="mon-fri", help="study days, such as tue,thu (default: mon-fri)")
    parser.add_argument("--leave", default="", metavar="DATES", help="days off, such as 2027-03-08..2027-03-12")
    parser.add_argument("--covered", default="", metavar="CODES", help="objectives already known, such as 1.1,2.3")
    parser.add_argument("--partly", default="", metavar="CODES", help="objectives known by half")
    parser.add_argument("--ics", type=Path, metavar="FILE", help="also write the plan as a calendar")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    with about(args.guide):
        guide = read_guide(read_bytes(args.guide), hint=args.guide.suffix)
        request = _request(args, guide)
        plan = make_plan(request)
    if args.ics:
        _write_calendar(args.ics, request, plan)
    warnings = [*guide.warnings, *(doubt.message for doubt in guide.doubts)]
    if request.exam < datetime.now().astimezone().date():
        warnings.append(f"the exam date, {request.exam}, is in the past; choose a later --start")
    if plan.way_out:
        warnings.append(" ".join(plan.notes))
    warnings = list(dict.fromkeys(warnings))
    warn(warnings)
    if args.json:
        print_json(_as_json(request, plan, warnings))
    else:
        _print_plan(plan)


def _request(args: argparse.Namespace, guide: Guide) -> PlanRequest:
    start = _date(args.start, "--start")
    return PlanRequest(
        guide=guide,
        start=start,
        exam=_date(args.exam, "--exam") if args.exam else last_day(start, _weeks(args.weeks)),
        hours=_hours(args.hours),
        study_days=_study_days(args.days),
        leave=_leave(args.leave),
        known=_codes(args.covered, guide, "--covered"),
        partly=_codes(args.partly, guide, "--partly"),
    )


def _items(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def _date(text: str, option: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        day = None
    if day is None or day.year not in YEARS:
        raise Refusal(f"{text!r} is not a date that can be used; write it like 2027-03-01", where=option)
    return day


def _weeks(text: str) -> int:
    if not re.fullmatch(r"\d{1,2}", text.strip()) or not 1 <= int(text) <= MAX_WEEKS:
        raise Refusal(f"a plan runs for 1 to {MAX_WEEKS} whole weeks, not {text!r}", where="--weeks")
    return int(text)


def _hours(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise Refusal(f"{text!r} is not a number of hours; write it like 8 or 4.5", where="--hours") from None


def _study_days(text: str) -> frozenset[int]:
    def weekday(name: str) -> int:
        found = [index for index, day in enumerate(WEEKDAYS) if day.startswith(name.lower())]
        if len(found) != 1:
            raise Refusal(f"{name!r} is not a day of the week; write them like tue,thu or mon-fri", where="--days")
        return found[0]

    days: set[int] = set()
    for item in _items(text):
        first, _, last = item.partition("-")
        start, stop = weekday(first), weekday(last or first)
        days.update((start + offset) % 7 for offset in range((stop - start) % 7 + 1))
    return frozenset(days)


def _leave(text: str) -> frozenset[date]:
    days: set[date] = set()
    for item in _items(text):
        first, _, last = item.partition("..")
        start, stop = _date(first, "--leave"), _date(last or first, "--leave")
        if stop < start:
            raise Refusal(f"{item} ends before it starts; put the earlier date first", where="--leave")
        days.update(start + offset * DAY for offset in range((stop - start).days + 1))
    return frozenset(days)


def _codes(text: str, guide: Guide, option: str) -> frozenset[str]:
    """A code that isn't the guide's is refused: ignoring it would silently change the plan."""
    codes = [objective.code for objective in guide.objectives]
    spellings = {code.casefold(): code for code in codes} | {code: code for code in codes}
    found = {item: spellings.get(item) or spellings.get(item.casefold()) for item in _items(text)}
    if unknown := [item for item, code in found.items() if code is None]:
        raise Refusal(
            f"the guide has no objective {listed_codes(unknown)}; `eightseats read guide` lists them", where=option
        )
    return frozenset(filter(None, found.values()))


def _write_calendar(path: Path, request: PlanRequest, plan: Plan) -> None:
    # icalendar is slow to import, and most runs don't need it.
    from studyplans.core.calendar import Entry, write_calendar

    guide = request.guide
    # With no database to name the plan, its exam and start do: a second run then updates the same events.
    exam = guide.exam_code or "|".join(domain.title for domain in guide.domains)
    entries = [
        Entry(f"{exam}@{request.start}", task.key, task.date, task.minutes, task.text, task.note) for task in plan.tasks
    ]
    name = f"{guide.exam_code} study plan" if guide.exam_code else "Study plan"
    try:
        path.write_bytes(write_calendar(entries, name=name, now=datetime.now(UTC)))
    except OSError as error:
        raise Refusal(f"the calendar can't be written ({error.strerror})", file=str(path)) from error


def _as_json(request: PlanRequest, plan: Plan, warnings: list[str]) -> dict[str, Any]:
    return {
        "exam_date": request.exam,
        "coverage": round(plan.coverage, 2),
        "gaps": plan.gaps,
        "not_fitting": [gap.code for gap in plan.not_fitting],
        "way_out": plan.way_out and asdict(plan.way_out),
        "notes": plan.notes,
        "warnings": warnings,
        "weeks": [
            asdict(week)
            | {
                "share": round(week.share, 2),
                "deliverable": week.deliverable.title if week.deliverable else "",
                "brief": week.deliverable.brief if week.deliverable else "",
            }
            for week in plan.weeks
        ],
    }


def _print_plan(plan: Plan) -> None:
    print(f"You have shown {plan.coverage:.1f}% of the exam, and have {counted(len(plan.gaps), 'gap')}.")
    for week in plan.weeks:
        _print_week(week)
    if plan.not_fitting:
        print("\nNot fitting, the least weight for its time first")
        rows = [(gap.code, percent(gap.share), gap.minutes, gap.text) for gap in plan.not_fitting]
        print_table(("Objective", "Share", "Minutes", "Text"), rows)
    if plan.notes:
        print("\n" + " ".join(plan.notes))


def _print_week(week: Week) -> None:
    print(f"\nWeek {week.number}, from {week.starts}: {printable(week.title)}\n{printable(week.why)}")
    if week.deliverable:
        print(printable(f"Deliverable: {week.deliverable.title}. {week.deliverable.brief}"))
    if week.tasks:
        rows = [(f"{task.date:%a %Y-%m-%d}", task.minutes or "", task.objective, task.text) for task in week.tasks]
        print_table(("Date", "Minutes", "Objective", "Task"), rows)
