"""A learner's answers as columns, so that five hundred of them cost about as much as five."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assessments.evidence.core.records import Answer, Exam
from assessments.evidence.core.scores import Floats

Indexes = NDArray[np.integer[Any]]


def seconds(at: datetime) -> int:
    return math.floor(at.timestamp())


@dataclass(frozen=True)
class History:
    """Oldest first. `item` is a position in an ItemMap, and `at` is in `seconds`."""

    item: Indexes
    score: Floats
    at: Indexes

    def __len__(self) -> int:
        return len(self.item)

    def __getitem__(self, rows: NDArray[Any] | slice) -> "History":
        return History(self.item[rows], self.score[rows], self.at[rows])

    def joined(self, other: "History") -> "History":
        both = History(
            np.append(self.item, other.item), np.append(self.score, other.score), np.append(self.at, other.at)
        )
        return both[both.at.argsort(kind="stable")]


NO_ANSWERS = History(np.zeros(0, np.int32), np.zeros(0), np.zeros(0, np.int64))


class ItemMap:
    """Which of an exam's objectives each item is mapped to. Items, objectives and domains go by their positions."""

    def __init__(self, exam: Exam, codes_by_item: Mapping[str, Iterable[str]]) -> None:
        domain_of = {each.code: index for index, domain in enumerate(exam.domains) for each in domain.objectives}
        position = {code: index for index, code in enumerate(domain_of)}
        mapped = [sorted({position[code] for code in codes if code in position}) for codes in codes_by_item.values()]
        self.exam = exam
        self.names = list(codes_by_item)
        self.domain_of = np.array(list(domain_of.values()), np.intp)  # for each objective
        self._counts = np.fromiter(map(len, mapped), np.intp)
        self._starts = self._counts.cumsum() - self._counts
        self._objectives = np.fromiter(chain.from_iterable(mapped), np.intp)

    def on_the_exam(self, history: History) -> History:
        return history[self._counts[history.item] > 0]

    def first_domains(self, history: History) -> Indexes:
        return self.domain_of[self._objectives[self._starts[history.item]]]

    def objectives(self, history: History) -> tuple[Indexes, Indexes]:
        """Two columns, with a line for each objective of each answer: the answer's row, and the objective."""
        counts = self._counts[history.item]
        rows = np.arange(len(history)).repeat(counts)
        shifts = self._starts[history.item] - counts.cumsum() + counts
        return rows, self._objectives[np.arange(len(rows)) + shifts[rows]]

    def domains(self, history: History) -> tuple[Indexes, Indexes]:
        """The same for domains, each once for an answer."""
        rows, objectives = self.objectives(history)
        domains = self.domain_of[objectives]
        new = np.ones(len(rows), bool)
        new[1:] = (rows[1:] != rows[:-1]) | (domains[1:] != domains[:-1])
        return rows[new], domains[new]


def pack(exam: Exam, learners: Iterable[Iterable[Answer]]) -> tuple[ItemMap, list[History]]:
    positions: dict[str, int] = {}
    codes: dict[str, set[str]] = {}
    histories = []
    for unsorted in learners:
        answers = sorted(unsorted, key=attrgetter("at"))
        for answer in answers:
            positions.setdefault(answer.item, len(positions))
            codes.setdefault(answer.item, set()).update(answer.objectives)
        histories.append(
            History(
                np.array([positions[answer.item] for answer in answers], np.int32),
                np.array([answer.score for answer in answers], float),
                np.array([seconds(answer.at) for answer in answers], np.int64),
            )
        )
    return ItemMap(exam, codes), histories
