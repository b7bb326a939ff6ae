"""The images in a question's text, which name their content and not where they are served."""

import re
from hashlib import sha256

NAME = r"[0-9a-f]{16}\.(?:png|jpg|gif|webp)"
_SHOWN = re.compile(rf"(?<=\]\()({NAME})(?=[\s)])")
_SIGNATURES = {rb"\x89PNG": "png", rb"\xff\xd8\xff": "jpg", rb"GIF8": "gif", rb"RIFF....WEBP": "webp"}


def name_of(image: bytes) -> str:
    """Nothing for any other kind of file, since an SVG or a page could run a script."""
    kind = next((kind for mark, kind in _SIGNATURES.items() if re.match(mark, image, re.DOTALL)), "")
    return kind and f"{sha256(image).hexdigest()[:16]}.{kind}"


def with_addresses(text: str, folder: str) -> str:
    return _SHOWN.sub(lambda found: folder + found[1], text)


def shown_in(text: str) -> list[str]:
    return _SHOWN.findall(text)
