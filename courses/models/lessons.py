"""Courses, and their lessons with every version, draft and image."""

from functools import cached_property
from secrets import token_hex
from typing import Self
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from assessments.quizzes.models import Question
from blueprints.models import ContentQuerySet, Exam, Mapping
from courses.core import lesson as core
from courses.models.versions import ContentVersion
from eightseats.accounts.models import Person
from eightseats.foundation.addresses import address
from eightseats.foundation.core.markdown import Document
from eightseats.foundation.core.plain import from_plain


def new_edition() -> str:
    return token_hex(8)


class CourseQuerySet(ContentQuerySet["Course"]):
    def in_use(self) -> Self:
        return self.filter(retired_at=None)

    def measured_against(self, exam: Exam) -> Self:
        return self.in_use().filter(models.Q(exam=exam) | models.Q(other_exams=exam)).distinct()

    def renew(self) -> None:
        """Every write to what a lesson's or a course's page shows ends in this; see `courses.editions`."""
        self.update(edition=new_edition())


class Course(models.Model):
    slug = models.SlugField(unique=True)
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="courses")
    other_exams = models.ManyToManyField(
        Exam, related_name="other_courses", help_text="It is measured against these too."
    )
    key = models.CharField(max_length=200, blank=True, help_text="Its id in the pack that brought it.")
    title = models.CharField(max_length=200)
    summary = models.TextField(blank=True, max_length=2000)
    edition = models.CharField(max_length=16, default=new_edition, help_text="It changes whenever its content does.")
    retired_at = models.DateTimeField(null=True)

    objects = CourseQuerySet.as_manager()

    class Meta:
        ordering = ["exam__code", "id"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return address("course-detail", self.slug)

    @cached_property
    def exams(self) -> list[Exam]:
        """Its own comes first."""
        return [self.exam, *self.other_exams.all()]

    def renew(self) -> None:
        Course.objects.filter(pk=self.pk).renew()


class Module(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="modules")
    position = models.PositiveIntegerField()
    title = models.CharField(max_length=200)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return self.title


class LessonQuerySet(ContentQuerySet["Lesson"]):
    def in_use(self) -> Self:
        return self.filter(retired_at=None)


class Lesson(models.Model):
    """An identity: editing, renaming or moving it resets nobody's progress. The listed fields repeat `published`."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    module = models.ForeignKey(Module, models.PROTECT, related_name="lessons")
    position = models.PositiveIntegerField()
    key = models.CharField(max_length=200, blank=True, help_text="Its id in the pack that brought it.")
    title = models.CharField(max_length=200)
    summary = models.TextField(blank=True)
    minutes = models.PositiveIntegerField()
    published = models.OneToOneField("LessonVersion", models.PROTECT, null=True, related_name="+")
    builds_on = models.ManyToManyField("self", symmetrical=False, related_name="leads_to")
    check_questions = models.ManyToManyField(Question, related_name="checked_lessons")
    changed_in = models.PositiveIntegerField(default=1, help_text="The last version that was a material change.")
    retired_at = models.DateTimeField(null=True)

    objects = LessonQuerySet.as_manager()

    class Meta:
        ordering = ["module__course_id", "module__position", "position"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return address("lesson-detail", self.uuid)

    def get_edit_url(self) -> str:
        return reverse("lesson-edit", args=[self.uuid])

    @property
    def version(self) -> "LessonVersion":
        assert self.published, "a lesson is saved together with its first version"
        return self.published


class LessonVersion(ContentVersion):
    """Its `revision` is the one that its facts were last checked against."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="versions")
    story_html = models.JSONField(null=True)
    links = models.JSONField(default=dict, help_text="As they were saved. The lesson's own tables say what holds now.")
    note = models.CharField(max_length=200, blank=True, help_text="What changed, in the author's words.")
    from_pack = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["lesson", "number"], name="one_lesson_version_a_number")]

    @cached_property
    def content(self) -> core.Lesson:
        return from_plain(core.Lesson, self.source)

    @cached_property
    def document(self) -> Document:
        return from_plain(Document, self.html)

    @property
    def story(self) -> core.Story | None:
        """With its opening and ending as HTML."""
        return from_plain(core.Story, self.story_html) if self.story_html else None


class DraftQuerySet(models.QuerySet["LessonDraft"]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(author=person)

    def editable_by(self, person: Person) -> Self:
        return self.filter(author=person)


class LessonDraft(models.Model):
    """One author's unpublished text, so that two who edit at once each keep theirs. A new lesson is only this."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    course = models.ForeignKey(Course, models.CASCADE, related_name="drafts")
    lesson = models.ForeignKey(Lesson, models.CASCADE, null=True, related_name="drafts")
    author = models.ForeignKey(Person, models.CASCADE, related_name="+")
    based_on = models.PositiveIntegerField(help_text="The version that it started from; 0 for a new lesson.")
    module = models.CharField(max_length=200, blank=True)
    source = models.JSONField()
    links = models.JSONField()
    saved_at = models.DateTimeField()

    objects = DraftQuerySet.as_manager()

    class Meta:
        ordering = ["-saved_at"]
        constraints = [models.UniqueConstraint(fields=["lesson", "author"], name="one_draft_an_author")]

    def __str__(self) -> str:
        return self.content.title or _("Untitled")

    def get_absolute_url(self) -> str:
        if self.lesson:
            return self.lesson.get_edit_url()
        return f"{reverse('lesson-new')}?course={self.course.slug}&draft={self.uuid}"

    @cached_property
    def content(self) -> core.Lesson:
        return from_plain(core.Lesson, self.source)


class ImageFile(models.Model):
    """Never changed, so that old versions keep their pictures. It is small enough to live in the database."""

    digest = models.CharField(max_length=64, unique=True)
    media_type = models.CharField(max_length=20)
    data = models.BinaryField()

    objects = ContentQuerySet["ImageFile"].as_manager()

    def __str__(self) -> str:
        return self.digest


class LessonMapping(Mapping):
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="mappings")
    missing = models.TextField(blank=True, help_text="What the lesson leaves out. Empty when it teaches all of it.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["lesson", "objective"], name="one_lesson_mapping")]

    def __str__(self) -> str:
        return f"{self.lesson_id} for {self.objective_id}"
