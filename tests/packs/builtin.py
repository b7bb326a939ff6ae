"""The built-in packs, each read once for all the tests."""

from functools import cache

from packs.core.reader import read_pack
from packs.shelf import BUILTIN

NAMES = ["nca-aiio", "ncp-aii", "ncp-ain", "ncp-aio"]
MOCK_QUESTIONS = {"nca-aiio": 50, "ncp-aii": 70, "ncp-ain": 70, "ncp-aio": 30}


@cache
def builtin(name):
    return read_pack(BUILTIN / name)


def practicals(name, kind):
    return [each.content for each in builtin(name).practicals if each.content.kind == kind]
