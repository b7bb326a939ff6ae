"""What a lesson's Markdown points at: sources, links and images. Code points at nothing."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

_CITATION = re.compile(r"\[\^([^\[\]\s]{1,40})\]")
_LESSON_LINK = re.compile(r'<a href="(?!//)(?:[^":#?]*/)?([a-z0-9-]+)\.md(?:#[^"]*)?"')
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


def with_lesson_links(html: str, addresses: Mapping[str, str]) -> str:
    """In a pack, one lesson links to another by its file's name. `addresses` go by those names."""
    return _LESSON_LINK.sub(lambda link: f'<a href="{addresses[link[1]]}"' if link[1] in addresses else link[0], html)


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
