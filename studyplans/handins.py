"""Handing in a deliverable, and a lead's answer to it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from uuid import UUID

from django.core.files import File
from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from assessments.evidence import forecasts, items
from assessments.evidence.models import Item, ItemMapping
from blueprints.core.blueprint import WeightedObjective
from blueprints.models import Exam, Lineage
from eightseats.accounts import audit
from eightseats.accounts.models import Membership, Person, Team
from eightseats.foundation.core.files import MEGABYTE, check_size
from eightseats.foundation.core.markdown import render
from eightseats.foundation.core.refusal import Refusal
from eightseats.notices.models import Section
from eightseats.notices.outbox import notify
from studyplans.doing import mark_changed
from studyplans.models import HandIn, Task

MAX_BYTES = 20 * MEGABYTE


@dataclass(frozen=True)
class Shown:
    hand_in: HandIn
    html: str


@dataclass(frozen=True)
class TaskPage:
    task: Task
    shows: list[WeightedObjective]
    hand_ins: list[Shown]  # the newest first
    has_lead: bool


def task_page(task: Task) -> TaskPage:
    known = task.plan.revision.blueprint.objectives
    hand_ins = task.hand_ins.select_related("person", "reviewed_by").reverse()
    return TaskPage(
        task=task,
        shows=[objective for objective in known if str(objective.id) in task.shows],
        hand_ins=[Shown(each, render(each.text)) for each in hand_ins],
        has_lead=_leads_of(task.plan.person).exists(),
    )


def waiting_for(team: Team, *, exam: Exam | None = None, person: Person | None = None) -> QuerySet[HandIn]:
    """What the team's lead has yet to answer, the oldest first."""
    waiting = HandIn.objects.waiting().filter(person__in=team.learners()).select_related("person", "task__plan__exam")
    waiting = waiting.filter(task__plan__exam=exam) if exam else waiting
    return waiting.filter(person=person) if person else waiting


def waiting_for_lead(person: Person) -> QuerySet[HandIn]:
    """From the teams that they lead. An admin also answers for those who have no lead."""
    theirs = Q(person__in=Membership.objects.led_by(person).values("person"))
    if person.is_admin:
        theirs |= ~Q(Exists(_leads_of(OuterRef("person"))))
    return HandIn.objects.reviewable_by(person).waiting().filter(theirs).select_related("person", "task__plan__exam")


def hand_in(*, task: Task, now: datetime, text: str = "", link: str = "", file: "File[bytes] | None" = None) -> HandIn:
    if not task.takes_hand_in:
        raise Refusal(_("this task has nothing to hand in; tick it when you have finished"))
    if not (text or link or file):
        raise Refusal(_("there is nothing to hand in; write it here, give a link, or choose a file"))
    row = HandIn(person=task.plan.person, task=task, text=text, link=link, created_at=now)
    if file:
        check_size(file.size, MAX_BYTES)
        row.file_name = (file.name or "file")[-255:]
        row.file.save(str(row.uuid), file, save=False)
    try:
        with transaction.atomic():
            mark_changed(task.plan)
            Task.objects.filter(pk=task.pk).update(skipped=False)
            row.save()
    except IntegrityError:
        row.file.delete(save=False)
        raise Refusal(_("you have handed this in already; take that back first if you want to change it")) from None
    return row


@transaction.atomic
def take_back(*, hand_in: HandIn) -> None:
    # The UPDATE holds the row against a lead who is answering it just now.
    if not HandIn.objects.filter(pk=hand_in.pk, state=HandIn.State.WAITING).update(state=HandIn.State.RETURNED):
        raise Refusal(_("your lead has answered it, so it stays"))
    HandIn.objects.filter(pk=hand_in.pk).delete()
    mark_changed(hand_in.task.plan)
    transaction.on_commit(partial(hand_in.file.delete, save=False))


def review(*, hand_in: HandIn, accept: bool, by: Person, now: datetime, comment: str = "") -> None:
    """Accepted, it is confirmed evidence of its objectives. Returned, its task is open again."""
    if not (accept or comment):
        raise Refusal(_("say what is missing, so that they know what to change"))
    task, state = hand_in.task, HandIn.State.ACCEPTED if accept else HandIn.State.RETURNED
    with transaction.atomic():
        waiting = HandIn.objects.filter(pk=hand_in.pk, state=HandIn.State.WAITING)
        if not waiting.update(state=state, comment=comment, reviewed_by=by, reviewed_at=now):
            raise Refusal(_("it has been answered or taken back meanwhile; open it again"))
        hand_in.refresh_from_db()
        if not accept:
            mark_changed(task.plan)
            Task.objects.filter(pk=task.pk).update(ticked_at=None)
        elif task.shows:
            item = _item(task.plan.exam, [*map(UUID, task.shows)])
            hand_in.observation = items.observe(person=hand_in.person, item=item, score=1, now=hand_in.created_at)
            items.confirm(observation=hand_in.observation, by=by, now=now)
            hand_in.save(update_fields=["observation"])
        audit.record(by, f"{state} a deliverable", f"{hand_in.person}: {hand_in}", about=hand_in.person, now=now)
        with hand_in.person.reading():
            _tell(hand_in, by, now)
    if hand_in.observation:
        forecasts.refresh(person=hand_in.person, exam=task.plan.exam, now=now)


def _tell(hand_in: HandIn, by: Person, now: datetime) -> None:
    lines = [line for line in hand_in.comment.splitlines() if line]
    if hand_in.state == HandIn.State.ACCEPTED:
        subject, action = _("{lead} accepted “{title}”"), _("Open it")
        lines.append(_("It now counts as evidence.") if hand_in.observation else _("It is done."))
    else:
        subject, action = _("{lead} returned “{title}”"), _("Hand it in again")
    subject = subject.format(lead=by, title=hand_in)
    notify(
        person=hand_in.person,
        key=f"hand-in:{hand_in.uuid}",
        subject=subject,
        sections=[Section(subject, tuple(lines))],
        action=action,
        path=hand_in.get_absolute_url(),
        now=now,
    )


def _leads_of(learner: Person | OuterRef) -> QuerySet[Membership]:
    of_their_team = Q(team__memberships__person=learner, team__memberships__learns=True)
    return Membership.objects.filter(of_their_team, ~Q(person=learner), leads=True, person__is_active=True)


def _item(exam: Exam, objectives: Collection[UUID]) -> Item:
    """The plan may be on an older revision, so the item is also mapped to what its objectives have since become."""
    mapped = set(objectives)
    lineage = Lineage.objects.filter(revision__in=exam.standing).order_by("revision__number")
    for old, new in lineage.values_list("old", "new"):
        if old in mapped:
            mapped.add(new)
    newest = mapped & exam.latest.blueprint.by_id.keys()
    item = items.add_item(kind=Item.Kind.DELIVERABLE, exam=exam, objectives=newest)
    ItemMapping.objects.bulk_create(ItemMapping(item=item, objective_id=each) for each in mapped - newest)
    return item
