"""Setting a file's questions against those that the bank holds: which are new, changed, or there already."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from hashlib import blake2b

from rapidfuzz import fuzz

from assessments.quizzes.core import grading
from assessments.quizzes.core.banks.bank import Entry
from assessments.quizzes.core.question import Question

RESERVED_TAG = "reserved"

_REWORDED = 80  # of 100: how alike two stems under one label must be
_MOST_UNDER_A_LABEL = 20
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_NOT_A_WORD = re.compile(r"[\W_]+")


class Outcome(StrEnum):
    ADD = "add"
    SIMILAR = "similar"
    UPDATE = "update"
    UNCHANGED = "unchanged"
    DUPLICATE = "duplicate"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Held:
    """A question in the bank. `label` is the id or the name that its file gave it."""

    id: str
    content: Question
    earlier: tuple[Question, ...] = ()
    label: str = ""
    category: str = ""
    codes: frozenset[str] = frozenset()
    reserved: bool = False
    retired: bool = False


@dataclass(frozen=True, slots=True)
class Verdict:
    """For an update, `after` is what `held` becomes."""

    outcome: Outcome
    reason: str = ""
    held: Held | None = None
    after: Held | None = None


def judge(entries: Sequence[Entry], bank: Sequence[Held]) -> list[Verdict]:
    """One verdict for each entry. No two entries match the same question."""
    prints = [_print(entry.question) for entry in entries]
    matches = _matches(entries, prints, bank)
    gists: dict[Hashable, Held | Entry] = {_gist(held.content): held for held in bank if not held.retired}
    first: dict[Hashable, Entry] = {}
    verdicts = []
    for entry, mark, held in zip(entries, prints, matches, strict=True):
        twin = first.setdefault(mark, entry)
        if held:
            verdicts.append(_compare(entry, held))
        elif twin is not entry:
            differs = ", but with another key" if key_of(twin.question) != key_of(entry.question) else ""
            verdicts.append(Verdict(Outcome.DUPLICATE, f"the same as {twin.where}{differs}"))
        elif (like := gists.setdefault(_gist(entry.question), entry)) is entry:
            verdicts.append(Verdict(Outcome.ADD))
        elif isinstance(like, Held):
            verdicts.append(Verdict(Outcome.SIMILAR, "the bank has one with the same words and answer", like))
        else:
            verdicts.append(Verdict(Outcome.SIMILAR, f"{like.where} has the same words and answer"))
    return verdicts


def _matches(entries: Sequence[Entry], prints: Sequence[Hashable], bank: Sequence[Held]) -> list[Held | None]:
    """By the id of our own export; then by text; then by the file's label, which other files may use too."""
    by_id = {held.id: held for held in bank}
    by_print = {_print(content): held for held in bank for content in held.earlier}
    by_print |= {_print(held.content): held for held in sorted(bank, key=lambda each: not each.retired)}
    by_label = defaultdict(list)
    for held in bank:
        by_label[held.label].append(held)
    found: list[Held | None] = [None] * len(entries)
    taken: set[str] = set()

    def take(index: int, held: Held | None) -> None:
        if held and held.id not in taken and not found[index]:
            found[index] = held
            taken.add(held.id)

    for index, entry in enumerate(entries):
        take(index, by_id.get(entry.identifier))
    for index, mark in enumerate(prints):
        take(index, by_print.get(mark))
    for index, entry in enumerate(entries):
        label = entry.identifier or entry.name
        if label and prints[index] not in by_print and len(by_label[label]) <= _MOST_UNDER_A_LABEL:
            take(index, next((held for held in by_label[label] if _is_edit(held.content, entry.question)), None))
    return found


def _is_edit(old: Question, new: Question) -> bool:
    before, after = (_words(each.stem) for each in (old, new))
    if before == after:
        return not grading.options(old) or not set(grading.options(old)).isdisjoint(grading.options(new))
    return key_of(old) == key_of(new) and fuzz.ratio(before[:2000], after[:2000]) >= _REWORDED


def _compare(entry: Entry, held: Held) -> Verdict:
    if held.retired:
        return Verdict(Outcome.UNCHANGED, "it was retired, and stays so", held)
    content = _filled(entry.question, held.content)
    changes = _changes(held.content, content)
    if changes and any(not _changes(old, _filled(entry.question, old)) for old in held.earlier):
        return Verdict(Outcome.UNCHANGED, "it has been edited since, and the edit is kept", held)
    # Only our own export is known to be newer than an author's filing.
    ours = entry.identifier == held.id
    after = replace(
        held,
        content=content if changes else held.content,
        category=(entry.category or held.category) if ours else (held.category or entry.category),
        codes=(frozenset(entry.objectives) or held.codes) if ours else (held.codes or frozenset(entry.objectives)),
        reserved=RESERVED_TAG in entry.tags if ours else held.reserved,
    )
    filing = {"category": "category", "codes": "objectives", "reserved": "use in mocks"}
    changes += [word for field, word in filing.items() if getattr(after, field) != getattr(held, field)]
    if not changes:
        return Verdict(Outcome.UNCHANGED, "", held)
    return Verdict(Outcome.UPDATE, "changes its " + ", ".join(changes), held, after)


def _filled(new: Question, old: Question) -> Question:
    """A format that holds no explanations must not wipe them. Those for another key would mislead."""
    if key_of(new) != key_of(old):
        return replace(new, source=new.source or old.source)
    whys = {_plain(choice.text): choice.why for choice in old.choices}
    choices = tuple(replace(each, why=each.why or whys.get(_plain(each.text), "")) for each in new.choices)
    return replace(
        new, choices=choices, explanation=new.explanation or old.explanation, source=new.source or old.source
    )


def _changes(old: Question, new: Question) -> list[str]:
    if old == new:
        return []
    aspects = {"wording": _print, "key": key_of, "explanations": _explanations}
    return [name for name, aspect in aspects.items() if aspect(old) != aspect(new)]


def _print(question: Question) -> Hashable:
    """What a learner is shown, in any order."""
    return _digest(_plain(question.stem), map(_plain, [*grading.options(question), *grading.prompts(question)]))


def key_of(question: Question) -> Hashable:
    """What counts as right, whatever the order of the options."""
    return (
        question.kind,
        frozenset(_plain(choice.text) for choice in question.choices if choice.correct),
        frozenset((_plain(pair.left), _plain(pair.right)) for pair in question.pairs if pair.left),
        tuple(map(_plain, question.steps)),
        (frozenset(question.accepted), question.case_sensitive, question.value, question.tolerance),
    )


def _explanations(question: Question) -> Hashable:
    whys = frozenset(_plain(choice.why) for choice in question.choices)
    return _plain(question.explanation), question.source, whys - {""}


def _gist(question: Question) -> Hashable:
    """The stem and the right answer, without case or punctuation."""
    answers = [choice.text for choice in question.choices if choice.correct] + [*question.accepted[:1], *question.steps]
    answers += [f"{pair.left} {pair.right}" for pair in question.pairs]
    return _digest(f"{_words(question.stem)}\n{question.value}", map(_words, answers))


def _digest(stem: str, texts: Iterable[str]) -> bytes:
    """The texts themselves would take more memory than the bank does."""
    return blake2b(repr((stem, sorted(set(texts)))).encode(), digest_size=16).digest()


def _plain(text: str) -> str:
    """Formats differ in escapes and line breaks. In code, both carry meaning."""
    return text if "`" in text or text.startswith("    ") else " ".join(_ESCAPE.sub(r"\1", text).split())


def _words(text: str) -> str:
    return _NOT_A_WORD.sub(" ", text.casefold()).strip()
