"""The data folder, which holds the SQLite file, the uploads and the secret key. Settings read it, so no Django here."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from eightseats.foundation.core.refusal import Refusal

SECRET_FILE = "secret-key"


def data_folder() -> Path:
    folder = Path(os.environ.get("EIGHTSEATS_DATA") or "~/.eightseats").expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"the data folder can't be made ({error.strerror})", file=str(folder)) from error
    return folder


def stored_secret(folder: Path) -> str:
    path = folder / SECRET_FILE
    try:
        if not path.exists():
            # Linked into place whole, so that processes which start together agree on one key.
            with _draft(folder, secrets.token_urlsafe(50)) as draft, suppress(FileExistsError):
                path.hardlink_to(draft)
        return path.read_text().strip()
    except OSError as error:
        raise Refusal(f"the secret key can't be made or read ({error.strerror})", file=str(path)) from error


def store_secret(folder: Path, key: str) -> None:
    with _draft(folder, key) as draft:
        draft.replace(folder / SECRET_FILE)


@contextmanager
def _draft(folder: Path, key: str) -> Iterator[Path]:
    draft = folder / f"{SECRET_FILE}.{secrets.token_hex(4)}"
    try:
        draft.touch(mode=0o600)
        draft.write_text(key)
        yield draft
    finally:
        draft.unlink(missing_ok=True)
