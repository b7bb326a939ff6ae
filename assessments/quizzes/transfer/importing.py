"""Writing a previewed bank: unpublished rows in short batches, which one small transaction then makes visible."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import IntegrityError, transaction
from django.db.models import OuterRef, Subquery
from django.utils.translation import gettext as _

from assessments.batches import batches
from assessments.evidence.models import Item, ItemMapping
from assessments.quizzes import exhibits
from assessments.quizzes.core.banks.bank import Entry
from assessments.quizzes.core.matching import RESERVED_TAG, Held, Outcome, Verdict, judge
from assessments.quizzes.models import BankImport, ImportLine, Question, QuestionVersion
from assessments.quizzes.questions import new_version
from assessments.quizzes.transfer.reading import NEW, held_in, known_codes_only, read
from blueprints import mappings
from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import counted
from eightseats.jobs import queue

State = BankImport.State


@dataclass(frozen=True)
class Choices:
    """Where the file names no objective, a question takes its category's in `categories`, or else its suggestion."""

    suggestions: bool
    similar: bool
    reserved: bool
    categories: Mapping[str, str]


@dataclass(frozen=True)
class _Update:
    question: int
    item: int
    before: Held
    after: Held


def confirm(*, upload: BankImport, choices: Choices, by: Person, now: datetime) -> None:
    if unknown := set(choices.categories.values()) - upload.exam.latest.blueprint.by_code.keys():
        raise Refusal(_("{exam} has no objective {code}").format(exam=upload.exam.code, code=min(unknown)))
    try:
        with transaction.atomic():
            job = queue.enqueue(write, upload=str(upload.uuid), choices=to_plain(choices), now=now)
            previewed = BankImport.objects.filter(pk=upload.pk, state=State.PREVIEW)
            if not previewed.update(state=State.IMPORTING, job=job, created_by=by):
                raise Refusal(_("this file is not waiting to be imported; load the page again"))
    except IntegrityError as error:
        raise Refusal(
            _("another import into {exam} is under way; wait for it, or discard it if it failed").format(
                exam=upload.exam.code
            )
        ) from error
    upload.refresh_from_db()


@transaction.atomic
def discard(*, upload: BankImport, now: datetime) -> None:
    if upload.state == State.DONE:
        raise Refusal(_("this import is done; retire any of its questions that you don't want"))
    if upload.state == State.IMPORTING and upload.job and not upload.job.ended:
        raise Refusal(_("the import is being written; wait for it to end"))
    if BankImport.objects.filter(pk=upload.pk, state=upload.state).update(state=State.DISCARDED):
        queue.enqueue(clear_away, upload=str(upload.uuid), now=now)


def clear_away(*, upload: str, now: datetime) -> None:
    """The job that follows discarding."""
    row = BankImport.objects.get(uuid=upload)
    _unstage(row)
    row.lines.all().delete()
    _drop_file(row)


def write(*, upload: str, choices: object, now: datetime) -> None:
    """The job. It judges the file again, since the bank may have changed since the preview."""
    if (row := BankImport.objects.filter(uuid=upload, state=State.IMPORTING).first()) is None:
        return
    chosen = from_plain(Choices, choices)
    _unstage(row)  # what a run that was cut off left
    bank = read(row)
    entries = known_codes_only(bank.entries, row.exam)
    verdicts = [_as_chosen(verdict, chosen) for verdict in judge(entries, held_in(row.exam))]
    suggested = dict(row.lines.exclude(suggested="").values_list("position", "suggested")) if chosen.suggestions else {}
    new = [
        (entry, entry.objectives or (chosen.categories.get(entry.category) or suggested.get(position, ""),))
        for position, (entry, verdict) in enumerate(zip(entries, verdicts, strict=True))
        if verdict.outcome in NEW
    ]
    queue.report(_("Keeping the images"))
    exhibits.keep(bank.images)
    written = 0
    for batch in batches(new):
        queue.report(_("Writing questions: {done} of {total}").format(done=written, total=len(new)))
        _stage_new(row, batch, chosen.reserved, now)
        written += len(batch)
    updates = _stage_updates(row, verdicts, now)
    _correct_lines(row, verdicts)
    _publish(row, len(new), updates, now)
    _drop_file(row)


def _as_chosen(verdict: Verdict, chosen: Choices) -> Verdict:
    if verdict.outcome is Outcome.SIMILAR and not chosen.similar:
        return Verdict(Outcome.DUPLICATE, verdict.reason, verdict.held)
    return verdict


