"""From an uploaded bank to its preview. Nothing in the bank changes here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import chain
from uuid import UUID

from django.core.files.base import ContentFile
from django.db import transaction
from django.utils.translation import gettext as _

from assessments.batches import batches
from assessments.evidence.models import ItemMapping
from assessments.quizzes.core import question as core
from assessments.quizzes.core.banks.bank import Bank, Entry
from assessments.quizzes.core.cards import key_in_words
from assessments.quizzes.core.matching import Held, Outcome, Verdict, judge
from assessments.quizzes.core.parsing import bank_as_json, bank_from_json
from assessments.quizzes.models import BankImport, ImportLine, Question, QuestionVersion
from blueprints.models import Exam
from eightseats.accounts.models import Person
from eightseats.foundation.core.files import check_size
from eightseats.foundation.core.isolation import isolated
from eightseats.foundation.core.plain import from_plain
from eightseats.jobs import queue

SECONDS = 300
NEW = (Outcome.ADD, Outcome.SIMILAR)


def start_import(*, exam: Exam, data: bytes, name: str, by: Person, now: datetime) -> BankImport:
    check_size(len(data))
    upload = BankImport(exam=exam, name=name[-255:], created_by=by, created_at=now)
    upload.file.save("bank", ContentFile(data), save=False)
    with transaction.atomic():
        upload.job = queue.enqueue(make_preview, upload=str(upload.uuid), now=now)
        upload.save()
    return upload


def make_preview(*, upload: str, now: datetime) -> None:
    """The job."""
    reading = BankImport.objects.filter(uuid=upload, state=BankImport.State.READING)
    if (row := reading.first()) is None:
        return
    bank, held = read(row), held_in(row.exam)
    queue.report(_("Looking for duplicates"))
    verdicts = judge(known_codes_only(bank.entries, row.exam), held)
    row.lines.all().delete()
    for batch in batches(_lines(row, bank, verdicts, held)):
        ImportLine.objects.bulk_create(batch)
    reading.update(
        state=BankImport.State.PREVIEW, format=bank.format[:100], warnings=list(bank.warnings), images=len(bank.images)
    )


def read(upload: BankImport) -> Bank:
    queue.report(_("Reading the file"))
    with upload.file.open("rb") as file:
        bank = bank_from_json(isolated(bank_as_json, file.read(), seconds=SECONDS, hint=upload.name))
    # Cut to the columns' widths here, so that a repeat compares like with like.
    fitted = (
        replace(entry, identifier=entry.identifier[:200], name=entry.name[:300], category=entry.category[-300:].strip())
        for entry in bank.entries
    )
    return replace(bank, entries=tuple(fitted))


def known_codes_only(entries: Sequence[Entry], exam: Exam) -> list[Entry]:
    known = exam.latest.blueprint.by_code
    return [replace(entry, objectives=tuple(filter(known.__contains__, entry.objectives))) for entry in entries]


def held_in(exam: Exam) -> list[Held]:
    versions: dict[int, dict[int, core.Question]] = defaultdict(dict)
    published = QuestionVersion.objects.published().filter(question__exam=exam)
    questions = list(
        Question.objects.published()
        .filter(exam=exam)
        .order_by("pk")
        .values_list("pk", "uuid", "current", "identifier", "name", "category", "item", "reserved", "item__retired_at")
    )
    for pk, question, source in published.values_list("pk", "question", "source").iterator():
        versions[question][pk] = from_plain(core.Question, source)
    codes = codes_by_item(exam)
    return [
        Held(
            str(uuid),
            versions[pk].pop(current),
            tuple(versions[pk].values()),
            identifier or name,
            category,
            frozenset(codes[item]),
            reserved,
            retired_at is not None,
        )
        for pk, uuid, current, identifier, name, category, item, reserved, retired_at in questions
    ]


def codes_by_item(exam: Exam) -> dict[int, list[str]]:
    objectives = exam.latest.blueprint.by_id
    codes = defaultdict(list)
    for item, objective in ItemMapping.objects.filter(objective__in=objectives).values_list("item", "objective"):
        codes[item].append(objectives[objective].code)
    return codes


def _lines(upload: BankImport, bank: Bank, verdicts: Sequence[Verdict], held: Sequence[Held]) -> Iterator[ImportLine]:
    from blueprints.core.suggesting import Mapped, Suggester  # numpy is loaded only where it is needed

    revision = upload.exam.latest
    known, exam, lacks = revision.blueprint.by_code, upload.exam.code, _("{exam} has no objective {code}")
    examples = chain(
        (Mapped(_topic(each.content), tuple(each.codes), each.category) for each in held if each.codes),
        (Mapped(_topic(each.question), each.objectives, each.category) for each in bank.entries if each.objectives),
    )
    suggester = Suggester(revision.guide, examples)
    for position, (entry, verdict) in enumerate(zip(bank.entries, verdicts, strict=True)):
        if not position % 2000:
            queue.report(_("Suggesting objectives: {done} of {total}").format(done=position, total=len(verdicts)))
        codes = [code for code in entry.objectives if code in known]
        unknown = ", ".join(code for code in entry.objectives if code not in known)
        likely = (
            suggester.suggest(_topic(entry.question), category=entry.category)
            if verdict.outcome in NEW and not codes
            else []
        )
        yield ImportLine(
            upload=upload,
            position=position,
            where=entry.where,
            outcome=verdict.outcome,
            reason="; ".join(filter(None, [verdict.reason, unknown and lacks.format(exam=exam, code=unknown)])),
            stem=" ".join(entry.question.stem.split())[:200],
            category=entry.category,
            codes=codes,
            suggested=likely[0].code if likely else "",
            existing=UUID(verdict.held.id) if verdict.held else None,
        )
    for position, skipped in enumerate(bank.skipped, len(verdicts)):
        yield ImportLine(
            upload=upload, position=position, where=skipped.where, outcome=Outcome.SKIPPED, reason=skipped.reason
        )


def _topic(question: core.Question) -> str:
    """Distractors are often about something else, so they are left out."""
    return "\n".join([question.stem, key_in_words(question)])[:2000]
