"""Publishing a draft, and undoing that. Every app's part happens here, whole or not at all."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from assessments.evidence import forecasts
from assessments.quizzes import revising as quizzes
from blueprints import drafts, revisions
from blueprints.core.diff.changes import Change, Diff, Link
from blueprints.core.guide import Guide
from blueprints.impact import Proposal, Touched
from blueprints.models import Draft, Revision
from courses import revising as courses
from courses.scenarios import revising as practicals
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import listed
from eightseats.jobs import queue
from home import revision_notices
from readiness import memos
from studyplans import revising as studyplans


@dataclass(frozen=True)
class Impact:
    coverage_before: float
    coverage_after: float
    lessons: list[Touched]
    practicals: list[Touched]
    questions: list[Touched]
    plans: list[Touched]
    memos: list[Touched]

    @property
    def groups(self) -> list[tuple[str, list[Touched]]]:
        headings = (
            ngettext("{number} lesson", "{number} lessons", len(self.lessons)),
            ngettext("{number} case, drill or lab", "{number} cases, drills and labs", len(self.practicals)),
            ngettext("{number} question", "{number} questions", len(self.questions)),
            ngettext("{number} plan under way", "{number} plans under way", len(self.plans)),
            ngettext("{number} memo", "{number} memos", len(self.memos)),
        )
        lists = (self.lessons, self.practicals, self.questions, self.plans, self.memos)
        return [(heading.format(number=len(rows)), rows) for heading, rows in zip(headings, lists, strict=True)]


@dataclass(frozen=True)
class Preview:
    """All but the first two are empty for a new exam. `coming_on` is the date that `previous` still waits for."""

    draft: Draft
    guide: Guide
    previous: Revision | None = None
    diff: Diff | None = None
    impact: Impact | None = None
    coming_on: date | None = None

    @property
    def missing_facts(self) -> str:
        facts = self.guide.facts
        wanted = {
            _("the minutes"): facts.minutes,
            _("the number of questions"): facts.questions_min,
            _("the price"): facts.price,
        }
        return listed(name for name, value in wanted.items() if value is None)

    @property
    def doubtful_links(self) -> int:
        return sum(link.doubtful for link in self.diff.links) if self.diff else 0

    @property
    def link_groups(self) -> list[tuple[bool, list[tuple[int, Change]]]]:
        """The numbered links for the form: the doubtful ones, then the sure ones."""
        linked = list(enumerate(self.diff.changes if self.diff else ()))
        groups = [
            (doubtful, [(n, each) for n, each in linked if each.link and each.link.doubtful == doubtful])
            for doubtful in (True, False)
        ]
        return [group for group in groups if group[1]]

    @property
    def old_options(self) -> list[tuple[str, str]]:
        return _options(self.previous.guide) if self.previous else []

    @property
    def new_options(self) -> list[tuple[str, str]]:
        return _options(self.guide)


def preview(draft: Draft, *, now: datetime) -> Preview:
    proposal = _proposal(draft)
    if proposal is None:
        return Preview(draft, _guide(draft))
    impact = Impact(
        *courses.coverage_before_and_after(proposal),
        lessons=courses.impact(proposal),
        practicals=practicals.impact(proposal),
        questions=quizzes.impact(proposal),
        plans=studyplans.impact(proposal, today=now.date()),
        memos=memos.impact(proposal),
    )
    starts = proposal.previous.effective_on
    coming_on = starts if starts and starts > now.date() else None
    return Preview(draft, proposal.guide, proposal.previous, proposal.diff, impact, coming_on)


def confirm_links(*, draft: Draft, links: Collection[tuple[str, str]], version: int) -> None:
    from blueprints.core.diff.compare import diff_from_links  # numpy is loaded only where it is needed

    if draft.exam is None:
        raise Refusal(_("a new exam has no earlier revision to link to"))
    diff_from_links(draft.exam.latest.guide, _guide(draft), [Link(*link) for link in links])  # refuses unknown codes
    drafts.save_changes(draft, version, links=sorted(set(links)), links_to=draft.exam.latest)


def publish(
    *,
    draft: Draft,
    version: int,
    by: Person,
    now: datetime,
    effective_on: date | None = None,
    checked: bool = False,
    **about: Any,
) -> Revision:
    """`checked` says that the admin has looked at the reader's doubts and wants to go on. `about` is for a new exam."""
    guide, proposal = _guide(draft), _proposal(draft)
    if guide.doubts and not checked:
        raise Refusal(_("the reading has doubts; correct it, or tick that you have checked them"))
    if proposal and any(link.doubtful for link in proposal.diff.links):
        raise Refusal(_("some links between old and new objectives are doubtful; confirm or correct them first"))
    if effective_on and effective_on <= by.today(now):
        effective_on = None
    with transaction.atomic():
        drafts.save_changes(draft, version)
        if proposal is None:
            revision = revisions.add_exam(guide=guide, by=by, now=now, guide_url=draft.url, **about).latest
        else:
            links = [(link.old, link.new) for link in proposal.diff.links]
            revision = revise(proposal.previous, guide, links, by=by, now=now, effective_on=effective_on)
            revisions.change_exam(exam=revision.exam, guide_url=draft.url or revision.exam.guide_url)
        if draft.file:
            revision.checked_at = draft.created_at
            revision.save(update_fields=["checked_at"])
        Draft.objects.filter(pk=draft.pk).update(revision=revision, exam=revision.exam)
    return revision


@transaction.atomic
def revise(
    previous: Revision,
    guide: Guide,
    links: Collection[tuple[str, str]],
    *,
    by: Person | None,
    now: datetime,
    effective_on: date | None = None,
) -> Revision:
    revision = revisions.add_revision(
        previous=previous, guide=guide, links=links, by=by, now=now, effective_on=effective_on
    )
    _carry_over(revision, now)
    revision_notices.announce(revision, now=now)
    return revision


@transaction.atomic
def withdraw(*, revision: Revision, by: Person, now: datetime) -> None:
    revisions.withdraw(revision=revision, by=by, now=now)
    _carry_over(revision, now)
    revision_notices.announce(revision, now=now)


def _carry_over(revision: Revision, now: datetime) -> None:
    for app in (quizzes, courses, studyplans):
        app.carry_over(revision)
    if revision.exam.forecasts.exists():
        queue.enqueue(forecasts.refit, exam=revision.exam_id, now=now)


def _options(guide: Guide) -> list[tuple[str, str]]:
    return [(each.code, f"{each.code} {each.text[:100]}") for each in guide.objectives]


def _guide(draft: Draft) -> Guide:
    guide = draft.guide
    if guide is None:
        raise Refusal(_("the guide has not been read"))
    if draft.exam:
        return replace(guide, exam_code=guide.exam_code or draft.exam.code, title=draft.exam.title)
    return guide


def _proposal(draft: Draft) -> Proposal | None:
    from blueprints.core.diff.compare import compare, diff_from_links

    if draft.exam is None:
        return None
    previous, guide = draft.exam.latest, _guide(draft)
    if draft.links is not None and draft.links_to == previous:
        return Proposal(previous, guide, diff_from_links(previous.guide, guide, [Link(*link) for link in draft.links]))
    return Proposal(previous, guide, compare(previous.guide, guide))
