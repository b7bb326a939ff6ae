"""Keeping lessons' images, once each however many versions show them."""

from collections.abc import Iterable

from django.urls import reverse
from django.utils.translation import gettext as _

from courses.core import images
from courses.core.lesson import Image
from courses.models import ImageFile
from eightseats.foundation.core.refusal import Refusal


def store_image(*, name: str, data: bytes) -> Image:
    """The result goes into a lesson's `images`."""
    image = images.image_of(name, data)
    ImageFile.objects.get_or_create(digest=image.digest, defaults={"media_type": images.media_type(data), "data": data})
    return image


def image_bytes(image: Image) -> bytes:
    return bytes(ImageFile.objects.get(digest=image.digest).data)


def check_stored(wanted: Iterable[Image]) -> None:
    names = {image.digest: image.name for image in wanted}
    for digest in names.keys() - set(ImageFile.objects.filter(digest__in=names).values_list("digest", flat=True)):
        raise Refusal(_("the image {digest} was never uploaded").format(digest=names[digest]))


def addresses(shown: Iterable[Image]) -> dict[str, str]:
    return {image.name: reverse("lesson-image", args=[image.digest]) for image in shown}
