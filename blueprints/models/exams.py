"""Exams, and who has chosen which."""

from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Self, TypeVar

from django.apps import apps
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.functions import Lower

from blueprints.core.levels import Level
from blueprints.names import LEVELS
from eightseats.accounts.models import Person, PersonalQuerySet
from eightseats.foundation.addresses import address
from eightseats.foundation.queries import compiled

if TYPE_CHECKING:
    from blueprints.models.revisions import Revision

M = TypeVar("M", bound=models.Model)


class ContentQuerySet(models.QuerySet[M]):
    """What everyone reads and authors write."""

    def visible_to(self, person: Person) -> Self:
        return self

    def editable_by(self, person: Person) -> Self:
        return self if person.can_author else self.none()


class ExamQuerySet(models.QuerySet["Exam"]):
    def visible_to(self, person: Person) -> Self:
        return self

    def editable_by(self, person: Person) -> Self:
        return self if person.is_admin else self.none()

    def options(self) -> list[tuple[str, str]]:
        return [(exam.slug, f"{exam.code}: {exam.title}") for exam in self]


class Exam(models.Model):
    """What outlasts a revision of the guide. It always has at least one revision that stands."""

    slug = models.SlugField(unique=True)
    code = models.CharField(max_length=40)
    title = models.CharField(max_length=200)
    vendor = models.CharField(max_length=100, blank=True)
    level = models.CharField(max_length=20, choices=LEVELS, default=Level.PROFESSIONAL.value)
    audience = models.CharField(max_length=500, blank=True)
    notice = models.TextField(blank=True, max_length=2000)
    guide_url = models.CharField(max_length=1000, blank=True)

    experience_years = models.FloatField(null=True, blank=True, validators=[MinValueValidator(0)])
    hands_on_share = models.PositiveSmallIntegerField(default=0, validators=[MaxValueValidator(100)])
    retake_wait_days = models.PositiveSmallIntegerField(null=True, blank=True)
    attempts_a_year = models.PositiveSmallIntegerField(null=True, blank=True)
    rules_source = models.CharField(max_length=500, blank=True, help_text="Without one, the rules are assumptions.")
    rules_checked_on = models.DateField(null=True, blank=True)

    objects = ExamQuerySet.as_manager()

    class Meta:
        ordering = ["code"]
        constraints = [models.UniqueConstraint(Lower("code"), name="one_exam_a_code")]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return address("exam-detail", self.slug)

    @cached_property
    def standing(self) -> list["Revision"]:
        """The revisions that have not been withdrawn, oldest first."""
        is_prefetched = "revisions" in getattr(self, "_prefetched_objects_cache", ())
        revisions = list(self.revisions.all()) if is_prefetched else _revisions_of(self.pk)
        for revision in revisions:
            revision.exam = self
        return [revision for revision in revisions if not revision.withdrawn_at]

    @property
    def latest(self) -> "Revision":
        """The newest revision, in effect yet or not. Authors map to this one."""
        return self.standing[-1]

    def revision_on(self, day: date) -> "Revision":
        in_effect = [each for each in self.standing if each.effective_on is None or each.effective_on <= day]
        return in_effect[-1] if in_effect else self.standing[0]

    def forget_revisions(self) -> None:
        self.__dict__.pop("standing", None)
        self.refresh_from_db()


@compiled
def _revisions_of(exam: int) -> models.QuerySet["Revision"]:
    revisions: models.QuerySet[Revision] = apps.get_model("blueprints", "Revision").objects.filter(exam=exam)
    return revisions


class Enrolment(models.Model):
    """A learner's choice of an exam and, once they plan, its date."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="enrolments")
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="enrolments")
    exam_date = models.DateField(null=True)

    objects = PersonalQuerySet["Enrolment"].as_manager()

    class Meta:
        ordering = [models.F("exam_date").asc(nulls_last=True), "id"]
        constraints = [models.UniqueConstraint(fields=["person", "exam"], name="one_enrolment")]

    def __str__(self) -> str:
        return f"{self.person} for {self.exam}"
