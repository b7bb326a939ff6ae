"""Doing and changing tasks, and handing in what they make."""

from dataclasses import dataclass

from django.http import FileResponse, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request

from eightseats.accounts.screens import Resource
from eightseats.foundation.core.wording import long_date
from eightseats.foundation.schema import api
from studyplans import doing, handins
from studyplans.models import HandIn, Task
from studyplans.serializers import (
    HandInInput,
    HandInSerializer,
    MoveInput,
    NewTaskInput,
    ReviewInput,
    SkipInput,
    TaskSerializer,
    TickInput,
)
from studyplans.timeline import plan_page


@dataclass(frozen=True)
class Destination:
    path: str


class Tasks(Resource):
    queryset = Task.objects.select_related("plan__person", "plan__exam").with_done()
    serializer_class = TaskSerializer

    @api(TaskSerializer, takes=NewTaskInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Add a task to the caller's plan for that exam."""
        task = doing.add_task(person=self.person, now=self.now, **self.valid(NewTaskInput))
        message = _("It is in your plan, on {day}.").format(day=long_date(task.date))
        return self.done(self.get_queryset().get(pk=task.pk), message=message, status=201)

    @api(handins.TaskPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A task, with what was handed in for it."""
        task = self.get_object()
        mine = task.plan.person == self.person
        own = mine and not task.plan.ended_at
        return self.show("studyplans/task_page.html", handins.task_page(task), own=own, reviewer=not mine)

    @api(TaskSerializer, takes=TickInput)
    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Tick a task, or take the tick away."""
        doing.tick(task=self.get_object(), now=self.now, **self.valid(TickInput))
        task = self.get_object()
        return self.show("studyplans/ticked.html", task, plan_page=lambda: plan_page(task.plan, now=self.now))

    @api(TaskSerializer, takes=TickInput)
    def partial_update(self, request: Request, uuid: str) -> HttpResponse:
        """Tick a task, as PUT does."""
        done = self.valid(TickInput).get("done", True)
        doing.tick(task=self.get_object(), done=done, now=self.now)
        return self.done(self.get_object(), message=_("Done.") if done else _("It is open again."))

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Remove a task that the learner added."""
        task = self.get_object()
        doing.remove_task(task=task)
        return self.done(to=task.plan.get_absolute_url(), message=_("Removed."))

    @api(Destination)
    @action(["post"], detail=True)
    def start(self, request: Request, uuid: str) -> HttpResponse:
        """Begin the task, and get the address where it is done."""
        path = doing.start_task(task=self.get_object(), now=self.now)
        return self.done(Destination(path), to=path)

    @api(TaskSerializer, takes=MoveInput)
    @action(["post"], detail=True)
    def move(self, request: Request, uuid: str) -> HttpResponse:
        """Move a task to another day. A replan then leaves it on that day."""
        doing.move(task=self.get_object(), now=self.now, **self.valid(MoveInput))
        task = self.get_object()
        return self.done(task, message=_("Moved to {day}.").format(day=long_date(task.date)))

    @api(TaskSerializer, takes=SkipInput)
    @action(["post"], detail=True)
    def skip(self, request: Request, uuid: str) -> HttpResponse:
        """Skip a task, or bring it back."""
        doing.skip(task=self.get_object(), **self.valid(SkipInput))
        task = self.get_object()
        return self.done(
            task, message=_("Skipped. A replan won't bring it back.") if task.skipped else _("It is back.")
        )

    @api(HandInSerializer, takes=HandInInput, status=201)
    @action(["post"], detail=True, url_path="hand-in")
    def hand_in(self, request: Request, uuid: str) -> HttpResponse:
        """Hand in text, a link or a file."""
        row = handins.hand_in(task=self.get_object(), now=self.now, **self.valid(HandInInput))
        return self.done(row, message=_("Handed in."), status=201)


class HandIns(Resource):
    queryset = HandIn.objects.select_related("person", "task__plan__exam")
    serializer_class = HandInSerializer

    def list(self, request: Request) -> HttpResponse:
        """The deliverables that wait for the caller's answer."""
        return self.show_list("studyplans/hand_ins.html", handins.waiting_for_lead(self.person))

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Take back one's own, while it waits."""
        handins.take_back(hand_in=self.get_object())
        return self.done(message=_("Taken back."))

    @api(HandInSerializer, takes=ReviewInput)
    @action(["post"], detail=True)
    def review(self, request: Request, uuid: str) -> HttpResponse:
        """Accept it, or return it with a comment."""
        row = get_object_or_404(HandIn.objects.reviewable_by(self.person), uuid=uuid)
        handins.review(hand_in=row, by=self.person, now=self.now, **self.valid(ReviewInput))
        told = _("Accepted. {person} is told.") if row.state == row.State.ACCEPTED else _("Returned. {person} is told.")
        return self.done(row, to=reverse("handin-list"), message=told.format(person=row.person))

    @extend_schema(responses={(200, "application/octet-stream"): OpenApiTypes.BINARY})
    @action(["get"], detail=True)
    def file(self, request: Request, uuid: str) -> FileResponse:
        """The file that was handed in. It is always a download, so that nothing in it runs on this site."""
        row = self.get_object()
        if not row.file:
            raise NotFound
        return FileResponse(
            row.file.open("rb"), as_attachment=True, filename=row.file_name, content_type="application/octet-stream"
        )
