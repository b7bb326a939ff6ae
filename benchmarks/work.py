"""The slow work that is timed, each piece run inside a site and checked afterwards."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import cycle

from django.conf import settings
from django.db import transaction

from assessments.evidence import forecasts
from assessments.evidence.models import Forecast, Observation
from assessments.quizzes.models import BankExport, Question
from assessments.quizzes.questions import add_question
from assessments.quizzes.transfer.exporting import start_export
from benchmarks.generator.content import the_exam
from blueprints.core.guide import Objective
from eightseats.accounts.models import Invitation, Person
from eightseats.accounts.rosters.importing import confirm
from eightseats.accounts.rosters.preview import preview
from eightseats.jobs import queue
from eightseats.jobs.models import Job
from eightseats.notices.models import Message
from eightseats.operations import backups
from home import publishing, weekly
from packs import downloads


def _nothing(size: int, now: datetime) -> None:
    pass


@dataclass(frozen=True)
class Work:
    """Each step is given the number of learners and the time.

    `start` is timed, with the jobs that it leaves in the queue. `count` then says how many `unit` were dealt with.
    """

    name: str
    title: str
    unit: str
    start: Callable[[int, datetime], None]
    count: Callable[[datetime], int]
    prepare: Callable[[int, datetime], None] = _nothing
    only_reads: bool = False
    most_megabytes: int = 300
    most_seconds: int | None = None


def _admin() -> Person:
    return Person.objects.filter(is_admin=True).earliest("pk")


def _back_up(size: int, now: datetime) -> None:
    queue.enqueue(backups.daily, now=now)


def _backed_up(now: datetime) -> int:
    return round(sum(file.stat().st_size for file in settings.DATA_FOLDER.glob("backups/*")) / 1e6)


def _want_mail(size: int, now: datetime) -> None:
    Person.objects.update(simulated=False)


def _remind(size: int, now: datetime) -> None:
    weekly.share_out(now=now)


def _mailed(now: datetime) -> int:
    return Message.objects.filter(mail=Message.Mail.SENT).count()


def _refit(size: int, now: datetime) -> None:
    queue.enqueue(forecasts.refit, exam=the_exam().pk, now=now)


def _refitted(now: datetime) -> int:
    return Observation.objects.filter(person__in=Forecast.objects.filter(computed_at=now).values("person")).count()


def _revise(size: int, now: datetime) -> None:
    """The first objective of each domain is split in two."""
    previous = the_exam().latest
    links, domains = [(each.code, each.code) for each in previous.guide.objectives], []
    for domain in previous.guide.domains:
        first = domain.objectives[0]
        half = Objective(f"{first.code}b", f"{first.text}, in practice")
        links.append((first.code, half.code))
        domains.append(replace(domain, objectives=(*domain.objectives, half)))
    publishing.revise(previous, replace(previous.guide, domains=tuple(domains)), links, by=None, now=now)
    Job.objects.filter(function__endswith=".refit", created_at=now).delete()  # that is measured on its own


def _told(now: datetime) -> int:
    return Message.objects.filter(created_at=now).count()


def _import_roster(size: int, now: datetime) -> None:
    rows = (f"new.{n}@example.org,Newcomer {n},New team {n // 100}" for n in range(size))
    roster = preview(data="\n".join(["email,name,team", *rows]).encode(), team=None, now=now)
    confirm(roster=roster, by=_admin(), now=now)


def _invited(now: datetime) -> int:
    return Invitation.objects.count()


@transaction.atomic
def _fill_bank(size: int, now: datetime) -> None:
    """To half as many questions as there are learners."""
    exam = the_exam()
    bank, objectives = list(Question.objects.filter(exam=exam)), cycle(exam.latest.blueprint.by_id)
    for number, question in zip(range(len(bank), size // 2), cycle(bank)):
        content = replace(question.content, stem=f"{question.content.stem} ({number})")
        add_question(exam=exam, content=content, objectives=[next(objectives)], by=None, now=now)


def _export_bank(size: int, now: datetime) -> None:
    start_export(exam=the_exam(), type="csv", by=_admin(), now=now)


def _in_bank_export(now: datetime) -> int:
    return BankExport.objects.get().questions


def _export(size: int, now: datetime) -> None:
    downloads.start(exam=the_exam(), now=now)


def _exported(now: datetime) -> int:
    return Question.objects.filter(exam=the_exam()).exclude(key="").count()


# In this order on one database: each leaves it fit for those after it.
WORK = (
    Work("refit", "The forecast's refit", "answers", _refit, _refitted, most_megabytes=1000, most_seconds=37),
    Work("backup", "A backup", "MB written", _back_up, _backed_up, only_reads=True),
    Work("reminders", "The weekly reminders", "mails", _remind, _mailed, prepare=_want_mail),
    Work("revision", "A revision's carry-over", "learners told", _revise, _told),
    Work("roster", "A roster's import, with its mail", "rows", _import_roster, _invited),
    Work("bank", "A question bank's export", "questions", _export_bank, _in_bank_export, prepare=_fill_bank),
    Work("export", "An exam's export as a pack", "questions", _export, _exported, prepare=_fill_bank),
)
