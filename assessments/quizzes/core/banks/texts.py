"""A bank's texts as Markdown, and the images that they show."""

import base64
import re
from collections.abc import Callable
from html import unescape
from urllib.parse import unquote

from assessments.quizzes.core.banks.bank import Collector
from assessments.quizzes.core.exhibits import name_of
from eightseats.foundation.core.html import escape, to_markdown

_TAGS = "p|div|span|b|i|u|em|strong|code|pre|sub|sup|a|ul|ol|li|table|font|h[1-6]|tt|kbd|math"
_HTML = re.compile(rf"</(?:{_TAGS})>|\S ?<br ?/?>|<img [^<>]*src=", re.IGNORECASE)
_CODE = re.compile(r"(```.*?```|`[^`\n]+`)", re.DOTALL)
_ENTITY = re.compile(r"&#?\w{1,32};")
_MEDIA = re.compile(
    r"<(?:audio|video|object|embed|iframe|svg)\b|@@PLUGINFILE@@[^\"<>]{1,200}\.(?:mp[34]|ogg|wav)", re.I
)
_MARKDOWN_IMAGE = re.compile(r"(!\[[^][\n]*\]\()([^()\s]+)")
_INLINE_TAG = re.compile(r"<(b|i|em|strong|code|kbd|sub|sup|span|u)\b[^<>]*>[^<]*</\1>|<img [^<>]*src=[^<>]*>", re.I)
_LAYOUT_TAG = re.compile(r"</?(?:p|div|details|summary)(?: [^<>]*)?>|<br ?/?>", re.IGNORECASE)


def plain(text: str) -> str:
    return "  \n".join(escape(line.strip()) for line in text.strip().split("\n")).replace("  \n  \n", "\n\n")


def from_base64(text: str) -> bytes | None:
    try:
        return base64.b64decode(text)
    except ValueError:
        return None


class Texts:
    """`find` gives the bytes of a file that the bank carries, by its address."""

    def __init__(self, out: Collector, find: Callable[[str], bytes | None] | None = None) -> None:
        self._out = out
        self._find = find or out.find

    def html(self, text: str) -> str:
        if _MEDIA.search(text):
            self._out.note("it holds audio, video or a drawing, which is left out")
        return to_markdown(text, image=self._image)

    def markdown(self, text: str) -> str:
        if "![" in text:
            text = _MARKDOWN_IMAGE.sub(lambda found: found[1] + self._image(found[2]), text)
        return text.strip()

    def mixed(self, text: str) -> str:
        """Markdown with some HTML in it. Code stays as it is, and so does a tag that is itself the subject."""
        text = self.markdown(text)
        if "<" not in text and "&" not in text:
            return text
        parts = _CODE.split(text)
        for index in range(0, len(parts), 2):
            part = _INLINE_TAG.sub(lambda found: self.html(found[0]), parts[index])
            if _HTML.search(part):
                part = _LAYOUT_TAG.sub("  \n", part)
            parts[index] = _ENTITY.sub(lambda found: unescape(found[0]), part)
        return "".join(parts).strip() or text

    def unmarked(self, text: str) -> str:
        """Where the bank doesn't say whether it is HTML."""
        if "`" in text:
            return self.mixed(text)
        if _HTML.search(text):
            return self.html(text if re.search("</(p|div|pre|li|tr)>|<br", text) else text.replace("\n", "<br>"))
        return plain(_ENTITY.sub(lambda found: unescape(found[0]), text))

    def written_in(self, form: str, text: str) -> str:
        """By the names that Moodle gives its text formats."""
        readers = {"html": self.html, "markdown": self.markdown, "plain": plain, "plain_text": plain}
        return readers.get(form, self.unmarked)(text) if text else ""

    def _image(self, address: str) -> str:
        if re.match("https?://", address):
            self._out.note("it shows an image from another site, which is not copied")
            return address
        embedded = address.startswith("data:")
        path = "image" if embedded else unquote(address.partition("?")[0]).replace("\\", "/")
        data = from_base64(address.partition(",")[2]) if embedded else self._find(path)
        if data and (name := name_of(data)):
            self._out.show(name, data)
            return name
        self._out.note("an image is not PNG, JPEG, GIF or WebP" if data else "it shows an image that the file lacks")
        return re.sub(r"[\s()]", "-", path.rpartition("/")[2])
