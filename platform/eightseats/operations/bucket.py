"""Uploads in S3-compatible storage. The site reads and serves them itself, so the bucket stays private."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from secrets import token_hex
from typing import Any

from django.core.files import File

from eightseats.foundation.core.files import MEGABYTE
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs.outages import StorageDown

try:
    from boto3.exceptions import Boto3Error
    from botocore.config import Config
    from botocore.exceptions import BotoCoreError, ClientError
    from storages.backends.s3 import S3Storage
except ImportError:
    raise Refusal("S3_URL needs the s3 extra; in the clone, run: pip install -c constraints.txt '.[s3]'") from None


class Bucket(S3Storage):  # type: ignore[misc]  # django-storages has no type hints
    def __init__(self, *, allow_overwrite: bool = False, **options: Any) -> None:
        config = Config(
            s3={"addressing_style": "path"},
            signature_version="s3v4",
            connect_timeout=5,
            read_timeout=30,
            retries={"total_max_attempts": 2},
            # Not every compatible server takes the checksums that boto3 would add.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        )
        super().__init__(client_config=config, file_overwrite=allow_overwrite, max_memory_size=5 * MEGABYTE, **options)

    def get_available_name(self, name: str, max_length: int | None = None) -> str:
        """Always a new one: between asking whether a name is free and writing, another upload could take it."""
        if self.file_overwrite:
            return name
        path, mark = PurePosixPath(name), f"-{token_hex(8)}"
        stem = str(path.with_suffix(""))[: max_length - len(mark + path.suffix) if max_length else None]
        return stem + mark + path.suffix

    def _open(self, name: str, mode: str = "rb") -> "File[bytes]":
        with _asking():
            return super()._open(name, mode).open()  # type: ignore[no-any-return]  # this fetches it, so it fails here

    def _save(self, name: str, content: "File[bytes]") -> str:
        with _asking():
            return str(super()._save(name, content))

    def delete(self, name: str) -> None:
        with _asking():
            super().delete(name)


@contextmanager
def _asking() -> Iterator[None]:
    try:
        yield
    except (Boto3Error, BotoCoreError, ClientError) as error:
        raise StorageDown(str(error)) from error
