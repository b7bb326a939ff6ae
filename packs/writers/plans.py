"""Writes a pack's plan templates and deliverables. A learner's plan has its own copy of both, and stays as it is."""

from blueprints.models import Exam
from packs.writers.base import Writer, ids
from studyplans import authoring


class PlanWriter(Writer):
    def write(self, exam: Exam) -> None:
        plans, deliverables = self.written("plan"), self.written("deliverable")
        for plan in (each for each in self.pack.plans if each.id in plans):
            objectives = {week: ids(exam, codes) for week, codes in plan.objectives.items()}
            authoring.set_template(
                exam=exam, key=plan.id, content=plan.template, objectives=objectives, by=self.by, now=self.now
            )
        for each in (each for each in self.pack.deliverables if each.id in deliverables):
            authoring.set_deliverable(
                exam=exam,
                key=each.id,
                title=each.title,
                brief=each.brief,
                minutes=each.minutes,
                objectives=ids(exam, each.objectives),
            )
        authoring.drop_keyed(
            exam=exam, templates=self.retired("plan"), deliverables=self.retired("deliverable"), now=self.now
        )
