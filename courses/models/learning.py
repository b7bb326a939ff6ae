"""What a learner leaves in a lesson: their progress, their notes and their teach-back."""

from typing import Self

from django.db import models

from courses.models.lessons import Lesson, LessonVersion
from eightseats.accounts.models import Person, PersonalQuerySet


class Progress(models.Model):
    person = models.ForeignKey(Person, models.CASCADE, related_name="progress")
    lesson = models.ForeignKey(Lesson, models.PROTECT, related_name="progress")
    read_at = models.DateTimeField(null=True)
    segment = models.TextField(blank=True, help_text="Where they left off, by title, which outlasts a reordering.")
    finished_at = models.DateTimeField(null=True)
    finished_version = models.ForeignKey(LessonVersion, models.PROTECT, null=True, related_name="+")

    objects = PersonalQuerySet["Progress"].as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "lesson"], name="one_progress")]

    def __str__(self) -> str:
        return f"{self.person} in {self.lesson}"


class NoteQuerySet(models.QuerySet["Note"]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(person=person)

    def editable_by(self, person: Person) -> Self:
        return self.filter(person=person)


class Note(models.Model):
    """Private, from leads and admins too."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="lesson_notes")
    lesson = models.ForeignKey(Lesson, models.PROTECT, related_name="notes")
    text = models.TextField()
    saved_at = models.DateTimeField()

    objects = NoteQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "lesson"], name="one_note_a_lesson")]

    def __str__(self) -> str:
        return f"notes on {self.lesson}"


class ExplanationQuerySet(PersonalQuerySet["Explanation"]):
    def visible_to(self, person: Person) -> Self:
        return super().visible_to(person).filter(models.Q(person=person) | models.Q(shared=True))


class Explanation(models.Model):
    """A learner's answer to a teach-back. Their leads and the admins can read it only while it is shared."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="explanations")
    lesson = models.ForeignKey(Lesson, models.PROTECT, related_name="explanations")
    text = models.TextField()
    made = models.JSONField(default=list, help_text="The author's points that the learner says they made.")
    shared = models.BooleanField(default=False)
    saved_at = models.DateTimeField()

    objects = ExplanationQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "lesson"], name="one_explanation_a_lesson")]

    def __str__(self) -> str:
        return f"{self.person} on {self.lesson}"
