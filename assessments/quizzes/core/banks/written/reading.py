"""Reading a practice test in Markdown or plain text. Aiken is the plainest of its layouts."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from textwrap import dedent

from assessments.quizzes.core.banks import answers
from assessments.quizzes.core.banks.answers import Answer
from assessments.quizzes.core.banks.bank import Collector, Entry, Unusable, check_count, check_options
from assessments.quizzes.core.banks.texts import Texts, plain
from assessments.quizzes.core.banks.written import verdicts
from assessments.quizzes.core.banks.written.drafts import Draft, Option
from assessments.quizzes.core.banks.written.lines import Line, Role, read_lines, unwrapped
from assessments.quizzes.core.banks.written.lists import listed_at_end
from assessments.quizzes.core.banks.written.marking import Key
from assessments.quizzes.core.banks.written.splitting import split
from assessments.quizzes.core.banks.written.tidying import tidied
from assessments.quizzes.core.question import Kind, Pair, Question
from eightseats.foundation.core.refusal import Refusal

MAX_LINES = 1_500_000

_POINTS = re.compile(r"[(\[]\d+ ?(?:points?|pts?|marks?)[)\]]", re.IGNORECASE)
_FEEDBACK = ("... ", "@ ", "~ ")
_LONGEST_TITLE = 7
_LONGEST_TYPED = 4


def read_written(text: str, out: Collector) -> str:
    """Returns the format's name."""
    if text.count("\n") > MAX_LINES:
        raise Refusal(f"the file has more than the limit of {MAX_LINES:,} lines")
    check_count(len(re.findall(r"^\W{0,6}(?:correct )?answer\W{1,6}[A-Z]\b", text, re.MULTILINE | re.IGNORECASE)))
    check_count(len(set(re.findall(r"^[#* ]{0,9}(?:Question |Q|(?=\d+[.)] ))(\d+)", text, re.MULTILINE))))
    aiken = bool(re.search(r"^ANSWER: ?[A-Z]", text, re.MULTILINE)) and not re.search(
        r"`|^#+ |^\*\*", text, re.MULTILINE
    )
    show = plain if aiken else Texts(out).mixed
    lines = read_lines(tidied(text))
    for draft in split(_with_plain_stems(lines) if aiken else lines):
        with out.at(f"line {draft.first_line}"):
            out.add(_Reading(draft, show, out).entry())
    return "Aiken" if aiken else "Markdown or plain text"


def _with_plain_stems(lines: list[Line]) -> list[Line]:
    """In Aiken the one line between an answer and the next options is a question, whatever it looks like."""
    filled = [index for index, line in enumerate(lines) if line.role is not Role.EMPTY]
    for before, index, after in zip([None, *filled], filled, filled[1:], strict=False):
        line, opens = lines[index], lines[after].role is Role.OPTION and lines[after].label == "A"
        follows = before is None or lines[before].role is Role.ANSWER
        if opens and follows and line.role in (Role.OPTION, Role.FACT, Role.ANSWER):
            lines[index] = Line(line.number, Role.TEXT, line.raw, line.raw.strip())
    return lines


