"""The screens that gather from several apps."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from blueprints.models import Exam
from eightseats.accounts.models import Role
from eightseats.accounts.screens import Screen
from eightseats.foundation.schema import api
from home import checklist, content, exams, today


class Today(Screen):
    @api(today.Today)
    def get(self, request: Request) -> HttpResponse:
        """What to do now, for each of the caller's roles."""
        return self.show("home/today.html", today.today_for(self.person, now=self.now))


class Setup(Screen):
    role = Role.ADMIN

    @api(checklist.Checklist)
    def get(self, request: Request) -> HttpResponse:
        """Which steps of setting up are done."""
        return self.show("home/setup.html", checklist.checklist())


class ExamScreen(Screen):
    queryset = Exam.objects.all()
    lookup_field = "slug"


class ExamDetail(ExamScreen):
    @api(exams.ExamPage)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """An exam's blueprint, and where the caller stands on it."""
        return self.show("home/exam.html", exams.exam_page(self.get_object(), self.person, now=self.now))


class ObjectiveDetail(ExamScreen):
    @api(exams.ObjectivePage)
    def get(self, request: Request, slug: str, objective: UUID) -> HttpResponse:
        """An objective, and what is mapped to it."""
        page = exams.objective_page(self.get_object(), objective, self.person, now=self.now)
        return self.show("home/objective.html", page)


class Content(ExamScreen):
    role = Role.AUTHOR

    @api(content.ContentPage)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """What content the exam has, and what it lacks."""
        page = content.content_page(self.get_object(), today=self.person.today(self.now))
        return self.show("home/content.html", page)
