"""Keeping the images that questions show, and who may see them."""

from collections.abc import Mapping

from django.core.files.base import ContentFile
from django.urls import reverse
from django.utils.translation import gettext as _

from assessments.quizzes.core.exhibits import name_of
from assessments.quizzes.models import Exhibit, Response
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal


def folder() -> str:
    """The address under which they are served."""
    return reverse("exhibit-list")


def add_exhibit(data: bytes) -> str:
    """Its name."""
    if not (name := name_of(data)):
        raise Refusal(_("the file is not a PNG, JPEG, GIF or WebP image"))
    keep({name: data})
    return name


def keep(images: Mapping[str, bytes]) -> None:
    for name, data in images.items():
        if not Exhibit.objects.filter(name=name).exists():
            exhibit = Exhibit(name=name)
            exhibit.file.save(name, ContentFile(data), save=False)
            Exhibit.objects.bulk_create([exhibit], ignore_conflicts=True)


def may_see(person: Person, name: str) -> bool:
    """An author, or whoever can see an attempt that asked a question with it."""
    asked = Response.objects.visible_to(person)
    return person.can_author or asked.filter(version__question__versions__html__icontains=name).exists()
