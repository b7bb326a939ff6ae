"""A plan's tasks, when they count as done, and what is handed in for them."""

from datetime import date
from typing import Any, Self
from uuid import uuid4

from django.db import models
from django.db.models import Case, Exists, OuterRef, Q, Subquery, When
from django.utils.translation import gettext_lazy

from assessments.evidence.models import Observation
from assessments.quizzes.models import Attempt
from assessments.scoresheets.models import ScoreSheet
from blueprints.models import GuideCheck, Objective
from courses.models import Lesson, Progress
from courses.scenarios.models import Practical, Run
from eightseats.accounts.models import Person, PersonalQuerySet
from eightseats.foundation.addresses import address
from eightseats.jobs.models import Job
from studyplans.core.plan import TaskKind
from studyplans.models.plans import Plan, Week

TASK_PURPOSE = "task:"  # opens the purpose of an attempt that a task began
_ON_THE_SITE = (TaskKind.REFETCH, TaskKind.PRACTICE, TaskKind.MOCK, TaskKind.MISSES, TaskKind.SCORE_SHEET)


def may_be_done_elsewhere(kind: str, day: date, *, today: date) -> bool:
    """Whether `_done_elsewhere` can hold yet. A task's week begins less than seven days before it."""
    return kind == TaskKind.REFETCH or (kind in (TaskKind.MOCK, TaskKind.SCORE_SHEET) and (day - today).days <= 7)


def _done_elsewhere() -> Q:
    """A check of the guide counts though the task did not start it. So does a mock or a sheet, in its week."""
    person, exam, in_its_week = OuterRef("plan__person"), OuterRef("plan__exam"), OuterRef("week__starts_on")
    checked = GuideCheck.objects.filter(
        asked_by=person, revision__exam=exam, asked_at__gte=OuterRef("plan__created_at"), job__state=Job.State.DONE
    )
    mocks = Attempt.objects.filter(person=person, revision__exam=exam, mode=Attempt.Mode.MOCK)
    sat = mocks.filter(finished_at__gte=in_its_week).exclude(purpose__startswith=TASK_PURPOSE)
    rated = ScoreSheet.objects.filter(person=person, exam=exam, submitted_at__gte=in_its_week)
    return (
        Q(kind=TaskKind.REFETCH) & Q(Exists(checked))
        | Q(kind=TaskKind.MOCK) & Q(Exists(sat))
        | Q(kind=TaskKind.SCORE_SHEET) & Q(Exists(rated))
    )


