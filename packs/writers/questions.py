"""Writes a pack's questions. A changed one gets a new version, so that attempts keep it as it was asked."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar

from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.utils.translation import gettext as _

from assessments.evidence.models import Item, ItemMapping
from assessments.quizzes import questions
from assessments.quizzes.models import Question, QuestionVersion
from blueprints import mappings
from blueprints.models import Exam
from eightseats.jobs import queue
from packs.core.pack import PackQuestion
from packs.writers.base import Writer, ids

BATCH = 1000

T = TypeVar("T")


class QuestionWriter(Writer):
    """A bank is large, so each step takes a few statements for a whole batch."""

    def prepare(self) -> None:
        self.changes = self.written("question")
        present = Question.objects.filter(exam=self.proposal.exam).select_related("current").defer("current__html")
        self.rows = {row.key: row for row in present.iterator() if row.key in self.changes}
        wanted = [each for each in self.pack.questions if each.id in self.changes]
        self.new = [each for each in wanted if each.id not in self.rows]
        self.old = [each for each in wanted if each.id in self.rows]
        self.versions = {
            each.id: questions.new_version(each.content, self.by, self.now)
            for each in wanted
            if each.id not in self.rows or self.rows[each.id].content != each.content
        }

    @property
    def is_large(self) -> bool:
        return len(self.new) > BATCH

    def stage(self, exam: Exam) -> None:
        """Write the new ones. Until `write`, they count as retired, so that no app asks or counts them."""
        for number, batch in enumerate(_batches(self.new)):
            queue.report(_("Adding the questions: {done} of {all}").format(done=number * BATCH, all=len(self.new)))
            self._add(exam, batch)

    def write(self, exam: Exam) -> None:
        for batch in _batches(self.old):
            self._file(batch)
            self._add_versions(batch)
            self._map(exam, [each for each in batch if self.changes[each.id].remaps])
        for keys, retired_at in ((list(self.changes), None), (list(self.retired("question")), self.now)):
            for some in _batches(keys):
                named = exam.questions.filter(key__in=some)
                Item.objects.filter(pk__in=named.values("item")).update(retired_at=retired_at)

    @transaction.atomic
    def _add(self, exam: Exam, batch: Sequence[PackQuestion]) -> None:
        items = Item.objects.bulk_create(Item(kind=Item.Kind.QUESTION, retired_at=self.now) for _each in batch)
        rows = Question.objects.bulk_create(
            Question(exam=exam, item=item, key=each.id, reserved=each.reserved, category=each.category)
            for each, item in zip(batch, items, strict=True)
        )
        self.rows |= {row.key: row for row in rows}
        self._add_versions(batch)
        self._map(exam, batch)

    def _file(self, batch: Sequence[PackQuestion]) -> None:
        moved = defaultdict(list)
        for each in batch:
            row = self.rows[each.id]
            if (row.reserved, row.category) != (each.reserved, each.category):
                moved[each.reserved, each.category].append(row.pk)
        for (reserved, category), rows in moved.items():
            Question.objects.filter(pk__in=rows).update(reserved=reserved, category=category)

    def _add_versions(self, batch: Sequence[PackQuestion]) -> None:
        keys = [each.id for each in batch if each.id in self.versions]
        for key in keys:
            self.versions[key].question = self.rows[key]
        QuestionVersion.objects.bulk_create(self.versions[key] for key in keys)
        newest = QuestionVersion.objects.filter(question=OuterRef("pk")).order_by("-pk").values("pk")[:1]
        Question.objects.filter(pk__in=[self.rows[key].pk for key in keys]).update(current=Subquery(newest), doubt="")

    def _map(self, exam: Exam, batch: Sequence[PackQuestion]) -> None:
        items = {self.rows[each.id].item_id: ids(exam, each.objectives) for each in batch}
        mappings.clear(ItemMapping.objects.filter(item__in=items), exam)
        ItemMapping.objects.bulk_create(
            ItemMapping(item_id=item, objective_id=each) for item, objectives in items.items() for each in objectives
        )


def _batches(rows: Sequence[T]) -> Iterator[Sequence[T]]:
    return (rows[start : start + BATCH] for start in range(0, len(rows), BATCH))