class _Reading:
    def __init__(self, draft: Draft, show: Callable[[str], str], out: Collector) -> None:
        self._draft = draft
        self._show = show
        self._out = out
        self._key = Key(draft, out)
        self._said = self._key.said

    def entry(self) -> Entry:
        draft = self._draft
        if draft.fault:
            raise Unusable(draft.fault)
        facts = {line.label: unwrapped(line.text) for line in draft.facts}
        self._move_feedback()
        pairs = self._pairs()
        options = draft.options or self._listed_options()
        check_options(len(options))
        name, stem = self._stem()
        question = Question(Kind.MATCHING, stem, pairs=pairs) if pairs else self._coded(stem, facts.get("type", ""))
        question = question or (self._choice(stem, options) if options else self._typed(stem))
        source = facts.get("source") or facts.get("reference", "")
        return Entry(
            replace(question, explanation=self._explanation(question), source=source),
            category=facts.get("domain") or facts.get("category") or facts.get("topic") or draft.category,
            name=name or facts.get("title", ""),
            objectives=tuple(re.findall(r"\b\d+(?:\.\w+)+", facts.get("objective", ""))),
            tags=tuple(tag.strip() for tag in facts.get("tag", "").split(",")),
        )

    def _move_feedback(self) -> None:
        """Left among the question's own words, it would give the key away."""
        draft = self._draft
        said = [line for line in draft.stem if line.role is Role.TEXT and line.raw.startswith(_FEEDBACK)]
        if said and draft.options:
            moved = {line.number for line in said}
            draft.stem = [line for line in draft.stem if line.number not in moved]
            draft.answer += [Line(one.number, Role.EXPLANATION, "", one.raw.partition(" ")[2]) for one in said]

    def _coded(self, stem: str, code: str) -> Question | None:
        """Under some codes for the type, what is lettered is not a choice."""
        texts = [option.line.text for option in self._draft.options]
        if code in ("E", "ES"):
            raise Unusable(answers.ESSAY)
        if code in ("F", "FB", "S") and texts:
            return Question(Kind.SHORT, stem, accepted=tuple(texts))
        if code == "MT":
            sides = (text.partition("=") for text in texts)
            pairs = (Pair(self._show(left.strip()), self._show(right.strip())) for left, _, right in sides)
            return Question(Kind.MATCHING, stem, pairs=tuple(pairs))
        return Question(Kind.ORDERING, stem, steps=tuple(map(self._show, texts))) if code == "ORD" else None

    def _stem(self) -> tuple[str, str]:
        """A short heading above the question's own words is its name."""
        head = self._draft.head
        title = unwrapped(_POINTS.sub("", head.text).strip(" -–—")) if head else ""
        lines = self._draft.stem
        body = unwrapped(_joined(lines))
        prose = any(line.role in (Role.TEXT, Role.QUESTION) and line.text[:1] not in "!>|" for line in lines)
        set_off = bool(head and (head.level or head.raw.rstrip().endswith("**")))
        if set_off and prose and len(title.split()) <= _LONGEST_TITLE and not re.search(r"[?:.]$|\?|___", title):
            return title, self._show(body)
        joint = "\n" if lines and lines[0].role is Role.TEXT and not set_off else "\n\n"
        return "", self._show(f"{title}{joint}{body}".strip())

    def _explanation(self, question: Question) -> str:
        repeats = {verdicts.words(choice.text) for choice in question.choices}
        lines = [*self._draft.tail, *self._draft.answer]
        lines = [line for line in lines if line.role is not Role.OPTION or verdicts.words(line.text) not in repeats]
        if self._said and self._said[0].role in (Role.ANSWER, Role.OPTION, Role.TEXT):
            first = self._said[0]
            right = next((choice.text for choice in question.choices if choice.correct), "")
            rest = verdicts.beyond(first.content, right) if question.choices else ""
            lines = [Line(line.number, Role.TEXT, rest) if line is first else line for line in lines]
        return self._show(unwrapped(_joined(lines)))

    def _listed_options(self) -> list[Option]:
        """A plain list that ends the stem holds the options, if the answer or a mark names one of them."""
        options, start = listed_at_end(self._draft.stem, self._key.first)
        check_options(len(options))
        if not options or not (start or self._draft.head):
            return []
        if not (self._key.named(options, several=False) or any(one.line.ticked for one in options)):
            return []
        del self._draft.stem[start:]
        return options

    def _pairs(self) -> tuple[Pair, ...]:
        """Numbered prompts, lettered options, and an answer such as "1-B, 2-A"."""
        draft = self._draft
        prompts = {line.label: line.text for line in draft.stem if line.role is Role.NUMBERED}
        options = {option.line.label.lower(): option.line.text for option in draft.options}
        said = " ".join(line.content for line in self._said[:30]).replace("*", "").lower()
        links = dict(re.findall(r"\b(\d{1,2}) ?(?:->|[-–→:=.)])? ?([a-z])\b", said))
        if len(prompts) < 2 or set(links) != set(prompts) or not set(links.values()) <= set(options):
            return ()
        draft.stem = [line for line in draft.stem if line.role is not Role.NUMBERED]
        pairs = [Pair(self._show(text), self._show(options[links[label]])) for label, text in prompts.items()]
        return (*pairs, *(Pair("", self._show(text)) for label, text in options.items() if label not in links.values()))

    def _choice(self, stem: str, options: Sequence[Option]) -> Question:
        if options[0].line.label.lower() == "b":
            raise Unusable("its options start at B; the first is missing or has no letter")
        wanted = verdicts.wanted(stem)
        picks = self._key.picks(options, several=bool(wanted))
        self._extend_last(options)
        whys = self._whys(options)
        texts = [self._option_text(option) for option in options]
        in_order = len(picks) == len(options) > 2 and not any(one.line.ticked for one in options)
        if in_order and (picks != sorted(picks) or re.search(r"\b(order|sequence|arrange)\b", stem, re.IGNORECASE)):
            return Question(Kind.ORDERING, stem, steps=tuple(texts[index] for index in picks))
        if 0 < wanted != len(picks):
            self._out.note("the question asks for another number of answers than its key gives")
        weighed = [Answer(text, index in picks, whys[index]) for index, text in enumerate(texts)]
        return answers.choice(stem, weighed, self._out, several=wanted < 0 or None)

    def _extend_last(self, options: Sequence[Option]) -> None:
        """What follows the last option is its own as far as it is indented, or is code like the others'."""
        tail, last = self._draft.tail, options[-1]
        has_code = not last.line.text or any(line.role is Role.CODE for one in options for line in one.more)
        count, gap = 0, False
        for line in tail:
            gap |= line.role is Role.EMPTY
            wrapped = line.role is Role.TEXT and not gap and (line.indent > last.line.indent or line.text[0].islower())
            first_text = line.role is Role.TEXT and not last.line.text and not any(one.raw for one in tail[:count])
            if not (wrapped or first_text or line.role is Role.EMPTY or (has_code and line.role is Role.CODE)):
                break
            count += 1
        last.more += tail[:count]
        del tail[:count]

    def _option_text(self, option: Option) -> str:
        text = unwrapped(option.line.text.rstrip("❌\\ ").lstrip("❌ ") or option.line.text)
        more = _joined([line for line in option.more if not _is_remark(line)])
        return self._show(f"{text}\n{more}".strip())

    def _whys(self, options: Sequence[Option]) -> list[str]:
        """A quotation beneath an option, or a line of the explanation that starts with its letter."""
        several = sum(line.role is Role.OPTION for line in self._said) >= len(options)
        discussed = {
            line.label.lower(): line for line in self._said[not several :] if line.role is Role.OPTION and line.label
        }
        whys = []
        for option in options:
            remarks = [option.line.remark, *(line.text.lstrip(">.@~ ") for line in option.more if _is_remark(line))]
            why = " ".join(remarks).strip()
            line = discussed.get(option.line.label.lower())
            if line and verdicts.words(line.text) != verdicts.words(option.line.text):
                why = unwrapped(line.text)
                self._draft.answer = [one for one in self._draft.answer if one is not line]
            whys.append(self._show(why))
        return whys

    def _typed(self, stem: str) -> Question:
        if not self._said:
            raise Unusable("it has no options and no answer")
        first = self._key.first
        opening = re.split(r"[.,:;!](?:\s|$)| [-–—(]", first, maxsplit=1)[0]
        said = {"T": True, "F": False}.get(opening, answers.truth(opening))
        if said is not None:
            return answers.true_false(stem, said)
        if re.fullmatch(r"[A-H]", first) or re.match(r"[A-Ha-h]\) ", first):
            raise Unusable("its answer names a letter, but no options were found")
        alone = all(line.role is Role.EXPLANATION for line in self._said[1:2]) and self._said[0].role is not Role.CODE
        if alone and (found := re.fullmatch(r"(\S+?)(?: ?(?:±|\+/?-) ?(\S+))?", first)) and answers.is_number(found[1]):
            return answers.numeric(stem, [(answers.number(found[1]), answers.number(found[2] or "0"))], self._out)
        if alone and (command := re.fullmatch(r"`([^`]+)`\.?", first)):
            return Question(Kind.SHORT, stem, accepted=(command[1],), case_sensitive=True)
        if alone and len(first.split()) <= _LONGEST_TYPED:
            accepted = tuple(one.strip("`. ") for one in re.split(" or | / ", first))
            return Question(Kind.SHORT, stem, accepted=accepted)
        raise Unusable(f"its answer is too long to be typed exactly, and {answers.ESSAY}")


def _is_remark(line: Line) -> bool:
    return line.role is Role.TEXT and line.text.startswith((">", *_FEEDBACK))


def _joined(lines: Sequence[Line]) -> str:
    text = "\n".join(("\n" if line.role is Role.EXPLANATION else "") + line.content for line in lines)
    return re.sub(r"\n{3,}", "\n\n", dedent(text)).strip()
