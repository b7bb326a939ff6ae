"""The objectives that a lesson or a question most likely belongs to. It works offline, and a person confirms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

import numpy as np

from blueprints.core.guide import Guide
from blueprints.core.terms import Terms, blend, subject, terms
from blueprints.core.tfidf import Index, Rarity, Scores

SUGGESTIONS = 3
LEAST_SCORE = 0.1
LEAST_RUNNER_UP = 0.04  # once one objective fits, a weaker second and third are right often enough to offer
MAX_EXAMPLES = 5000

DETAILS_WEIGHT = 0.6
DOMAIN_WEIGHT = 0.3
EXAMPLES_WEIGHT = 1.5
CATEGORY_WEIGHT = 0.3

# A bare number in a category is more often a chapter than a code.
_CODE = re.compile(r"\w+(?:\.\w+)+|\b[0-9]+[a-z]\b")


@dataclass(frozen=True)
class Mapped:
    """A text that a person has mapped to these objectives."""

    text: str
    codes: tuple[str, ...]
    category: str = ""


@dataclass(frozen=True)
class Suggestion:
    code: str
    score: float  # higher is likelier; it is no probability


class Suggester:
    """Build it once, and ask it about many texts. Codes that the guide lacks are ignored."""

    def __init__(self, guide: Guide, mapped: Iterable[Mapped] = ()) -> None:
        self._codes = [objective.code for objective in guide.objectives]
        self._rows = {code: row for row, code in enumerate(self._codes)}
        self._filed: dict[str, Counter[str]] = defaultdict(Counter)
        examples: dict[str, list[Terms]] = {code: [] for code in self._codes}
        for one in mapped:
            codes = [code for code in one.codes if code in examples]
            self._filed[one.category].update(codes)
            if wanting := [code for code in codes if len(examples[code]) * len(examples) < MAX_EXAMPLES]:
                example = _topic(one.text)
                for code in wanting:
                    examples[code].append(example)
        own = [
            blend((_topic(one.text), 1), (_topic("\n".join(one.details)), DETAILS_WEIGHT), (title, DOMAIN_WEIGHT))
            for domain in guide.domains
            for title in [_topic(domain.title)]
            for one in domain.objectives
        ]
        profiles = [_profile(text, examples[code]) for text, code in zip(own, self._codes, strict=True)]
        self._rarity = Rarity([*own, *(example for each in examples.values() for example in each)])
        self._index = Index(profiles, self._rarity)
        self._names = Index(own, self._rarity)
        self._hint = lru_cache(1000)(self._category_hint)

    def suggest(self, text: str, *, category: str = "") -> list[Suggestion]:
        """Up to three, the likeliest first; none when nothing fits. `category` is the bank's own."""
        scores = self._index.rough_cosines(_topic(text))
        if category:
            scores = scores + np.float32(CATEGORY_WEIGHT) * self._hint(category)
        best = np.argsort(-scores, kind="stable")[:SUGGESTIONS].tolist()
        least = LEAST_RUNNER_UP if scores.max(initial=0) >= LEAST_SCORE else LEAST_SCORE
        return [Suggestion(self._codes[row], round(float(scores[row]), 3)) for row in best if scores[row] >= least]

    def _category_hint(self, category: str) -> Scores:
        """What its name resembles, the codes that it names, and where the rest of the category was mapped."""
        hint = self._names.rough_cosines(_topic(category))
        for code in _CODE.findall(category):
            if code in self._rows:
                hint[self._rows[code]] = 1
        filed = self._filed.get(category, Counter())
        for code, count in filed.items():
            hint[self._rows[code]] += count / (filed.total() + 1)
        return hint


def _topic(text: str) -> Terms:
    return subject(terms(text))


def _profile(own: Terms, examples: Sequence[Terms]) -> Terms:
    """Each example counts the same whatever its length, and together they can't drown the objective's own words."""
    learned = blend(*((example, 1 / _size(example)) for example in examples))
    trust = len(examples) / (len(examples) + 1)
    return blend((own, 1 / _size(own)), (learned, EXAMPLES_WEIGHT * trust / _size(learned)))


def _size(text: Terms) -> float:
    return sqrt(sum(weight * weight for weight in text.values())) or 1.0
