"""Checks where a pack's Markdown points, and gathers the images that it shows."""

import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from assessments.quizzes.core.exhibits import name_of
from courses.core.images import image_of
from courses.core.lesson import Image
from courses.core.references import Reference, references
from eightseats.foundation.core.refusal import Refusal
from packs.core.faults import did_you_mean, quoted
from packs.core.fields import Field
from packs.core.files import PackFiles

_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)


@dataclass
class Gallery:
    """The images that the pack's texts have shown so far."""

    files: PackFiles
    images: dict[str, bytes] = field(default_factory=dict)  # of lessons and practicals, by digest
    exhibits: dict[str, bytes] = field(default_factory=dict)  # of questions, by the name that the bank gives them

    def in_text(self, markdown: str, file: str, sources: int, line_of: Callable[[int], int]) -> Iterator[Image]:
        """Also notes the faults of its links and citations. `line_of` turns a line of the text into the file's."""
        for reference in references(markdown) if "[" in markdown else ():
            try:
                if reference.kind == "citation":
                    _check_citation(reference.target, sources)
                elif (data := self._shown(reference, file)) is not None:
                    yield (image := image_of(unquote(reference.target), data))
                    self.images[image.digest] = data
            except Refusal as refusal:
                self.files.findings.fault(file, line_of(reference.line), refusal.cause)

    def in_question(self, text: Field) -> str:
        """The text, with each image under the name that the bank gives it."""
        markdown = text.text()
        for reference in references(markdown) if "](" in markdown else ():
            try:
                if reference.kind != "citation" and (data := self._shown(reference, text.file)) is not None:
                    if not (name := name_of(data)):
                        raise Refusal("a question's image must be a PNG, JPEG, GIF or WebP file")
                    self.exhibits[name] = data
                    markdown = retarget(markdown, unquote(reference.target), name)
            except Refusal as refusal:
                text.fault(refusal.cause)
        return markdown

    def _shown(self, reference: Reference, file: str) -> bytes | None:
        path = path_of(reference.target, file)
        if reference.kind != "image" or not path:
            return None
        if path not in self.files:
            raise Refusal(f"the pack has no image {quoted(path)}{did_you_mean(path, self.files.entries)}")
        return self.files.data(path)


def link_faults(markdown: str, file: str) -> Iterator[tuple[int, str]]:
    """Each with its line in `markdown`, which is a text that can show no image."""
    for reference in references(markdown) if "[" in markdown else ():
        try:
            if reference.kind != "citation" and path_of(reference.target, file) and reference.kind == "image":
                yield reference.line, "a plan can show no image"
        except Refusal as refusal:
            yield reference.line, refusal.cause


def path_of(target: str, file: str) -> str:
    """Where in the pack a link of that file leads; nothing for another site. One that leaves the pack is refused."""
    if _ELSEWHERE.match(target):
        return ""
    path = posixpath.normpath(posixpath.join(posixpath.dirname(file), unquote(target).replace("\\", "/")))
    if path.split("/")[0] in ("", "..") or unquote(target)[1:2] == ":":
        raise Refusal(f"the path {quoted(unquote(target))} leaves the pack")
    return path


def retarget(markdown: str, old: str, new: str) -> str:
    spellings = "|".join(re.escape(each) for each in (f"<{old}>", old, quote(old), old.replace(" ", "%20")))
    return re.sub(rf"(\]\(|\]: *)(?:{spellings})(?=[\s)]|$)", lambda found: found[1] + new, markdown)


def _check_citation(label: str, sources: int) -> None:
    if not (label.isdecimal() and 1 <= int(label) <= sources):
        raise Refusal(f"the citation [^{label}] has no source; the file lists {sources}, numbered from 1")
