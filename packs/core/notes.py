"""Reads a plain folder of Markdown notes as a course. Each note is a lesson, and each folder in it a module."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from markdown_it import MarkdownIt

from courses.core.lesson import Lesson, Source
from eightseats.foundation.core.refusal import Refusal
from packs.core.dialects import Folder
from packs.core.faults import FaultyPack, Findings, quoted
from packs.core.fields import MAX_TITLE_LENGTH
from packs.core.files import MANIFEST, PackFiles
from packs.core.frontmatter import split
from packs.core.ids import Ids
from packs.core.lessons import MAX_BODY_LENGTH
from packs.core.links import Gallery
from packs.core.pack import Course, Module, Pack, PackLesson

FIRST_MODULE = "Lessons"

_HEADING = re.compile(r"(?P<badges>(?:\s*+\[?!\[[^\n]*+)*+)\s*+(?:# +(?P<atx>[^\n]+)|(?P<setext>[^\n]+)\n=+ *(?=\n|$))")
_NUMBERING = re.compile(r"^\d{1,3}[ ._-]+(?=[^\W\d])")
_EXPORT_ID = re.compile(r" [0-9a-f]{32}$")  # Notion ends each name with one
_CODE = r"^ {0,8}(?P<fence>```|~~~)(?s:.*?)(?:^ {0,8}(?P=fence)|\Z)|`[^`\n]+`"
_FOOTNOTE = re.compile(rf"{_CODE}|^\[\^(?P<label>[^\]\s]{{1,40}})\]: *(?P<text>\S.*(?:\n {{2,}}\S.*)*)", re.MULTILINE)
_MARK = re.compile(rf"{_CODE}|\[\^(?P<label>[^\]\s]{{1,40}})\]", re.MULTILINE)
_ADDRESS = re.compile(r"\[(?P<words>[^\[\]]*)\]\((?P<linked>https?://[^\s)]+)\)|<?(?P<bare>https?://[^\s>]*[^\s>.,])>?")


def read_notes(files: PackFiles) -> Pack:
    """A pack with no blueprint, whose code is its course's id."""
    if files.like("blueprint/*.yaml") or files.like("courses/*/course.yaml"):
        raise Refusal(f"this looks like a pack, but there is no {MANIFEST} in it", file=files.name)
    gallery, ids, course = Gallery(files), Ids(), Ids().new(files.name, "notes")
    modules: dict[str, list[PackLesson]] = {}
    # Without its number and its folder, so that a note keeps its learners' progress when it moves.
    names = {str(path): ids.new(f"{course[:30]}-{_bare(path.stem)}", "note", longest=70) for path in _notes(files)}
    folder = Folder(files.entries, names)
    for path in map(PurePosixPath, names):
        if content := _lesson(path, gallery, folder):
            module = " / ".join(map(_in_words, path.parent.parts))[:MAX_TITLE_LENGTH] or FIRST_MODULE
            modules.setdefault(module, []).append(PackLesson(names[str(path)], content))
    for file, target in folder.dropped:
        files.findings.warn(file, 0, f"{quoted(target)} is no note, so the link to it is kept as plain text")
    if files.findings.faults:
        raise FaultyPack(files.findings.faults)
    if not modules:
        raise Refusal(f"there is no {MANIFEST} here, and no Markdown note either", file=files.name)
    title = _in_words(files.name) or "Notes"
    return Pack(
        code=course,
        title=title,
        version=1,
        revisions=(),
        courses=(Course(course, title, "", tuple(Module(name, tuple(own)) for name, own in modules.items())),),
        images=gallery.images,
        warnings=tuple(map(str, sorted(files.findings.warnings))),
    )


def _notes(files: PackFiles) -> list[PurePosixPath]:
    """As a person would sort them: an introduction first, 2 before 10, and a folder's notes before its folders."""

    def natural(name: str) -> list[str]:
        return [piece.zfill(12) if piece.isdecimal() else piece.casefold() for piece in re.split(r"(\d+)", name)]

    def place(path: PurePosixPath) -> tuple[list[list[str]], bool, list[str]]:
        return list(map(natural, path.parent.parts)), path.stem.lower() not in ("readme", "index"), natural(path.stem)

    paths = map(PurePosixPath, sorted(files.entries))
    return sorted((path for path in paths if path.suffix.lower() in (".md", ".markdown")), key=place)


def _lesson(path: PurePosixPath, gallery: Gallery, folder: Folder) -> Lesson | None:
    files, file = gallery.files, str(path)
    if (text := files.text(file)) is None:
        return None
    if len(text) > MAX_BODY_LENGTH:
        files.findings.fault(file, 0, f"the note is longer than the limit of {MAX_BODY_LENGTH:,} characters")
        return None
    title, summary, first_line = "", "", 1
    # Other tools' keys are no fault, and two rules with prose between them are no front matter.
    if (page := split(text, file, Findings())) and isinstance(page.keys.node.value, dict):
        title, summary = page.keys["title"].title(), (page.keys["summary"] or page.keys["description"]).text()
        text, first_line = page.body, page.body_line
    text = folder.translated(text, file)
    if (heading := _HEADING.match(text)) and title in ("", words := _plain(heading["atx"] or heading["setext"])):
        blank = "\n" * text.count("\n", heading.end("badges"), heading.end())
        title, text = words, heading["badges"] + blank + text[heading.end() :]
    text, sources = _with_sources(text)
    images = tuple(dict.fromkeys(gallery.in_text(text, file, len(sources), lambda line: first_line + line - 1)))
    if not (body := text.lstrip("\n").rstrip()):
        files.findings.warn(file, 0, "this note has no text, and was left out")
        return None
    lesson = Lesson((title or _in_words(path.stem))[:MAX_TITLE_LENGTH], body, summary, sources=sources, images=images)
    return replace(lesson, minutes=lesson.likely_minutes)


def _with_sources(text: str) -> tuple[str, tuple[Source, ...]]:
    """Footnotes become numbered sources. Every line keeps its place."""
    notes = {found["label"]: found["text"] for found in _FOOTNOTE.finditer(text) if found["label"]}
    numbers = {label: number for number, label in enumerate(notes, 1)}
    text = _FOOTNOTE.sub(lambda found: "\n" * found[0].count("\n") if found["label"] else found[0], text)
    text = _MARK.sub(lambda found: f"[^{numbers[found['label']]}]" if found["label"] in numbers else found[0], text)
    return text, tuple(_sources(list(notes.values())))


def _sources(notes: list[str]) -> Iterator[Source]:
    for note in notes:
        found = _ADDRESS.search(note)
        url = (found["linked"] or found["bare"]) if found else ""
        words = _ADDRESS.sub(lambda address: address["words"] or "", note, count=1)
        yield Source(" ".join(words.split()).strip(" ,.:") or url, url)


def _plain(heading: str) -> str:
    """A title is no Markdown."""
    words = MarkdownIt("js-default").parseInline(re.sub(r" #+$", "", heading.strip()))[0].children or []
    return "".join(word.content for word in words if word.type != "image").strip()


def _bare(name: str) -> str:
    return _EXPORT_ID.sub("", _NUMBERING.sub("", name))


def _in_words(name: str) -> str:
    words = _bare(name).replace("_", " ")
    words = " ".join(words.split() if " " in words else words.split("-")).strip() or name
    return (words[:1].upper() + words[1:])[:MAX_TITLE_LENGTH]
