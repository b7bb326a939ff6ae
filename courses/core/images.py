"""Which files may be a lesson's images. The kind comes from the bytes, never from the name."""

import hashlib
import re

from courses.core.lesson import Image
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.refusal import Refusal

MAX_BYTES = 3 * 1024 * 1024
SVG = "image/svg+xml"

_SIGNATURES = {
    "image/png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/gif": re.compile(rb"GIF8[79]a"),
    "image/webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
    SVG: re.compile(rb"(?:\xef\xbb\xbf)?(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE svg[^>\[]*>)*+<svg[\s>]", re.DOTALL),
}


def media_type(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Refusal(_("an image may have at most {MAX_BYTES} MB; scale it down").format(MAX_BYTES=MAX_BYTES // 2**20))
    for kind, signature in _SIGNATURES.items():
        if signature.match(data):
            return kind
    raise Refusal(_("this is not a PNG, JPEG, GIF, WebP or SVG image"))


def image_of(name: str, data: bytes) -> Image:
    """Refuses what is no image."""
    media_type(data)
    return Image(name, hashlib.sha256(data).hexdigest())
