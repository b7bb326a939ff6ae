"""The weeks that close gaps: the tasks of each, its deliverable, its title and why it is there."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from blueprints.core.weights import domain_shares
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.language import ngettext
from eightseats.foundation.core.wording import percent
from studyplans.core.deliverables import DeliverableChooser
from studyplans.core.dividing import in_steps, share_out
from studyplans.core.frame import Frame, FramedWeek, least_deliverable
from studyplans.core.gaps import RECALL, Gap
from studyplans.core.grouping import Portion, usual_deliverable
from studyplans.core.plan import TaskKind, Work
from studyplans.core.prose import domain_titles, listed_codes, listed_titles
from studyplans.core.request import PlanRequest
from studyplans.core.selfstudy import SelfStudy
from studyplans.core.weeks import Content

STRETCH = 1.2  # how far a gap's time may grow to fill its week


class LearningWeeks:
    """Goes through the weeks in order, since each builds on those before it."""

    def __init__(
        self, request: PlanRequest, deliverables: DeliverableChooser, groups: Sequence[Sequence[Portion]]
    ) -> None:
        self._request, self._deliverables, self._groups = request, deliverables, groups
        self._titles = domain_titles(request.guide)
        self._shares = domain_shares(request.guide.domains)
        self._self_study = SelfStudy(request)
        self._weeks_of_domain = Counter(domain for group in groups for domain in _domains(_gaps(group)))
        self._weeks_so_far: Counter[int] = Counter()
        self.planned = [gap for group in groups for gap in _gaps(group)]

    def contents(self, frame: Frame) -> Iterator[Content | None]:
        before: Sequence[Gap] = ()
        for index, (week, group) in enumerate(zip(frame.weeks, self._groups, strict=True)):
            later = {portion.piece.gap.code for others in self._groups[index + 1 :] for portion in others}
            yield self._content(week, group, before, later) if group else None
            before = _gaps(group)

    def _content(
        self, week: FramedWeek, group: Sequence[Portion], before: Sequence[Gap], later: Collection[str]
    ) -> Content:
        gaps = _gaps(group)
        spare = week.spare - sum(portion.piece.least for portion in group)
        deliverable, making = None, []
        if not week.closing:
            in_proportion = max(least_deliverable(week), in_steps(sum(portion.minutes for portion in group) / 3))
            minutes = min(usual_deliverable(week), in_proportion, spare - spare % 5)
            deliverable, work = self._deliverables.for_gaps(gaps, later, minutes=minutes, most_minutes=spare)
            making, spare = [work], spare - work.minutes
        recap = self._recap(week, before) if spare >= 4 * RECALL else []
        works = self._gap_work(group, spare - sum(work.minutes for work in recap))
        self._weeks_so_far.update(_domains(gaps))
        why = " ".join(self._reasons(gaps, before))
        return Content(self._title(gaps), why, deliverable, [*recap, *works, *making], gaps)

    def _gap_work(self, group: Sequence[Portion], spare: int) -> list[Work]:
        """Tasks of fixed length as they are, and each gap's self-study with its part of the spare minutes."""
        runs = [list(run) for key, run in groupby(group, lambda portion: portion.piece.work or portion.piece.gap.code)]
        least = [sum(portion.piece.least for portion in run) for run in runs]
        ideal = [
            0 if run[0].piece.work else min(STRETCH * sum(one.minutes for one in run), run[0].piece.gap.full_minutes)
            for run in runs
        ]
        works = []
        for run, floor, minutes in zip(runs, least, share_out(least, ideal, sum(least) + spare), strict=True):
            if run[0].piece.work:
                works.append(run[0].piece.work)
            elif floor or minutes >= RECALL:
                works += self._self_study.sessions(run[0].piece.gap, minutes)
        return works

    def _recap(self, week: FramedWeek, before: Sequence[Gap]) -> list[Work]:
        key = f"recap:{week.time.starts}"
        if not before or key in self._request.kept:
            return []
        text = _("Recall last week from memory: {domains} ({codes})").format(
            domains=listed_titles(self._titles[domain] for domain in _domains(before)),
            codes=listed_codes(gap.code for gap in before),
        )
        note = _("Write down the main points with your notes closed, then check them.")
        return [Work(key, TaskKind.REVIEW, RECALL, text, note=note)]

    def _title(self, gaps: Sequence[Gap]) -> str:
        return listed_titles(
            _("{domain} ({part} of {parts})").format(
                domain=self._titles[domain], part=self._weeks_so_far[domain], parts=self._weeks_of_domain[domain]
            )
            if self._weeks_of_domain[domain] > 1
            else self._titles[domain]
            for domain in _domains(gaps)
        )

    def _reasons(self, gaps: Sequence[Gap], before: Sequence[Gap]) -> Iterator[str]:
        domains, share = _domains(gaps), percent(sum(gap.share for gap in gaps))
        if len(gaps) == 1:
            yield _("This gap, {code}, is {share} of the exam.").format(code=gaps[0].code, share=share)
        else:
            yield _("These {n} gaps are {share} of the exam.").format(n=len(gaps), share=share)
        if len(domains) > 1:
            yield _("{n} domains share the week, so that time follows weight.").format(n=len(domains))
        elif (weeks := self._weeks_of_domain[domains[0]]) > 1:
            weight = percent(self._shares[domains[0]])
            yield _("The domain weighs {weight}, and runs over {n} weeks.").format(weight=weight, n=weeks)
        if before and before[-1] is gaps[0]:
            yield _("{code} carries on from last week.").format(code=gaps[0].code)
        if halves := [gap.code for gap in gaps if gap.weight < gap.share]:
            yield _("You have shown a part of {codes}, so less time goes there.").format(codes=listed_codes(halves))
        untaught = [gap.code for gap in gaps if not gap.taught]
        if len(untaught) == len(gaps):
            yield ngettext(
                "No lesson teaches it, so you work from readings.",
                "No lesson teaches them, so you work from readings.",
                len(gaps),
            )
        elif untaught:
            yield _("No lesson teaches {codes}, so you work from readings.").format(codes=listed_codes(untaught))


def _gaps(group: Sequence[Portion]) -> list[Gap]:
    return list({portion.piece.gap.code: portion.piece.gap for portion in group}.values())


def _domains(gaps: Sequence[Gap]) -> list[int]:
    return list(dict.fromkeys(gap.domain for gap in gaps))
