"""What keeps a text from being published: a citation with no source, an image that is not there, an unsettled clash."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from courses.core.lesson import Image, Lesson, Source
from courses.core.merging import has_clash
from courses.core.references import references
from eightseats.foundation.core.language import gettext as _

_ELSEWHERE = re.compile(r"[a-z]+:|//", re.IGNORECASE)


def text_faults(text: str, lesson: Lesson) -> Iterator[str]:
    """`text` is the lesson's body or a part of its story."""
    if has_clash(text):
        yield _("It still has a passage that two people changed. Keep what you want of it, and delete the marks.")
    for line, cause in reference_faults(text, lesson.sources, lesson.images):
        yield _("Line {line}: {cause}.").format(line=line, cause=cause)


def reference_faults(text: str, sources: Sequence[Source], images: Sequence[Image]) -> Iterator[tuple[int, str]]:
    """Each with its line."""
    numbers = {str(number) for number in range(1, len(sources) + 1)}
    names = {image.name for image in images}
    for each in references(text) if "[" in text else ():
        if each.kind == "citation" and each.target not in numbers:
            yield each.line, _("the citation [^{label}] has no source").format(label=each.target)
        elif each.kind == "image" and not _ELSEWHERE.match(each.target) and unquote(each.target) not in names:
            yield each.line, _("{name} is not among the images that were added").format(name=unquote(each.target))
