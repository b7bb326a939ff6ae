"""Reads a whole pack, or says everything that is wrong with it."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from blueprints.core.levels import Level
from eightseats.foundation.core.refusal import Refusal
from packs.core.courses import read_courses
from packs.core.faults import Fault, FaultyPack, Findings
from packs.core.fields import Field
from packs.core.files import MANIFEST, PackFiles, open_path, open_zip
from packs.core.lessons import Known
from packs.core.links import Gallery
from packs.core.notes import read_notes
from packs.core.pack import FORMAT, Deliverable, Pack, PackQuestion, Revision, Rules
from packs.core.plans import read_plans
from packs.core.practicals import read_practicals
from packs.core.questions import read_bank_question
from packs.core.revisions import MAX_CODE_LENGTH, read_revision


def read_pack(path: Path) -> Pack:
    """`path` is a folder or a zip. Raises `FaultyPack` with every fault, or a plain `Refusal` if it is no pack."""
    files = open_path(path)
    if MANIFEST not in files and not files.findings.faults:
        raise Refusal(f"there is no {MANIFEST} in this {'folder' if path.is_dir() else 'zip'}", file=str(path))
    return _read(files)


def read_pack_or_notes(files: PackFiles) -> Pack:
    return _read(files) if MANIFEST in files else read_notes(files)


def faults_in(files: Mapping[str, bytes]) -> list[Fault]:
    return _faults(PackFiles("", {name: partial(bytes, data) for name, data in files.items()}, Findings()))


def faults_as_json(data: bytes, *, name: str) -> bytes:
    """Of a zip, for `isolated`."""
    return json.dumps([asdict(fault) for fault in _faults(open_zip(data, name))]).encode()


def _faults(files: PackFiles) -> list[Fault]:
    try:
        read_pack_or_notes(files)
    except FaultyPack as faulty:
        return faulty.faults
    return []


def _read(files: PackFiles) -> Pack:
    findings, gallery = files.findings, Gallery(files)
    root = files.yaml(MANIFEST)
    if (root["format"].whole(1) or FORMAT) != FORMAT:
        root["format"].fault(f"this version of Eight Seats reads packs of format {FORMAT}; upgrade it")
        raise FaultyPack(findings.faults)
    root.expect(["format", "version", "code", "title"], ["vendor", "level", "audience", "notice", "rules"])
    code, title = root["code"].line(MAX_CODE_LENGTH), root["title"].title()
    revisions, codes = _revisions(files, code, title)
    questions, question_ids = _questions(gallery, codes)
    lesson_files = files.named("courses/*/*.md")
    known = Known(codes, question_ids, {one.id for one in questions if one.reserved}, set(lesson_files.values()))
    pack = Pack(
        code=code,
        title=title,
        version=root["version"].whole(1, 10**9) or 1,
        revisions=revisions,
        vendor=root["vendor"].line(100),
        level=root["level"].option(Level) or Level.PROFESSIONAL,
        audience=root["audience"].text(500),
        notice=root["notice"].text(),
        rules=_rules(root["rules"]),
        courses=read_courses(gallery, lesson_files, known),
        questions=questions,
        deliverables=_deliverables(files, codes),
        practicals=tuple(read_practicals(gallery, known)),
        plans=tuple(read_plans(files, codes)),
        images=gallery.images,
        exhibits=gallery.exhibits,
    )
    files.note_strangers()
    if findings.faults:
        raise FaultyPack(findings.faults)
    return replace(pack, warnings=tuple(map(str, sorted(findings.warnings))))


def _rules(field: Field) -> Rules:
    field.expect([], ["experience_years", "hands_on_share", "retake_wait_days", "attempts_a_year", "source", "checked"])
    return Rules(
        experience_years=field["experience_years"].number(0, 50),
        hands_on_share=field["hands_on_share"].whole(0, 100),
        retake_wait_days=field["retake_wait_days"].whole(),
        attempts_a_year=field["attempts_a_year"].whole(1),
        source=field["source"].text(500),
        checked=field["checked"].day(),
    )


def _revisions(files: PackFiles, code: str, title: str) -> tuple[tuple[Revision, ...], Collection[str] | None]:
    """With the newest one's codes, or None if it could not be read."""
    revisions = []
    codes: set[str] | None = set()
    for file, name in files.named("blueprint/*.yaml").items():
        revisions.append(read_revision(files.yaml(file), name=name, code=code, title=title, earlier=codes))
        codes = {objective.code for objective in revisions[-1].guide.objectives} or None
    if not revisions:
        files.findings.fault("blueprint/", 0, "a pack needs a revision of the blueprint, such as 2026-05.yaml")
    return tuple(revisions), codes or None


def _questions(
    gallery: Gallery, codes: Collection[str] | None
) -> tuple[tuple[PackQuestion, ...], Collection[str] | None]:
    """With their ids, or None if a file of them could not be read."""
    questions: list[PackQuestion] = []
    taken: dict[str, str] = {}
    whole = True
    for file in gallery.files.like("questions/*.yaml"):
        root = gallery.files.yaml(file)
        questions += [read_bank_question(entry, codes, taken, gallery) for entry in root.items()]
        whole = whole and not root.muted
    return tuple(questions), {question.id for question in questions} if whole else None


def _deliverables(files: PackFiles, codes: Collection[str] | None) -> tuple[Deliverable, ...]:
    if "deliverables.yaml" not in files:
        return ()
    taken: dict[str, str] = {}
    return tuple(_deliverable(entry, codes, taken) for entry in files.yaml("deliverables.yaml").items())


def _deliverable(entry: Field, codes: Collection[str] | None, taken: dict[str, str]) -> Deliverable:
    entry.expect(["id", "title", "brief", "minutes"], ["objectives"])
    return Deliverable(
        id=entry["id"].new_id(taken),
        title=entry["title"].title(),
        brief=entry["brief"].text(),
        objectives=tuple(entry["objectives"].names("objective", codes)),
        minutes=entry["minutes"].whole(1) or 0,
    )
