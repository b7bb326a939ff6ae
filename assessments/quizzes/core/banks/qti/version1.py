"""Reading the items of QTI 1.2, which Common Cartridge holds too."""

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element, tostring

from assessments.quizzes.core.banks import answers
from assessments.quizzes.core.banks.answers import Answer
from assessments.quizzes.core.banks.bank import Collector, Entry, Unusable, check_options
from assessments.quizzes.core.banks.qti.rules import Rule, read_rules
from assessments.quizzes.core.banks.texts import Texts
from assessments.quizzes.core.question import Kind, Pair, Question
from eightseats.foundation.core.xml import text_of

_RESPONSES = ("response_lid", "response_grp", "response_str", "response_num", "response_xy")
_TYPE_FIELDS = ("question_type", "cc_profile", "qmd_questiontype", "bbmd_questiontype", "qmd_itemtype")
# By the type's name, because these have the same shape as types that can be graded.
_REASONS = {
    r"essay|long answer|short response": answers.ESSAY,
    r"text.?only|text.?information|presentation only": answers.DESCRIPTION,
    r"calculated|formula|arithmetic|significant": answers.CALCULATED,
    r"upload": "uploaded files are not graded",
    r"hot.?spot|categorization|likert|opinion|quiz bowl": "",
}
_GENERAL_FEEDBACK = re.compile("general(_fb)?|correct(_fb)?|.*_(all|c)|solution", re.IGNORECASE)


def read_items(root: Element, texts: Texts, out: Collector, *, file: str = "") -> None:
    for position, (item, category) in enumerate(_items(root, ""), 1):
        name = item.get("title", "").strip()
        with out.at(f"{file} item {position}".strip() + (f" ({name[:60]})" if name else "")):
            out.add(Entry(_Item(item, texts, out).question(), "", category, name, item.get("ident", "")))
    if root.find(".//sourcebank_ref") is not None:
        out.warn(file or "the quiz", "it draws on a question bank, whose questions are read only if they were exported")


def _items(parent: Element, category: str) -> Iterator[tuple[Element, str]]:
    if parent.tag == "item":
        yield parent, category
        return
    if parent.tag in ("assessment", "objectbank"):
        category = parent.get("title") or _fields(parent.find("qtimetadata")).get("bank_title", "")
    for child in parent:
        yield from _items(child, category)


def _fields(metadata: Element | None) -> dict[str, str]:
    fields = {}
    for one in () if metadata is None else metadata.iter():
        if label := one.findtext("fieldlabel"):
            fields[label.strip()] = text_of(one.find("fieldentry"))
        elif not len(one):
            fields[one.tag] = text_of(one)
    return fields


