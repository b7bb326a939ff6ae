"""Bringing a pack into the installation. Learners see all of its content or none, and keep their history."""

from contextlib import nullcontext
from dataclasses import replace
from datetime import datetime

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from assessments.quizzes import exhibits
from blueprints import revisions
from blueprints.core.levels import Level
from blueprints.models import Exam, Revision
from courses.images import store_image
from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import to_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import queue
from home.publishing import revise
from packs.core import pack as core
from packs.footing import digest_of
from packs.models import InstalledPack
from packs.proposals import BLUEPRINT, Proposal, propose
from packs.writers.courses import CourseWriter
from packs.writers.plans import PlanWriter
from packs.writers.questions import QuestionWriter

_OVERTAKEN = gettext_noop("another import of this pack finished first; start again to see what is left to do")


def install(*, pack: core.Pack, by: Person | None, now: datetime) -> Exam:
    """Without asking: whatever was edited here stays."""
    return carry_out(proposal=propose(pack), by=by, now=now)


def carry_out(*, proposal: Proposal, by: Person | None, now: datetime) -> Exam:
    """All Markdown is rendered before the first write, so that the transaction is short.

    A bank too large for one transaction follows the blueprint in batches, out of sight until the last step.
    """
    queue.report(_("Rendering the lessons and questions"))
    questions = QuestionWriter(proposal, by, now)
    writers = questions, CourseWriter(proposal, by, now), PlanWriter(proposal, by, now)
    _keep_images(proposal.pack)
    queue.report(_("Adding the lessons and questions"))
    try:
        with nullcontext() if questions.is_large else transaction.atomic():
            exam = _publish_blueprint(proposal, by, now)
            questions.stage(exam)
            with transaction.atomic():
                _remember(proposal, exam, now)
                _describe(proposal, exam)
                for writer in writers:
                    writer.write(exam)
                audit.record(by, f"imported version {proposal.pack.version} of a pack", proposal.pack.code, now=now)
    except IntegrityError as error:
        raise Refusal(_(_OVERTAKEN)) from error
    return exam


def _keep_images(pack: core.Pack) -> None:
    """They are named by their content, and nothing shows them yet."""
    for digest, data in pack.images.items():
        store_image(name=digest, data=data)
    exhibits.keep(pack.exhibits)


@transaction.atomic
def _publish_blueprint(proposal: Proposal, by: Person | None, now: datetime) -> Exam:
    exam, pack = proposal.exam, proposal.pack
    for each in proposal.footing.pending:
        if exam is None:
            exam = revisions.add_exam(guide=each.guide, by=by, now=now, effective_on=each.effective)
        else:
            guide = replace(each.guide, exam_code=exam.code)
            revise(exam.latest, guide, each.links, by=by, now=now, effective_on=each.effective)
            exam.forget_revisions()
        _mark_readings(exam.latest, each, also_clear=proposal.exam is None)
    assert exam, "a pack for a new exam has a revision"
    if proposal.footing.same_as:
        _mark_readings(proposal.footing.same_as, pack.revisions[-1], also_clear=False)
    return exam


def _mark_readings(row: Revision, revision: core.Revision, *, also_clear: bool) -> None:
    """Which readings are superseded is the one thing that may change in a published revision."""
    marks = {(each.title, each.domain): each.superseded_by for each in revision.guide.readings}
    for position, reading in enumerate(row.readings):
        mark = marks.get((reading.title, reading.domain), "")
        if mark != reading.superseded_by and (also_clear or not reading.superseded_by):
            revisions.mark_superseded(revision=row, position=position, superseded_by=mark)


def _remember(proposal: Proposal, exam: Exam, now: datetime) -> None:
    pack, footing, by_code = proposal.pack, proposal.footing, exam.latest.blueprint.by_code
    marks = {name: mark.carried(lambda code: [str(by_code[code].id)]) for name, mark in proposal.marks.items()}
    fields = {"version": pack.version, "stored_marks": to_plain(marks), "installed_at": now}
    if pack.revisions and BLUEPRINT not in (each.name for each in proposal.report.clashes):
        fields["blueprint_name"], fields["blueprint_digest"] = pack.revisions[-1].name, digest_of(pack.revisions[-1])
        fields["revision"] = exam.latest if footing.pending else footing.same_as
    if (before := proposal.installed) is None:
        InstalledPack.objects.create(code=pack.code, exam=exam, **fields)
    elif not InstalledPack.objects.filter(pk=before.pk, imports=before.imports).update(
        imports=F("imports") + 1, **fields
    ):
        raise Refusal(_(_OVERTAKEN))


def _describe(proposal: Proposal, exam: Exam) -> None:
    pack, rules = proposal.pack, proposal.pack.rules
    described = {
        "title": pack.title,
        "vendor": pack.vendor,
        "level": pack.level,
        "audience": pack.audience,
        "notice": pack.notice,
        "experience_years": rules.experience_years,
        "hands_on_share": rules.hands_on_share or 0,
        "retake_wait_days": rules.retake_wait_days,
        "attempts_a_year": rules.attempts_a_year,
        "rules_source": rules.source,
        "rules_checked_on": rules.checked,
    }
    if "exam" in (each.name for each in proposal.changes):
        revisions.change_exam(exam=exam, **described)
    elif pack.revisions and not proposal.installed:
        blank = {field: value for field, value in described.items() if not getattr(exam, field)}
        level = pack.level if exam.level == Level.PROFESSIONAL else exam.level  # the default is its blank
        revisions.change_exam(exam=exam, level=level, **blank)
