"""What GitHub, Obsidian and Notion add to Markdown, turned into a lesson's own. Code is left alone."""

import posixpath
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from urllib.parse import quote, unquote

from courses.core.references import code_lines
from eightseats.foundation.core.html import to_markdown
from eightseats.foundation.core.refusal import Refusal
from packs.core.files import IMAGE_ENDINGS
from packs.core.links import path_of

_SPAN = r"(?P<code>(?P<ticks>`{1,4})[^`\n].{0,2000}?(?P=ticks)|\\.)"
_MARKS = {"b": "**", "strong": "**", "summary": "**", "i": "*", "em": "*", "code": "`", "kbd": "`", "br": " "}
_LAYOUT = "a|center|details|div|figcaption|figure|font|h[1-6]|hr|ins|mark|p|picture|small|source|span|sub|sup|u"
_TAGS = rf"(?:{'|'.join(_MARKS)}|{_LAYOUT}|img)(?:\s[^<>]{{0,2000}})?/?"
_CALLOUTS = dict.fromkeys(("warning", "caution", "danger", "attention", "error"), "WARNING") | {"tip": "TIP"}

_HTML = re.compile(
    rf"""{_SPAN}
    | (?P<comment> <!--(?s:.*?)(?:-->|\Z) )
    | (?P<block> <(?P<name>table|ul|ol|pre)\b (?s:.*?) (?:</(?P=name)>|\Z) )
    | (?P<link> <a\s[^<>]{{0,500}}?href=["'](?P<href>[^"'<>]+)["'][^<>]{{0,500}}>(?P<words>[^<\[\]\n]+)</a> )
    | (?:^[ \t]+(?=<(?:/|img|a\s|summary|source)))? (?P<tag> </?{_TAGS}> )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_WIKI = re.compile(rf"{_SPAN}|!?\[\[(?P<name>[^\[\]|#\n]+)(?:#[^\[\]|\n]*)?(?:\|(?P<words>[^\[\]\n]*))?\]\]")
_LINK = re.compile(
    rf"{_SPAN}|(?P<image>!?)\[(?P<words>[^\[\]\n]*)\]"
    r"\((?P<target><[^<>\n]+>|(?:[^\s()]|\([^\s()]*\))++)(?: +\"[^\"\n]*\")?\)"
)
_CALLOUT = re.compile(r"^(> ?)\[!(\w+)\][+-]?", re.MULTILINE)


@dataclass
class Folder:
    """`notes` gives each note's lesson id by its path. `dropped` gathers the links that lead to no note."""

    files: Collection[str]
    notes: Mapping[str, str]
    dropped: list[tuple[str, str]] = field(default_factory=list)

    @cached_property
    def by_name(self) -> dict[str, str]:
        """A wiki link names a file wherever it is. Of two with one name, the nearer to the top wins."""
        found = {}
        for path in sorted(self.files, key=lambda path: -path.count("/")):
            for name in (path, posixpath.basename(path)):
                found[name.casefold()] = found[name.casefold().removesuffix(".md")] = path
        return found

    def translated(self, text: str, file: str) -> str:
        """Lines keep their numbers, unless an HTML table or list needs more of them."""
        code = code_lines(text)
        runs = groupby(enumerate(text.split("\n")), lambda line: line[0] in code)
        parts = ((is_code, "\n".join(line for _, line in lines)) for is_code, lines in runs)
        return "\n".join(part if is_code else self._prose(part, file) for is_code, part in parts)

    def _prose(self, text: str, file: str) -> str:
        text = _replace(_HTML, _without_html, text)
        text = _replace(_WIKI, lambda found: self._wiki(found, file), text)
        text = _replace(_LINK, lambda found: self._link(found, file), text)
        return _CALLOUT.sub(lambda found: f"{found[1]}[!{_CALLOUTS.get(found[2].lower(), 'NOTE')}]", text)

    def _wiki(self, found: re.Match[str], file: str) -> str:
        name = found["name"].removesuffix("\\").strip()  # in a table the bar is escaped
        if (path := self.by_name.get(name.casefold())) is None:
            return found[0]
        if found[0].startswith("!") and path.lower().endswith(IMAGE_ENDINGS):
            return f"![{posixpath.basename(name)}]({_from(file, path)})"
        return f"[{found['words'] or name}]({_from(file, path)})"

    def _link(self, found: re.Match[str], file: str) -> str:
        target = re.split("[#?]", found["target"].strip("<>"))[0]
        if (rooted := unquote(target)[1:]) in self.files and target.startswith("/"):
            target = _from(file, rooted)
        elif re.match("/(?!/)", target) and not found["image"]:  # a page of the site that the notes were published on
            self.dropped.append((file, target))
            return found["words"]
        try:
            path = target and path_of(target, file)
        except Refusal:
            return found[0]  # the check of its links will say so
        if not path:
            return found[0]
        if found["image"]:
            return found[0].replace(f"]({found['target']}", f"]({quote(unquote(target))}")
        for note in (path, f"{path}.md", posixpath.normpath(f"{path}/README.md")):
            if note in self.notes:
                return f"[{found['words']}]({self.notes[note]}.md)"
        self.dropped.append((file, path))
        return found["words"]


def _replace(pattern: re.Pattern[str], change: Callable[[re.Match[str]], str], text: str) -> str:
    def outside_code(found: re.Match[str]) -> str:
        new = found[0] if found["code"] else change(found)
        return new + "\n" * (found[0].count("\n") - new.count("\n"))

    return pattern.sub(outside_code, text)


def _without_html(found: re.Match[str]) -> str:
    """A lesson shows raw HTML as text, so the tags that GitHub would draw become Markdown."""
    if found["comment"]:
        return "" if found[0].endswith("-->") else found[0]
    if found["block"]:
        return to_markdown(found[0]) if found[0].lower().endswith(f"</{found['name'].lower()}>") else found[0]
    if found["link"]:
        return f"[{found['words']}](<{found['href']}>)"
    closes, name = found["tag"].startswith("</"), re.findall(r"\w+", found["tag"])[0].lower()
    if name == "img":
        return to_markdown(found["tag"])
    if re.fullmatch(r"h\d", name) and not closes:
        return "#" * int(name[1]) + " "
    return _MARKS.get(name, "")


def _from(file: str, path: str) -> str:
    return quote(posixpath.relpath(f"/{path}", f"/{posixpath.dirname(file)}"))
