"""Reading and changing a backup's members."""

import json
import zipfile

from eightseats.operations.core.archive import open_archive, write_archive


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {
            name: [json.loads(line) for line in archive.open(name)]
            if name.startswith("tables/")
            else archive.read(name)
            for name in archive.namelist()
            if name != "manifest.json"
        }


def changed(path, member, old, new):
    """A copy that passes every checksum."""
    with open_archive(path) as (archive, manifest):
        members = {name: archive.read(name) for name in manifest.members}
    assert old in members[member]
    members[member] = members[member].replace(old, new)
    copy = path.with_name("changed.zip")
    write_archive(copy, ((name, [data]) for name, data in members.items()), manifest.migrations, manifest.made_at)
    return copy
