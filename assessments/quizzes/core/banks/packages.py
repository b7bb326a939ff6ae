"""Reading XML banks, alone or in a package: QTI, Common Cartridge, or a zip of Moodle XML."""

import hashlib
import posixpath
import re
from functools import cache, partial
from xml.etree.ElementTree import Element

from assessments.quizzes.core.banks.bank import Collector, check_count
from assessments.quizzes.core.banks.moodle import read_moodle
from assessments.quizzes.core.banks.qti.version1 import read_items
from assessments.quizzes.core.banks.qti.version2 import read_item
from assessments.quizzes.core.banks.texts import Texts
from eightseats.foundation.core.archives import Archive
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.xml import parse_xml

_ROOT = re.compile(rb"<(?:\w+:)?(?:questestinterop|assessmentItem|quiz)[\s>]")
_QUESTION = re.compile(rb"<(?:item|assessmentItem)[\s>]|<question\s+type=.(?!category)")
_QUIZ = re.compile(rb"<assessment\s[^<>]*?\bident=\"([^\"]+)")


def read_xml(data: bytes, out: Collector) -> str:
    """Returns the format's name."""
    check_count(_count(data))
    root = parse_xml(data)
    if form := _read(root, Texts(out), out, ""):
        return form
    if root.tag in ("manifest", "assessmentTest"):
        raise Refusal("this file only lists a package's questions; import the whole zip")
    raise Refusal(f"the XML is a <{root.tag[:40]}>, which is not Moodle XML, QTI 1.2 or QTI 2")


def read_package(archive: Archive, out: Collector) -> str:
    """Every member is tried, because manifests often leave some out. Returns the formats' names."""
    files = Files(archive)
    forms = []
    for name in _banks(archive, out):
        try:
            root = parse_xml(archive.read(name))
        except Refusal as refusal:
            out.skip(" ".join(filter(None, (name, refusal.where))), refusal.cause)
        else:
            forms.append(_read(root, Texts(out, partial(files.find, name)), out, name))
    return " and ".join(dict.fromkeys(filter(None, forms)))


def _read(root: Element, texts: Texts, out: Collector, file: str) -> str:
    if root.tag in ("quiz", "question"):
        read_moodle(root, out, file=file)
        return "Moodle XML" if root.find(".//question") is not None or not file else ""
    if root.tag in ("questestinterop", "item") or root.find("questestinterop") is not None:
        read_items(root, texts, out, file=file)
        return "QTI 1.2"
    items = list(root.iter("assessmentItem"))
    for position, item in enumerate(items, 1):
        read_item(item, texts, out, where=file if file and item is root else f"{file} item {position}".strip())
    return "QTI 2" if items else ""


def _count(data: bytes) -> int:
    return sum(1 for _ in _QUESTION.finditer(data))


def _banks(archive: Archive, out: Collector) -> list[str]:
    """The members that hold questions. A course export has each quiz twice, and its `.qti` copy is the full one."""
    found: dict[bytes, tuple[str, bytes, int]] = {}
    for name in archive.names:
        if name.lower().endswith((".zip", ".imscc")):
            out.warn(name, "an archive inside the archive is not read; import it by itself")
        if not name.lower().endswith((".xml", ".qti", ".dat")):
            continue
        data = archive.read(name)
        if _ROOT.search(data[:20_000].replace(b"\x00", b"")):
            quiz = _QUIZ.search(data)
            found.setdefault(hashlib.sha256(data).digest(), (name, quiz[1] if quiz else b"", _count(data)))
    full = {quiz for name, quiz, count in found.values() if quiz and count and name.endswith(".qti")}
    kept = {name: count for name, quiz, count in found.values() if quiz not in full or name.endswith(".qti")}
    check_count(sum(kept.values()))
    return list(kept)


class Files:
    """The images and other files that a bank in an archive refers to."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._read = cache(archive.read)
        self._by_name: dict[str, list[str]] = {}
        for path in archive.names:
            self._by_name.setdefault(posixpath.basename(path).lower(), []).append(path)

    def find(self, beside: str, address: str) -> bytes | None:
        """An address is relative, or starts with a placeholder for a folder that each exporter names differently."""
        path = posixpath.normpath(posixpath.join(posixpath.dirname(beside), address))
        if path in self._archive:
            return self._read(path)
        address = re.sub(r"^(%%\w+%%|\$[\w-]+\$)", "", address)
        named = self._by_name.get(posixpath.basename(address).lower(), [])
        fitting = [path for path in named if path.endswith(address)] or named
        return self._read(fitting[0]) if len(fitting) == 1 else None
