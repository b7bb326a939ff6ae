"""The catalogue and a course's page."""

from django.db.models import Count, F, Q
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound
from rest_framework.request import Request

from blueprints.models import Exam
from courses import arranging, authoring
from courses.models import Course
from courses.outline import Outline, outline_of
from courses.serializers.courses import CourseChange, CourseSerializer, OutlineInput
from courses.syllabus import CoursePage, course_page
from eightseats.accounts.models import Role
from eightseats.accounts.screens import Resource
from eightseats.foundation.schema import api


class Courses(Resource):
    queryset = Course.objects.select_related("exam")
    serializer_class = CourseSerializer
    lookup_field = "slug"
    write_role = Role.AUTHOR

    def list(self, request: Request) -> HttpResponse:
        """The courses. Authors see the retired ones too."""
        lessons = Count("modules__lessons", filter=Q(modules__lessons__retired_at=None))
        courses = self.get_queryset().annotate(lessons=lessons)
        courses = courses.order_by(F("retired_at").asc(nulls_first=True), "exam__code", "id")
        if not self.person.can_author:
            courses = courses.filter(retired_at=None)
        return self.show_list("courses/courses.html", courses, exams=Exam.objects.visible_to(self.person).options())

    def create(self, request: Request) -> HttpResponse:
        """Add a course."""
        course = authoring.add_course(**self.valid(CourseSerializer))
        return self.done(course, to=course.get_absolute_url(), status=201)

    @api(CoursePage)
    def retrieve(self, request: Request, slug: str) -> HttpResponse:
        """Its modules and lessons, with the caller's progress."""
        try:
            page = course_page(slug, self.person, now=self.now)
        except Course.DoesNotExist:
            raise NotFound from None
        return self.show("courses/course.html", page, exams=Exam.objects.visible_to(self.person))

    @api(CourseSerializer, takes=CourseChange)
    def partial_update(self, request: Request, slug: str) -> HttpResponse:
        """Change a course's details."""
        course = self.get_object()
        authoring.change_course(course=course, **self.valid(CourseChange))
        return self.done(course, message=_("Saved."))

    def destroy(self, request: Request, slug: str) -> HttpResponse:
        """Retire a course.

        It leaves the catalogue and every coverage figure, with its lessons. Progress in them is kept.
        """
        arranging.retire_course(course=self.get_object(), now=self.now)
        return self.done(to=reverse("course-list"), message=_("The course is retired."))

    @api(None)
    @action(["post"], detail=True)
    def reinstate(self, request: Request, slug: str) -> HttpResponse:
        """Bring back a retired course."""
        arranging.reinstate_course(course=self.get_object())
        return self.done(message=_("The course is back in the catalogue."))

    @api(Outline)
    @action(["get"], detail=True, role=Role.AUTHOR)
    def outline(self, request: Request, slug: str) -> HttpResponse:
        """Its modules and lessons, as an author arranges them."""
        return self.show("courses/outline.html", outline_of(self.get_object()))

    @api(Outline, takes=OutlineInput)
    @outline.mapping.put
    def arrange(self, request: Request, slug: str) -> HttpResponse:
        """Reorder, move and rename. Nobody's progress changes."""
        course = self.get_object()
        arranging.arrange(course=course, **self.valid(OutlineInput, course))
        return self.done(outline_of(course), to=course.get_absolute_url(), message=_("The new order is saved."))