def _stage_new(upload: BankImport, batch: Sequence[tuple[Entry, Sequence[str]]], reserved: bool, now: datetime) -> None:
    objectives = upload.exam.latest.blueprint.by_code
    versions = [new_version(entry.question, upload.created_by, now, brought_by=upload) for entry, _codes in batch]
    items = [Item(kind=Item.Kind.QUESTION, retired_at=now) for _each in batch]
    questions = [
        Question(
            exam=upload.exam,
            item=item,
            identifier=entry.identifier,
            name=entry.name,
            category=entry.category,
            tags=[tag for tag in entry.tags if tag != RESERVED_TAG],
            reserved=reserved or RESERVED_TAG in entry.tags,
            brought_by=upload,
        )
        for item, (entry, _codes) in zip(items, batch, strict=True)
    ]
    mapped = [
        ItemMapping(item=item, objective_id=objectives[code].id)
        for item, (_entry, codes) in zip(items, batch, strict=True)
        for code in codes
        if code in objectives
    ]
    for version, question in zip(versions, questions, strict=True):
        version.question = question
    with transaction.atomic():
        Item.objects.bulk_create(items)
        Question.objects.bulk_create(questions)
        QuestionVersion.objects.bulk_create(versions)
        ItemMapping.objects.bulk_create(mapped)
        Question.objects.filter(pk__in=[each.pk for each in questions]).update(current=_newest_version())


def _stage_updates(upload: BankImport, verdicts: Sequence[Verdict], now: datetime) -> list[_Update]:
    ids = {str(uuid): (pk, item) for uuid, pk, item in upload.exam.questions.values_list("uuid", "pk", "item")}
    updates = [_Update(*ids[each.held.id], each.held, each.after) for each in verdicts if each.held and each.after]
    for batch in batches([each for each in updates if each.after.content != each.before.content]):
        queue.report(_("Writing the updates"))
        QuestionVersion.objects.bulk_create(
            [
                new_version(each.after.content, upload.created_by, now, brought_by=upload, question_id=each.question)
                for each in batch
            ]
        )
    return updates


def _correct_lines(upload: BankImport, verdicts: Sequence[Verdict]) -> None:
    """So that the list shows what was done, where that differs from the preview."""
    lines = upload.lines.filter(position__lt=len(verdicts)).values_list("pk", "position", "outcome")
    changed = [
        ImportLine(
            pk=pk, outcome=verdict.outcome, reason=verdict.reason, existing=verdict.held.id if verdict.held else None
        )
        for pk, position, outcome in lines
        if (verdict := verdicts[position]).outcome != outcome
    ]
    for batch in batches(changed):
        ImportLine.objects.bulk_update(batch, ["outcome", "reason", "existing"])


@transaction.atomic
def _publish(upload: BankImport, added: int, updates: Sequence[_Update], now: datetime) -> None:
    if not BankImport.objects.filter(pk=upload.pk, state=State.IMPORTING).update(state=State.DONE):
        return
    Item.objects.filter(pk__in=upload.questions.values("item")).update(retired_at=None)
    if updates:
        edited = Question.objects.filter(pk__in=upload.versions.values("question")).exclude(brought_by=upload)
        edited.update(current=_newest_version(), doubt="")
        _refile(upload, updates)
    action = f"added {counted(added, 'question')} to {upload.exam.code} and updated {len(updates):,}, from"
    audit.record(upload.created_by, action, upload.name, now=now)


def _refile(upload: BankImport, updates: Sequence[_Update]) -> None:
    filed = defaultdict(list)
    for each in updates:
        if (each.after.category, each.after.reserved) != (each.before.category, each.before.reserved):
            filed[each.after.category, each.after.reserved].append(each.question)
    for (category, reserved), questions in filed.items():
        for some in batches(questions, pause=0):
            Question.objects.filter(pk__in=some).update(category=category, reserved=reserved)
    objectives = upload.exam.latest.blueprint.by_code
    for batch in batches([each for each in updates if each.after.codes != each.before.codes], pause=0):
        mappings.clear(ItemMapping.objects.filter(item__in=[each.item for each in batch]), upload.exam)
        ItemMapping.objects.bulk_create(
            ItemMapping(item_id=each.item, objective_id=objectives[code].id)
            for each in batch
            for code in each.after.codes
        )


def _newest_version() -> Subquery:
    return Subquery(QuestionVersion.objects.filter(question=OuterRef("pk")).order_by("-pk").values("pk")[:1])


def _unstage(upload: BankImport) -> None:
    for batch in batches(list(upload.questions.values_list("item", flat=True))):
        with transaction.atomic():
            questions = Question.objects.filter(item__in=batch)
            questions.update(current=None)
            questions.delete()
            Item.objects.filter(pk__in=batch).delete()
    for batch in batches(list(upload.versions.values_list("pk", flat=True))):
        QuestionVersion.objects.filter(pk__in=batch).delete()


def _drop_file(upload: BankImport) -> None:
    upload.file.delete(save=False)
    BankImport.objects.filter(pk=upload.pk).update(file="")
