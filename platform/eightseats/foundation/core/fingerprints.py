"""A short name for the contents of a folder, the same on every machine."""

import zlib
from pathlib import Path


def fingerprint(folder: Path) -> str:
    check = 0
    for file in sorted(each for each in folder.rglob("*") if each.is_file()):
        check = zlib.crc32(file.read_bytes(), zlib.crc32(file.name.encode(), check))
    return f"{check:08x}"
