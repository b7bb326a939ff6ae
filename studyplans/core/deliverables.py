"""Each week's thing to make: the author's where there is one, or else one worded from an objective."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from hashlib import sha256

from blueprints.core.guide import Objective
from eightseats.foundation.core.language import gettext as _
from studyplans.core.forms import DEMONSTRATION, EXPLAINER, FIRST_FORM, QUIZ, SHEET, TALK, TWISTS, WALKTHROUGH, Form
from studyplans.core.gaps import Gap
from studyplans.core.phrasing import Phrase, headline, parse, written_as_commands
from studyplans.core.plan import TaskKind, Work
from studyplans.core.prose import listed_codes
from studyplans.core.request import Deliverable, PlanRequest
from studyplans.core.verbs import HANDS_ON, Ask


class DeliverableChooser:
    """Chooses for one week after another, and never the same twice."""

    def __init__(self, request: PlanRequest) -> None:
        self._request = request
        self._commands = written_as_commands(request.guide)
        self._titles: set[str] = set()
        self._last_form = ""

    def for_gaps(
        self, gaps: Sequence[Gap], later: Collection[str], *, minutes: int, most_minutes: int
    ) -> tuple[Deliverable, Work]:
        """With the task that makes it. An author's may take `most_minutes`; `later` are the codes of later weeks."""
        if deliverable := self._authored(gaps, later, most_minutes):
            key = _authored_key(deliverable)
        else:
            key, deliverable = self._worded(gaps, minutes)
        code = next(code for code in deliverable.objectives if any(gap.code == code for gap in gaps))
        return deliverable, making(key, deliverable, code)

    def for_subject(self, subject: str, minutes: int) -> tuple[Deliverable, Work]:
        """For a template's week that is mapped to no gap, and so is evidence of nothing."""
        forms = sorted((EXPLAINER, QUIZ, SHEET, TALK), key=lambda form: form.name == self._last_form)
        stand_in = Objective(sha256(subject.encode()).hexdigest()[:12], f"“{headline(subject)}”")
        key, deliverable = self._first_new([(stand_in, forms)], minutes, [])
        deliverable = replace(deliverable, objectives=())
        return deliverable, making(key, deliverable)

    def for_upkeep(self, objective: Objective, minutes: int) -> tuple[str, Deliverable]:
        """A small thing, made from memory."""
        forms = (QUIZ, SHEET) if self._last_form == SHEET.name else (SHEET, QUIZ)
        return self._first_new([(objective, (*forms, TALK, EXPLAINER))], minutes, [])

    def _authored(self, gaps: Sequence[Gap], later: Collection[str], most_minutes: int) -> Deliverable | None:
        """The one that covers most of the week's weight, among those that need nothing from a later week."""
        weights = {gap.code: gap.weight for gap in gaps}
        ready = [
            deliverable
            for deliverable in self._request.deliverables
            if deliverable.minutes <= most_minutes
            and any(code in weights for code in deliverable.objectives)
            and not any(code in later for code in deliverable.objectives)
            and _letters(deliverable.title) not in self._titles
            and _authored_key(deliverable) not in self._request.kept
        ]
        best = max(ready, key=lambda one: sum(weights.get(code, 0) for code in one.objectives), default=None)
        if best:
            self._titles.add(_letters(best.title))
        return best

    def _worded(self, gaps: Sequence[Gap], minutes: int) -> tuple[str, Deliverable]:
        """Worded from the weightiest gap; of equal ones, from one that is done by hand. Also gives the task's key."""

        def preference(gap: Gap) -> tuple[float, bool, bool]:
            ask = self._phrase(gap.objective).ask
            return -round(gap.weight, 6), ask not in HANDS_ON | {Ask.DESIGN}, FIRST_FORM[ask].name == self._last_form

        options = []
        for gap in sorted(gaps, key=preference):
            ask = self._phrase(gap.objective).ask
            first = WALKTHROUGH if gap.reading_only and ask in HANDS_ON else FIRST_FORM[ask]
            forms = [first, DEMONSTRATION if ask in HANDS_ON and not gap.reading_only else TALK, QUIZ, SHEET]
            options.append((gap.objective, sorted(forms, key=lambda form: form.name == self._last_form)))
        return self._first_new(options, minutes, [gap.code for gap in gaps])

    def _first_new(
        self, options: Sequence[tuple[Objective, Sequence[Form]]], minutes: int, codes: Sequence[str]
    ) -> tuple[str, Deliverable]:
        candidates = list(self._candidates(options))
        unused = [candidate for candidate in candidates if _letters(candidate[1]) not in self._titles] or candidates
        key, title, form, code = next((one for one in unused if one[0] not in self._request.kept), unused[0])
        self._titles.add(_letters(title))
        self._last_form = form.name
        others = [other for other in codes if other != code]
        if not 0 < len(others) <= 4:
            return key, Deliverable(title, _(form.brief), minutes, (code,))
        ending = _("End with a few lines on how it bears on {codes}.").format(codes=listed_codes(others))
        return key, Deliverable(title, f"{_(form.brief)} {ending}", minutes, (code, *others))

    def _candidates(self, options: Sequence[tuple[Objective, Sequence[Form]]]) -> Iterator[tuple[str, str, Form, str]]:
        phrases = [self._phrase(objective) for objective, forms in options]
        for number, twist in enumerate(TWISTS):
            for rank in range(len(options[0][1])):
                for (objective, forms), phrase in zip(options, phrases, strict=True):
                    identity = self._request.identities.get(objective.code, objective.code)
                    topic = _("how to {action}").format(action=phrase.action) if phrase.action else phrase.subject
                    title = _(twist).format(title=_(forms[rank].title).format(topic=topic))
                    yield f"make:{forms[rank].name}-{number}:{identity}", title, forms[rank], objective.code

    def _phrase(self, objective: Objective) -> Phrase:
        return parse(objective.text, commands=self._commands)


def making(key: str, deliverable: Deliverable, code: str | None = None) -> Work:
    text = _("Make: {deliverable}").format(deliverable=deliverable.title)
    return Work(key, TaskKind.DELIVERABLE, deliverable.minutes, text, code, deliverable.key, deliverable.brief)


def _authored_key(deliverable: Deliverable) -> str:
    return f"deliverable:{deliverable.key or deliverable.title}"


def _letters(title: str) -> str:
    """Titles that differ only in a number or in punctuation are the same to a reader."""
    return re.sub(r"[\d\W]", "", title.casefold())
