"""Walking the nested lines, to gather each outline of weeks or days, the milestones and the self-checks.

A file often goes through its weeks several times: an overview, the plan itself, a progress list.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from studyplans.core.dividing import STEP, in_steps
from studyplans.core.reading import meaning
from studyplans.core.reading.labels import Label, Unit, day_after_week, without_dates
from studyplans.core.reading.line import Style
from studyplans.core.reading.nesting import ITEM_RANK, Node
from studyplans.core.template import TemplateTask, TemplateTaskKind

LONGEST_BLOCK_TITLE = 120

Item = tuple[Label | None, TemplateTask]  # a task and its day


@dataclass
class Section:
    """A week, a range of weeks or, with no label, a day that stands under no week."""

    line: int
    label: Label | None
    title: str
    phase: str
    focus: str = ""
    items: list[Item] = field(default_factory=list)
    offset: int = 0  # where the numbers start again in each phase: how many went before


@dataclass
class Outline:
    sections: list[Section]
    unit: Unit
    style: Style  # of its labels
    first: int  # the number of its first week or day
    latest: int
    offset: int = 0

    @property
    def tasks(self) -> list[TemplateTask]:
        return [task for section in self.sections for _, task in section.items]


@dataclass(frozen=True)
class Place:
    """What the lines above say about a line."""

    phase: str = ""
    section: Section | None = None
    day: Label | None = None
    block: tuple[str, ...] = ()
    kind: TemplateTaskKind | None = None
    collect: list[str] | None = None  # the milestones or the self-checks, inside their section


class Gatherer:
    def __init__(self, nodes: Sequence[Node]) -> None:
        self.outlines: list[Outline] = []
        self.milestones: list[str] = []
        self.self_checks: list[str] = []
        self.unplaced: list[int] = []  # the lines of items that stand under no week or day
        self._current: dict[tuple[Unit, Style], Outline] = {}
        self._ranges: set[int] = set()  # the lines that name several weeks or days
        self._visit_all(nodes, Place())

    def _visit_all(self, nodes: Sequence[Node], place: Place) -> None:
        for node in nodes:
            self._visit(node, place)

    def _visit(self, node: Node, place: Place) -> None:
        label = node.label
        self._collect(node, place)
        if label and label.unit is Unit.WEEK:
            self._week(node, label, place)
        elif label and label.is_day and (not place.day or place.day.holds(label) or place.day.unit is not label.unit):
            self._day(node, label, place)
        elif label and label.unit is Unit.PHASE and not place.section:
            self._visit_all(node.children, replace(place, phase=label.rest))
        else:
            self._plain(node, node.line.text, place)

    def _collect(self, node: Node, place: Place) -> None:
        line = node.line
        text = line.text
        if line.style is Style.ROW and node.is_a(Unit.WEEK) and node.label and node.children:
            weeks = "-".join(map(str, sorted({node.label.first, node.label.last})))
            text = f"Week {weeks}: {node.children[0].line.text}"
        if marked := meaning.MILESTONE.match(text):
            self.milestones.append(text[marked.end() :])
        elif marked := meaning.SELF_CHECK.match(text):
            self.self_checks.append(text[marked.end() :])
        elif place.collect is not None and text and line.style not in (Style.HEADING, Style.TITLE):
            introduces = line.style is Style.TEXT and text.endswith(".") and not node.label
            if not introduces:
                place.collect.append(text)

    def _week(self, node: Node, label: Label, place: Place) -> None:
        around = place.section if place.section and place.section.label and place.section.label.holds(label) else None
        phase = (around.title if around else "") or place.phase
        day = day_after_week(label)
        title = "" if day else (label.rest or node.line.topic).rstrip(":")
        section = Section(node.line.number, label, title, phase)
        self._add(section, label, node.line.style, inside_a_range=around is not None)
        inner = Place(phase, section)
        if day:
            self._day(node, day, inner)
            return
        is_heading = node.line.style in (Style.HEADING, Style.TITLE)
        if label.rest and (not node.children or (not is_heading and len(label.rest) > LONGEST_BLOCK_TITLE)):
            self._task(node, label.rest, inner)
        self._visit_all(node.children, inner)

    def _day(self, node: Node, label: Label, place: Place) -> None:
        if place.day and place.day.unit is Unit.DAY and label.unit is Unit.WEEKDAY:
            label = replace(place.day, rest=label.rest)
        if not place.section or not place.section.label:
            # A range of days that holds single ones is their phase.
            phase = (place.day.rest if place.day and place.day.unit is Unit.DAY else "") or place.phase
            section = Section(node.line.number, None, "", phase)
            self._add(section, label, node.line.style, inside_a_range=bool(place.day and place.day.unit is Unit.DAY))
            place = replace(place, section=section, block=())
        self._plain(node, label.rest, replace(place, day=label, collect=None), is_day=True)

    def _plain(self, node: Node, text: str, place: Place, *, is_day: bool = False) -> None:
        section = place.section
        if section and not place.day and not section.focus and (focus := meaning.FOCUS.match(text)):
            section.focus = text[focus.end() :]
        is_title = _is_title(node, text)
        before = len(section.items) if section else 0
        if not is_title:
            self._task(node, text, place)
        inner = replace(
            place,
            block=(*place.block, text.rstrip(":"))[-2:] if is_title and section and text else place.block,
            kind=meaning.labelled_kind(text) or place.kind if section else None,
            collect=self._collection(text, place) if is_title else None,
        )
        self._visit_all(node.children, inner)
        holds_days = any(child.label for child in node.children)
        if is_title and is_day and section and len(section.items) == before and not holds_days:
            self._task(node, text, place)
        elif is_title and section and (minutes := meaning.minutes_aside(text)):
            section.items[before:] = _sharing(minutes, section.items[before:])

    def _collection(self, title: str, place: Place) -> list[str] | None:
        if meaning.SELF_CHECKS.search(title):
            return self.self_checks
        return self.milestones if meaning.MILESTONES.search(title) else place.collect

    def _task(self, node: Node, text: str, place: Place) -> None:
        if not place.section and place.collect is None and node.line.style is Style.ITEM:
            self.unplaced.append(node.line.number)
        empty_title = text.endswith(":") and not node.children
        if not place.section or empty_title or meaning.BOOKKEEPING.fullmatch(text):
            return
        if re.search(r"\w", without_dates(text)):
            minutes = node.line.minutes or meaning.minutes_aside(text)
            task = TemplateTask(text, meaning.kind_of(text, place.kind), block=": ".join(place.block), minutes=minutes)
            place.section.items.append((place.day, task))

    def _add(self, section: Section, label: Label, style: Style, *, inside_a_range: bool) -> None:
        """An outline goes on for as long as its labels are written alike and don't start again."""
        key = (label.unit, Style.TEXT if style is Style.TITLE else style)
        outline = self._current.get(key)
        opens_the_range = inside_a_range and outline is not None and outline.sections[-1].line in self._ranges
        if outline and not opens_the_range and self._starts_again(outline, section, label):
            before = outline.sections[-1]
            if label.unit is Unit.WEEKDAY:
                outline.offset += 7
            elif before.phase and section.phase and before.phase != section.phase and _is_new(section.phase, outline):
                outline.offset += outline.latest - label.first + 1
            else:
                outline = None
        if not outline:
            outline = self._current[key] = Outline([], *key, label.first, label.last)
            self.outlines.append(outline)
        section.offset, outline.latest = outline.offset, label.last
        outline.sections.append(section)
        if label.last > label.first:
            self._ranges.add(section.line)

    @staticmethod
    def _starts_again(outline: Outline, section: Section, label: Label) -> bool:
        before = outline.sections[-1]
        if label.unit is Unit.WEEKDAY:
            return label.last < outline.latest
        if before.line == section.line:
            return False
        if before.label and before.label.holds(label):
            return label.first == outline.first and outline.style is Style.ROW
        steps_back = label.last < outline.latest or (label.last == outline.latest and section.phase != before.phase)
        return steps_back and label.first <= max(1, outline.first)


def _is_title(node: Node, text: str) -> bool:
    """A short line with lines under it is their title. An item is a task in its own right, unless a colon ends it."""
    if not node.children or len(text) > LONGEST_BLOCK_TITLE or meaning.FOCUS.match(text):
        return False
    return node.rank < ITEM_RANK or node.line.style is Style.TITLE or text.endswith(":")


def _sharing(minutes: int, items: Sequence[Item]) -> Sequence[Item]:
    """A time in a block's title is for all of its tasks, unless they have their own."""
    if any(task.minutes for _, task in items):
        return items
    return [(day, replace(task, minutes=max(STEP, in_steps(minutes / len(items))))) for day, task in items]


def _is_new(phase: str, outline: Outline) -> bool:
    return all(section.phase != phase for section in outline.sections)
