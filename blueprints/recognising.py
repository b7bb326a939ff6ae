"""Telling which exam a freshly read guide revises, and what it can keep from that exam."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from blueprints.core.guide import Guide
from blueprints.core.titles import same_title
from blueprints.models import Exam

RESEMBLES = 0.6  # of the larger guide's objectives, surely linked
RELATED = 0.2

# Facts that only make sense together are kept together. A document's own code and date never are.
_KEPT = {
    gettext_noop("duration"): ("minutes",),
    gettext_noop("number of questions"): ("questions_min", "questions_max", "unscored"),
    gettext_noop("pass mark"): ("pass_mark", "scale_min", "scale_max"),
    gettext_noop("price"): ("price", "currency"),
    gettext_noop("validity"): ("valid_months",),
}


def recognise(guide: Guide, exam: Exam | None) -> tuple[Guide, Exam | None]:
    """`exam` is the admin's choice, if they made one. Whatever is assumed here is said in the guide's warnings."""
    exam = exam or Exam.objects.filter(code__iexact=guide.exam_code).first() or _published_as(guide.exam_code)
    if exam is None and (exam := _namesake(guide)):
        remark = _("By its title, this revises {exam}. If it is another exam, say so under “It is”.")
        guide = _warned(guide, remark.format(exam=exam))
    elif exam is None and (twin := _resembled(guide)):
        if guide.exam_code:
            return _warned(
                guide, _("This resembles {twin}. If it replaces that exam, choose it under “It is”.").format(twin=twin)
            ), None
        guide, exam = (
            _warned(guide, _("The guide has no exam code. By its objectives, it revises {twin}.").format(twin=twin)),
            twin,
        )
    return (with_facts_of(exam, guide) if exam else guide), exam


def _published_as(code: str) -> Exam | None:
    """An admin may have given the exam another code than its guide prints."""
    exams = Exam.objects.filter(revisions__exam_code__iexact=code)
    return next((exam for exam in exams if exam.latest.exam_code.casefold() == code.casefold()), None)


def _namesake(guide: Guide) -> Exam | None:
    """Some vendors give each revision a new code. Two exams of one title, such as two parts, share few objectives."""
    named = (each for each in Exam.objects.all() if same_title((each.title, each.code), (guide.title, guide.exam_code)))
    return _likest(guide, named, least=RELATED) if guide.exam_code else None


def _resembled(guide: Guide) -> Exam | None:
    return _likest(guide, Exam.objects.prefetch_related("revisions"), least=RESEMBLES)


def _likest(guide: Guide, exams: Iterable[Exam], *, least: float) -> Exam | None:
    from blueprints.core.diff.compare import MAX_OBJECTIVES, compare  # numpy is loaded only where it is needed

    def likeness(exam: Exam) -> float:
        known = exam.latest.guide
        larger = max(len(known.objectives), len(guide.objectives))
        if larger > MAX_OBJECTIVES:
            return 0
        return len({link.new for link in compare(known, guide).links if not link.doubtful}) / larger

    scores = {exam: likeness(exam) for exam in exams}
    return max((exam for exam in scores if scores[exam] >= least), key=scores.__getitem__, default=None)


def with_facts_of(exam: Exam, guide: Guide) -> Guide:
    """Many guides leave the price or the length to a web page, and a revision must not lose those."""
    before = exam.latest.facts
    kept = {
        name: group
        for name, group in _KEPT.items()
        if getattr(guide.facts, group[0]) is None and getattr(before, group[0]) is not None
    }
    if not kept:
        return guide
    facts = replace(guide.facts, **{field: getattr(before, field) for group in kept.values() for field in group})
    remark = _("Kept from the revision before, since this guide does not give them: {facts}.").format(
        facts=", ".join(map(_, kept))
    )
    return _warned(replace(guide, facts=facts), remark)


def _warned(guide: Guide, warning: str) -> Guide:
    return replace(guide, warnings=(*guide.warnings, warning))
