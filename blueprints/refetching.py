"""Re-fetch and diff: checking that a blueprint still agrees with the guide at the vendor's address."""

from dataclasses import replace
from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from blueprints import drafts
from blueprints.core.guide import Guide
from blueprints.models import Draft, Exam, GuideCheck, Revision
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import from_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.jobs import queue
from eightseats.notices.models import Section
from eightseats.notices.outbox import notify

EVERY = timedelta(weeks=1)
REMEMBERED = 10
REST = timedelta(minutes=10)  # between the checks that learners ask for, to spare the vendor's site


@transaction.atomic
def ask_for_check(*, exam: Exam, by: Person | None, now: datetime) -> GuideCheck:
    if not exam.guide_url:
        raise Refusal(
            _("{exam} has no address to fetch its guide from; an admin can add one in the exam's settings").format(
                exam=exam
            )
        )
    recent = exam.latest.checks.filter(url=exam.guide_url, asked_at__gt=now - REST).first()
    if recent and not (by and by.is_admin):
        return recent
    check = GuideCheck(revision=exam.latest, url=exam.guide_url, asked_at=now, asked_by=by)
    check.job = queue.enqueue(run_check, check=str(check.uuid), now=now)
    check.save()
    return check


def check_due(*, now: datetime) -> None:
    checked = GuideCheck.objects.filter(asked_at__gt=now - EVERY).values("revision__exam")
    for exam in Exam.objects.exclude(guide_url="").exclude(pk__in=checked):
        if exam.latest.checked_at is None or exam.latest.checked_at <= now - EVERY:
            ask_for_check(exam=exam, by=None, now=now)


def run_check(*, check: str, now: datetime) -> None:
    """The job."""
    row = GuideCheck.objects.select_related("revision__exam").get(uuid=check)
    revision, name = row.revision, drafts.name_in(row.url)
    data = drafts.download(row.url)
    as_read = drafts.read(data, name)
    found = _substance(from_plain(Guide, as_read))

    # Until a revision takes effect, the vendor's address may well hold the guide before it.
    for known in (revision, revision.exam.revision_on(now.date())):
        if _agrees(known, found):
            Revision.objects.filter(pk=known.pk).update(checked_at=now)
            return
    earlier = revision.exam.drafts.filter(url=row.url, revision=None)[:REMEMBERED]
    row.draft = next((draft for draft in earlier if draft.reading and _substance(draft.reading) == found), None)
    if row.draft is None:
        row.draft = Draft(exam=revision.exam, name=name, url=row.url, created_at=now)
        drafts.take_reading(row.draft, as_read)
        drafts.keep_file(row.draft, data)
        row.draft.save()
    row.save(update_fields=["draft"])
    if row.draft.is_open:  # one that was discarded has had its answer
        _tell_admins(row.draft, now)


def _agrees(revision: Revision, found: tuple[object, ...]) -> bool:
    """An admin may have corrected the reading, so a file that reads as the last one did has not changed."""
    published = Draft.objects.filter(exam=revision.exam, revision__number__lte=revision.number)
    last_file = published.filter(revision__withdrawn_at=None).exclude(file="").order_by("-revision__number")[:1]
    known = [revision.guide, *(draft.reading for draft in last_file)]
    return any(guide and _substance(guide) == found for guide in known)


def _substance(guide: Guide) -> tuple[object, ...]:
    readings = tuple(replace(reading, superseded_by="") for reading in guide.readings)
    return guide.domains, guide.facts, guide.responsibilities, readings


def _tell_admins(draft: Draft, now: datetime) -> None:
    for admin in Person.objects.filter(is_admin=True, is_active=True):
        with admin.reading():
            lines = (
                _("The guide at {url} differs from the blueprint.").format(url=draft.url),
                _("Nothing changes until you publish the draft."),
            )
            notify(
                person=admin,
                key=f"guide-changed:{draft.uuid}",
                subject=_("The {exam} guide has changed").format(exam=draft.exam),
                sections=[Section(_("A draft revision is waiting"), lines)],
                action=_("Review the draft"),
                path=draft.get_absolute_url(),
                now=now,
            )
