"""Which of a written question's options are right, by its answer, its ticks or, failing those, its emphasis."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from assessments.quizzes.core.banks.bank import Collector, Unusable
from assessments.quizzes.core.banks.written import verdicts
from assessments.quizzes.core.banks.written.drafts import Draft, Option
from assessments.quizzes.core.banks.written.lines import Role


class Key:
    """`said` are the lines of the answer, and `first` is the first of them without its markup."""

    def __init__(self, draft: Draft, out: Collector) -> None:
        self._out = out
        # A line labelled as the answer counts before whatever else a fold or a key's entry opens with.
        lines = draft.answer
        start = next((index for index, line in enumerate(lines) if line.role is Role.ANSWER and line.text), 0)
        self.said = [line for line in lines[start:] if line.content.strip()]
        self.first = verdicts.bare(self.said[0].content) if self.said else ""

    def named(self, options: Sequence[Option], *, several: bool) -> list[int]:
        said = [line.content for line in self.said[:30]]
        # A style sheet may show a numbered list with letters.
        numbered = options[0].line.role is Role.NUMBERED and bool(said and verdicts.bare(said[0])[:1].isdecimal())
        labels = [
            str(index + 1) if numbered else option.line.label.lower() or chr(97 + index)
            for index, option in enumerate(options)
        ]
        texts = [option.line.text for option in options]
        # In a key, an entry may open with a title, and a fold with a remark.
        for start in range(min(2, len(said))):
            if picks := verdicts.named(said[start:], labels, texts, several=several):
                return picks
            if self.said[0].role in (Role.ANSWER, Role.OPTION):
                break
        return []

    def picks(self, options: Sequence[Option], *, several: bool) -> list[int]:
        ticked = [index for index, option in enumerate(options) if option.line.ticked]
        labelled = any(line.role is Role.ANSWER for line in self.said[:1])
        named = self.named(options, several=several) if labelled or not ticked else []
        if labelled and len(named) == 1 and not ticked:
            named = self._with_later_answers(named, options)
        if ticked and not set(named) <= set(ticked):
            raise Unusable("its answer names other options than those that are ticked")
        if picks := ticked or named:
            return picks
        repeated = [line.label.lower() for line in self.said if line.role is Role.OPTION and line.ticked and line.label]
        if picks := [index for index, option in enumerate(options) if option.line.label.lower() in repeated]:
            return picks
        if self.said and self.said[0].role is not Role.EXPLANATION:
            raise Unusable(f'the answer "{self.first[:60]}" names none of its options')
        bold = [index for index, option in enumerate(options) if re.fullmatch(r"\*\*[^*]+\*\*", option.line.text)]
        starred = [index for index, option in enumerate(options) if re.fullmatch(r"[^*]+\w ?\*", option.line.text)]
        if len(picks := bold or starred) == len(options):
            return []
        if picks:
            self._out.note("no answer is given, so the option that is bold or starred is taken as right")
            for index in starred if not bold else ():
                options[index].line = replace(options[index].line, text=options[index].line.text[:-1])
        return picks

    def _with_later_answers(self, named: list[int], options: Sequence[Option]) -> list[int]:
        """One on the next line adds to the key. One further down belongs to a question that was not made out."""
        labels = [option.line.label.upper() for option in options]
        for before, line in pairwise(self.said):
            said = verdicts.bare(line.text) if line.role is Role.ANSWER else ""
            if len(said) == 1 and said in labels and labels.index(said) not in named:
                if before.role is not Role.ANSWER or line.number > before.number + 1:
                    raise Unusable(f"line {line.number} gives another answer; number the question that it belongs to")
                named = [*named, labels.index(said)]
        return named
