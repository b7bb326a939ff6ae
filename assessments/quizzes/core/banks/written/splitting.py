"""Cutting a written practice test into its questions."""

from collections.abc import Sequence

from assessments.quizzes.core.banks.bank import check_count
from assessments.quizzes.core.banks.written.drafts import Draft, Option
from assessments.quizzes.core.banks.written.keys import apply_key, key_end, opens_key
from assessments.quizzes.core.banks.written.lines import Line, Role, unwrapped

_SIGNALS = (Role.HEADING, Role.QUESTION, Role.NUMBERED, Role.OPTION, Role.ANSWER, Role.FOLD)


def split(lines: Sequence[Line]) -> list[Draft]:
    return _Splitter(lines).run()


class _Splitter:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._draft = Draft()
        self._drafts: list[Draft] = []
        self._waiting: list[Draft] = []  # for a key further down
        self._questions = 0
        self._category = ""
        self._folded = False
        self._ahead: list[Line] = []  # facts that stand above the next question
        # For each line, the next one that shapes a question, and the next such that is not an option.
        self._next: list[Line | None] = [None] * len(lines)
        self._past_options: list[Line | None] = [None] * len(lines)
        self._tick_ahead = [False] * len(lines)
        for index in range(len(lines) - 2, -1, -1):
            line = lines[index + 1]
            signal = line.role in _SIGNALS
            self._tick_ahead[index] = line.ticked or (
                self._tick_ahead[index + 1] and (not signal or line.role is Role.OPTION)
            )
            self._next[index] = line if signal else self._next[index + 1]
            self._past_options[index] = (
                line if signal and line.role is not Role.OPTION else self._past_options[index + 1]
            )

    def run(self) -> list[Draft]:
        index = 0
        while index < len(self._lines):
            if opens_key(self._lines, index, several_wait=bool(self._waiting)):
                self._start(None)
                end = key_end(self._lines, index, {draft.number for draft in self._waiting}, folded=self._folded)
                apply_key(self._lines[index:end], self._waiting)
                self._waiting, self._folded, index = [], False, end
            else:
                self._take(index, self._lines[index])
                index += 1
        self._start(None)
        return self._kept()

    def _kept(self) -> list[Draft]:
        """Among numbered questions, a numbered line with neither options nor answer is one too, if it fits in."""
        real = [draft.is_question for draft in self._drafts]
        numbered = any(
            draft.role is Role.NUMBERED for draft, is_real in zip(self._drafts, real, strict=True) if is_real
        )
        # The answers may be in another file.
        numbered |= not any(real) and sum(draft.asks for draft in self._drafts) > 2
        kept: list[Draft] = []
        seen = set()
        for index, draft in enumerate(self._drafts):
            after = self._drafts[index + 1] if index + 1 < len(real) and real[index + 1] else None
            fits = draft.asks or bool(kept and _follows(kept[-1], draft)) or bool(after and _follows(draft, after))
            # A marking guide names the questions again.
            if (
                draft.role is Role.QUESTION
                and draft.number in seen
                and not (draft.options or draft.answered or draft.asks)
            ):
                continue
            seen |= {draft.number} if real[index] else set()
            if real[index] or (numbered and draft.role is Role.NUMBERED and fits):
                kept.append(draft)
        return kept

    def _start(self, head: Line | None) -> None:
        draft = self._draft
        is_question = draft.is_question
        if is_question or draft.role is Role.NUMBERED:
            self._drafts.append(draft)
            self._questions += is_question
            check_count(self._questions)
            keyed = any(option.line.ticked for option in draft.options) or any(line.text for line in draft.answer)
            if draft.number and not keyed:
                self._waiting.append(draft)
        if not is_question and draft.head and draft.head.level and "contents" not in draft.head.text.lower():
            self._category = unwrapped(draft.head.text)
        self._draft, self._ahead = Draft(head, self._category, facts=self._ahead), []

    def _take(self, index: int, line: Line) -> None:
        draft = self._draft
        if line.role in (Role.FOLD, Role.UNFOLD):
            self._folded = line.role is Role.FOLD
        elif line.role is Role.FACT:
            self._fact(index, line)
        elif self._opens_question(index, line):
            self._start(line)
            self._folded = False
        elif line.role is Role.OPTION:
            self._option(index, line)
        elif line.role is Role.ANSWER and any(one.role is Role.ANSWER and one.text for one in draft.answer[:50]):
            self._second_answer(line)
        else:
            draft.answered |= line.role is Role.ANSWER or (line.role is Role.EXPLANATION and bool(draft.options))
            draft.listed = int(line.label) if line.role is Role.NUMBERED else draft.listed
            draft.open_part.append(line)

    def _fact(self, index: int, line: Line) -> None:
        draft = self._draft
        if line.label == "summary":
            # Before the options, a fold may hold an exhibit.
            draft.answered |= bool(draft.options) or any(word in line.text.lower() for word in ("answer", "solution"))
            draft.open_part.append(Line(line.number, Role.EMPTY, ""))
        elif line.label in ("type", "title") and self._heads_the_next(index):
            self._ahead.append(line)
        else:
            draft.facts.append(line)

    def _heads_the_next(self, index: int) -> bool:
        after = next((line for line in self._lines[index : index + 5] if line.role is not Role.FACT), None)
        return bool(after and after.role is Role.NUMBERED and (self._draft.options or not self._draft.number))

    def _second_answer(self, line: Line) -> None:
        """In a file without numbers, it belongs to a question that has no options."""
        draft = self._draft
        stem = [] if draft.number or self._folded else _last_paragraph(draft.answer)
        if stem:
            self._start(None)
            self._draft.stem, self._draft.answered = stem, True
        self._draft.answer.append(line)

    def _opens_question(self, index: int, line: Line) -> bool:
        draft = self._draft
        inside = bool(draft.head and 0 < draft.head.level < line.level and draft.number and draft.role is Role.QUESTION)
        if line.role is Role.HEADING:
            return not inside and not (self._folded and line.level > 3)
        if line.role is Role.QUESTION:
            # "Question:" may label the stem beneath "Question 3".
            return bool(line.label or draft.options or draft.answered or not draft.number)
        if line.role is not Role.NUMBERED or (self._folded and draft.answered and not line.level):
            return False
        return not inside if line.level else self._numbers_a_question(index, line)

    def _numbers_a_question(self, index: int, line: Line) -> bool:
        draft, number, ahead = self._draft, int(line.label), self._next[index]
        head = draft.head
        in_list = number == draft.listed + 1 and not (draft.listed and line.text.rstrip("* ").endswith("?"))
        in_turn = bool(head and head.role is Role.NUMBERED and not head.level and number == int(head.label) + 1)
        in_turn = in_turn and bool(head and line.indent <= head.indent + 1)
        if not draft.options and not draft.answered:
            if not draft.number and draft.role is not Role.QUESTION:
                return not (draft.asks and in_list and (draft.listed or not _opens_options(ahead)))
            if head and head.level and head.role is Role.NUMBERED and not draft.asks and not draft.listed:
                return _opens_options(ahead)
            return in_turn and not (draft.listed and in_list)
        if _opens_options(ahead) and ahead and (ahead.box or not draft.answered or in_turn or self._has_key(index)):
            return True
        asked = bool(ahead and ahead.role in (Role.ANSWER, Role.FOLD)) and (in_turn or "?" in line.text)
        return asked or (in_turn and not (draft.listed and in_list))

    def _has_key(self, index: int) -> bool:
        after = self._past_options[index]
        return (
            self._lines[index].ticked
            or self._tick_ahead[index]
            or bool(after and after.role in (Role.ANSWER, Role.FOLD))
        )

    def _option(self, index: int, line: Line) -> None:
        draft = self._draft
        if not draft.options and not draft.answered:
            ahead = self._next[index]
            if _opens_options(line) or (line.label in "Bb" and ahead and ahead.role is Role.OPTION):
                draft.options.append(Option(line))
            else:
                draft.stem.append(line)
            return
        if not draft.answered and _continues(draft, line):
            draft.options[-1].more, draft.tail = draft.tail, []
            draft.options.append(Option(line))
            return
        # Otherwise it starts a question that has no number, or it discusses an option.
        fresh = _opens_options(line) and not self._folded
        asked = any(one.text.rstrip("* ").endswith("?") for one in draft.open_part[-2:] if one.role is Role.TEXT)
        keyed = self._has_key(index) and not (draft.number and draft.answered)
        if fresh and (line.box or asked or keyed or not draft.answered) and (stem := _last_paragraph(draft.open_part)):
            if draft.role is Role.HEADING and draft.head and not draft.head.text.endswith("?"):
                self._category = draft.category = unwrapped(draft.head.text)
                draft.head, draft.stem = None, _last_paragraph(draft.stem)
            self._start(None)
            self._draft.stem, self._draft.options = stem, [Option(line)]
        else:
            draft.open_part.append(line)


