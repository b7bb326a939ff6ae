"""What a plan holds whatever the gaps are: the re-fetch, cards and the closing tasks, and the room that they leave."""

from collections.abc import Sequence
from dataclasses import dataclass

from eightseats.foundation.core.language import gettext as _
from studyplans.core.availability import DAY, OpenWeek, open_weeks
from studyplans.core.dividing import STEP, in_steps
from studyplans.core.plan import Task, TaskKind, Work
from studyplans.core.request import PlanRequest

USUAL_MOCK_MINUTES = 90
LEAST_MOCK_QUESTIONS = 20
MOCK_WITHIN_WEEKS = 3  # an earlier one says little about the exam day
CARD_SESSION = 15
REFETCH_MINUTES = 15


@dataclass(frozen=True)
class FramedWeek:
    time: OpenWeek
    closing: tuple[Work, ...]
    cards: tuple[Task, ...]
    spare: int  # the minutes that the frame leaves
    after_mock: bool  # no new gap is opened here

    @property
    def room(self) -> int:
        return 0 if self.after_mock else self.spare


@dataclass(frozen=True)
class Frame:
    weeks: tuple[FramedWeek, ...]
    refetch: Task | None
    left_out: tuple[Work, ...]  # closing tasks for which there is no time


def build_frame(request: PlanRequest) -> Frame:
    weeks = open_weeks(request)
    free = [week.minutes for week in weeks]
    refetch = None
    first = next((index for index, minutes in enumerate(free) if minutes >= REFETCH_MINUTES), None)
    if first is not None and "refetch" not in request.kept:
        refetch = _refetch().on(weeks[first].days[0])
        free[: first + 1] = [0] * first + [free[first] - REFETCH_MINUTES]  # nothing comes before it

    wanted = [work for work in _closing_work(request) if work.key not in request.kept]
    without_mock = [work for work in wanted if work.kind in (TaskKind.SCORE_SHEET, TaskKind.BOOK)]
    closing = _place_backwards(wanted, free) or _place_backwards(without_mock, free) or [[] for week in weeks]

    framed, after_mock = [], False
    for week, minutes, works in zip(weeks, free, closing, strict=True):
        spare = minutes - sum(work.minutes for work in works)
        cards = _card_tasks(request, week, spare)
        framed.append(FramedWeek(week, tuple(works), cards, spare - sum(card.minutes for card in cards), after_mock))
        after_mock = after_mock or any(work.key == "mock" for work in works)
    placed = [work for works in closing for work in works]
    return Frame(tuple(framed), refetch, tuple(work for work in wanted if work not in placed))


def last_days(request: PlanRequest) -> list[Task]:
    """The rest day and the exam day, which take none of the hours and need not be study days."""
    code = request.guide.exam_code
    name = _("Sit the {code} exam").format(code=code) if code else _("Sit the exam")
    rest = Work("rest", TaskKind.REST, 0, _("Rest day"), note=_("No study. Check the time, the place and your ID."))
    tasks = [rest.on(request.exam - DAY), Work("exam", TaskKind.EXAM, 0, name).on(request.exam)]
    return [task for task in tasks if task.key not in request.kept and task.date >= (request.today or request.start)]


def has_bank(request: PlanRequest) -> bool:
    return sum(request.questions.values()) >= LEAST_MOCK_QUESTIONS


def mock_minutes(request: PlanRequest) -> int:
    return request.mock_minutes or request.guide.facts.minutes or USUAL_MOCK_MINUTES


def least_deliverable(week: FramedWeek) -> int:
    """In a closing week, the closing tasks are the deliverable."""
    return 0 if week.closing else 30 if week.spare >= 120 else 15


def _refetch() -> Work:
    text = _("Re-fetch the exam guide and compare it with the one that this plan is built on")
    note = _("Check the weights, the wording of the objectives and the suggested readings. If any has changed, replan.")
    return Work("refetch", TaskKind.REFETCH, REFETCH_MINUTES, text, note=note)


def _closing_work(request: PlanRequest) -> list[Work]:
    if request.guide.responsibilities:
        rating = _("Rate yourself from 1 to 5 on each job responsibility.")
    else:
        rating = _("Rate yourself from 1 to 5 on each domain.")
    raising = _("Below 4, name the evidence that would raise the score.")
    booking = _("If your results say that you are not ready, move the date first.")
    return [
        *_rehearsal(request),
        Work("score-sheet", TaskKind.SCORE_SHEET, 30, _("Fill in the score sheet"), note=f"{rating} {raising}"),
        Work("book", TaskKind.BOOK, 10, _("Book the exam"), note=booking),
    ]


def _rehearsal(request: PlanRequest) -> list[Work]:
    minutes = mock_minutes(request)
    if has_bank(request):
        kind, text, review = TaskKind.MOCK, _("Sit a full mock exam"), _("Review the misses of your mock exam")
        note = _("One unbroken slot, timed, with no notes.")
    else:
        kind, text = TaskKind.SELF_TEST, _("Sit a timed self-test of the whole exam")
        review = _("Review the misses of your self-test")
        note = _(
            "There are too few questions here for a mock exam. In one unbroken slot, sit the vendor's practice "
            "test or, if there is none, answer each objective of the guide from memory."
        )
    why = _("For each one, write down why the right answer is right, and what misled you.")
    return [
        Work("mock", kind, minutes, text, note=note),
        Work("misses", TaskKind.MISSES, min(60, max(15, in_steps(minutes / 3))), review, note=why),
    ]


def _place_backwards(works: Sequence[Work], free: Sequence[int]) -> list[list[Work]] | None:
    """Each task as late as it can be, in order; None if one finds no week."""
    placed: list[list[Work]] = [[] for minutes in free]
    candidates = [index for index, minutes in enumerate(free) if minutes][-MOCK_WITHIN_WEEKS:]
    left = list(free)
    for work in reversed(works):
        while candidates and left[candidates[-1]] < work.minutes:
            candidates.pop()
        if not candidates:
            return None
        placed[candidates[-1]].insert(0, work)
        left[candidates[-1]] -= work.minutes
    return placed


def _card_tasks(request: PlanRequest, week: OpenWeek, spare: int) -> tuple[Task, ...]:
    """The week's minutes for cards, in short sessions that are spread over its days."""
    days = [day for day in week.days if f"cards:{day}" not in request.kept]
    minutes = round(request.card_minutes * len(days) / len(request.study_days))
    if not 0 < minutes <= spare:
        return ()
    sessions = max(1, min(len(days), minutes // CARD_SESSION))
    each = STEP * (minutes // sessions // STEP)
    sizes = [minutes - each * (sessions - 1), *[each] * (sessions - 1)]
    chosen = [days[(2 * index + 1) * len(days) // (2 * sessions)] for index in range(sessions)]
    return tuple(
        Work(f"cards:{day}", TaskKind.CARDS, size, _("Review the cards that are due")).on(day)
        for day, size in zip(chosen, sizes, strict=True)
    )
