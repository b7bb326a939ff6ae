"""Writing a lesson over HTTP."""

from pathlib import PurePath
from typing import Any

from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from rest_framework import serializers

from courses.core import images
from courses.core import lesson as core
from courses.core.faults import text_faults
from courses.drafts import Edit
from courses.models import Course, Lesson
from courses.serializers import parts
from eightseats.foundation.serializers import Input, Lines, Visible


class EditInput(Input):
    """Everything in the editor. It validates to an `edit`, beside the fields that a subclass adds."""

    publishes = False

    title = parts.Text(200)
    body = parts.Text(200_000, help_text="Markdown.")
    summary = parts.Text(2000)
    module = parts.Text(200, help_text="A title, new or not.")
    module_was = parts.Text(200, help_text="Where `module` is the same as this, the lesson stays wherever it is now.")
    bloom = serializers.ChoiceField([level.value for level in core.Bloom], default=core.Bloom.UNDERSTAND.value)
    minutes = serializers.IntegerField(min_value=1, max_value=6000, allow_null=True, default=None)
    outcomes = Lines(default=list)
    story = parts.StoryInput(allow_null=True, default=None)
    resource = parts.ResourceInput(allow_null=True, default=None)
    pretest = parts.PretestQuestionInput(many=True, default=list)
    teach_back = parts.TeachBackInput(allow_null=True, default=None)
    flashcards = parts.LessonFlashcardInput(many=True, default=list)
    images = parts.ShownImageInput(many=True, default=list)
    sources = parts.LessonSourceInput(many=True, default=list)
    checked = serializers.DateField(allow_null=True, default=None, help_text="When the sources were last checked.")
    rechecked = serializers.BooleanField(default=False, help_text="Checked today, against the newest revision.")
    objectives = parts.TaughtInput(many=True, default=list)
    builds_on = serializers.ListField(child=serializers.UUIDField(), default=list, max_length=100)
    check = serializers.ListField(child=serializers.UUIDField(), default=list, max_length=100, help_text="Questions.")
    version = serializers.IntegerField(min_value=0, max_value=10**9, default=0)
    draft = serializers.UUIDField(allow_null=True, default=None, help_text="The id of a new lesson's draft.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        sources = attrs["sources"]
        while sources and not sources[-1].title:
            sources.pop()
        content = core.Lesson(
            title=attrs["title"],
            body=attrs["body"],
            summary=attrs["summary"],
            bloom=core.Bloom(attrs["bloom"]),
            minutes=attrs["minutes"] or 0,
            outcomes=tuple(attrs["outcomes"]),
            pretest=tuple(filter(None, attrs["pretest"])),
            teach_back=attrs["teach_back"] or None,
            sources=tuple(sources),
            flashcards=tuple(filter(None, attrs["flashcards"])),
            story=attrs["story"] or None,
            resource=attrs["resource"] or None,
            images=tuple({image.name: image for image in attrs["images"]}.values()),
            checked=timezone.localdate() if attrs["rechecked"] else attrs["checked"],
        )
        if self.publishes and (faults := _faults(content)):
            raise serializers.ValidationError(faults)
        builds_on, check = (tuple(sorted(set(map(str, attrs[name])))) for name in ("builds_on", "check"))
        links = core.Links(dict(filter(None, attrs["objectives"])), builds_on, check)
        added = {name: attrs[name] for name in attrs.keys() - EditInput._declared_fields.keys()}
        module = "" if attrs["module"] == attrs["module_was"] else attrs["module"]
        return added | {"edit": Edit(content, links, module, attrs["version"], attrs["draft"])}


class NewLessonInput(EditInput):
    publishes = True

    course = Visible(Course, "slug")


class LessonChange(EditInput):
    publishes = True

    version = serializers.IntegerField(min_value=0, max_value=10**9, help_text="The one that the edit started from.")
    note = parts.Text(200, help_text="What changed, for the history.")
    material = serializers.BooleanField(
        allow_null=True, default=None, help_text="Tell those who have finished it. By default, if much has changed."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return super().validate(attrs) | {"rechecked": attrs["rechecked"]}


class LessonDraftInput(EditInput):
    course = Visible(Course, "slug")
    lesson = Visible(Lesson, allow_null=True, default=None)


class CatchUpInput(EditInput):
    keep_mine = serializers.BooleanField(default=False, help_text="Leave the other edit to the history.")


class CheckSearch(EditInput):
    course = Visible(Course, "slug")
    search = parts.Text(200)


class NewLessonQuery(Input):
    course = Visible(Course, "slug")
    draft = serializers.UUIDField(required=False)
    objective = serializers.ListField(child=serializers.UUIDField(), default=list)
    outside = serializers.BooleanField(default=False, help_text="Start with the fields of an outside resource.")


class HistoryQuery(Input):
    number = serializers.IntegerField(min_value=1, max_value=10**9, required=False)


class RestoreInput(Input):
    number = serializers.IntegerField(min_value=1, max_value=10**9, help_text="The version to restore.")
    version = serializers.IntegerField(help_text="The newest version, as the caller knows it.")


class ImageUpload(Input):
    file = serializers.FileField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        path = PurePath(attrs["file"].name)
        name = f"{slugify(path.stem)[:100] or 'image'}.{slugify(path.suffix)[:5]}".rstrip(".")
        return {"name": name, "data": attrs["file"].read(images.MAX_BYTES + 1)}


def _faults(content: core.Lesson) -> dict[str, Any]:
    story = content.story or core.Story("")
    faults: dict[str, Any] = {
        "title": [] if content.title else [_("A lesson needs a title.")],
        "body": list(text_faults(content.body, content)),
        "story": {
            part: found for part in ("opening", "ending") if (found := list(text_faults(getattr(story, part), content)))
        },
        "sources": {
            index: {"title": [_("Citations go by number, so fill in this source or remove it.")]}
            for index, source in enumerate(content.sources)
            if not source.title
        },
    }
    if not content.body and not content.resource:
        faults["body"] = [_("Write the lesson's text, or name an outside resource.")]
    if content.checked and content.checked > timezone.localdate():
        faults["checked"] = [_("The sources can't have been checked on a day that is still to come.")]
    return {field: found for field, found in faults.items() if found}
