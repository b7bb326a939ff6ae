"""Writing out each week: its dated tasks, its closing tasks, and what fills it when it has no work of its own."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, zip_longest

from blueprints.core.guide import Objective
from blueprints.core.weights import domain_shares
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import gettext_noop
from eightseats.foundation.core.wording import listed
from studyplans.core.days import spread
from studyplans.core.deliverables import DeliverableChooser, making
from studyplans.core.dividing import share_out
from studyplans.core.frame import Frame, FramedWeek, has_bank, last_days, least_deliverable
from studyplans.core.gaps import RECALL, Gap
from studyplans.core.plan import Task, TaskKind, Week, Work
from studyplans.core.prose import domain_titles, listed_titles
from studyplans.core.request import Deliverable, PlanRequest

UPKEEP_TASK = 20
FINAL_REVIEWS = 4
LONGEST_FINAL_REVIEW = 60

_CLOSING = {
    TaskKind.SCORE_SHEET: (
        gettext_noop("score sheet"),
        gettext_noop("Your score sheet, with the evidence that would raise each low score"),
    ),
    TaskKind.MISSES: (
        gettext_noop("review of misses"),
        gettext_noop("A list of your misses, each with the reason for the right answer"),
    ),
    TaskKind.MOCK: (gettext_noop("mock exam"), gettext_noop("A full mock exam, scored by domain")),
    TaskKind.SELF_TEST: (gettext_noop("self-test"), gettext_noop("A timed self-test, marked by domain")),
    TaskKind.BOOK: (gettext_noop("booking"), gettext_noop("A confirmed booking for the exam")),
}


@dataclass(frozen=True)
class Content:
    """A week before its tasks have dates."""

    title: str
    why: str
    deliverable: Deliverable | None = None
    works: Sequence[Work] = ()
    gaps: Sequence[Gap] = ()
    light: bool = False


class WeekWriter:
    """Goes through the weeks in order, since none repeats an earlier one. `planned` are the gaps of all of them."""

    def __init__(
        self, request: PlanRequest, frame: Frame, deliverables: DeliverableChooser, planned: Sequence[Gap]
    ) -> None:
        self._request, self._frame, self._deliverables, self._planned = request, frame, deliverables, planned
        self._titles = domain_titles(request.guide)
        self._upkeep = self._upkeep_subjects()

    def write(self, contents: Iterable[Content | None]) -> Iterator[Week]:
        """From week 0. `contents` has the work of each of the frame's weeks, or None where it has none."""
        if self._frame.refetch:
            yield self._week_zero(self._frame.refetch)
        for week, content in zip(self._frame.weeks, contents, strict=True):
            if content:
                content = _with_closing(content, week.closing, [*content.works, *week.closing])
            elif week.closing or week.after_mock:
                # The closing tasks come first, so that the rest of the week can go to what they show.
                content = self._final_review(week)
                content = _with_closing(content, week.closing, [*week.closing, *content.works])
            else:
                content = self._keeping_fresh(week)
            yield self._dated(week, content)

    def _week_zero(self, refetch: Task) -> Week:
        """It has no days of its own: its one task opens the first study day, and counts against that week's hours."""
        brief = _("Write down the guide's document code, today's date and what has changed, even if that is nothing.")
        return Week(
            number=0,
            starts=self._request.start,
            ends=refetch.date,
            title=_("Re-fetch the guide"),
            why=_("Vendors revise their guides without notice, and every week of this plan rests on this one."),
            deliverable=Deliverable(_("A dated note of what has changed in the guide"), brief, refetch.minutes),
            tasks=(refetch,),
        )

    def _keeping_fresh(self, week: FramedWeek) -> Content:
        if week.spare < least_deliverable(week):
            return self._no_time(week)
        domain, objective = next(self._upkeep)
        key, deliverable = self._deliverables.for_upkeep(objective, least_deliverable(week))
        extras = [self._review(f"review:{week.time.starts}", [domain], UPKEEP_TASK)]
        if has_bank(self._request):
            extras.append(
                Work(f"mixed:{week.time.starts}", TaskKind.PRACTICE, UPKEEP_TASK, _("Answer mixed questions"))
            )
        works = self._new(extras)[: (week.spare - deliverable.minutes) // UPKEEP_TASK]
        title = _("Keep it fresh: {domain}").format(domain=self._titles[domain])
        why = _("No gap is planned here, so the week is light: just enough to keep what you know until the exam.")
        return Content(title, why, deliverable, [*works, making(key, deliverable)], light=True)

    def _upkeep_subjects(self) -> Iterator[tuple[int, Objective]]:
        """What the learner knows or will have studied, one domain after another, the heaviest first."""
        codes = self._request.known | {gap.code for gap in self._planned}
        shares = domain_shares(self._request.guide.domains)
        domains = sorted(enumerate(self._request.guide.domains), key=lambda pair: -shares[pair[0]])
        rows = zip_longest(*([(index, one) for one in domain.objectives] for index, domain in domains))
        subjects = [subject for row in rows for subject in row if subject]
        return cycle([subject for subject in subjects if subject[1].code in codes] or subjects)

    def _final_review(self, week: FramedWeek) -> Content:
        why = _("Nothing new is opened now.")
        if not week.closing:
            if week.spare < RECALL:
                return self._no_time(week)
            sheet = Deliverable(
                _("A one-page sheet of the facts that you still get wrong"),
                _("Read it once on the morning of the exam."),
                min(30, week.spare - week.spare % 5),
            )
            return Content(_("The last days"), why, sheet, self._new([making(f"last:{week.time.starts}", sheet)]))
        weights: Counter[int] = Counter()
        for gap in {gap.code: gap for gap in self._planned}.values():
            weights[gap.domain] += round(gap.weight * RECALL / 4)
        count = min(FINAL_REVIEWS, len(weights), week.spare // (2 * RECALL))
        heaviest_first = sorted(weights, key=lambda domain: -weights[domain])
        parts = [heaviest_first[index::count] for index in range(count)]
        ideal = [min(LONGEST_FINAL_REVIEW, sum(weights[domain] for domain in part)) for part in parts]
        sizes = share_out([RECALL] * count, ideal, week.spare * 0.75)
        reviews = [
            self._review(f"final:{week.time.starts}:{index}", parts[index], size) for index, size in enumerate(sizes)
        ]
        return Content("", why, works=self._new(reviews))

    def _no_time(self, week: FramedWeek) -> Content:
        if week.time.ends == self._request.exam:
            result = Deliverable(_("Your exam result, recorded"), _("Note it with any scores by domain."), 0)
            return Content(_("The exam"), _("There is nothing left to do but rest and sit it."), result)
        if week.time.days:
            return Content(_("A week off"), _("Your hours are taken by other work, so the plan goes round it."))
        return Content(_("A week off"), _("You have no study day in this week, so the plan goes round it."))

    def _review(self, key: str, domains: Sequence[int], minutes: int) -> Work:
        text = _("Review from memory: {domains}").format(domains=listed_titles(self._titles[each] for each in domains))
        note = _("Go down the objectives, say what you know of each, and look up only what you can't.")
        return Work(key, TaskKind.REVIEW, minutes, text, note=note)

    def _new(self, works: Sequence[Work]) -> list[Work]:
        return [work for work in works if work.key not in self._request.kept]

    def _dated(self, week: FramedWeek, content: Content) -> Week:
        time, refetch = week.time, self._frame.refetch
        taken = Counter(self._request.taken)
        for task in (*week.cards, *([refetch] if refetch else [])):
            taken[task.date] += task.minutes
        ending = [task for task in last_days(self._request) if time.starts <= task.date <= time.ends]
        tasks = sorted([*spread(content.works, time.days, taken), *week.cards, *ending], key=lambda task: task.date)
        return Week(
            number=time.number,
            starts=time.starts,
            ends=time.ends,
            title=content.title,
            why=content.why,
            deliverable=content.deliverable,
            tasks=tuple(tasks),
            gaps=tuple(gap.code for gap in content.gaps),
            share=sum(gap.share for gap in content.gaps),
            light=content.light,
        )


def _with_closing(content: Content, closing: Sequence[Work], works: Sequence[Work]) -> Content:
    """The closing tasks make the week's deliverable, unless a template's author gave it one."""
    if not closing:
        return content
    named = [work for work in closing if work.kind is not TaskKind.MISSES or len(closing) < 3]
    names = listed(_(_CLOSING[work.kind][0]) for work in named)
    main = next(work for kind in _CLOSING for work in closing if work.kind is kind)
    title = _("{title}, then the {tasks}") if content.title else names[0].upper() + names[1:]
    why = _("The week shows whether you are ready, while there is still time to move the exam.")
    return replace(
        content,
        title=title.format(title=content.title, tasks=names),
        why=f"{content.why} {why}",
        deliverable=content.deliverable or Deliverable(_(_CLOSING[main.kind][1]), main.note, main.minutes),
        works=works,
    )
