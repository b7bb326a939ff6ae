"""Reading observations into the columns that the forecast works on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any
from uuid import UUID

import numpy as np
from django.db import connection
from django.db.models import Q, QuerySet

from assessments.evidence.core import records
from assessments.evidence.core.history import NO_ANSWERS, History, ItemMap
from assessments.evidence.models import Item, ItemMapping, Observation
from assessments.evidence.seconds import Seconds
from blueprints.core.blueprint import Blueprint


@dataclass(frozen=True)
class Record:
    """One learner's. `work` is their decisions in cases and their `hands_on` work, which a lead has confirmed."""

    answers: History = NO_ANSWERS
    work: History = NO_ANSWERS
    hands_on: History = NO_ANSWERS


class Items:
    """The items of these mappings, in the order of their ids."""

    def __init__(self, mappings: QuerySet[ItemMapping]) -> None:
        self._mappings = mappings
        self._objectives: dict[int, list[UUID]] = defaultdict(list)
        self.fitted: dict[str, list[float]] = {}
        kinds = {}
        columns = ("item", "objective", "item__kind", "item__difficulty", "item__difficulty_variance")
        for item, objective, kind, difficulty, variance in mappings.order_by("item").values_list(*columns):
            self._objectives[item].append(objective)
            kinds[item] = kind
            if difficulty is not None:
                self.fitted[str(item)] = [difficulty, variance]
        self._ids = np.fromiter(kinds, np.int64)
        self._is_question, self._is_decision = (
            np.array([kind == wanted for kind in kinds.values()], bool)
            for wanted in (Item.Kind.QUESTION, Item.Kind.DECISION)
        )

    def map_to(self, exam: records.Exam, blueprint: Blueprint) -> ItemMap:
        known = blueprint.by_id
        codes = {
            str(item): [known[each].code for each in ids if each in known] for item, ids in self._objectives.items()
        }
        return ItemMap(exam, codes)

    def records(self, observations: QuerySet[Observation]) -> Iterator[tuple[int, Record]]:
        """By person's id, for those who have been observed on any of these items."""
        if not self._ids.size:
            return
        rows = observations.filter(item__in=self._mappings.values("item"))
        rows = rows.annotate(second=Seconds("at"), confirmed=Q(confirmed_at__isnull=False))
        columns = _as_array(rows.values_list("pk", "second", "person", "item", "score", "confirmed"))
        columns = columns[np.isin(columns[:, 3], self._ids)]  # an item may have been mapped since this read them
        _, at, person, item, score, confirmed = columns[np.lexsort(columns[:, :3].T)].T  # by person, time and id
        everyone = History(self._ids.searchsorted(item).astype(np.int32), score, at.astype(np.int64))
        question, decision = self._is_question[everyone.item], self._is_decision[everyone.item]
        hands_on = (confirmed > 0) & ~question & ~decision
        for start, end in pairwise([*np.unique(person, return_index=True)[1], len(person)]):
            own, rows_of = everyone[start:end], slice(start, end)
            parts = (question[rows_of], decision[rows_of] | hands_on[rows_of], hands_on[rows_of])
            yield int(person[start]), Record(*(own[part] if part.any() else NO_ANSWERS for part in parts))


def _as_array(rows: QuerySet[Any, Any]) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(*rows.query.sql_with_params())
        width = len(cursor.description or ())
        return np.fromiter(chain.from_iterable(cursor.fetchall()), float).reshape(-1, width)
