"""Working forecasts out from the evidence: for one learner, or for everyone after a new fit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from datetime import UTC, datetime

from django.utils.translation import gettext as _

from assessments.evidence import terms
from assessments.evidence.core import records
from assessments.evidence.core.calibration import fit, learn_gap, table_of
from assessments.evidence.core.forecast import Forecaster
from assessments.evidence.core.sights import confirmed_domains
from assessments.evidence.histories import Items, Record
from assessments.evidence.models import (
    Calibration,
    Forecast,
    Item,
    ItemMapping,
    Observation,
    PracticeExam,
    Sitting,
    SittingQuerySet,
)
from blueprints.models import Exam, Revision
from eightseats.accounts.models import Person
from eightseats.jobs import queue

BATCH = 200


class Forecasting:
    """`records` holds what the people in question have answered, by their ids."""

    def __init__(self, exam: Exam, items: Items, records_of: dict[int, Record]) -> None:
        self.exam, self.items, self.records = exam, items, records_of
        self.calibration = replace(terms.calibration_of(exam), items=items.fitted)
        self._forecasters: dict[Revision, Forecaster] = {}

    @classmethod
    def of_person(cls, person: Person, revision: Revision) -> "Forecasting":
        observations = Observation.objects.filter(person=person)
        mappings = ItemMapping.objects.filter(objective__wordings__revision=revision)
        items = Items(mappings.filter(item__in=observations.values("item")))
        return cls(revision.exam, items, dict(items.records(observations)))

    @classmethod
    def of_everyone(cls, exam: Exam) -> "Forecasting":
        """It keeps 20 bytes an answer."""
        items = Items(ItemMapping.objects.filter(objective__exam=exam))
        found: dict[int, Record] = {}
        people = list(Person.objects.order_by("pk").values_list("pk", flat=True))
        for start in range(0, len(people), BATCH):
            queue.report(_("Reading answers: {done} of {all} people").format(done=start, all=len(people)))
            batch = people[start : start + BATCH]
            found.update(items.records(Observation.objects.filter(person__gte=batch[0], person__lte=batch[-1])))
        return cls(exam, items, found)

    def fit(self, now: datetime) -> None:
        """Learn the items' difficulties and the shared gap, and store them."""
        revision = self.exam.revision_on(now.date())
        items = self.items.map_to(terms.core_exam(revision), revision.blueprint)
        fitted = fit(
            table_of(items, (record.answers for record in self.records.values())),
            lambda done, total: queue.report(_("Fitting the questions: {done} of {all}").format(done=done, all=total)),
        )
        results = [result for _person, result in _results(Sitting.objects.all(), self.exam)]
        fitted = learn_gap(fitted, items.exam, results)
        rows = [
            Item(pk=int(pk), kind=Item.Kind.QUESTION, difficulty=difficulty, difficulty_variance=variance)
            for pk, (difficulty, variance) in fitted.items.items()
        ]
        for start in range(0, len(rows), BATCH):  # an upsert, which is many times quicker than bulk_update
            Item.objects.bulk_create(
                rows[start : start + BATCH],
                update_conflicts=True,
                unique_fields=["id"],
                update_fields=["difficulty", "difficulty_variance"],
            )
        values = asdict(replace(fitted, items={}))
        Calibration.objects.update_or_create(exam=self.exam, defaults={"values": values, "fitted_at": now})
        self.calibration, self._forecasters = replace(fitted, items=self.items.fitted | fitted.items), {}

    def forecasts(self, people: Sequence[tuple[Person, Revision]], now: datetime) -> Iterator[Forecast]:
        """They are not saved."""
        ids = [person.pk for person, _revision in people]
        practice, results = defaultdict(list), defaultdict(list)
        for row in PracticeExam.objects.filter(person__in=ids, exam=self.exam).select_related("person"):
            at = terms.start_of(row.taken_on, row.person)
            practice[row.person_id].append(records.PracticeExam(row.questions, row.percent / 100, at))
        for pk, result in _results(Sitting.objects.filter(person__in=ids), self.exam):
            results[pk].append(result)
        for person, revision in people:
            record, forecaster = self.records.get(person.pk, Record()), self._forecaster(revision)
            evidence = (forecaster.items.on_the_exam(each) for each in (record.answers, record.work) if each)
            times = [datetime.fromtimestamp(each.at[-1], UTC) for each in evidence if each]
            yield Forecast.of(
                forecaster.forecast(
                    record.answers, now=now, practice=practice[person.pk], results=results[person.pk], work=record.work
                ),
                person=person,
                exam=self.exam,
                revision=revision,
                computed_at=now,
                last_answer_at=max([*times, *(each.at for each in practice[person.pk])], default=None),
                confirmed_domains=confirmed_domains(forecaster.items, record.hands_on),
            )

    def _forecaster(self, revision: Revision) -> Forecaster:
        if revision not in self._forecasters:
            items = self.items.map_to(terms.core_exam(revision), revision.blueprint)
            self._forecasters[revision] = Forecaster(items, self.calibration)
        return self._forecasters[revision]


def _results(sittings: SittingQuerySet, exam: Exam) -> Iterator[tuple[int, records.Result]]:
    """A score that takes in hands-on tasks is no share of the questions, so like a scaled one it is pass or fail."""
    for each in sittings.sat().filter(exam=exam).select_related("person"):
        score = None if each.score is None else each.score / 100
        at, scaled = terms.start_of(each.day, each.person), each.scaled or exam.hands_on_share > 0
        yield each.person_id, records.Result(each.passed, at, each.forecast, score, scaled)
