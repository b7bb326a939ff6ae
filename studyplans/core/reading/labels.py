"""The ways in which people write "week 3", "days 1-2", "Tuesday" and "phase 2"."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from unicodedata import normalize

from studyplans.core.reading.inline import without_links

LAST_WEEK = 104


class Unit(Enum):
    PHASE = auto()
    WEEK = auto()
    DAY = auto()
    WEEKDAY = auto()


@dataclass(frozen=True)
class Label:
    unit: Unit
    first: int = 0
    last: int = 0
    rest: str = ""  # the line without the label

    @property
    def is_day(self) -> bool:
        return self.unit in (Unit.DAY, Unit.WEEKDAY)

    def holds(self, other: "Label") -> bool:
        """Whether the other is a part of this range, and not all of it."""
        return (
            self.first <= other.first and other.last <= self.last and other.last - other.first < self.last - self.first
        )


WEEK_WORDS = r"weeks?|wks?|semanas?|semaines?|wochen?|settiman[ae]|tuần|hafta|minggu|tydzień|недел[яи]"
DAY_WORDS = r"days?|d[ií]as?|jours?|tage?|giorn[oi]|ngày|gün|hari|dzień|день|дни"
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b"
)

_SPELT = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen",
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    "i ii iii iv v vi vii viii ix x xi xii",
    "一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六",
)
_NUMBERS = {word: number for words in _SPELT for number, word in enumerate(words.split(), 1)} | {"zero": 0}
_NUMBER = rf"(?:\d{{1,3}}(?!\d|[.:]\d)|(?<![a-z])(?:{'|'.join(sorted(_NUMBERS, key=len, reverse=True))})(?![a-z]))"
_TO = r"(?:[-‐‑–—−~〜→/&+,]|to|through|thru|and|a|y|e|à|et|bis|und)"
_ORDINAL = rf"\d{{1,3}}(?:st|nd|rd|th)|{_SPELT[1].replace(' ', '|')}"


def _numbered(words: str, letter: str, suffixes: str) -> tuple[re.Pattern[str], ...]:
    word = rf"(?:(?:{words})\.?[ _#:-]{{0,2}}|(?-i:{letter})(?=\d))"
    span = rf"(?P<first>{_NUMBER})(?:(?P<to> ?{_TO} ?){word}?(?P<last>{_NUMBER}))?"
    return (
        re.compile(word + span, re.I),
        re.compile(rf"(?P<first>{_ORDINAL})(?:(?P<to> ?{_TO} ?)(?P<last>{_ORDINAL}))? (?:{words})\b", re.I),
        re.compile(rf"(?:第 ?|(?=\d+(?:\W\d+)?.차)){span} ?(?:{suffixes})"),
    )


# "D1" is left out: it more often names an exam's first domain.
_NUMBERED = {
    Unit.WEEK: _numbered(WEEK_WORDS, "W", "周|週目?|주차"),
    Unit.DAY: _numbered(DAY_WORDS, "(?!)", "天|日目?|일차"),
}
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY_NAME = r"(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?"
_WEEKDAY = re.compile(rf"({_WEEKDAY_NAME})(?: ?{_TO} ?({_WEEKDAY_NAME}))*|(weekend|weekday)s?\b", re.I)
_TIME_OF_DAY = re.compile(r" (?:morning|afternoon|evening|night|am|pm)\b", re.I)
_PHASE = re.compile(rf"(?:phase|fase|stage|months?|mes|mês|part|sprint|block|milestone) ?(?:{_NUMBER}|[a-f]\b)", re.I)

_DECORATION = re.compile(r"[\W_]*(?:\d{1,2}[.)] \W*)?")
_SEPARATORS = " :：-–—·•|,.>→=/*"
_AFTER_A_SEPARATOR = re.compile(r"[(\[（]|[-–—:|·,] ")
_PATH_END = re.compile(r"\S*(?:/|\.md|\.txt)`?")
_OF_TOTAL = re.compile(r" of \d+\b|(?<=\d)[a-d]\b")  # or the letter in "Week 4b"
_ONE_MORE = re.compile(r"(?:,? ?(?:&|and)|[,/+]) ?(\d{1,3})(?![\w%]|[.:]\d)")
_FULL_WIDTH = re.compile(r"^\W*[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a ]+")
_NUMBER_FIRST = re.compile(r"^(\W*)(\d\d?)\. ?(woche|tag|hafta|gün)\b", re.I)
_DATE = rf"(?:{MONTH}\.? \d{{1,2}}(?:st|nd|rd|th)?|\d{{1,2}}(?:st|nd|rd|th)? {MONTH}|\d{{4}}-\d\d-\d\d)(?:,? 20\d\d)?"
_NAMED_DAY = rf"(?:{_WEEKDAY_NAME},? )?"
_UNTIL = rf" ?(?:[-–—]|to) ?{_NAMED_DAY}(?:{_DATE}|\d\d?\b(?:, 20\d\d)?)"
_DATES = re.compile(rf"\(?{_NAMED_DAY}(?:\d\d?[-–])?{_DATE}(?:{_UNTIL})?\)?(?!\w)", re.I)

# What only says again when a week or a day is, or how long: "Day 1 (Mon)", "Mon 3/1", "Week 1 (10 hours)".
_ASIDE = re.compile(rf"^ \({_WEEKDAY_NAME}\)|^,? \(?\d\d?/\d\d?(?:/\d+)?\)?(?!\w)|^ \(~?[\d.–-]+ ?h[a-z]*\):?$", re.I)


def find_label(text: str, *, prominent: bool = False) -> Label | None:
    """The label that opens a line. In a prominent one, such as a heading, it may also follow the title."""
    label = _opening(text, prominent=prominent)
    if label and label.unit is not Unit.PHASE:
        return label
    if prominent or label:
        return _following(without_links(text)) or label
    return None


def day_after_week(week: Label) -> Label | None:
    """As in "Week 2, Day 3" and "W2D3". In "Week 2 (Days 8-14)" the days only say the same again."""
    day = find_label(re.sub(r"^D(?=\d+(?:-\d+)?(?::|$))", "Day ", week.rest))
    return day if day and day.is_day and day.last - day.first < 4 and not week.rest.startswith("(") else None


def bare_label(cell: str, unit: Unit) -> Label | None:
    """In a column headed "Week" or "Day", the number stands alone."""
    label = _opening(f"{unit.name} {cell.removesuffix('.0')}", prominent=True)
    return label if label and not re.match(rf"\d+\S* {MONTH}|\d+/\d|\d{{4}}", cell, re.I) else None


def without_dates(text: str) -> str:
    """A template starts on any date, so the author's own dates don't belong in a title."""
    text = text.lstrip(_SEPARATORS)
    if dates := _DATES.match(text):
        return text[dates.end() :].lstrip(_SEPARATORS + ")")
    return text


def _opening(text: str, *, prominent: bool) -> Label | None:
    text = _NUMBER_FIRST.sub(r"\1\3 \2", _FULL_WIDTH.sub(lambda found: normalize("NFKC", found[0]), text))
    start = _decoration_end(text)
    if "[" in text[:start]:
        text = without_links(text)
        start = _decoration_end(text)
    if found := _numbered_at(text, start) or _weekday_at(text, start):
        label, end = found
        rest = text[end:]
        if _PATH_END.fullmatch(rest):
            return None
        # "Week 3 was hard" is a sentence.
        if prominent or not re.match(r"['’]s| [a-z]+\b", rest):
            return replace(label, rest=without_dates(_ASIDE.sub("", rest.lstrip(")]"))))
    return Label(Unit.PHASE, rest=text[start:]) if _PHASE.match(text, start) else None


def _following(text: str) -> Label | None:
    """As in "Storage (weeks 3-4)" and "Phase 2 - Week 3: Storage"."""
    for separator in _AFTER_A_SEPARATOR.finditer(text[:200]):
        if found := _numbered_at(text, separator.end()):
            label, end = found
            before, after = text[_decoration_end(text) : separator.start()], text[end:]
            if separator[0] in "([（":
                after = re.sub(r"^[^)\]）]*[)\]）]?", "", after)
            return replace(label, rest=": ".join(filter(None, (before.rstrip(_SEPARATORS), without_dates(after)))))
    return None


def _decoration_end(text: str) -> int:
    match = _DECORATION.match(text)
    return match.end() if match else 0


def _numbered_at(text: str, start: int) -> tuple[Label, int] | None:
    for unit, patterns in _NUMBERED.items():
        if match := next(filter(None, (pattern.match(text, start) for pattern in patterns)), None):
            first = last = _number(match["first"])
            end = match.end()
            if match["last"] and _is_range(match, text):
                last = _number(match["last"])
            elif match["last"] and match.end("last") == end and match["to"] != "/":
                end = match.end("first")
            while last > first and (more := _ONE_MORE.match(text, end)) and int(more[1]) == last + 1:
                last, end = last + 1, more.end()
            if total := _OF_TOTAL.match(text, end):
                end = total.end()
            if last <= (LAST_WEEK if unit is Unit.WEEK else 7 * LAST_WEEK):
                return Label(unit, first, last), end
    return None


def _is_range(match: re.Match[str], text: str) -> bool:
    """Not "Week 1 - 5 hours", "Week 2 - 12 Jan" or "Day 3/30"."""
    width, after = _number(match["last"]) - _number(match["first"]), text[match.end() :]
    if width <= 0 or re.match(rf"(?:st|nd|rd|th)? {MONTH}|[a-z%/]", after, re.I):
        return False
    if match["to"].strip() in "/,&+":
        return width == 1
    if match["to"].endswith(" ") and match["to"].strip() in "-–—" and re.match(r" \w|-", after):
        return width <= 2 and after[1:2].isupper()
    return True


def _weekday_at(text: str, start: int) -> tuple[Label, int] | None:
    match = _WEEKDAY.match(text, start)
    if not match:
        return None
    rest = text[match.end() :]
    # "SAT vocabulary", "Sun RPC" and "Weekend tips" name no day.
    if re.match(r" ?[^\W\d]|-\w|/", rest) and not (_DATES.match(rest.strip()) or _TIME_OF_DAY.match(rest)):
        return None
    return _weekday_label(match), match.end()


def _weekday_label(match: re.Match[str]) -> Label:
    if match[3]:
        return Label(Unit.WEEKDAY, 6, 7) if match[3].lower() == "weekend" else Label(Unit.WEEKDAY, 1, 5)
    first, last = (_WEEKDAYS.index(name[:3].lower()) + 1 for name in (match[1], match[2] or match[1]))
    return Label(Unit.WEEKDAY, first, max(first, last))


def _number(word: str) -> int:
    digits = re.match(r"\d+", word)
    return int(digits[0]) if digits else _NUMBERS[word.casefold()]
