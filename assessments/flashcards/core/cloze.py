"""Cloze deletions: `{{c1::answer}}`, `{{c1::answer::hint}}`, `{{c1,2::shared}}`, and one inside another."""

import re
from dataclasses import dataclass, field

from assessments.flashcards.core.deck import Card
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.refusal import Refusal

MAX_NUMBERS = 500
MAX_DEPTH = 10

_MARK = re.compile(r"(\{\{c\d{1,4}(?:,\d{1,4})*::|\}\})")


@dataclass
class _Deletion:
    numbers: frozenset[int]
    parts: list["str | _Deletion"] = field(default_factory=list)
    hint: str = ""


def cloze_cards(text: str, *, extra: str = "") -> list[Card]:
    """A learner's own Markdown as one card for each number, which is the card's key."""
    if not (found := numbers(text)):
        raise Refusal(_("nothing is hidden; mark an answer like this: {{c1::answer}}"))
    back = "\n\n".join(filter(None, (reveal(text).strip(), extra.strip())))
    # A gap before a bracket would be a Markdown link.
    fronts = {number: hide(text, number).strip().replace("[...](", "[...]\\(") for number in found}
    return [Card(front, back, key=str(number)) for number, front in fronts.items()]


def numbers(text: str) -> list[int]:
    found = sorted({number for deletion in _deletions(_parse(text)) for number in deletion.numbers if number})
    if len(found) > MAX_NUMBERS:
        raise Refusal(_("a note may hold up to {most} cloze numbers").format(most=MAX_NUMBERS))
    return found


def hide(text: str, number: int) -> str:
    return _write(_parse(text), number)


def reveal(text: str) -> str:
    return _write(_parse(text), None)


def answers(text: str, number: int) -> list[str]:
    return [_write(deletion, None) for deletion in _deletions(_parse(text)) if number in deletion.numbers]


def _parse(text: str) -> _Deletion:
    stack = [_Deletion(frozenset())]
    for index, token in enumerate(_MARK.split(text)):
        if index % 2 and token != "}}":
            if len(stack) > MAX_DEPTH:
                raise Refusal(
                    _("cloze deletions are nested more than {most} deep, or are not closed with }}}}").format(
                        most=MAX_DEPTH
                    )
                )
            stack.append(_Deletion(frozenset(map(int, token[3:-2].split(",")))))
        elif len(stack) == 1:
            stack[0].parts.append(token)
        elif index % 2:
            closed = stack.pop()
            stack[-1].parts.append(closed)
        else:
            answer, _mark, hint = token.partition("::")
            stack[-1].parts.append(answer)
            stack[-1].hint = hint or stack[-1].hint
    if len(stack) > 1:
        raise Refusal(_("a cloze deletion is not closed with }}"))
    return stack[0]


def _deletions(parent: _Deletion) -> list[_Deletion]:
    return [found for part in parent.parts if isinstance(part, _Deletion) for found in (part, *_deletions(part))]


def _write(deletion: _Deletion, hidden: int | None) -> str:
    if hidden in deletion.numbers:
        return f"[{deletion.hint or '...'}]"
    return "".join(part if isinstance(part, str) else _write(part, hidden) for part in deletion.parts)
