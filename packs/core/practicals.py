"""Reads a pack's case studies, drills and labs."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce

from courses.labs.core import lab
from courses.scenarios.core import drill
from courses.scenarios.core.case import Case, Stage
from courses.scenarios.core.content import Content
from packs.core.fields import Field
from packs.core.lessons import Known, read_sources
from packs.core.links import Gallery
from packs.core.pack import PackPractical
from packs.core.questions import read_choices

Practical = Case | drill.Drill | lab.Lab

_SHARED = ("summary", "lesson", "sources")
_ANY = 10**6  # the content's own checks know the real bounds


def read_practicals(gallery: Gallery, known: Known) -> Iterator[PackPractical]:
    files = gallery.files
    for kind, read in _READERS.items():
        for file, name in files.named(f"{kind}s/*.yaml").items():
            root = files.yaml(file)
            content = _with_images(read(root, known), root, gallery)
            if lesson := root["lesson"].text():
                root["lesson"].refers_to(lesson, "lesson", known.lessons)
            _check(content, root)
            yield PackPractical(name, content, lesson)


def _with_images(content: Practical, root: Field, gallery: Gallery) -> Practical:
    shown = (
        image
        for path, text in content.texts()
        for image in gallery.in_text(text, root.file, len(content.sources), _on(reduce(Field.at, path, root)))
    )
    return replace(content, images=tuple(dict.fromkeys(shown)))


def _on(place: Field) -> Callable[[int], int]:
    return lambda _: place.node.line


def _check(content: Content, root: Field) -> None:
    """A value that could not be read has had its fault, so each line gets no second one from here."""
    said = {fault.line for fault in root.findings.faults if fault.file == root.file}
    for fault in content.faults():
        if (place := reduce(Field.at, fault.path, root)).node.line not in said:
            place.fault(fault.cause)


def _objectives(entry: Field, known: Known) -> tuple[str, ...]:
    return tuple(entry["objectives"].names("objective", known.codes))


def _case(root: Field, known: Known) -> Case:
    root.expect(["title", "stages"], _SHARED)
    stages = tuple(_stage(entry, known) for entry in root["stages"].items())
    return Case(root["title"].title(), stages, root["summary"].text(), read_sources(root["sources"]))


def _stage(entry: Field, known: Known) -> Stage:
    entry.expect(["id", "situation", "question", "choices", "analysis"], ["title", "objectives", "evidence"])
    return Stage(
        id=entry["id"].text(),
        situation=entry["situation"].text(),
        question=entry["question"].text(),
        choices=read_choices(entry["choices"]),
        analysis=entry["analysis"].text(),
        title=entry["title"].title(),
        evidence=entry["evidence"].text(),
        objectives=_objectives(entry, known),
    )


def _drill(root: Field, known: Known) -> drill.Drill:
    root.expect(["title", "brief", "counterpart", "axes", "steps", "endings"], _SHARED)
    return drill.Drill(
        title=root["title"].title(),
        brief=root["brief"].text(),
        counterpart=root["counterpart"].title(),
        axes=root["axes"].texts(),
        steps=tuple(_drill_step(entry, known) for entry in root["steps"].items()),
        endings=tuple(_ending(entry) for entry in root["endings"].items()),
        summary=root["summary"].text(),
        sources=read_sources(root["sources"]),
    )


def _drill_step(entry: Field, known: Known) -> drill.Step:
    entry.expect(["id", "says"], ["choices", "objectives"])
    replies = tuple(_reply(item) for item in entry["choices"].items())
    return drill.Step(entry["id"].text(), entry["says"].text(), replies, _objectives(entry, known))


def _reply(entry: Field) -> drill.Reply:
    entry.expect(["text"], ["next", "scores", "feedback"])
    axes = entry["scores"].keys()
    scores = {axis: entry["scores"][axis].whole(-_ANY, _ANY) or 0 for axis in axes}
    return drill.Reply(entry["text"].text(), entry["next"].text(), scores, entry["feedback"].text())


def _ending(entry: Field) -> drill.Ending:
    entry.expect(["id", "text"], ["title"])
    return drill.Ending(entry["id"].text(), entry["text"].text(), entry["title"].title())


def _lab(root: Field, known: Known) -> lab.Lab:
    root.expect(["title", "steps"], [*_SHARED, "introduction", "needs", "changes_hardware", "warning", "preflight"])
    return lab.Lab(
        title=root["title"].title(),
        steps=tuple(_lab_step(entry, known) for entry in root["steps"].items()),
        summary=root["summary"].text(),
        introduction=root["introduction"].text(),
        needs=root["needs"].texts(),
        changes_hardware=root["changes_hardware"].flag(),
        warning=root["warning"].text(),
        preflight=root["preflight"].text(),
        sources=read_sources(root["sources"]),
    )


def _lab_step(entry: Field, known: Known) -> lab.Step:
    entry.expect(["id", "title", "minutes", "objectives", "instructions", "expect"], ["rollback", "needs"])
    return lab.Step(
        id=entry["id"].text(),
        title=entry["title"].title(),
        minutes=entry["minutes"].whole(0, _ANY) or 0,
        instructions=entry["instructions"].text(),
        expect=entry["expect"].text(),
        objectives=_objectives(entry, known),
        rollback=entry["rollback"].text(),
        needs=entry["needs"].texts(),
    )


_READERS: dict[str, Callable[[Field, Known], Practical]] = {"case": _case, "drill": _drill, "lab": _lab}
