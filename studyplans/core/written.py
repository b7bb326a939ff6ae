"""A template's tasks as the planner's work: their lengths, their keys, and the site's material that they name."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from eightseats.foundation.core.language import gettext as _
from studyplans.core.frame import has_bank, mock_minutes
from studyplans.core.gaps import reading_only_note
from studyplans.core.plan import TaskKind, Work
from studyplans.core.reading.meaning import FOCUS
from studyplans.core.request import Material, PlanRequest
from studyplans.core.template import Template, TemplateTask, TemplateTaskKind, TemplateWeek

CLOSING_WEEKS = 2

# Each kind's counterpart, and its minutes where the author gave none. The plan has its own rest day and exam day.
_KINDS = {
    TemplateTaskKind.STUDY: (TaskKind.EXERCISE, 30),
    TemplateTaskKind.LAB: (TaskKind.LAB, 60),
    TemplateTaskKind.REFERENCE: (TaskKind.READING, 15),
    TemplateTaskKind.PRACTICE: (TaskKind.EXERCISE, 45),
}
USUAL_DELIVERABLE = 60
BARE_WEEK = 60

_TIME = re.compile(r" ?\(~?\d[\d.,]* ?(?:h|m)[a-z]*(?: \d+ ?m[a-z]*)?\)\.?$", re.I)
_DELIVERABLE = re.compile(r"\W*(?:weekly )?deliverables?(?: ?#?\d+)?(?:\W*$| ?: *| [-–—] )", re.I)
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
_AFTER_A_LABEL = re.compile(r"(?:read |[\w -]{1,20}: )?(.*)", re.I | re.S)
# Each says no more than the plan's own closing task does. One that names a source or a number is the author's.
_MOCK = re.compile(
    r"(?:(?:take|sit|do) )?(?:(?:a|the|one|your|full|full[- ]length|timed|final),? )*"
    r"(?:mock(?: exam| test)?|practice (?:exam|test)|(?<=timed )practice session)"
    r"(?:,? (?:in one sitting|timed|under exam conditions))?",
    re.I,
)
_MISSES = re.compile(
    r"(?:review|go over|read the explanations? of) (?:(?:the|all|your|every|each) )*"
    r"(?:miss(?:es)?|mistakes?|(?:wrong|missed|incorrect) (?:answer|question)s?|answers? that you missed[a-z ]*)",
    re.I,
)
_LAST_STEPS = re.compile(
    r"(?:book|schedule|register for) (?:the |your )?exam|(?:fill (?:in|out)|complete) (?:the|your) score sheet", re.I
)


@dataclass(frozen=True)
class Written:
    week: TemplateWeek
    work: Work


def minutes_of(task: TemplateTask) -> int:
    if task.kind not in _KINDS:
        return 0
    return task.minutes or (USUAL_DELIVERABLE if _is_deliverable(task) else _KINDS[task.kind][1])


def without_time(text: str) -> str:
    """A closing "(20 min)" is shown as the task's minutes."""
    return _TIME.sub("", text) or text


def written_work(template: Template, request: PlanRequest) -> list[Written]:
    """What is still to do. It is keyed by its text, so that the author can add a task without renaming the later."""
    seen: Counter[str] = Counter()
    unnamed = {material.title.casefold(): material for material in request.materials}
    written = []
    for week, task in _without_the_closing(template):
        seen[task.full_text] += 1
        key = f"template:{sha256(task.full_text.encode()).hexdigest()[:12]}:{seen[task.full_text]}"
        text = without_time(task.text)
        work = Work(key, _KINDS[task.kind][0], minutes_of(task), text, note=task.block)
        if _is_deliverable(task):
            work = replace(work, kind=TaskKind.DELIVERABLE)
        elif _MOCK.fullmatch(text.rstrip(".")) and has_bank(request) and mock_minutes(request) <= request.hours * 60:
            work = replace(work, kind=TaskKind.MOCK, minutes=mock_minutes(request))
        elif name := next((name for name in _names(text) if name in unnamed), None):
            work = _leading_to(unnamed.pop(name), work, task)
        if request.kept.isdisjoint((key, work.material)):
            written.append(Written(week, work))
    return written


def deliverable_title(work: Work) -> str:
    label = _DELIVERABLE.match(work.text)
    return work.text[label.end() :] or work.text if label else work.text


def _is_deliverable(task: TemplateTask) -> bool:
    return any(_DELIVERABLE.match(text) for text in (task.text, task.block.rpartition(": ")[2]))


def _without_the_closing(template: Template) -> Iterator[tuple[TemplateWeek, TemplateTask]]:
    """Near its end, the template's last mock, the review of it, the score sheet and the booking give way."""
    tasks = [(week, task) for week in template.weeks for task in _tasks(week) if task.kind in _KINDS]
    near_the_end = {week.number for week in template.weeks[-CLOSING_WEEKS:]}
    texts = [without_time(task.text).strip(". ") if week.number in near_the_end else "" for week, task in tasks]
    mock = max((index for index, text in enumerate(texts) if _MOCK.fullmatch(text)), default=len(texts))
    for index, text in enumerate(texts):
        if not (index == mock or (index > mock and _MISSES.fullmatch(text)) or _LAST_STEPS.fullmatch(text)):
            yield tasks[index]


def _tasks(week: TemplateWeek) -> list[TemplateTask]:
    """A focus line is nothing to do. A week with a title alone, such as the second of a range, still takes time."""
    tasks = [task for task in week.tasks if not (FOCUS.match(task.text) and task.text.endswith(week.focus))]
    subject = week.title or week.focus
    return tasks or [TemplateTask(_("Work on: {subject}").format(subject=subject), minutes=BARE_WEEK)] * bool(subject)


def _names(text: str) -> list[str]:
    """As in `Read "Trunks"` and `Lab: Trunks`."""
    names = [*_QUOTED.findall(text), text, _AFTER_A_LABEL.sub(r"\1", text, count=1)]
    return [name.casefold() for name in names]


def _leading_to(material: Material, work: Work, task: TemplateTask) -> Work:
    return replace(
        work,
        kind=TaskKind(material.kind),
        minutes=task.minutes or material.minutes,
        material=material.key,
        note=work.note if material.runnable else reading_only_note(),
        reading_only=not material.runnable,
    )
