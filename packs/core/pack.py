"""A pack as plain data. Every objective code is one of the newest revision's."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from assessments.quizzes.core.question import Question
from blueprints.core.guide import Guide
from blueprints.core.levels import Level
from blueprints.core.weights import coverage, objective_shares
from courses.core.lesson import Lesson
from courses.scenarios.core.content import Content
from studyplans.core.template import Template

FORMAT = 1


@dataclass(frozen=True)
class Rules:
    experience_years: float | None = None
    hands_on_share: int | None = None  # percent of the score
    retake_wait_days: int | None = None
    attempts_a_year: int | None = None
    source: str = ""
    checked: date | None = None


@dataclass(frozen=True)
class Revision:
    name: str
    guide: Guide
    effective: date | None = None
    links: tuple[tuple[str, str], ...] = ()  # (code in the revision before, code in this one)


@dataclass(frozen=True)
class PackLesson:
    id: str
    content: Lesson
    objectives: tuple[str, ...] = ()
    partly: Mapping[str, str] = field(default_factory=dict)  # code: what is missing
    builds_on: tuple[str, ...] = ()
    check: tuple[str, ...] = ()


@dataclass(frozen=True)
class Module:
    title: str
    lessons: tuple[PackLesson, ...]


@dataclass(frozen=True)
class Course:
    id: str
    title: str
    summary: str
    modules: tuple[Module, ...]

    @property
    def lessons(self) -> list[PackLesson]:
        return [lesson for module in self.modules for lesson in module.lessons]


@dataclass(frozen=True)
class PackQuestion:
    id: str
    content: Question
    objectives: tuple[str, ...]
    reserved: bool = False
    category: str = ""


@dataclass(frozen=True)
class Deliverable:
    id: str
    title: str
    brief: str
    objectives: tuple[str, ...]
    minutes: int


@dataclass(frozen=True)
class PackPractical:
    """A case study, a drill or a lab. Its id is unique among those of its kind."""

    id: str
    content: Content
    lesson: str = ""


@dataclass(frozen=True)
class PackPlan:
    id: str
    template: Template
    objectives: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # by the week's number


@dataclass(frozen=True)
class Pack:
    code: str
    title: str
    version: int
    revisions: tuple[Revision, ...]  # oldest first; a folder of notes has none
    vendor: str = ""
    level: Level = Level.PROFESSIONAL
    audience: str = ""
    notice: str = ""
    rules: Rules = field(default_factory=Rules)
    courses: tuple[Course, ...] = ()
    questions: tuple[PackQuestion, ...] = ()
    deliverables: tuple[Deliverable, ...] = ()
    practicals: tuple[PackPractical, ...] = ()
    plans: tuple[PackPlan, ...] = ()
    images: Mapping[str, bytes] = field(default_factory=dict)  # of lessons and practicals, by digest
    exhibits: Mapping[str, bytes] = field(default_factory=dict)  # of questions, by name
    warnings: tuple[str, ...] = ()  # about its files; `advice` judges its content

    @property
    def guide(self) -> Guide:
        return self.revisions[-1].guide

    @property
    def lessons(self) -> list[PackLesson]:
        return [lesson for course in self.courses for lesson in course.lessons]

    @property
    def coverage(self) -> float:
        """The percentage of the exam that its lessons teach."""
        fully = {code for lesson in self.lessons for code in lesson.objectives}
        partly = {code for lesson in self.lessons for code in lesson.partly}
        return coverage(objective_shares(self.guide.domains), fully, partly)

    def with_lessons(self, changed: Callable[[PackLesson], PackLesson]) -> Self:
        def modules(course: Course) -> tuple[Module, ...]:
            return tuple(Module(each.title, tuple(map(changed, each.lessons))) for each in course.modules)

        return replace(self, courses=tuple(replace(course, modules=modules(course)) for course in self.courses))

    def recoded(self, successors: Callable[[str], Iterable[str]]) -> Self:
        """Its content, mapped to another blueprint's codes."""

        def codes(old: Iterable[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(new for code in old for new in successors(code)))

        def lesson(each: PackLesson) -> PackLesson:
            fully = codes(each.objectives)
            partly = {new: note for old, note in each.partly.items() for new in successors(old) if new not in fully}
            return replace(each, objectives=fully, partly=partly)

        def practical(each: PackPractical) -> PackPractical:
            return replace(each, content=each.content.remapped(lambda part: codes(part.objectives)))

        def plan(each: PackPlan) -> PackPlan:
            return replace(each, objectives={week: codes(old) for week, old in each.objectives.items()})

        return replace(
            self.with_lessons(lesson),
            questions=tuple(replace(each, objectives=codes(each.objectives)) for each in self.questions),
            deliverables=tuple(replace(each, objectives=codes(each.objectives)) for each in self.deliverables),
            practicals=tuple(map(practical, self.practicals)),
            plans=tuple(map(plan, self.plans)),
        )
