"""The text that search looks through. All of it can be made again from the content."""

from django.db import models
from django.utils.translation import gettext_lazy


class SearchEntry(models.Model):
    """The words of one row that never changes: a lesson's or a case's version, or an objective's wording.

    So an entry is only ever added or deleted. The database's full-text index on it is made by a migration of its own.
    """

    class Kind(models.TextChoices):
        LESSON = "lesson", gettext_lazy("Lessons")
        CASE = "case", gettext_lazy("Case studies")
        OBJECTIVE = "objective", gettext_lazy("Objectives")

    kind = models.CharField(max_length=10, choices=Kind)
    source = models.BigIntegerField(help_text="The primary key of that row.")
    text = models.TextField(help_text="As people read it, for excerpts.")
    title_words = models.TextField()
    text_words = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "source"], name="one_search_entry_a_source")]

    def __str__(self) -> str:
        return self.title_words
