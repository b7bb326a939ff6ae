"""The learner's part of the weekly message: this week's gap."""

from collections.abc import Iterator
from datetime import date, timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from assessments.evidence.core.chances import in_words
from assessments.evidence.models import WeeklyForecast
from eightseats.foundation.core.wording import percent, weekday_date
from eightseats.notices.models import Section
from studyplans.glance import Glance, ThisWeek


def section(glance: Glance, *, today: date) -> Section | None:
    """None for a plan that is past its date or all done."""
    if not (glance.current and glance.up_next):
        return None
    week = glance.current.week
    heading = _("{exam}, week {number}: {title}").format(exam=glance.plan.exam, number=week.number, title=week.title)
    outlook = " ".join((_days_left(glance), *_forecast(glance, today)))
    return Section(heading, (*_week(glance.current), *_ahead(glance, today), *_overdue(glance), outlook))


def _week(current: ThisWeek) -> Iterator[str]:
    if current.gaps:
        yield _("This week's gap is {share} of the exam:").format(share=percent(current.week.share))
        yield from (f"• {gap}" for gap in current.gaps)
    else:
        yield current.week.why
    if current.week.deliverable:
        made = current.making and current.making.done
        text = _("Deliverable, done: {title}") if made else _("Deliverable: {title}")
        yield text.format(title=current.week.deliverable)


def _ahead(glance: Glance, today: date) -> Iterator[str]:
    """A plan's weeks run from its start, so another may begin before the next message."""
    if task := glance.coming:
        yield _("Next, on {day}: {task}").format(day=weekday_date(task.date), task=task.text)
    if (week := glance.next_week) and week.starts_on < today + timedelta(weeks=1):
        text = _("Week {number} starts on {day}: {title}")
        if week.gaps:
            text = _("Week {number} starts on {day}: {title}, {share} of the exam")
        yield text.format(
            number=week.number, day=weekday_date(week.starts_on), title=week.title, share=percent(week.share)
        )
        if week.deliverable:
            yield _("Its deliverable: {title}").format(title=week.deliverable)


def _overdue(glance: Glance) -> Iterator[str]:
    if glance.overdue:
        yield ngettext("Overdue: {n} task", "Overdue: {n} tasks, the oldest first", glance.overdue).format(
            n=glance.overdue
        )
        yield from (f"• {task.text}" for task in glance.oldest_overdue)
    if glance.replan_reasons:
        yield _("A replan is on offer. You see its preview before anything changes.")


def _days_left(glance: Glance) -> str:
    if not glance.days_left:
        return _("The exam is today.")
    return ngettext("The exam is in {n} day.", "The exam is in {n} days.", glance.days_left).format(n=glance.days_left)


def _forecast(glance: Glance, today: date) -> Iterator[str]:
    plan, chance = glance.plan, glance.outlook.chance
    if chance is None:
        return
    history = WeeklyForecast.objects.filter(person=plan.person_id, exam=plan.exam_id)
    # A week's row holds where it ended, so a week ago is the row of the week before last.
    before = history.filter(monday__lte=today - timedelta(days=13)).values_list("chance", flat=True).last()
    if before is None:
        text = _("Your chance of passing it today is {now}.")
    elif in_words(before) == chance.words:
        text = _("Your chance of passing it today is {now}, as it was a week ago.")
    elif chance.value > before:
        text = _("Your chance of passing it today is {now}, up from {before}.")
    else:
        text = _("Your chance of passing it today is {now}, down from {before}.")
    yield text.format(now=chance.words, before=in_words(before or 0))
