"""A pack's files, out of a folder or a zip, under limits. Nothing outside the pack is opened."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from eightseats.foundation.core.archives import Archive, is_zip
from eightseats.foundation.core.files import MEGABYTE, decode, read_bytes
from eightseats.foundation.core.refusal import Refusal, about
from packs.core.faults import Findings
from packs.core.fields import ID_RULE, Field, is_id
from packs.core.nodes import Node

MANIFEST = "pack.yaml"
MAX_FILES = 5000
MAX_FILE_BYTES = 5 * MEGABYTE
MAX_PACK_BYTES = 50 * MEGABYTE
IMAGE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")

_PART = re.compile(
    r"(pack|deliverables|(blueprint|questions|cases|drills|labs|plans)/[^/]+|courses/[^/]+/course)\.yaml"
    r"|(courses/[^/]+|plans)/(?!README\.md)[^/]+\.md"
)
_ENDINGS = {".yml": ".yaml", ".yaml": ".yaml", ".markdown": ".md", ".md": ".md"}
_LEAVES = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_FOR_PEOPLE = re.compile(r"(readme|licen[cs]e|notice|changelog)(\.\w+)?", re.IGNORECASE)
_LITTER = re.compile(r"\..*|.*~|__MACOSX|Thumbs\.db|desktop\.ini")


@dataclass
class PackFiles:
    """Files by their path within the pack. Each is read once, when it is first asked for."""

    name: str  # of the folder
    entries: dict[str, Callable[[], bytes]]
    findings: Findings
    _size: int = 0
    _read: dict[str, bytes | None] = field(default_factory=dict)

    def __contains__(self, file: str) -> bool:
        return file in self.entries

    def like(self, pattern: str) -> list[str]:
        parts = filter(_PART.fullmatch, self.entries)
        return sorted(file for file in parts if PurePosixPath("/", file).match(f"/{pattern}"))

    def named(self, pattern: str) -> dict[str, str]:
        """The id that each file's name gives it, in the order of the ids: 2026-05 comes before 2026-05-14."""
        names = {file: PurePosixPath(file).stem for file in self.like(pattern)}
        for file, name in names.items():
            if not is_id(name):
                self.findings.fault(file, 0, f"the file's name must be {ID_RULE}")
        return dict(sorted(names.items(), key=lambda entry: entry[1]))

    def data(self, file: str) -> bytes | None:
        """None once a fault has said why not."""
        if file not in self.entries:
            self.findings.fault(file, 0, "the file is missing")
        elif self._size > MAX_PACK_BYTES:
            self._read.setdefault(file, None)
        elif file not in self._read:
            try:
                self._read[file] = self.entries[file]()
            except Refusal as refusal:
                self.findings.fault(file, 0, refusal.cause)
                self._read[file] = None
            self._size += len(self._read[file] or b"")
            if self._size > MAX_PACK_BYTES:
                self.findings.fault("", 0, f"the pack is larger than the limit of {MAX_PACK_BYTES // MEGABYTE} MB")
        return self._read.get(file)

    def text(self, file: str) -> str | None:
        data = self.data(file)
        try:
            return None if data is None else decode(data)
        except Refusal as refusal:
            self.findings.fault(file, 0, refusal.cause)
            return None

    def yaml(self, file: str) -> Field:
        if (text := self.text(file)) is None:
            return Field("the file", Node(1, ""), file, self.findings, muted=True)
        return Field.root(text, file, self.findings)

    def note_strangers(self) -> None:
        """Once the pack has been read."""
        for file in self.entries.keys() - self._read.keys():
            name = PurePosixPath(file)
            if _PART.fullmatch(str(name.with_suffix(_ENDINGS.get(name.suffix.lower(), name.suffix)))):
                self.findings.fault(file, 0, "the file's name must end in .yaml or .md")
            elif name.suffix.lower() in IMAGE_ENDINGS:
                self.findings.warn(file, 0, "nothing shows this image, so it was not read")
            elif not _FOR_PEOPLE.fullmatch(name.name):
                self.findings.warn(file, 0, "this file is no part of the format, and was not read")


def open_path(path: Path) -> PackFiles:
    """A folder or a zip."""
    with about(path):
        return _open_folder(path) if path.is_dir() else open_zip(read_bytes(path, MAX_PACK_BYTES), path.name)


def open_zip(data: bytes, name: str) -> PackFiles:
    if not is_zip(data):
        raise Refusal(f"a pack is a folder with a {MANIFEST}, or a zip of that folder")
    archive, findings = Archive(data), Findings()
    names = {}
    for stored in archive.names:
        if _LEAVES.search(stored):
            findings.fault(stored, 0, "this path leaves the pack")
        elif not is_litter(stored):
            names[normalize("NFC", str(PurePosixPath(stored)))] = stored
    _check_count(len(names))
    top = _top(list(names))
    entries: dict[str, Callable[[], bytes]] = {
        file.removeprefix(top): partial(archive.read, stored, limit=MAX_FILE_BYTES)
        for file, stored in names.items()
        if file.startswith(top)
    }
    return PackFiles(PurePosixPath(top).name or PurePosixPath(name).stem, entries, findings)


def is_litter(path: str) -> bool:
    return any(map(_LITTER.fullmatch, PurePosixPath(path).parts))


def _top(names: list[str]) -> str:
    """People zip the folder as often as its contents."""
    tops = [name.removesuffix(MANIFEST) for name in names if PurePosixPath(name).name == MANIFEST]
    if not tops:
        shared = names and posixpath.commonpath([posixpath.dirname(name) for name in names])
        return f"{shared.split('/')[0]}/" if shared else ""
    top = min(tops, key=len)
    if not all(other.startswith(top) for other in tops):
        raise Refusal(f"the zip holds {len(tops)} packs; zip each on its own")
    return top


def _open_folder(folder: Path) -> PackFiles:
    inside, findings = folder.resolve(), Findings()
    entries: dict[str, Callable[[], bytes]] = {}
    for count, path in enumerate(_walk(inside), 1):
        _check_count(count)
        file = normalize("NFC", path.relative_to(inside).as_posix())
        if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(inside):
            findings.fault(file, 0, "this link leaves the pack")
        elif path.is_file():
            entries[file] = partial(read_bytes, path, MAX_FILE_BYTES) if path.stat().st_size else bytes
        elif path.is_symlink() or not path.is_dir():
            findings.fault(file, 0, "this is neither a plain file nor a plain folder")
    return PackFiles(inside.name, entries, findings)


def _walk(folder: Path) -> Iterator[Path]:
    waiting = [folder]
    while waiting:
        try:
            paths = [path for path in waiting.pop().iterdir() if not _LITTER.fullmatch(path.name)]
            waiting += [path for path in paths if not path.is_symlink() and path.is_dir()]
        except OSError as error:
            raise Refusal(f"{error.filename} can't be opened ({error.strerror})") from error
        yield from paths


def _check_count(count: int) -> None:
    if count > MAX_FILES:
        raise Refusal(f"the pack holds more than the limit of {MAX_FILES:,} files")