def _follows(first: Draft, second: Draft) -> bool:
    numbers = first.role is second.role is Role.NUMBERED and first.category == second.category
    return numbers and int(second.number or 0) == int(first.number or 0) + 1


def _opens_options(line: Line | None) -> bool:
    return bool(line and line.role is Role.OPTION and (line.box or line.label in "Aa"))


def _continues(draft: Draft, line: Line) -> bool:
    last = draft.options[-1].line
    if line.label and last.label and not line.box:
        # A letter that repeats or is passed over is a slip of the pen; one that starts again is not.
        return line.label.lower() >= last.label.lower() and line.label.lower() <= chr(ord(last.label.lower()) + 2)
    prose = [one for one in draft.tail[-20:] if one.role is Role.TEXT and one.indent <= last.indent]
    return line.box and not (prose and prose[-1].text.rstrip("*_) ").endswith(("?", ":")) and len(draft.options) > 1)


def _last_paragraph(lines: list[Line]) -> list[Line]:
    """Cuts it off the end, with any code beneath it. What follows "Explanation:" at once is not a paragraph."""
    start = len(lines)
    while start and lines[start - 1].role in (Role.EMPTY, Role.CODE):
        start -= 1
    end = start
    while start and lines[start - 1].role in (Role.TEXT, Role.NUMBERED):
        start -= 1
    if start == end or (start and lines[start - 1].role is Role.EXPLANATION and not lines[start - 1].text):
        return []
    paragraph = lines[start:]
    del lines[start:]
    return paragraph
