"""A dated study plan as plain data."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from studyplans.core.request import Deliverable


class TaskKind(StrEnum):
    REFETCH = "refetch"
    LESSON = "lesson"
    LAB = "lab"
    CASE = "case"
    READING = "reading"  # a gap that no lesson teaches
    EXERCISE = "exercise"
    PRACTICE = "practice"  # questions from the bank: on the task's objective, or else mixed
    REVIEW = "review"
    CARDS = "cards"
    DELIVERABLE = "deliverable"
    MOCK = "mock"
    SELF_TEST = "self_test"  # stands in for the mock where there is no question bank
    MISSES = "misses"
    SCORE_SHEET = "score_sheet"
    BOOK = "book"
    OWN = "own"  # added by the learner
    REST = "rest"
    EXAM = "exam"


@dataclass(frozen=True)
class Work:
    """A task before it has a date. The key is unique in the plan, and the same work has the same key after a replan."""

    key: str
    kind: TaskKind
    minutes: int
    text: str
    objective: str | None = None  # None for a task that serves the whole exam
    material: str = ""  # the key of its lesson, lab, case study or author's deliverable
    note: str = ""  # how to go about it
    reading_only: bool = False  # the learner's bench can't run it

    def on(self, day: date) -> "Task":
        return Task(**vars(self), date=day)


@dataclass(frozen=True, kw_only=True)
class Task(Work):
    date: date


@dataclass(frozen=True)
class Week:
    number: int
    starts: date
    ends: date
    title: str
    why: str
    deliverable: Deliverable | None  # None in a week with no time to study
    tasks: tuple[Task, ...] = ()
    gaps: tuple[str, ...] = ()
    share: float = 0.0  # the percentage of the exam that its gaps stand for
    light: bool = False  # it only keeps fresh what the learner knows

    @property
    def minutes(self) -> int:
        return sum(task.minutes for task in self.tasks)


@dataclass(frozen=True)
class NotFitting:
    code: str
    text: str
    share: float
    minutes: int  # the least that it needs


@dataclass(frozen=True)
class WayOut:
    """Either change makes every gap and the closing tasks fit. One is None where it can't do that alone."""

    hours: float | None
    exam: date | None
    text: str


@dataclass(frozen=True)
class Plan:
    weeks: tuple[Week, ...]  # from week 0
    coverage: float  # the percentage of the exam that the learner has shown that they know
    gaps: tuple[str, ...]
    not_fitting: tuple[NotFitting, ...] = ()  # the least weight for its time first
    way_out: WayOut | None = None  # set when something doesn't fit
    notes: tuple[str, ...] = ()  # what the learner should know about the plan as a whole

    @property
    def tasks(self) -> list[Task]:
        return [task for week in self.weeks for task in week.tasks]