class TaskQuerySet(models.QuerySet["Task"]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(plan__in=Plan.objects.visible_to(person))

    def editable_by(self, person: Person) -> Self:
        return self.filter(plan__in=Plan.objects.editable_by(person))

    def with_done(self, *, owner: int | None = None, elsewhere: bool = True) -> Self:
        """A task is done when it is ticked or handed in, or when what it leads to on the site is finished.

        Without `elsewhere` the query is half as dear, and is as good wherever `may_be_done_elsewhere` is false.
        Given the `owner` of all the tasks, the database reads their progress once and not for each task.
        """
        person: Any = OuterRef("plan__person") if owner is None else owner
        read = Progress.objects.filter(person=person, lesson=OuterRef("lesson"), finished_at__isnull=False)
        run = Run.objects.filter(person=person, practical=OuterRef("practical"), finished=True)
        hand_ins = HandIn.objects.filter(task=OuterRef("pk"))
        done = (
            Q(ticked_at__isnull=False)
            | Q(attempt__finished_at__isnull=False)
            | Q(sheet__submitted_at__isnull=False)
            | Q(lesson__isnull=False) & Exists(read)
            | Q(practical__isnull=False) & Exists(run)
            | Exists(hand_ins.standing())
        )
        return self.annotate(
            done=Case(When(done | _done_elsewhere() if elsewhere else done, then=True), default=False),
            handed_in=Subquery(hand_ins.order_by("-pk").values("state")[:1]),
        )

    def doable(self) -> Self:
        return self.filter(minutes__gt=0).exclude(kind=TaskKind.CARDS)

    def undone(self) -> Self:
        return self.with_done().filter(Q(done=False))

    def to_do(self) -> Self:
        """The undone among those that `Task.is_work` accepts."""
        return self.doable().filter(skipped=False, ticked_at=None).undone()


class Task(models.Model):
    """Its key, and so its row and its calendar entry, stay the same through a replan."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    plan = models.ForeignKey(Plan, models.CASCADE, related_name="tasks")
    week = models.ForeignKey(Week, models.CASCADE, related_name="tasks")
    key = models.CharField(max_length=300)
    position = models.PositiveIntegerField()
    kind = models.CharField(max_length=20, choices=[(kind.value, kind.value) for kind in TaskKind])
    date = models.DateField()
    minutes = models.PositiveIntegerField()
    text = models.TextField()
    note = models.TextField(blank=True)
    objective = models.ForeignKey(Objective, models.PROTECT, null=True, related_name="+")
    lesson = models.ForeignKey(Lesson, models.PROTECT, null=True, related_name="+")
    attempt = models.ForeignKey(Attempt, models.SET_NULL, null=True, related_name="+")
    sheet = models.ForeignKey(ScoreSheet, models.SET_NULL, null=True, related_name="+")
    practical = models.ForeignKey(Practical, models.PROTECT, null=True, related_name="+")
    links = models.JSONField(default=list, help_text="The label and address of each link in a template's text.")
    deliverable = models.TextField(blank=True, help_text="The name of what it makes.")
    shows = models.JSONField(default=list, help_text="The ids of the objectives that its hand-in is evidence of.")
    ticked_at = models.DateTimeField(null=True)
    pinned = models.BooleanField(default=False, help_text="The learner moved or added it.")
    skipped = models.BooleanField(default=False)

    objects = TaskQuerySet.as_manager()

    # From `with_done`:
    done: bool
    handed_in: str | None  # the state of its last hand-in

    class Meta:
        ordering = ["date", "position"]
        constraints = [models.UniqueConstraint(fields=["plan", "key"], name="one_task_a_key")]

    def __str__(self) -> str:
        return self.text

    def get_absolute_url(self) -> str:
        return address("task-detail", self.uuid)

    @property
    def start_url(self) -> str:
        return address("task-start", self.uuid)

    @property
    def title(self) -> str:
        """Of what is handed in."""
        return self.deliverable or self.text

    @property
    def is_work(self) -> bool:
        """Whether it can be done, and so be overdue. Cards only have time set aside: the deck says what is due."""
        return self.minutes > 0 and not self.skipped and self.kind != TaskKind.CARDS

    @property
    def opens(self) -> bool:
        """Whether there is something on the site to start."""
        return self.lesson_id is not None or self.practical_id is not None or self.kind in _ON_THE_SITE

    @property
    def takes_hand_in(self) -> bool:
        return bool(self.deliverable) or (self.kind in (TaskKind.OWN, TaskKind.LAB) and self.practical_id is None)

    @property
    def ticks_itself(self) -> bool:
        return self.done and (self.ticked_at is None or self.handed_in in ("waiting", "accepted"))

    @property
    def kept(self) -> bool:
        """Whether a replan must leave it alone. The rest day and the exam day always follow the date."""
        return self.minutes > 0 and (self.done or self.pinned or self.skipped or self.handed_in is not None)


class HandInQuerySet(PersonalQuerySet["HandIn"]):
    def standing(self) -> Self:
        return self.exclude(state=HandIn.State.RETURNED)

    def waiting(self) -> Self:
        return self.filter(state=HandIn.State.WAITING, person__is_active=True)

    def reviewable_by(self, person: Person) -> Self:
        """Nobody vouches for their own work."""
        return self.visible_to(person).exclude(person=person)


class HandIn(models.Model):
    """One try at a deliverable. A returned one stays, with its comment, beside the next."""

    class State(models.TextChoices):
        WAITING = "waiting", gettext_lazy("Waiting")
        ACCEPTED = "accepted", gettext_lazy("Accepted")
        RETURNED = "returned", gettext_lazy("Returned")

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="hand_ins")
    task = models.ForeignKey(Task, models.CASCADE, related_name="hand_ins")
    text = models.TextField(blank=True, help_text="Markdown.")
    link = models.CharField(max_length=1000, blank=True)
    file = models.FileField(upload_to="hand-ins", blank=True)
    file_name = models.CharField(max_length=255, blank=True)
    created_at = models.DateTimeField()
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    comment = models.TextField(blank=True)
    reviewed_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    reviewed_at = models.DateTimeField(null=True)
    observation = models.OneToOneField(Observation, models.SET_NULL, null=True, related_name="hand_in")

    objects = HandInQuerySet.as_manager()

    class Meta:
        ordering = ["created_at", "id"]
        constraints = [models.UniqueConstraint(fields=["task"], condition=~Q(state="returned"), name="one_hand_in")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return self.task.get_absolute_url()

    @property
    def title(self) -> str:
        return self.task.title
