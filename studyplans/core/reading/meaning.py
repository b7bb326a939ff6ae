"""What a line's own words say about it: a task's kind and length, a focus line, or a section with a role."""

import re
import unicodedata

from studyplans.core.template import TemplateTaskKind as Kind

_LAB = r"(?:(?:hands[- ]on|practical|practice|guided|mini) )?labs?(?: (?:exercises?|work|tasks?|practice))?"
_REFERENCE = r"(?:(?:key|study|learning|recommended|useful|additional) )?(?:references?|resources?|docs|links?)"
_LABELLED = {
    kind: re.compile(rf"\W*(?:{words})(?: ?#?\d[\d.]*[a-z]?)?(?: ?\([^()]*\))?(?:\W*$| ?[:\]]| [-–—] )", re.I)
    for kind, words in ((Kind.LAB, _LAB), (Kind.REFERENCE, _REFERENCE))
}
_EXAM = re.compile(
    r"\W*(?:exam(?=\W*$)|exam day(?! (?:tips|prep|check|strat))"
    r"|(?:take|sit) (?:the|your) (?:(?!practice|mock|sample)\S+ )?exam)\b",
    re.I,
)
_REST = re.compile(r"\W*(?:rest(?: day|\W*$| ?[/,&+(] ?| and | or )|(?:day )?off\W*$|break\W*$)", re.I)
_REST_API = re.compile(r"\W*REST\W+(?!DAY)[A-Za-z]")
_PRACTICE = re.compile(
    r"\b(?:(?:practice|mock|sample) (?:exam|test|question|session)s?|quiz(?:zes)?)\b|^\W*(?:practi[cs]e|mock)\b", re.I
)
_TIME = re.compile(
    r"(?<![\d.,:–-])(?:(?P<times>\d) ?[x×] ?|\d{1,3}(?:[.,]\d+)? ?[-–] ?)?(?P<amount>\d{1,3}(?:[.,]\d+)?) ?"
    r"(?:(?P<hours>h)(?:ours?|rs?)?(?:(?:(?<=h)| (?=\d+ ?m))(?P<more>\d\d?)(?: ?m\w*)?)?|m(?:in(?:ute)?s?)?)\b",
    re.I,
)
_ASIDE = re.compile(r"\(~?(\d[^()]{0,20})\)")

FOCUS = re.compile(r"\W*(?:focus(?: areas?)?|goals?|theme|objective|aim) ?: *(?=\S)", re.I)
MILESTONE = re.compile(r"\W*milestone(?: \d+)?(?: ?:| [-–—]) *(?=\S)", re.I)
SELF_CHECK = re.compile(r"\W*self[- ]?(?:check|test|assessment) ?: *(?=\S)", re.I)
MILESTONES = re.compile(r"\bmilestones?\b(?! \d)", re.I)
SELF_CHECKS = re.compile(
    r"\bself[- ]?(?:check|test|assess|evaluat)|\b(?:check|test|ask) yourself|\breadiness (?:check|criteria|questions)"
    r"|\b(?:am i|are you) ready",
    re.I,
)
_NOTHING_MORE = r"\b(?! [a-z])"  # "Exam day tips" are advice, and no day
EXAM_DAY = re.compile(rf"\W*(?:the )?(?:exam day|(?:final|last) days?|day before){_NOTHING_MORE}", re.I)
NAMED_WEEK = re.compile(
    rf"\W*(?:the )?(?:exam|final|last|buffer|bonus|review|revision|catch[- ]?up|rest) week{_NOTHING_MORE}", re.I
)
# Sections that follow the last week, in a file with no headings to say so.
AFTERWORD = re.compile(
    r"\W*(?:\w+[ -]){0,2}(?:progress|tracking|milestones|assessment|self-checks?|resources|references|tips|notes"
    r"|appendix|faq)(?: \w+){0,2}\W*",
    re.I,
)
# The author's bookkeeping, and not something to do.
BOOKKEEPING = re.compile(
    r"\W*(?:(?:dates?|duration|status|(?:estimated |total |study )?(?:time|hours))(?: \w+)? ?:.{0,40}"
    r"|~?\d+(?:[-–.]\d+)? (?:days|hours)\W*|back to top\W*)",
    re.I,
)


def labelled_kind(text: str) -> Kind | None:
    """A task is a lab or a reference only where it, or the title above it, is labelled as one."""
    return next((kind for kind, pattern in _LABELLED.items() if pattern.match(text)), None)


def kind_of(text: str, inherited: Kind | None) -> Kind:
    if kind := labelled_kind(text) or inherited:
        return kind
    if _EXAM.match(text):
        return Kind.EXAM
    if _REST.match(text) and not _REST_API.match(text):
        return Kind.REST
    return Kind.PRACTICE if _PRACTICE.search(text.partition(" — ")[0]) else Kind.STUDY


def minutes_in(text: str) -> int | None:
    """A range counts as its upper end."""
    match = _TIME.search(unicodedata.normalize("NFKC", text))
    if not match:
        return None
    minutes = float(match["amount"].replace(",", ".")) * (60 if match["hours"] else 1) + int(match["more"] or 0)
    return round(minutes * int(match["times"] or 1)) or None


def minutes_aside(text: str) -> int | None:
    """As in "Read chapter 2 (45 min)"."""
    return next(filter(None, map(minutes_in, _ASIDE.findall(text))), None)
