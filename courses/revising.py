"""What a new revision of the guide does to the lessons."""

from blueprints.core import weights
from blueprints.impact import Proposal, Touched
from blueprints.mappings import copy_along_lineage
from blueprints.models import Revision
from courses.coverage import Cover, coverage_of
from courses.models import Course, Lesson, LessonMapping


def coverage_before_and_after(proposal: Proposal) -> tuple[float, float]:
    before = coverage_of(proposal.previous)
    fully, partly = (proposal.successors(before.ids(cover)) for cover in (Cover.COVERED, Cover.PARTLY))
    return before.percent, weights.coverage(weights.objective_shares(proposal.guide.domains), fully, partly)


def impact(proposal: Proposal) -> list[Touched]:
    lessons = Lesson.objects.in_use().filter(mappings__objective__in=proposal.changed).distinct()
    return [
        Touched(lesson.title, lesson.get_absolute_url(), proposal.why([m.objective_id for m in lesson.mappings.all()]))
        for lesson in lessons.prefetch_related("mappings")
    ]


def carry_over(revision: Revision) -> None:
    copy_along_lineage(LessonMapping.objects.all(), revision)
    Course.objects.renew()
