"""Publishing a guide as a revision, and withdrawing one."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import F, Max
from django.utils.translation import gettext as _

from blueprints.core import guide as core
from blueprints.core.guide import Guide
from blueprints.core.weights import domain_shares
from blueprints.models import Domain, Exam, Lineage, Objective, Revision, Wording
from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.foundation.core.plain import to_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.slugs import free_slug

Link = tuple[str, str]  # a code in the revision before, and a code in the new one

LONGEST_CODE = 40


def check_publishable(guide: Guide) -> None:
    if not guide.exam_code or not guide.title:
        raise Refusal(_("give the exam a code and a title"))
    if len(guide.exam_code) > LONGEST_CODE:
        raise Refusal(_("the exam's code is longer than {most} characters; shorten it").format(most=LONGEST_CODE))
    if not guide.domains:
        raise Refusal(_("a blueprint needs at least one domain"))
    for domain in guide.domains:
        if not domain.objectives:
            raise Refusal(
                _("the domain “{title}” has no objectives; add one, or remove the domain").format(title=domain.title)
            )


@transaction.atomic
def add_exam(*, guide: Guide, by: Person | None, now: datetime, effective_on: date | None = None, **about: Any) -> Exam:
    check_publishable(guide)
    exam = Exam(slug=free_slug(guide.exam_code, Exam.objects.all(), fallback="exam"), title=guide.title[:200], **about)
    change_exam(exam=exam, code=guide.exam_code)
    _publish(exam, guide, None, [], effective_on, by, now)
    return exam


@transaction.atomic
def add_revision(
    *,
    previous: Revision,
    guide: Guide,
    links: Collection[Link],
    by: Person | None,
    now: datetime,
    effective_on: date | None = None,
) -> Revision:
    """Only the blueprint. `home.publishing` also carries the content and the learners over."""
    check_publishable(guide)
    exam = _locked(previous.exam)
    if exam.latest != previous:
        raise Refusal(_("another revision was published or withdrawn meanwhile; open the comparison again"))
    readings = core.still_superseded(guide.readings, previous.readings)
    if guide.exam_code != previous.exam_code:  # otherwise a code that an admin gave in the settings stays
        change_exam(exam=exam, code=guide.exam_code)
    return _publish(exam, replace(guide, readings=readings), previous, links, effective_on, by, now)


@transaction.atomic
def withdraw(*, revision: Revision, by: Person, now: datetime) -> None:
    exam = _locked(revision.exam)
    if revision != exam.latest or revision.previous is None:
        raise Refusal(_("only the newest revision can be withdrawn, and only where an earlier one remains"))
    revision.withdrawn_at = now
    revision.save(update_fields=["withdrawn_at"])
    if exam.code == revision.exam_code:
        change_exam(exam=exam, code=revision.previous.exam_code)
    _outdate_comparisons(exam)
    audit.record(by, "withdrew", revision, now=now)


def change_exam(*, exam: Exam, **changes: object) -> None:
    for field, value in changes.items():
        setattr(exam, field, value)
    try:
        with transaction.atomic():
            exam.save()
    except IntegrityError:
        raise Refusal(
            _("there is already an exam {code}; make this a revision of it, or change the code").format(code=exam.code)
        ) from None


def mark_superseded(*, revision: Revision, position: int, superseded_by: str) -> None:
    if not 0 <= position < len(revision.stated_readings):
        raise Refusal(_("there is no such reading"))
    revision.stated_readings[position]["superseded_by"] = superseded_by
    revision.save(update_fields=["stated_readings"])


def links_of(revision: Revision) -> list[Link]:
    """The links that a revision was published with."""
    if revision.previous is None:
        return []
    old, new = revision.previous.blueprint.by_id, revision.blueprint.by_id
    pairs = [(kept, kept) for kept in new if kept in old] + list(revision.lineage.values_list("old", "new"))
    return [(old[before].code, new[after].code) for before, after in pairs]


def _locked(exam: Exam) -> Exam:
    """Two admins who publish at once take turns on PostgreSQL. SQLite has one writer anyway."""
    Exam.objects.select_for_update().get(pk=exam.pk)
    exam.forget_revisions()
    return exam


def _outdate_comparisons(exam: Exam) -> None:
    """Links name objectives by code, so those from a page that showed another revision would join other topics."""
    exam.drafts.open().update(version=F("version") + 1)
    exam.forget_revisions()


def _publish(
    exam: Exam,
    guide: Guide,
    previous: Revision | None,
    links: Collection[Link],
    effective_on: date | None,
    by: Person | None,
    now: datetime,
) -> Revision:
    revision = Revision.objects.create(
        exam=exam,
        number=(exam.revisions.aggregate(last=Max("number"))["last"] or 0) + 1,
        previous=previous,
        exam_code=guide.exam_code,
        stated_facts=to_plain(guide.facts),
        responsibilities=list(guide.responsibilities),
        stated_readings=to_plain(guide.readings),
        effective_on=effective_on,
        published_at=now,
        published_by=by,
    )
    identity = _identities(revision, guide.objectives, set(links))
    for position, (domain, share) in enumerate(zip(guide.domains, domain_shares(guide.domains), strict=True)):
        row = revision.domains.create(
            position=position,
            title=domain.title,
            weight_min=domain.weight_min,
            weight_max=domain.weight_max,
            share=share,
        )
        Wording.objects.bulk_create(_wordings(row, domain.objectives, identity))
    _outdate_comparisons(exam)
    audit.record(by, "published", revision, now=now)
    return revision


def _identities(revision: Revision, objectives: list[core.Objective], links: set[Link]) -> dict[str, UUID]:
    """A one-to-one link keeps the identity. Every other objective is new, with lineage where it has a link."""
    before = revision.previous.blueprint.by_code if revision.previous else {}
    olds, news = Counter(old for old, _new in links), Counter(new for _old, new in links)
    identity = {new: before[old].id for old, new in links if olds[old] == news[new] == 1}
    undone = _added_and_undone(revision.exam)
    fresh = {
        each.code: undone.pop(each.text, Objective(exam=revision.exam))
        for each in objectives
        if each.code not in identity
    }
    Objective.objects.bulk_create(fresh.values(), ignore_conflicts=True)
    Lineage.objects.bulk_create(
        Lineage(revision=revision, old_id=before[old].id, new=fresh[new]) for old, new in sorted(links) if new in fresh
    )
    return identity | {code: objective.id for code, objective in fresh.items()}


def _added_and_undone(exam: Exam) -> dict[str, Objective]:
    """By their text. One that is added again gets back what was mapped to it before the undo.

    Parts of a split or a merge are left out, since their mappings came by links that may have been the mistake.
    """
    wordings = Wording.objects.filter(revision__exam=exam)
    undone = wordings.exclude(objective__in=wordings.filter(revision__withdrawn_at=None).values("objective"))
    added = undone.exclude(objective__in=Lineage.objects.filter(revision__exam=exam).values("new"))
    newest = {each.objective: each.text for each in added.select_related("objective").order_by("revision__number")}
    return {text: objective for objective, text in newest.items()}


def _wordings(domain: Domain, objectives: Iterable[core.Objective], identity: dict[str, UUID]) -> list[Wording]:
    return [
        Wording(
            revision=domain.revision,
            domain=domain,
            objective_id=identity[objective.code],
            position=position,
            code=objective.code,
            text=objective.text,
            details=list(objective.details),
        )
        for position, objective in enumerate(objectives)
    ]
