"""What each line of a written practice test looks like, taken by itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby


class Role(Enum):
    TEXT = auto()
    EMPTY = auto()
    CODE = auto()
    RULE = auto()
    HEADING = auto()
    QUESTION = auto()  # "Question 3", or a number in a heading or in bold
    NUMBERED = auto()  # "3.", which may as well be an item of a list
    OPTION = auto()
    ANSWER = auto()
    EXPLANATION = auto()
    FACT = auto()  # "Objective: 2.1"
    FOLD = auto()
    UNFOLD = auto()


@dataclass(frozen=True, slots=True)
class Line:
    """`text` is what follows the `label`: a number, a letter or a word. `level` is a heading's."""

    number: int
    role: Role
    raw: str
    text: str = ""
    label: str = ""
    level: int = 0
    box: bool = False
    ticked: bool = False
    remark: str = ""  # what follows an option's tick

    @property
    def content(self) -> str:
        """Without a label that only says what kind of line it is."""
        return self.text if self.role in (Role.ANSWER, Role.EXPLANATION, Role.QUESTION) else self.raw

    @property
    def indent(self) -> int:
        return len(self.raw) - len(self.raw.lstrip())


_FENCE = re.compile(r"[\s>]*+(?:[-*] (?:\[[ xX]\] )?)?(`{3,}+|~{3,}+)[^`]*$")
_FOLDS = re.compile(r"(<details\b[^<>]*>|</details>|<summary\b[^<>]*>.{0,300}?</summary>)", re.IGNORECASE)
_NOISE = re.compile(
    r"\{\{[<%].*|</?(?:p|div|br|summary)\b[^<>]*>|<a (?:name|id)=.*|[^\w[]*+\[[^]]*+\]\(#[^)]*+\)\W*+|> ?(?:\[!\w+\])?",
    re.I,
)
_ADMONITION = re.compile(r"(?:\?\?\?\+?|!!!|:::+|> ?\[!\w+\][-+]?) ?\w*.{0,30}(?:answer|solution)", re.IGNORECASE)
_HEADING = re.compile(r"(#{1,6})\s+")
_LEAD = r"[^\w`\[(\"'<$]{0,10}+_{0,2}+"
_QUESTION = re.compile(
    _LEAD + r"(?:(?:question|q|problem|frage|pregunta|questão|câu)[ .#:-]{0,3}(?:no[.:] ?)?(\d{1,6}(?:\.\d{1,3})?)"
    r"(?:\s*of \d+)?(?:[*_]*+\s*[.:)\]|–—-]+|(?=[*_]*+\s*$|\*\*|\s+[(\[]|\s+(?-i:[A-Z])))"
    r"|(?:question|q)[*_]*+(?::|\. |$))",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"([*_]{0,2})\(?(\d{1,6})(?:\\?[.):](?!\d)|(?= [-–—] ))")
