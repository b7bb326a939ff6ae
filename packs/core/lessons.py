"""Reads a lesson's file: YAML between two lines of hyphens, then Markdown."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from courses.core.lesson import Bloom, Flashcard, Image, Lesson, Medium, OutsideResource, Source, Story, TeachBack
from packs.core.faults import quoted
from packs.core.fields import Field
from packs.core.frontmatter import Page, read_page
from packs.core.links import Gallery
from packs.core.pack import PackLesson
from packs.core.questions import read_question

MAX_BODY_LENGTH = 200_000

_KEYS = (
    *("summary", "bloom", "minutes", "objectives", "partly", "builds_on", "outcomes"),
    *("pretest", "check", "teach_back", "flashcards", "sources", "checked", "story", "resource"),
)


@dataclass(frozen=True)
class Known:
    """What a lesson may refer to. None stands where a broken file hides what exists."""

    codes: Collection[str] | None
    questions: Collection[str] | None
    reserved: Collection[str]
    lessons: Collection[str]


def read_lesson(text: str, *, name: str, file: str, known: Known, gallery: Gallery) -> tuple[PackLesson, Field]:
    """The lesson, and its front matter for faults that show only once all lessons are read."""
    page = read_page(text, file, gallery.files.findings, "lesson")
    root = page.keys
    root.expect(["title"], _KEYS)
    content = _content(root, page.body)
    if not content.body and not content.resource:
        root.fault("the lesson has no text below its front matter")
    elif len(content.body) > MAX_BODY_LENGTH:
        root.fault(f"the lesson is longer than the limit of {MAX_BODY_LENGTH:,} characters")
    elif not root.muted:
        content = replace(content, images=tuple(dict.fromkeys(_images(content, page, gallery))))
    objectives = tuple(root["objectives"].names("objective", known.codes))
    check = root["check"].names("question", known.questions)
    for question, item in check.items():
        if question in known.reserved:
            item.fault(f"the question {quoted(question)} is reserved for mock exams, so a lesson can't ask it")
    builds_on = tuple(root["builds_on"].names("lesson", known.lessons))
    partly = _partly(root["partly"], objectives, known.codes)
    return PackLesson(name, content, objectives, partly, builds_on, tuple(check)), root


def _content(root: Field, body: str) -> Lesson:
    lesson = Lesson(
        title=root["title"].title(),
        body=body,
        summary=root["summary"].text(),
        bloom=root["bloom"].option(Bloom) or Bloom.UNDERSTAND,
        outcomes=root["outcomes"].texts(),
        pretest=tuple(read_question(item) for item in root["pretest"].items()),
        teach_back=_teach_back(root["teach_back"]) if root["teach_back"] else None,
        sources=read_sources(root["sources"]),
        flashcards=_flashcards(root["flashcards"]),
        story=_story(root["story"]) if root["story"] else None,
        resource=_resource(root["resource"]) if root["resource"] else None,
        checked=root["checked"].day(),
    )
    return replace(lesson, minutes=root["minutes"].whole(1) or lesson.likely_minutes)


def _images(lesson: Lesson, page: Page, gallery: Gallery) -> Iterator[Image]:
    file, sources = page.keys.file, len(lesson.sources)
    yield from gallery.in_text(lesson.body, file, sources, lambda line: page.body_line + line - 1)
    for part in (page.keys["story"]["opening"], page.keys["story"]["ending"]):
        yield from _in_value(part, sources, gallery)


def _in_value(part: Field, sources: int, gallery: Gallery) -> Iterator[Image]:
    return gallery.in_text(part.text(), part.file, sources, lambda _: part.node.line)


def _story(field: Field) -> Story:
    field.expect(["opening"], ["ending", "title", "setting"])
    return Story(field["opening"].text(), field["ending"].text(), field["title"].title(), field["setting"].line())


def _resource(field: Field) -> OutsideResource:
    field.expect(["medium"], ["url", "provider", "part"])
    medium = field["medium"].option(Medium) or Medium.COURSE
    return OutsideResource(medium, field["url"].url(), field["provider"].title(), field["part"].title())


def _teach_back(field: Field) -> TeachBack:
    field.expect(["prompt"], ["points"])
    return TeachBack(field["prompt"].text(), field["points"].texts())


def read_sources(field: Field) -> tuple[Source, ...]:
    return tuple(_source(item) for item in field.items())


def _source(item: Field) -> Source:
    item.expect(["title"], ["url", "fetched", "note"])
    return Source(item["title"].line(), item["url"].url(), item["fetched"].day(), item["note"].line())


def _flashcards(field: Field) -> tuple[Flashcard, ...]:
    cards: dict[str, Flashcard] = {}
    for item in field.items():
        item.expect(["front", "back"])
        card = Flashcard(item["front"].text(), item["back"].text())
        if card.front and card.front in cards:
            item.fault("another flashcard of this lesson has the same front")
        cards[card.front] = card
    return tuple(cards.values())


def _partly(field: Field, fully: Collection[str], codes: Collection[str] | None) -> Mapping[str, str]:
    notes = {}
    for code in field.keys():  # noqa: SIM118 - a Field is no dict: keys() also checks that it holds a map
        note = field[code]
        note.refers_to(code, "objective", codes)
        if code in fully:
            note.fault(f'the objective {quoted(code)} is in both "objectives" and "partly"')
        if not note:
            note.fault(f"say what the lesson leaves out of the objective {quoted(code)}")
        notes[code] = note.text()
    return notes
