"""What a lesson's Markdown points at: sources, links and images. Code points at nothing."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from eightseats.foundation.core.markdown import Segment

_CITATION = re.compile(r"\[\^([^\[\]\s]{1,40})\]")
_LESSON_LINK = re.compile(r'<a href="(?:(?!//)(?:[^":#?]*/)?(?P<file>[a-z0-9-]+)\.md(?:#[^"]*)?|(?P<heading>#[^"]+))"')
_GITHUB_DROPS = re.compile(r"[^\w -]")
# Inline parsing is the slow half, so it runs only on the blocks that could hold a reference.
_BLOCKS = MarkdownIt("js-default").disable(["inline", "text_join"])
_INLINE = MarkdownIt("js-default").disable("text_join")


@dataclass(frozen=True)
class Reference:
    kind: Literal["citation", "link", "image"]
    target: str
    line: int  # from 1


def references(markdown: str) -> Iterator[Reference]:
    definitions: dict[str, object] = {}
    for block in _BLOCKS.parse(markdown, definitions):
        if block.type == "inline" and block.map and "[" in block.content:
            yield from _in_block(_INLINE.parseInline(block.content, definitions)[0].children or [], block.map[0] + 1)


def with_lesson_links(html: str, addresses: Mapping[str, str], segments: Iterable[Segment]) -> str:
    """As on GitHub, a link may name another lesson's file, or a heading. `addresses` go by the files' names."""
    targets = {
        f"#{_GITHUB_DROPS.sub('', each.title.lower()).replace(' ', '-')}": f"#{each.anchor}" for each in segments
    }

    def followed(link: re.Match[str]) -> str:
        address = addresses.get(link["file"]) or targets.get(unquote(link["heading"] or "").lower())
        return f'<a href="{address}"' if address else link[0]

    return _LESSON_LINK.sub(followed, html)


def code_lines(markdown: str) -> set[int]:
    """Those of its blocks of code, counted from 0."""
    blocks = (block.map for block in _BLOCKS.parse(markdown) if block.type in ("fence", "code_block"))
    return {line for lines in blocks if lines for line in range(*lines)}


def _in_block(tokens: list[Token], line: int) -> Iterator[Reference]:
    for token in tokens:
        if token.type in ("softbreak", "hardbreak"):
            line += 1
        elif token.type == "text":
            yield from (Reference("citation", label, line) for label in _CITATION.findall(token.content))
        elif token.type == "link_open":
            yield Reference("link", str(token.attrs["href"]), line)
        elif token.type == "image":
            yield Reference("image", str(token.attrs["src"]), line)
