"""What importing a pack would change. Nothing is written here."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from blueprints.models import Exam
from eightseats.foundation.core.refusal import Refusal
from packs.core.changes import NOUNS, Action, Change, Mark, compare, items_of
from packs.core.pack import Pack
from packs.footing import Footing, footing
from packs.models import InstalledPack
from packs.snapshot import pack_of

BLUEPRINT = "blueprint"
MOST_LISTED = 200


@dataclass(frozen=True)
class Tally:
    noun: str
    added: int
    updated: int
    retired: int


@dataclass(frozen=True)
class Report:
    """`tallies` and `changes`, which lists the first of them, leave out the `clashes` that are not overwritten."""

    code: str
    title: str
    version: int
    replaces_version: int | None
    new_exam: bool
    notes: bool
    tallies: list[Tally]
    changes: list[Change]
    clashes: list[Change]
    edits_untouched: int
    warnings: list[str]

    @property
    def changes_something(self) -> bool:
        return bool(self.tallies)

    @property
    def unlisted(self) -> int:
        return sum(each.added + each.updated + each.retired for each in self.tallies) - len(self.changes)


@dataclass(frozen=True)
class Proposal:
    pack: Pack  # with the codes that the exam will have
    exam: Exam | None
    installed: InstalledPack | None
    footing: Footing
    changes: list[Change]  # to be made
    marks: dict[str, Mark]  # to be remembered
    report: Report


def propose(
    pack: Pack, *, exam: Exam | None = None, overwrite: Callable[[str], bool] = lambda _name: False
) -> Proposal:
    """`exam` is for notes, which name none. `overwrite` says by an item's name whether an edit here gives way."""
    pack, exam, installed = _whose(pack, exam)
    stand = footing(pack, exam, installed, overwrite=overwrite(BLUEPRINT))
    pack = pack.recoded(stand.of_pack.__getitem__)
    theirs = items_of(pack)
    base = installed.marks if installed else {}
    base = {name: mark.carried(lambda each: stand.of_objective.get(each, ())) for name, mark in base.items()}
    ours = items_of(pack_of(exam).recoded(stand.of_exam.__getitem__), listed=theirs.keys() | base) if exam else {}
    barred = dict(_barred(pack, exam))
    found = [each for each in compare(theirs, ours, base) if each.name not in barred]
    if not installed:  # an exam that is here already only has its blanks filled in
        found = [each for each in found if each.name != "exam"]
    wanted = [each for each in found if each.action is not Action.KEEP]
    changes = [each for each in wanted if not each.overwrites or overwrite(each.name)]
    clashes = [each for each in wanted if each.overwrites and not overwrite(each.name)]
    left = barred.keys() | {each.name for each in clashes}
    marks = {name: item.mark for name, item in theirs.items() if name not in left}
    marks |= {name: base[name] for name in left & base.keys()}
    if stand.clashes and not stand.pending:
        clashes.insert(
            0,
            Change(
                BLUEPRINT, _("Revision {name}").format(name=pack.revisions[-1].name), Action.UPDATE, overwrites=True
            ),
        )
    shown = [
        Change(f"revision/{each.name}", _("Revision {name}").format(name=each.name), Action.ADD)
        for each in stand.pending
    ] + changes
    report = Report(
        code=exam.code if exam else pack.code,
        title=pack.title,
        version=pack.version,
        replaces_version=installed.version if installed else None,
        new_exam=exam is None,
        notes=not pack.revisions,
        tallies=_tallies(shown),
        changes=sorted(shown, key=lambda each: each.action is Action.ADD and each.kind != "revision")[:MOST_LISTED],
        clashes=clashes,
        edits_untouched=len(found) - len(wanted),
        warnings=[*_lost_objectives(stand), *barred.values()],
    )
    return Proposal(pack, exam, installed, stand, changes, marks, report)


def _whose(pack: Pack, exam: Exam | None) -> tuple[Pack, Exam | None, InstalledPack | None]:
    if not pack.revisions:
        exam = exam or _only_exam()
        pack = replace(pack, code=f"{exam.slug}/notes/{pack.code}")
    installed = InstalledPack.objects.filter(code__iexact=pack.code).first()
    if installed and installed.version > pack.version:
        raise Refusal(
            _(
                "this is version {version} of the pack, and version {installed_version} is here already; "
                "to go back to this content, give it a higher version in pack.yaml"
            ).format(version=pack.version, installed_version=installed.version)
        )
    own = installed.exam if installed else Exam.objects.filter(code__iexact=pack.code).first()
    if pack.revisions and exam and exam != own:
        raise Refusal(
            _("this is a pack for {code}, and not a folder of notes; name no other exam for it").format(code=pack.code)
        )
    # Loaded afresh, since an exam remembers its revisions.
    return pack, own or (exam and Exam.objects.get(pk=exam.pk)), installed


def _only_exam() -> Exam:
    exams = list(Exam.objects.all())
    if not exams:
        raise Refusal(_("without a pack.yaml these are notes, which become a course of an exam; add that exam first"))
    if len(exams) > 1:
        raise Refusal(
            _("without a pack.yaml these are notes; name their exam: {exams}").format(exams=", ".join(map(str, exams)))
        )
    return exams[0]


def _barred(pack: Pack, exam: Exam | None) -> Iterator[tuple[str, str]]:
    """Items that can't come in, each with the reason."""
    for each in pack.practicals:
        if faults := each.content.faults():
            kind = each.content.kind
            yield (
                f"{kind}/{each.id}",
                _('"{title}" is left out: {cause}').format(title=each.content.title, cause=faults[0].cause),
            )
    voided = set(exam.questions.exclude(voided_at=None).values_list("key", flat=True)) if exam else set()
    for question in pack.questions:
        if question.id in voided:
            yield (
                f"question/{question.id}",
                _('the question "{id}" was voided here, and stays so').format(id=question.id),
            )


def _lost_objectives(stand: Footing) -> Iterator[str]:
    if lost := [code for code, found in stand.of_pack.items() if not found]:
        yield _("the exam's blueprint has nothing like the pack's {codes}, so those mappings are left out").format(
            codes=", ".join(lost)
        )


def _tallies(changes: list[Change]) -> list[Tally]:
    counts = Counter((each.kind, each.action) for each in changes)
    kinds = {each.kind for each in changes}
    return [
        Tally(noun, counts[kind, Action.ADD], counts[kind, Action.UPDATE], counts[kind, Action.RETIRE])
        for kind, noun in NOUNS.items()
        if kind in kinds
    ]
