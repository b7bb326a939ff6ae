"""What an import changes. Each item is compared three ways: in the pack, as it is here, and as it was last imported."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from hashlib import sha256
from typing import Self

from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import gettext_noop
from packs.core import forms
from packs.core.pack import Pack
from packs.core.yamltext import as_tree, tidy

NOUNS = {
    "exam": gettext_noop("exam description"),
    "blueprint": gettext_noop("blueprint"),
    "revision": gettext_noop("blueprint revision"),
    "course": gettext_noop("course"),
    "lesson": gettext_noop("lesson"),
    "question": gettext_noop("question"),
    "case": gettext_noop("case study"),
    "drill": gettext_noop("drill"),
    "lab": gettext_noop("lab"),
    "plan": gettext_noop("plan template"),
    "deliverable": gettext_noop("deliverable"),
}
_MAPPED_APART = ("lesson/", "question/")
_LONGEST_TITLE = 120


@dataclass(frozen=True)
class Mark:
    """Enough of an item to tell that it changed. Objectives stand apart from `text`, as a revision renumbers them."""

    text: str  # a digest
    mapped: frozenset[tuple[str, str]] = frozenset()  # a step, a week or what is missing, with an objective

    def carried(self, successors: Callable[[str], Iterable[str]]) -> Self:
        return replace(self, mapped=frozenset((slot, new) for slot, old in self.mapped for new in successors(old)))


@dataclass(frozen=True)
class Item:
    title: str
    mark: Mark


class Action(StrEnum):
    ADD = "add"
    UPDATE = "update"
    RETIRE = "retire"
    KEEP = "keep"  # it was edited here, and the pack has nothing new for it


@dataclass(frozen=True)
class Change:
    name: str  # its kind and id, such as lesson/pfc
    title: str
    action: Action
    overwrites: bool = False  # an edit that was made here
    remaps: bool = True

    @property
    def kind(self) -> str:
        return self.name.partition("/")[0]

    @property
    def id(self) -> str:
        return self.name.partition("/")[2]

    @property
    def noun(self) -> str:
        return _(NOUNS[self.kind])

    @property
    def clash(self) -> str:
        if self.action is Action.ADD:
            return _("it was retired here, and the pack has changed it")
        if self.action is Action.RETIRE:
            return _("it was edited here, and the pack has dropped it")
        return _("it was edited here, and differs in the pack")


def digest(form: object) -> str:
    return sha256(json.dumps(as_tree(form), sort_keys=True).encode()).hexdigest()[:24]


def items_of(pack: Pack, *, listed: Collection[str] | None = None) -> dict[str, Item]:
    """By name. With `listed`, a course's outline is that of the lessons with those names."""
    return {
        name: Item(" ".join(title.split())[:_LONGEST_TITLE], Mark(digest(form), frozenset(mapped)))
        for name, title, form, mapped in _parts(pack, listed)
    }


def compare(theirs: Mapping[str, Item], ours: Mapping[str, Item], base: Mapping[str, Mark]) -> Iterator[Change]:
    """All three name objectives by the same codes. What the pack never brought is not its business."""
    for name in (*theirs, *(name for name in base if name not in theirs)):
        new, here, old = (
            theirs[name].mark if name in theirs else None,
            ours[name].mark if name in ours else None,
            base.get(name),
        )
        if new == here:
            continue
        title, remaps = (theirs.get(name) or ours[name]).title, True
        # Mapping is done in the browser as a matter of course, and must not stand in the way of a new text.
        if new and here and old and new.mapped == old.mapped and name.startswith(_MAPPED_APART):
            here, remaps = replace(here, mapped=old.mapped), False
        if new in (old, here):
            yield Change(name, title, Action.KEEP)
        else:
            action = Action.RETIRE if new is None else Action.UPDATE if here else Action.ADD
            yield Change(name, title, action, overwrites=here != old, remaps=remaps)


def _parts(pack: Pack, listed: Collection[str] | None) -> Iterator[tuple[str, str, object, list[tuple[str, str]]]]:
    if pack.revisions:
        yield "exam", pack.title, forms.description(pack), []
    for course in pack.courses:
        modules = (
            replace(each, lessons=tuple(one for one in each.lessons if listed is None or f"lesson/{one.id}" in listed))
            for each in course.modules
        )
        outline = replace(course, modules=tuple(each for each in modules if each.lessons))
        yield f"course/{course.id}", course.title, forms.course(outline), []
    for lesson in pack.lessons:
        content = lesson.content
        form = forms.lesson(replace(lesson, objectives=(), partly={}))
        form |= {"body": content.body, "images": {image.name: image.digest for image in content.images}}
        partly = [(tidy(missing).strip(), code) for code, missing in lesson.partly.items()]
        yield f"lesson/{lesson.id}", content.title, form, [*_whole(lesson.objectives), *partly]
    for question in pack.questions:
        form = forms.question(replace(question, objectives=()))
        yield f"question/{question.id}", question.content.stem, form, _whole(question.objectives)
    for each in pack.practicals:
        form = forms.practical(replace(each, content=each.content.remapped(lambda _part: ())))
        form |= {"images": {image.name: image.digest for image in each.content.images}}
        mapped = [(part.id, code) for part in each.content.parts for code in part.objectives]
        yield f"{each.content.kind}/{each.id}", each.content.title, form, mapped
    for plan in pack.plans:
        mapped = [(str(week), code) for week, codes in plan.objectives.items() for code in codes]
        yield f"plan/{plan.id}", plan.template.title, forms.plan(replace(plan, objectives={})), mapped
    for one in pack.deliverables:
        yield f"deliverable/{one.id}", one.title, forms.deliverable(replace(one, objectives=())), _whole(one.objectives)


def _whole(codes: Iterable[str]) -> list[tuple[str, str]]:
    return [("", code) for code in codes]
