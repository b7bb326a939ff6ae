"""Writing lessons: the editor, drafts, publishing and history."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django_htmx.http import replace_url
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from courses import authoring, drafts, editor
from courses.models import LessonDraft
from courses.models.versions import Overtaken
from courses.serializers import editing
from courses.serializers.lessons import LessonDraftSerializer, LessonSerializer
from courses.templatetags.labels import KINDS, LEVELS, MEDIA
from courses.views.conflicts import CONFLICT, Versioned
from courses.views.lessons import Reading
from eightseats.accounts.models import Role
from eightseats.accounts.screens import Resource
from eightseats.foundation.schema import api


class Lessons(Versioned, Reading):
    @api(editor.Editor, query=editing.NewLessonQuery)
    @action(["get"], detail=False, role=Role.AUTHOR)
    def new(self, request: Request) -> HttpResponse:
        """An empty editor, or the draft of a new lesson."""
        given = self.valid(editing.NewLessonQuery)
        draft = given["course"].drafts.visible_to(self.person).filter(uuid=given.get("draft"), lesson=None).first()
        page = editor.new_editor(given["course"], draft=draft, objectives=given["objective"])
        return self._editor(page, outside=given["outside"])

    @api(editor.Editor)
    @action(["get"], detail=True, role=Role.AUTHOR)
    def edit(self, request: Request, uuid: str) -> HttpResponse:
        """What the editor shows."""
        return self._editor(editor.editor_for(self.get_object(), self.person))

    @api(editor.Preview, takes=editing.EditInput)
    @action(["post"], detail=False)
    def preview(self, request: Request) -> HttpResponse:
        """Render an edit. Nothing is saved."""
        return self.show(
            "courses/editor/preview.html", editor.preview_of(self.valid(editing.EditInput)["edit"].content)
        )

    @api(editor.CheckOptions, takes=editing.CheckSearch)
    @action(["post"], detail=False)
    def questions(self, request: Request) -> HttpResponse:
        """Questions to choose from for the retrieval check."""
        given = self.valid(editing.CheckSearch)
        options = editor.check_options(given["course"], given["edit"].links, search=given["search"])
        return self.show("courses/editor/questions.html", options)

    @api(LessonSerializer, takes=editing.NewLessonInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Publish a new lesson."""
        lesson = drafts.publish_new(by=self.person, now=self.now, **self.valid(editing.NewLessonInput))
        return self.done(lesson, to=lesson.get_absolute_url(), message=_("The lesson is published."), status=201)

    @extend_schema(request=editing.LessonChange, responses={200: LessonSerializer, 409: CONFLICT})
    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Publish the next version. If someone else published first, the edit is refused and kept as a draft."""
        lesson = self.get_object()
        try:
            drafts.publish(lesson=lesson, by=self.person, now=self.now, **self.valid(editing.LessonChange))
        except Overtaken:
            if self.is_api:
                raise
            return self.done(to=lesson.get_edit_url(), message=_("Not published. Your text is saved as a draft."))
        return self.done(lesson, to=lesson.get_absolute_url(), message=_("The lesson is published."))

    @api(LessonDraftSerializer, takes=editing.CatchUpInput)
    @action(["post"], detail=True)
    def merge(self, request: Request, uuid: str) -> HttpResponse:
        """Settle a conflict. The result is the caller's draft, based on the newest version."""
        lesson = self.get_object()
        draft = drafts.catch_up(lesson=lesson, by=self.person, now=self.now, **self.valid(editing.CatchUpInput))
        return self.done(draft, to=lesson.get_edit_url(), message=_("Look the draft over, then publish it."))

    @api(editor.History, query=editing.HistoryQuery)
    @action(["get"], detail=True, role=Role.AUTHOR)
    def history(self, request: Request, uuid: str) -> HttpResponse:
        """The lesson's versions."""
        page = editor.history_of(self.get_object(), **self.valid(editing.HistoryQuery))
        return self.show("courses/history.html", page)

    @api(LessonSerializer, takes=editing.RestoreInput)
    @action(["post"], detail=True)
    def restore(self, request: Request, uuid: str) -> HttpResponse:
        """Publish an earlier version's text as the newest."""
        lesson, given = self.get_object(), self.valid(editing.RestoreInput)
        authoring.restore_version(lesson=lesson, by=self.person, now=self.now, **given)
        return self.done(
            lesson, to=lesson.get_absolute_url(), message=_("Version {number} is restored.").format(**given)
        )

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Retire a lesson. It leaves the course and its coverage. Progress in it is kept."""
        lesson = self.get_object()
        authoring.retire_lesson(lesson=lesson, now=self.now)
        return self.done(to=lesson.module.course.get_absolute_url(), message=_("The lesson is retired."))

    @api(None)
    @action(["post"], detail=True)
    def reinstate(self, request: Request, uuid: str) -> HttpResponse:
        """Bring back a retired lesson."""
        authoring.reinstate_lesson(lesson=self.get_object())
        return self.done(message=_("The lesson is back in its course."))

    def _editor(self, page: editor.Editor, *, outside: bool = False) -> HttpResponse:
        """A lesson that is only an outside resource starts with that resource's fields."""
        outside = outside or bool(page.content.resource and not page.content.body)
        levels, media, kinds = LEVELS.items(), MEDIA.items(), KINDS.items()
        return self.show("courses/editor.html", page, levels=levels, media=media, kinds=kinds, outside=outside)


class Drafts(Resource):
    queryset = LessonDraft.objects.select_related("course", "lesson")
    serializer_class = LessonDraftSerializer
    role = Role.AUTHOR

    @api(LessonDraftSerializer, takes=editing.LessonDraftInput)
    def create(self, request: Request) -> HttpResponse:
        """Save the caller's draft of a lesson, in place of any earlier one. Only they can see it."""
        draft = drafts.save_draft(by=self.person, now=self.now, **self.valid(editing.LessonDraftInput))
        # A reload then opens the draft.
        return replace_url(self.show("courses/editor/saved.html", draft), draft.get_absolute_url())

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Discard a draft."""
        draft = self.get_object()
        drafts.discard_draft(draft=draft)
        return self.done(to=(draft.lesson or draft.course).get_absolute_url(), message=_("The draft is discarded."))
