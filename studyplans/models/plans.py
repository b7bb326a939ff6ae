"""Each learner's dated plan. Its days are dates in their own time zone."""

from datetime import date, timedelta
from typing import Self
from uuid import UUID, uuid4

from django.db import models
from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from assessments.evidence.models import Observation
from assessments.quizzes.models import Attempt
from assessments.scoresheets.models import ScoreSheet
from blueprints.core.blueprint import WeightedObjective
from blueprints.models import Exam, GuideCheck, Objective, Revision
from courses.models import Lesson, Progress
from courses.scenarios.models import Practical, Run
from eightseats.accounts.models import Person, PersonalQuerySet, Team
from eightseats.foundation.addresses import address
from eightseats.jobs.models import Job
from studyplans.core.plan import TaskKind
from studyplans.models.authored import PlanTemplate

TASK_PURPOSE = "task:"  # opens the purpose of an attempt that a task began
_ON_THE_SITE = (TaskKind.REFETCH, TaskKind.PRACTICE, TaskKind.MOCK, TaskKind.MISSES, TaskKind.SCORE_SHEET)


class PlanQuerySet(PersonalQuerySet["Plan"]):
    def open(self) -> Self:
        return self.filter(ended_at=None)

    def editable_by(self, person: Person) -> Self:
        return super().editable_by(person).open()


class Plan(models.Model):
    """The fields from `revision` to `equipment` record its inputs. When today's differ, a replan is offered."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="plans")
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="plans")
    template = models.ForeignKey(PlanTemplate, models.PROTECT, null=True, related_name="plans")
    assigned_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    starts_on = models.DateField()
    exam_date = models.DateField()
    hours = models.FloatField(help_text="A week, for everything.")
    study_days = models.JSONField(help_text="Monday is 0.")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    standings = models.JSONField(default=dict)
    leave = models.JSONField(default=list)
    card_minutes = models.PositiveIntegerField(default=0, help_text="A week.")
    equipment = models.JSONField(null=True, help_text="Of their bench, if one was described.")
    not_fitting = models.JSONField(default=list)
    notes = models.JSONField(default=list)
    version = models.PositiveIntegerField(default=0, help_text="Raised by each change to it or to a task.")
    created_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)

    objects = PlanQuerySet.as_manager()

    class Meta:
        ordering = ["exam_date", "id"]
        constraints = [
            models.UniqueConstraint(fields=["person", "exam"], condition=Q(ended_at=None), name="one_open_plan")
        ]

    def __str__(self) -> str:
        return _("{exam} plan").format(exam=self.exam)

    def get_absolute_url(self) -> str:
        return address("plan-detail", self.uuid)

    def is_under_way(self, today: date) -> bool:
        return self.ended_at is None and today <= self.exam_date


class Week(models.Model):
    plan = models.ForeignKey(Plan, models.CASCADE, related_name="weeks")
    number = models.PositiveSmallIntegerField()
    starts_on = models.DateField()
    ends_on = models.DateField()
    title = models.TextField()
    why = models.TextField()
    gaps = models.JSONField(help_text="The ids of its objectives.")
    share = models.FloatField(help_text="The percentage of the exam that its gaps stand for.")
    deliverable = models.TextField(blank=True)
    brief = models.TextField(blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["plan", "number"], name="one_week_a_number")]

    def __str__(self) -> str:
        return f"Week {self.number}: {self.title}"

    def gaps_in(self, revision: Revision) -> list[WeightedObjective]:
        known = revision.blueprint.by_id
        return [known[gap] for gap in map(UUID, self.gaps) if gap in known]


class TaskQuerySet(models.QuerySet["Task"]):
    def visible_to(self, person: Person) -> Self:
        return self.filter(plan__in=Plan.objects.visible_to(person))

    def editable_by(self, person: Person) -> Self:
        return self.filter(plan__in=Plan.objects.editable_by(person))

    def with_done(self) -> Self:
        """A task is done when it is ticked or handed in, or when what it leads to on the site is finished."""
        person, since = OuterRef("plan__person"), OuterRef("plan__created_at")
        read = Progress.objects.filter(person=person, lesson=OuterRef("lesson"), finished_at__isnull=False)
        run = Run.objects.filter(person=person, practical=OuterRef("practical"), finished=True)
        rated = ScoreSheet.objects.filter(person=person, exam=OuterRef("plan__exam"), submitted_at__gte=since)
        checked = GuideCheck.objects.filter(
            asked_by=person, revision__exam=OuterRef("plan__exam"), asked_at__gte=since, job__state=Job.State.DONE
        )
        sat = Attempt.objects.filter(
            ~Q(purpose__startswith=TASK_PURPOSE),
            person=person,
            revision__exam=OuterRef("plan__exam"),
            mode=Attempt.Mode.MOCK,
            finished_at__gte=OuterRef("week__starts_on"),
        )
        latest = HandIn.objects.filter(task=OuterRef("pk")).order_by("-pk").values("state")[:1]
        itself = (
            Q(attempt__finished_at__isnull=False)
            | Q(lesson__isnull=False) & Exists(read)
            | Q(practical__isnull=False) & Exists(run)
            | Q(kind=TaskKind.MOCK) & Exists(sat)
            | Q(kind=TaskKind.SCORE_SHEET) & Exists(rated)
            | Q(kind=TaskKind.REFETCH) & Exists(checked)
            | Q(Exists(HandIn.objects.standing().filter(task=OuterRef("pk"))))
        )
        done = models.Case(models.When(Q(ticked_at__isnull=False) | itself, then=True), default=False)
        return self.annotate(done=done, handed_in=Subquery(latest))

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


class LeaveQuerySet(PersonalQuerySet["Leave"]):
    def days(self, first: date, last: date) -> frozenset[date]:
        spans = self.filter(ends_on__gte=first, starts_on__lte=last)
        return frozenset(day for span in spans for day in span.days(first, last))


class Leave(models.Model):
    """Days without study, for all of a person's plans. No reason is asked for."""

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="leave")
    starts_on = models.DateField()
    ends_on = models.DateField()

    objects = LeaveQuerySet.as_manager()

    class Meta:
        ordering = ["starts_on", "ends_on"]
        constraints = [models.CheckConstraint(condition=Q(ends_on__gte=F("starts_on")), name="leave_runs_forwards")]

    def __str__(self) -> str:
        return f"{self.starts_on} to {self.ends_on}"

    def days(self, first: date, last: date) -> list[date]:
        start, end = max(self.starts_on, first), min(self.ends_on, last)
        return [start + timedelta(days=n) for n in range((end - start).days + 1)]


class Feed(models.Model):
    """A person's calendar address. Only the digest of its secret is kept."""

    person = models.OneToOneField(Person, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"the calendar feed of {self.person}"


class Assignment(models.Model):
    """A lead's order of plans for a team, which a job carries out."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    exam = models.ForeignKey(Exam, models.PROTECT, related_name="+")
    template = models.ForeignKey(PlanTemplate, models.PROTECT, null=True, related_name="+")
    by = models.ForeignKey(Person, models.CASCADE, related_name="+")
    created_at = models.DateTimeField()
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    started = models.PositiveIntegerField(default=0)
    left_out = models.JSONField(default=list)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.exam} plans for {self.team}"