_BOX = re.compile(r"(?:[-*+] +|\d{1,2}[.)] +)?(?:\[([ xX*✓✔]?)\]|\(([ *])\)|(?<= )\((x)\))(?:\s+|$)")
_LETTER = re.compile(
    r"(?:[-*+•] +)?([*✓✔✅] ?(?!\*))?([*_]{0,2})(?:Option )?[(\[]?([A-Za-z])(?:\\?[.)\]:]|(?= [-–—] ) .)([*_]{0,2})"
    r"(?:\s+|$|(?<=\))|(?<=[A-H]\.)(?=[A-Z][a-z]))"
)
_TICK = re.compile(
    r"^[✅✓✔☑]\ufe0f? ?| ?(?:[✅✓✔☑]\ufe0f?(?: ?\*{0,2}\(?correct(?: answer)?\)?!?\*{0,2})?"
    r"|[*_]{0,2}[(\[]correct(?: answer)?[)\]][*_]{0,2}|(?:<-{1,3}|←| [-–—]) ?correct(?: answer)?)(?=\*{0,2}$)",
    re.IGNORECASE,
)
_TICK_AND_REMARK = re.compile(r" [✅✓✔☑]\ufe0f? ?(?:\((.{1,1000})\)\.?|[-–—:←] ?(.{1,1000}))$")
_NEXT_COLUMN = re.compile(r"  (?=\(?([B-Hb-h])[.)] )")
_BREAK = re.compile(r"<br ?/?> ?(?=\(?[A-Ha-h][.)] )")
_FIRST_IN_LINE = re.compile(r"(?<=[?:.*)])(?: ++- +| ++)(?=\(?[Aa][.)] )")
_NEXT_IN_LINE = re.compile(r"\s(?=\(?([B-Hb-h])[.)]\s)")
_ANSWER = re.compile(
    _LEAD
    + r"(?:the )?((?:(?:correct|right|best|suggested|model|expected|sample) )?(?:answers?|ans|solutions?)(?:\(s\))?"
    r"(?: key(?=[*_]*:[*_ ]*(?-i:[A-H])\b))?"
    r"|correct(?: options?| choices?| order)?(?=[*_]*:)|key(?=[*_]*: *\**[A-H]\b)|antwort|respuesta(?: correcta)?"
    r"|resposta(?: correta)?|réponse|đáp án|(?:正确)?答案|正解|ответ)"
    r"(?: \d{1,6}(?=[*_]*:))?[*_ ]*+(?:is\b:?|are\b:?|[:：=–—.→➜-]+|$|(?=\(?(?-i:[A-H])\)?[*_.]*$))",
    re.IGNORECASE,
)
_UNLABELLED_ANSWER = re.compile(r"(?:=  +(?=[-\d])|(?:[→➜👉]|=>) ?\**(?=[A-H]\**$))(-?[\d.]+(?: \+- [\d.]+)?|[A-H])\**")
_EXPLANATION = re.compile(_LEAD + r"(explanations?|rationale|reason(?:ing)?|feedback|why)[*_ ]*+(?::|$)", re.I)
_FACT = re.compile(
    _LEAD
    + r"(?:exam )?(objective|domain|topic|category|tag|source|reference|difficulty|point|type|title|hint|option|choice"
    r"|your answer)s?[*_ ]*+(?::|$)",
    re.IGNORECASE,
)


def read_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    fence, comment = "", False
    for number, raw in enumerate(text.split("\n"), 1):
        raw = raw.replace("\t", "    ").replace("\xa0", " ")
        marks = _FENCE.match(raw)
        # A fence that was never closed would swallow every question after it.
        if fence and not (raw.startswith("##") and _QUESTION.match(raw)):
            lines.append(Line(number, Role.CODE, raw))
            fence = "" if raw.rstrip().endswith(fence) else fence
        elif comment or raw.lstrip().startswith("<!--"):
            comment = "-->" not in raw
        elif marks:
            fence = marks[1]
            opening = raw[: marks.start(1)]
            lines += [_classify(number, opening)] if _BOX.match(opening.strip()) else []
            lines.append(Line(number, Role.CODE, " " * len(opening) + raw[marks.start(1) :]))
        else:
            fence = ""
            lines += _pieces(number, raw)
    return _down_the_columns(lines)


def with_tick(line: Line) -> Line:
    """An option that a sign or a word marks as right, without that mark."""
    text, marks = _TICK.subn("", line.text)
    if not marks and (found := _TICK_AND_REMARK.search(text)):
        return replace(line, text=text[: found.start()].strip(), ticked=True, remark=found[1] or found[2])
    return replace(line, text=text.strip(), ticked=True) if marks and text.strip() else line


def unwrapped(text: str) -> str:
    """Without the emphasis around the whole, or the half of it that a label has taken with it."""
    text = text.strip()
    if text.count("**") % 2 and "`**" not in text[:3]:
        text = re.sub(r"^\*\*|\*\*$|\*\*(?=[\s:])", "", text, count=1).strip()
    if text.startswith("**") and text.endswith("**") and text.count("**") == 2:
        return text[2:-2].strip() or text
    return text


def _pieces(number: int, raw: str) -> Iterator[Line]:
    """One line may hold a whole fold, or all the options."""
    parts = _FOLDS.split(raw) if "<" in raw and "`<" not in raw else [raw]
    for part in parts:
        opening = part[:9].lower()
        if opening.startswith(("<details", "</details")):
            yield Line(number, Role.UNFOLD if "/" in opening else Role.FOLD, "")
        elif opening.startswith("<summary"):
            yield from _summary(number, re.sub("<[^<>]*>", "", part).strip())
        elif len(parts) == 1 or part.strip():
            for piece in _BREAK.split(part) if "<br" in part and "|" not in part else [part]:
                yield from _with_options(_classify(number, piece))


