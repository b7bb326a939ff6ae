"""The screens that case studies, drills and labs share: the index, and everything that an author does."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import exceptions
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request

from blueprints.models import Exam
from courses.scenarios import authoring, editor
from courses.scenarios.core.content import Content
from courses.scenarios.index import PracticalIndex, index_of
from courses.scenarios.models import Practical
from courses.scenarios.serializers import (
    NewPracticalQuery,
    PracticalIndexSerializer,
    PracticalInput,
    PracticalSerializer,
    PracticalsQuery,
    beside_fields,
)
from courses.views.conflicts import CONFLICT, Versioned
from eightseats.accounts.models import Role
from eightseats.foundation.schema import api

V = TypeVar("V", bound=type["Practicals"])


class Practicals(Versioned):
    queryset = Practical.objects.select_related("exam", "published", "lesson")
    serializer_class = PracticalSerializer
    pagination_class = None
    write_role = Role.AUTHOR

    takes: ClassVar[type[PracticalInput]]
    blank: ClassVar[Content]  # what the form for a new one starts with
    templates: ClassVar[str]  # the folder of its index.html, editor.html and proof.html

    @property
    def kind(self) -> type[Content]:
        return self.takes.kind

    def get_object(self) -> Practical:
        return self._of_kind(super().get_object())

    def published(self) -> Practical:
        """What learners work on, whatever the method: a write here is to their own run."""
        practical = self._of_kind(self.get_visible_object())
        if practical.published is None:
            raise exceptions.NotFound
        return practical

    def index(self, exam: Exam | None) -> PracticalIndex:
        return index_of(self.kind, self.person, exam=exam)

    def form_choices(self) -> dict[str, object]:
        return {}

    @api(PracticalIndexSerializer, query=PracticalsQuery)
    def list(self, request: Request) -> HttpResponse:
        """The index, with times and the caller's runs."""
        exam = self.valid(PracticalsQuery).get("exam")
        return self._page(f"{self.templates}/index.html", self.index(exam), exam=exam, exams=Exam.objects.options())

    @api(editor.PracticalEditor, query=NewPracticalQuery)
    @action(["get"], detail=False, role=Role.AUTHOR)
    def new(self, request: Request) -> HttpResponse:
        """An empty editor."""
        given = self.valid(NewPracticalQuery)
        page = editor.new_editor(given["exam"], self.blank, given.get("lesson"))
        return self._page(f"{self.templates}/editor.html", page, **self.form_choices())

    @api(editor.PracticalEditor)
    @action(["get"], detail=True, role=Role.AUTHOR)
    def edit(self, request: Request, uuid: str) -> HttpResponse:
        """What the editor shows."""
        page = editor.editor_for(self.get_object(), self.kind)
        return self._page(f"{self.templates}/editor.html", page, **self.form_choices())

    @action(["post"], detail=False)
    def preview(self, request: Request) -> HttpResponse:
        """Render it and list its faults. Nothing is saved."""
        given = self._with_exam()
        return self._page("scenarios/authoring/preview.html", editor.proof_of(given["content"], given["exam"]))

    def create(self, request: Request) -> HttpResponse:
        """Save the first version."""
        given = self._with_exam()
        del given["version"]
        return self._saved(authoring.add_practical(by=self.person, now=self.now, **given), given["publish"], 201)

    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Save the next version. If someone else has saved one since `version`, the answer is 409, unless `on_top`."""
        practical, given = self.get_object(), self.valid(self.takes)
        del given["exam"]
        authoring.change_practical(practical=practical, by=self.person, now=self.now, **given)
        return self._saved(practical, given["publish"], 200)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Retire it, keeping learners' runs and evidence. A draft that was never published is deleted."""
        practical = self.get_object()
        authoring.retire_practical(practical=practical, now=self.now)
        message = (
            _("“{title}” is retired.").format(title=practical) if practical.published else _("The draft is deleted.")
        )
        return self.done(to=reverse(f"{practical.kind}-list"), message=message)

    @api(editor.PracticalHistory)
    @action(["get"], detail=True, role=Role.AUTHOR)
    def history(self, request: Request, uuid: str) -> HttpResponse:
        """Its versions."""
        return self._page("scenarios/authoring/history.html", editor.history_of(self.get_object()))

    @api(editor.VersionProof)
    @action(["get"], detail=True, role=Role.AUTHOR, url_path=r"versions/(?P<number>[0-9]{1,9})")
    def proof(self, request: Request, uuid: str, number: int) -> HttpResponse:
        """One version, whole."""
        version = get_object_or_404(self.get_object().versions, number=number)
        return self._page("scenarios/authoring/version.html", editor.version_proof(version, self.kind))

    @api(PracticalSerializer)
    @action(["post"], detail=True, url_path=r"versions/(?P<number>[0-9]{1,9})/restore")
    def restore(self, request: Request, uuid: str, number: int) -> HttpResponse:
        """Copy this version as the newest draft."""
        practical = self.get_object()
        version = get_object_or_404(practical.versions, number=number)
        authoring.restore_version(version=version, kind=self.kind, by=self.person, now=self.now)
        return self.done(
            practical,
            to=practical.get_edit_url(),
            message=_("Version {number} is back in the editor.").format(number=number),
        )

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, authoring.Faulty):
            exc = beside_fields(exc.faults)
        return super().handle_exception(exc)

    def _page(self, template: str, subject: object, **choices: Any) -> HttpResponse:
        kind = Practical.Kind(self.kind.kind)
        proof = f"{self.templates}/proof.html"
        return self.show(template, subject, kind=kind.value, noun=kind.label, proof_template=proof, **choices)

    def _of_kind(self, practical: Practical) -> Practical:
        if practical.kind != self.kind.kind:
            raise exceptions.NotFound
        return practical

    def _with_exam(self) -> dict[str, Any]:
        given = self.valid(self.takes)
        if given["exam"] is None:
            raise exceptions.ValidationError({"exam": [_("This field is required.")]})
        return given

    def _saved(self, practical: Practical, published: bool, status: int) -> HttpResponse:
        to = practical.get_absolute_url() if published else practical.get_edit_url()
        message = _("“{title}” is published.").format(title=practical) if published else _("The draft is saved.")
        return self.done(practical, to=to, message=message, status=status)


def written_with(takes: type[PracticalInput]) -> Callable[[V], V]:
    """Make a view the one for a kind: give it its input, and describe that in the API's document."""

    def bind(view: V) -> V:
        view.takes = takes
        return extend_schema_view(
            create=api(PracticalSerializer, takes=takes, status=201),
            update=extend_schema(request=takes, responses={200: PracticalSerializer, 409: CONFLICT}),
            preview=api(editor.Proof, takes=takes),
        )(view)

    return bind
