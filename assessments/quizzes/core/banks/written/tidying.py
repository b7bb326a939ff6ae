"""Rewriting the rarer spellings of a practice test as the usual ones. Every line keeps its number."""

import re

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n|[ \t].*\n|- .*\n)+---\n")
_QUOTED_OPTION = r"^ {{0,3}}> ?(?:[-*] )?\**\(?[{letters}][.)].*\n(?:>[ \t]*\n)?"
_QUOTED_OPTIONS = re.compile(
    f"{_QUOTED_OPTION.format(letters='Aa')}(?:{_QUOTED_OPTION.format(letters='B-Hb-h')})+", re.MULTILINE
)
_BALLOT = re.compile(r"^([ \t]*(?:[-*] )?)([☐☑☒])\ufe0f? ?", re.MULTILINE)
_HIDDEN_ANSWER = re.compile(r"<!-- *((?:correct )?answers? ?:[^<>\n]{1,200}?) *-->", re.IGNORECASE)
_HTML_HEADING = re.compile(r"^<h([1-6])>(.{1,1000})</h\1>$", re.MULTILINE)
_WIDE_LABEL = re.compile(r"^([A-H]|\d{1,6})[．、] ?", re.MULTILINE)
_CATALOGUE = re.compile(r"^(\s{0,8}ANS:.{1,200}?)[ \t]+(?:PTS|DIF|REF|OBJ|TOP|NAT|MSC):.*", re.MULTILINE)


def tidied(text: str) -> str:
    text = _FRONT_MATTER.sub(_front_matter, text)
    text = _QUOTED_OPTIONS.sub(lambda found: re.sub(r"(?m)^ *> ?", "", found[0]), text + "\n")
    if "☐" in text:
        text = _BALLOT.sub(lambda found: found[1] + ("[ ] " if found[2] == "☐" else "[x] "), text)
    text = _HTML_HEADING.sub(lambda found: f"{'#' * int(found[1])} {found[2]}", text)
    text = _WIDE_LABEL.sub(r"\1. ", text)
    return _CATALOGUE.sub(r"\1", _HIDDEN_ANSWER.sub(r"\1", text))


def _front_matter(found: re.Match[str]) -> str:
    """A file with one question may give its text there."""
    asked = re.search(r"""^question: *(["']?)(.+)\1$""", found[0], re.MULTILINE)
    return (f"Question: {asked[2]}" if asked else "") + "\n" * found[0].count("\n")
