"""A backup's file: a zip whose manifest has the SHA-256 of every other member."""

import hashlib
import json
import lzma
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path, PurePosixPath
from tempfile import NamedTemporaryFile

from cattrs import BaseValidationError

from eightseats.foundation.core.files import MEGABYTE
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.operations.core.progress import Report

FORMAT = 1
MANIFEST = "manifest.json"
KEY_MEMBER = "files/secret-key"
UPLOADS = "files/uploads/"
MAX_MANIFEST_BYTES = 50 * MEGABYTE

_BAD_ZIP = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OverflowError, RuntimeError)
_DAMAGE = (*_BAD_ZIP, KeyError, ValueError, TypeError, BaseValidationError)


@dataclass(frozen=True)
class Manifest:
    format: int
    made_at: datetime
    migrations: tuple[tuple[str, str], ...]  # (app, name) of each that had been applied
    members: dict[str, str]


def table_member(label: str) -> str:
    return f"tables/{label}.jsonl"


def write_archive(
    path: Path, members: Iterable[tuple[str, Iterable[bytes]]], migrations: Iterable[tuple[str, str]], now: datetime
) -> None:
    """It appears under its name only once it is whole, and only its owner can read it."""
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as file:
        draft = Path(file.name)
    try:
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            digests = {name: _write(archive, name, chunks) for name, chunks in members}
            archive.writestr(MANIFEST, json.dumps(to_plain(Manifest(FORMAT, now, tuple(sorted(migrations)), digests))))
        with draft.open("rb+") as written:
            os.fsync(written.fileno())  # before an older backup makes way for it
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def open_archive(path: Path, report: Report = lambda _: None) -> Iterator[tuple[zipfile.ZipFile, Manifest]]:
    """Every member has been checked by the time that this yields."""
    try:
        archive = zipfile.ZipFile(path)
    except OSError as error:
        raise Refusal(f"the file can't be opened ({error.strerror})") from error
    except _DAMAGE:
        raise Refusal("it is not a backup, or it is damaged or cut off") from None
    with archive:
        try:
            manifest = _checked(archive, report)
        except (*_DAMAGE, OSError):
            raise Refusal("it is damaged, or not a backup of Eight Seats") from None
        yield archive, manifest


def _write(archive: zipfile.ZipFile, name: str, chunks: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    with archive.open(name, "w", force_zip64=True) as member:
        for block in _blocks(chunks):
            digest.update(block)
            member.write(block)
    return digest.hexdigest()


def _blocks(chunks: Iterable[bytes]) -> Iterator[bytearray]:
    """A row is too little to be worth a call to the compressor."""
    block = bytearray()
    for chunk in chunks:
        block += chunk
        if len(block) >= MEGABYTE:
            yield block
            block = bytearray()
    yield block


def _checked(archive: zipfile.ZipFile, report: Report) -> Manifest:
    with archive.open(MANIFEST) as file:
        stated = json.loads(file.read(MAX_MANIFEST_BYTES))
    if isinstance(stated, dict) and stated.get("format", FORMAT) != FORMAT:
        raise Refusal("it was made by a newer version of Eight Seats; upgrade first")
    manifest = from_plain(Manifest, stated)
    for name, digest in manifest.members.items():
        if name.startswith("/") or "\\" in name or ".." in PurePosixPath(name).parts or "//" in name:
            raise Refusal(f"it names a path outside the data folder: {name}")
        report(f"Checking {name}")
        with archive.open(name) as member:
            if hashlib.file_digest(member, "sha256").hexdigest() != digest:  # type: ignore[arg-type]  # it has readinto
                raise Refusal(f"it is damaged: {name} has changed since the backup was made")
    return manifest
