"""From a guide's title to the exam's, which outlasts a change of code."""

import re

_KIND_OF_DOCUMENT = re.compile(
    r"(?<=\S)[ :–-]+(exam )?(study |preparation )?(guide|objectives|blueprint|curriculum)$", re.I
)


def exam_title(title: str, code: str) -> str:
    bare = re.sub(rf"(?<=\S) ?\({re.escape(code)}\)", "", title, flags=re.I) if code else title
    return _KIND_OF_DOCUMENT.sub("", bare)


def same_title(one: tuple[str, str], other: tuple[str, str]) -> bool:
    """Each is a title and a code. The code may stand anywhere in the title."""
    first, second = (
        re.findall(r"\w+", exam_title(title, code).casefold().replace(code.casefold(), ""))
        for title, code in (one, other)
    )
    return bool(first) and first == second
