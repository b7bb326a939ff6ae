"""The learner's time: the weeks from the start to the exam, and the days and minutes that each has for study."""

from dataclasses import dataclass
from datetime import date, timedelta

from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import long_date
from studyplans.core.request import MAX_HOURS, MAX_WEEKS, PlanRequest

DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)
YEARS = range(1900, 3000)


@dataclass(frozen=True)
class OpenWeek:
    number: int
    starts: date
    ends: date
    days: tuple[date, ...]  # its study days, without leave, the past, the rest day and the exam day
    minutes: int  # what is free on them, in all


def last_day(start: date, weeks: int) -> date:
    return start + weeks * WEEK - DAY


def first_day(request: PlanRequest) -> date:
    return max(request.start, request.today or request.start)


def minutes_a_day(request: PlanRequest) -> float:
    return request.hours * 60 / len(request.study_days)


def check_time(request: PlanRequest) -> None:
    start, exam = request.start, request.exam
    if start.year not in YEARS or exam.year not in YEARS:
        cause = _("the start and the exam must fall in the years {first} to {last}; check the dates")
        raise Refusal(cause.format(first=YEARS[0], last=YEARS[-1]))
    if request.today and exam < request.today:
        raise Refusal(_("the exam date, {day}, is in the past; choose a later one").format(day=long_date(exam)))
    if exam <= start:
        cause = _(
            "the exam, on {exam}, is not after the start on {start}; choose a later exam date or an earlier start"
        )
        raise Refusal(cause.format(exam=long_date(exam), start=long_date(start)))
    if exam > (latest := last_day(start, MAX_WEEKS)):
        cause = _("a plan runs for {most} weeks at most; start on {start} or later, or sit the exam by {exam}")
        if first_day(request) > start:
            cause = _("a plan runs for {most} weeks at most; sit the exam by {exam}, or end it and make a new one")
        earliest = exam + DAY - MAX_WEEKS * WEEK
        raise Refusal(cause.format(most=MAX_WEEKS, start=long_date(earliest), exam=long_date(latest)))
    if not request.study_days or not request.study_days <= set(range(7)):
        raise Refusal(_("there are no study days; choose at least one day of the week"))
    if not 0 < request.hours <= MAX_HOURS:
        cause = _("the hours a week must be above 0 and at most {most}; 8 is a usual figure")
        raise Refusal(cause.format(most=MAX_HOURS))


def open_weeks(request: PlanRequest) -> list[OpenWeek]:
    """A day that is lost takes its share of the hours with it: leave is not made up for on the other days."""
    weeks = []
    begins = first_day(request)
    for index in range((begins - request.start).days // 7, (request.exam - request.start).days // 7 + 1):
        dates = [request.start + index * WEEK + offset * DAY for offset in range(7)]
        days = tuple(
            day
            for day in dates
            if begins <= day < request.exam - DAY and day.weekday() in request.study_days and day not in request.leave
        )
        on_these_days = len(days) * request.hours * 60 / len(request.study_days)
        free = min(
            on_these_days - sum(request.taken.get(day, 0) for day in days),
            request.hours * 60 - sum(request.taken.get(day, 0) for day in dates),
        )
        weeks.append(OpenWeek(index + 1, dates[0], min(dates[-1], request.exam), days, max(0, int(round(free, 6)))))
    return weeks