class _Item:
    def __init__(self, item: Element, texts: Texts, out: Collector) -> None:
        self._item = item
        self._texts = texts
        self._out = out
        fields = _fields(item.find("itemmetadata"))
        self._type = next((fields[name].lower() for name in _TYPE_FIELDS if fields.get(name)), "")
        self._responses = [one for one in item.iterfind("presentation//*") if one.tag in _RESPONSES]
        self._feedback = {one.get("ident", ""): one for one in item.iter("itemfeedback")}
        self._rules: list[Rule] = []

    def question(self) -> Question:
        for pattern, reason in _REASONS.items():
            if re.search(pattern, self._type):
                raise Unusable(reason) if reason else answers.unsupported(self._type)
        if not self._responses:
            raise Unusable(answers.DESCRIPTION)
        check_options(len(self._responses))
        self._rules = read_rules(self._item)
        general = (self._text(one) for name, one in self._feedback.items() if _GENERAL_FEEDBACK.fullmatch(name))
        return replace(self._by_shape(), explanation="\n\n".join(dict.fromkeys(filter(None, general))))

    def _by_shape(self) -> Question:
        first = self._responses[0]
        if first.tag == "response_xy" or first.find(".//render_hotspot") is not None:
            raise answers.unsupported("hotspot")
        if "order" in self._type or first.get("rcardinality", "").lower() == "ordered":
            return self._ordering(first)
        if len(self._responses) > 1:
            if re.search("blank|dropdown|jumbled|fib", self._type) or first.tag not in _RESPONSES[:2]:
                raise Unusable(answers.SEVERAL_PARTS)
            return self._matching()
        stem = self._stem()
        if re.search("multiple_(blanks|dropdowns)", self._type):
            stem = re.sub(rf"\[({re.escape(text_of(first.find('material')))})\]", lambda _: answers.BLANK, stem)
            if "blanks" in self._type:
                return Question(Kind.SHORT, stem, accepted=tuple(map(text_of, first.iter("response_label"))))
        elif first.tag in _RESPONSES[:2]:
            stem = "\n\n".join(filter(None, [stem, *map(self._text, first.iterfind("material"))]))
        return self._choice(stem, first) if first.tag in _RESPONSES[:2] else self._typed(stem, first)

    def _text(self, element: Element, *, without: frozenset[Element] = frozenset()) -> str:
        if element in without:
            return ""
        if element.tag in ("mattext", "mat_formattedtext", "localizable_mattext", "matemtext"):
            raw = (element.text or "") + "".join(tostring(child, encoding="unicode") for child in element)
            is_html = "html" in element.get("texttype", element.get("type", "")).lower()
            return self._texts.html(raw) if is_html else self._texts.unmarked(raw)
        if element.tag == "matimage":
            address = element.get("uri") or f"data:,{text_of(element)}"
            return self._texts.markdown(f"![]({re.sub(r'[ ()]', lambda sign: f'%{ord(sign[0]):X}', address)})")
        parts = (self._text(child, without=without) for child in element if child.tag != "altmaterial")
        return "\n\n".join(filter(None, parts))

    def _stem(self) -> str:
        blocks = [one for one in self._item.iter("flow") if one.get("class") == "QUESTION_BLOCK"]
        holders = blocks or self._item.findall("presentation")
        return "\n\n".join(self._text(one, without=frozenset(self._responses)) for one in holders)

    def _labels(self, response: Element) -> dict[str, str]:
        labels = list(response.iter("response_label"))
        check_options(len(labels))
        texts = {one.get("ident", "").strip(): self._text(one) or (one.text or "").strip() for one in labels}
        if len(texts) < len(labels):
            raise Unusable("two of its options have the same identifier")
        return texts

    def _choice(self, stem: str, response: Element) -> Question:
        labels = self._labels(response)
        several = response.get("rcardinality", "").lower() == "multiple"
        several = bool(re.search("multiple.?(answer|response)|multi-select", self._type)) or several
        earning = [rule for rule in self._rules if rule.score > 0 and rule.values]
        # A rule that names a whole combination is the key; lesser ones give partial credit.
        if several and (whole := [rule for rule in earning if len(rule.values) > 1]):
            earning = [max(whole, key=lambda rule: rule.score)]
        weights = {value: rule.score for rule in sorted(earning, key=lambda rule: rule.score) for value in rule.values}
        weights = self._by_label(weights, list(labels))
        why = {rule.values[0]: name for rule in self._rules[::-1] if len(rule.values) == 1 for name in rule.feedback}
        weighed = []
        for name, text in labels.items():
            names = (one for one in (f"{name}_fb", name, why.get(name, "")) if one in self._feedback)
            feedback = next((self._text(self._feedback[one]) for one in names if not _is_verdict(one)), "")
            weighed.append(Answer(_worded(text), weights.get(name, 0), feedback))
        return answers.choice(stem, weighed, self._out, several=several)

    def _by_label(self, weights: dict[str, float], labels: list[str]) -> dict[str, float]:
        """Some exports spell a choice's identifier in another case in the key, or count from 0 only there."""
        if set(weights) <= set(labels):
            return weights
        names = {label.lower(): label for label in labels}
        counted = [re.sub(r"\d+$", str(index), label) for index, label in enumerate(labels)]
        if set(counted) == {text_of(test) for test in self._item.iter("varequal")} - {""}:
            self._out.note("its key counts the choices from 0, and their names count from 1")
            names = {name.lower(): label for name, label in zip(counted, labels, strict=True)}
        if any(name.lower() not in names for name in weights):
            raise Unusable("its key names a choice that it doesn't have")
        return {names[name.lower()]: weight for name, weight in weights.items()}

    def _typed(self, stem: str, response: Element) -> Question:
        stem = stem or self._text(response)
        top = max((rule.score for rule in self._rules), default=0)
        right = [rule for rule in self._rules if rule.score == top > 0]
        if not right and not self._type:
            raise Unusable(answers.ESSAY)
        kinds = {one.get("fibtype", "").lower() for one in response.iter("render_fib")}
        if "numeric" in self._type or response.tag == "response_num" or kinds & {"decimal", "integer", "scientific"}:
            return answers.numeric(stem, [one for rule in right for one in rule.ranges()], self._out)
        accepted = answers.best([Answer(text, rule.score) for rule in self._rules for text in rule.values], self._out)
        sensitive = any(rule.case_sensitive for rule in right)
        return Question(Kind.SHORT, stem, accepted=tuple(accepted), case_sensitive=sensitive)

    def _ordering(self, response: Element) -> Question:
        labels = self._labels(response)
        tests = [test for rule in self._rules if rule.score > 0 for test in rule.equal]
        # Either the values are the steps in order, or each step is a response whose value is its rank.
        ranks = {name: answers.number(value) for name, value in tests if name in labels and value.isdecimal()}
        order = sorted(ranks, key=ranks.__getitem__) or list(dict.fromkeys(value for _, value in tests))
        if sorted(order) != sorted(labels):
            raise Unusable("its key doesn't put every step in order")
        return Question(Kind.ORDERING, self._stem(), steps=tuple(labels[name] for name in order))

    def _matching(self) -> Question:
        tests = [test for rule in self._rules if rule.score > 0 for test in rule.equal]
        if self._responses[0].tag == "response_grp":
            return self._groups(dict(tests))
        key = dict(tests)
        parents = {child: parent for parent in self._item.iter() for child in parent}
        # Some exports list the options once, apart from the prompts, and refer to them by position.
        apart = [self._text(one) for one in self._item.iterfind(".//flow[@class='RIGHT_MATCH_BLOCK']/flow")]
        pairs, offered = [], []
        for response in self._responses:
            labels = self._labels(response)
            labels |= dict(zip(labels, apart, strict=False))
            prompt = self._prompt(response) or (self._text(parents[response]) if apart else "")
            if prompt and key.get(response.get("ident", "")) not in labels:
                raise Unusable("one of its prompts has no right match")
            pairs += [Pair(prompt, labels[key[response.get("ident", "")]])] if prompt else []
            offered.append(frozenset(labels.values()))
        if not pairs or ("match" not in self._type and len(set(offered)) > 1):
            raise Unusable(answers.SEVERAL_PARTS)
        spare = sorted(frozenset().union(*offered) - {"", *(pair.right for pair in pairs)})
        return Question(Kind.MATCHING, self._stem(), pairs=(*pairs, *(Pair("", text) for text in spare)))

    def _groups(self, key: dict[str, str]) -> Question:
        """Each option is a group of the prompts, and a rule names the option that a prompt takes."""
        options = {one.get("respident", ""): self._prompt(one) for one in self._responses}
        labels = {name: text for one in self._responses for name, text in self._labels(one).items()}
        pairs = [Pair(text, options.get(key.get(name, ""), "")) for name, text in labels.items()]
        pairs += [Pair("", text) for name, text in options.items() if name not in key.values()]
        return Question(Kind.MATCHING, self._stem(), pairs=tuple(pairs))

    def _prompt(self, response: Element) -> str:
        return self._text(response, without=frozenset(response.iter("response_label")))


def _worded(option: str) -> str:
    """An either/or question names its options by a code, such as `yes_no.false` for No."""
    if code := re.fullmatch(r"([a-z]+)_([a-z]+)\.(true|false)", option):
        return code[1 if code[3] == "true" else 2].capitalize()
    return option.capitalize() if option in ("true", "false") else option


def _is_verdict(feedback: str) -> bool:
    """Feedback for being right or wrong says nothing about one choice."""
    return bool(_GENERAL_FEEDBACK.fullmatch(feedback) or re.search("incorrect|_IC$", feedback))
