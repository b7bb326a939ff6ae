"""Reading an item of QTI 2.1 or 2.2."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from xml.etree.ElementTree import Element

from assessments.quizzes.core.banks import answers
from assessments.quizzes.core.banks.answers import Answer
from assessments.quizzes.core.banks.bank import Collector, Entry, Unusable, check_options
from assessments.quizzes.core.banks.texts import Texts
from assessments.quizzes.core.question import Kind, Pair, Question
from eightseats.foundation.core.xml import text_of

_FEEDBACK = ("feedbackInline", "feedbackBlock", "modalFeedback")
_INLINE = ("textEntryInteraction", "inlineChoiceInteraction")
_OPTIONS = ("simpleChoice", "inlineChoice", "simpleAssociableChoice", "hottext")


def read_item(item: Element, texts: Texts, out: Collector, *, where: str) -> None:
    with out.at(where):
        question = _Item(item, texts, out).question()
        out.add(Entry(question, name=item.get("title", ""), identifier=item.get("identifier", "")))


class _Item:
    def __init__(self, item: Element, texts: Texts, out: Collector) -> None:
        self._item = item
        self._texts = texts
        self._out = out
        self._interaction = _only_interaction(item)
        name = self._interaction.get("responseIdentifier")
        declarations = (one for one in item.iter("responseDeclaration") if one.get("identifier") == name)
        self._declared = next(declarations, Element("none"))
        self._key = [text_of(one) for one in self._declared.iterfind("correctResponse/value")]
        entries = self._declared.iterfind("mapping/mapEntry")
        self._mapped = {one.get("mapKey", ""): answers.number(one.get("mappedValue", "0")) for one in entries}

    def question(self) -> Question:
        readers = {
            "choiceInteraction": self._choice,
            "inlineChoiceInteraction": self._choice,
            "hottextInteraction": self._choice,
            "textEntryInteraction": self._typed,
            "sliderInteraction": self._typed,
            "orderInteraction": self._ordering,
            "matchInteraction": self._matching,
            "associateInteraction": self._matching,
        }
        kind = self._interaction.tag
        if kind not in readers:
            essay = kind == "extendedTextInteraction"
            raise Unusable(answers.ESSAY) if essay else answers.unsupported(kind.removesuffix("Interaction"))
        names = {one.get("identifier") for one in self._interaction.iter() if one.tag in _OPTIONS}
        general = [
            self._text(one)
            for one in self._item.iter("modalFeedback")
            if one.get("identifier") not in names and not re.search("incorrect|wrong", one.get("identifier", ""), re.I)
        ]
        question = readers[kind](self._text(self._item.find("itemBody")))
        return replace(question, explanation="\n\n".join(filter(None, general)))

    def _text(self, element: Element | None) -> str:
        return "" if element is None else self._texts.html(_inside(element))

    def _options(self) -> dict[str, Element]:
        found = [one for one in self._interaction.iter() if one.tag in _OPTIONS]
        check_options(len(found))
        options = {one.get("identifier", ""): one for one in found}
        if len(options) < len(found):
            raise Unusable("two of its options have the same identifier")
        return options

    def _right(self) -> list[str]:
        return self._key or [name for name, value in self._mapped.items() if value > 0]

    def _choice(self, stem: str) -> Question:
        options = self._options()
        weights = dict.fromkeys(self._key, 1.0) or self._mapped or self._matched()
        if any(name not in options for name in self._key or self._matched()):
            raise Unusable("its key names a choice that it doesn't have")
        shown = [one for one in self._item.iter() if one.tag in _FEEDBACK and one.get("showHide") != "hide"]
        feedback = {one.get("identifier"): one for one in shown}
        weighed = [
            Answer(self._text(one), weights.get(name, 0), self._text(feedback.get(name, one.find("feedbackInline"))))
            for name, one in options.items()
        ]
        several = self._declared.get("cardinality") == "multiple" and self._interaction.get("maxChoices") != "1"
        return answers.choice(stem, weighed, self._out, several=several)

    def _matched(self) -> dict[str, float]:
        """An item may declare no key, and score in its processing instead."""
        weights: dict[str, float] = {}
        for test, score in self._scoring():
            if len(test.findall(".//multiple")) > 1:
                raise Unusable("several different sets of its choices are right")
            tests = (one for one in _asserted(test) if one.tag in ("match", "member", "stringMatch", "equal"))
            weights |= {text_of(value): score for one in tests for value in one.iter("baseValue")}
        return weights

    def _scoring(self) -> list[tuple[Element, float]]:
        """Each test of the answer that earns something, with what it earns."""
        name = self._interaction.get("responseIdentifier")
        found = []
        for branch in self._item.iter():
            if branch.tag in ("responseIf", "responseElseIf") and len(branch):
                on_answer = any(one.get("identifier") == name for one in branch[0].iter("variable"))
                for setting in branch.iterfind("setOutcomeValue[@identifier='SCORE']"):
                    points = text_of(setting) if setting.find("subtract") is None else ""
                    if on_answer and answers.is_number(points) and answers.number(points) > 0:
                        found.append((branch[0], answers.number(points)))
        return sorted(found, key=lambda each: each[1])

    def _typed(self, stem: str) -> Question:
        top = max(self._mapped.values(), default=1)
        given = dict.fromkeys(self._key, max(top, 1e-9))
        weights = given | {text: weight for text, weight in self._mapped.items() if text not in given}
        accepted = answers.best([Answer(*one) for one in (weights or self._matched()).items()], self._out)
        if self._declared.get("baseType") in ("integer", "float"):
            ranges = self._bounds() or [self._range(answers.number(text)) for text in accepted]
            return answers.numeric(stem, ranges, self._out)
        sensitive = any(one.get("caseSensitive") == "true" for one in self._declared.iter("mapEntry"))
        return Question(Kind.SHORT, stem, accepted=tuple(accepted), case_sensitive=sensitive)

    def _bounds(self) -> list[tuple[float, float]]:
        """The processing may accept whatever lies between two values."""
        for test, _ in self._scoring()[-1:]:
            ends = [text_of(one) for one in test.iter() if one.tag in ("gte", "gt", "lte", "lt")]
            if len(ends) == 2 and all(map(answers.is_number, ends)):
                return [answers.between(*map(answers.number, ends))]
        return []

    def _range(self, value: float) -> tuple[float, float]:
        test = self._item.find(".//equal[@tolerance]")
        if test is None or test.get("toleranceMode", "exact") == "exact":
            return value, 0.0
        scale = abs(value) / 100 if test.get("toleranceMode") == "relative" else 1
        margins = [answers.number(one) * scale for one in test.get("tolerance", "").split()] or [0.0]
        return answers.between(value - margins[0], value + margins[-1])

    def _ordering(self, stem: str) -> Question:
        options = self._options()
        if not self._key or not set(self._key) <= set(options):
            raise Unusable("its key doesn't put the steps in order")
        if len(self._key) < len(options):
            self._out.note("the steps that have no place in the order are left out")
        return Question(Kind.ORDERING, stem, steps=tuple(self._text(options[name]) for name in self._key))

    def _matching(self, stem: str) -> Question:
        texts = {name: self._text(one) for name, one in self._options().items()}
        links = [link.split() for link in self._right()]
        if any(len(link) != 2 or not set(link) <= set(texts) for link in links):
            raise Unusable("its key names an option that it doesn't have")
        offered = [one.get("identifier", "") for one in self._interaction.iterfind("simpleMatchSet[2]/*")]
        if len({left for left, _ in links}) < len(links):
            # Sorting things into groups is the same as matching each thing to its group.
            links, offered = [link[::-1] for link in links], []
        if len({left for left, _ in links}) < len(links):
            raise Unusable("a prompt with several right matches is not supported")
        used = {name for link in links for name in link}
        spare = [Pair("", texts[name]) for name in offered if name in texts and name not in used]
        return Question(
            Kind.MATCHING, stem, pairs=(*(Pair(texts[left], texts[right]) for left, right in links), *spare)
        )


def _only_interaction(item: Element) -> Element:
    if item.find("templateDeclaration") is not None:
        raise Unusable(answers.CALCULATED)
    # These two are a button for a hint and a player: nothing is answered with them.
    passive = ("endAttemptInteraction", "mediaInteraction")
    found = [one for one in item.iter() if one.tag.endswith("Interaction") and one.tag not in passive]
    if len(found) != 1:
        raise Unusable(answers.SEVERAL_PARTS if found else answers.DESCRIPTION)
    return found[0]


def _asserted(test: Element) -> Iterator[Element]:
    if test.tag in ("and", "or"):
        for part in test:
            yield from _asserted(part)
    else:
        yield test


def _inside(element: Element) -> str:
    return escape(element.text or "") + "".join(_as_html(child) + escape(child.tail or "") for child in element)


def _as_html(element: Element) -> str:
    """What the candidate sees before answering, without the options."""
    tag = element.tag
    if tag in _FEEDBACK or (tag == "rubricBlock" and "candidate" not in element.get("view", "candidate")):
        return ""
    if tag in _INLINE:
        return " _____ "
    if tag.endswith("Interaction") and tag != "hottextInteraction":
        return "".join(map(_as_html, element.iterfind("prompt")))
    if tag == "img" or (tag == "object" and element.get("type", "").startswith("image/")):
        address = element.get("src") or element.get("data") or ""
        return f'<img src="{escape(address)}" alt="{escape(element.get("alt", ""))}">'
    if tag == "br":
        return "<br>"
    tag = {"prompt": "div", "rubricBlock": "div", "hottext": "b"}.get(tag, tag)
    link = f' href="{escape(element.get("href", ""))}"' if tag == "a" else ""
    return f"<{tag}{link}>{_inside(element)}</{tag}>"