def _with_options(line: Line) -> list[Line]:
    if line.role is Role.OPTION:
        options = _in_one_line(line) if line.label in ("a", "A") else [line]
        return options if options[1:] else _side_by_side(line)
    if line.role in (Role.QUESTION, Role.NUMBERED) and (found := _FIRST_IN_LINE.search(line.text)):
        first = _classify(line.number, line.text[found.end() :])
        options = _in_one_line(first) if first.role is Role.OPTION else []
        if len(options) > 1 or (options and "-" in found[0] and "?" in line.text[: found.start()]):
            return [replace(line, text=line.text[: found.start()]), *options]
    return [line]


def _summary(number: int, text: str) -> Iterator[Line]:
    line = _classify(number, text)
    if line.role in (Role.QUESTION, Role.NUMBERED):
        yield replace(line, role=Role.QUESTION)
    elif line.role is Role.ANSWER and line.text:
        yield line
    else:
        yield Line(number, Role.FACT, "", text, "hint" if "hint" in text.lower() else "summary")


def _in_one_line(line: Line) -> list[Line]:
    cuts = [0]
    for found in _NEXT_IN_LINE.finditer(line.raw):
        if ord(found[1]) == ord(line.label) + len(cuts):
            cuts.append(found.end())
    if len(cuts) < 3:
        return [line]
    return [_classify(line.number, line.raw[start:end]) for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def _side_by_side(line: Line) -> list[Line]:
    found = _NEXT_COLUMN.search(line.raw, line.indent)
    if not found or not line.label or not 0 < ord(found[1]) - ord(line.label) <= 3:
        return [line]
    return [_classify(line.number, part) for part in (line.raw[: found.start()], line.raw[found.end() :])]


def _down_the_columns(lines: list[Line]) -> list[Line]:
    """Options in two columns are met as a, c, b, d."""
    ordered: list[Line] = []
    for are_options, group in groupby(lines, lambda line: line.role is Role.OPTION and bool(line.label)):
        run = list(group)
        in_columns = are_options and len({line.number for line in run}) < len({line.label for line in run}) == len(run)
        ordered += sorted(run, key=lambda line: line.label) if in_columns else run
    return ordered


def _classify(number: int, raw: str) -> Line:
    text = raw.strip()
    if not text or _NOISE.fullmatch(text):
        return Line(number, Role.EMPTY, "")
    if re.fullmatch(r"[-*_=─━ ]{3,}|<hr ?/?>", text):
        return Line(number, Role.RULE, "")
    if _ADMONITION.match(text):
        return Line(number, Role.ANSWER, "", "", "answer")
    heading = _HEADING.match(text)
    level = len(heading[1]) if heading else 0
    text = re.sub(r"</?(?:b|strong|mark)>", "**", text[heading.end() if heading else 0 :]).removeprefix("<p>")
    if not level and (option := _option(number, raw, text)):
        return with_tick(option)
    if found := _QUESTION.match(text):
        return Line(number, Role.QUESTION, raw, _after(text, found.end()), found[1] or "", level)
    if found := _UNLABELLED_ANSWER.fullmatch(text):
        return Line(number, Role.ANSWER, raw, found[1], "answer")
    if found := _NUMBERED.match(text):
        return Line(number, Role.NUMBERED, raw, _after(text, found.end()), found[2], level)
    for role, pattern in ((Role.ANSWER, _ANSWER), (Role.EXPLANATION, _EXPLANATION), (Role.FACT, _FACT)):
        if found := pattern.match(text):
            return Line(number, role, raw, _after(text, found.end()), found[1].lower(), level)
    return Line(number, Role.HEADING if level else Role.TEXT, raw, text, level=level)


def _after(text: str, end: int) -> str:
    """Emphasis that opens before a label closes just after it, or at the end of the line."""
    rest = text[end:]
    for mark in ("**", "__", "*", "_"):
        if text[:end].replace("* ", "").count(mark) % 2:
            return rest.replace(mark, "", 1).lstrip(" :").strip()
    return rest.strip()


def _option(number: int, raw: str, text: str) -> Line | None:
    box = _BOX.match(text)
    text = text[box.end() :] if box else text
    ticked = bool(box and (box[box.lastindex or 0]).strip())
    letter = _LETTER.match(text)
    if not letter or letter[3] in "Qq":
        return Line(number, Role.OPTION, raw, text, box=True, ticked=ticked) if box else None
    rest = text[letter.end() :]
    if letter[2] != letter[4]:
        rest = letter[2] + letter[4] + rest
    italic = bool(letter[1] and letter[1].startswith("*") and rest.endswith("*"))
    ticked = ticked or (bool(letter[1]) and not italic)
    return Line(number, Role.OPTION, raw, rest[:-1] if italic else rest, letter[3], box=bool(box), ticked=ticked)
