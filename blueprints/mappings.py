"""What all kinds of mapping share: being set by an author, and being copied by a revision."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, UniqueConstraint
from django.utils.translation import gettext as _

from blueprints.models import Exam, Revision
from eightseats.foundation.core.refusal import Refusal

BATCH = 1000


def check_objectives(exam: Exam, objectives: Collection[UUID]) -> None:
    if not exam.latest.blueprint.by_id.keys() >= set(objectives):
        raise Refusal(
            _("an objective is not in the newest revision of {exam}; reload the page and choose again").format(
                exam=exam
            )
        )


def clear(mappings: QuerySet[Any], exam: Exam) -> None:
    """Make way for an author's new choice. Mappings that only older revisions use stay, for those still on them."""
    mappings.filter(objective__in=exam.latest.blueprint.by_id).delete()


def copy_along_lineage(mappings: QuerySet[Any], revision: Revision) -> None:
    """After a split or a merge, what was mapped to the old objective is mapped to the new, for an author to check.

    Once the revision is withdrawn it goes the other way, for what has been mapped only to the new objectives.
    """
    lineage = list(revision.lineage.values_list("old", "new"))
    for old, new in lineage:
        if revision.withdrawn_at is None:
            _copy(mappings.filter(objective=old), new, revision)
        else:
            forebears = [each for each, heir in lineage if heir == new]
            older = mappings.filter(_same_content(mappings), objective__in=forebears)
            _copy(mappings.filter(~Exists(older.exclude(copied_by=revision)), objective=new), old, revision)


def _copy(mappings: QuerySet[Any], objective: UUID, revision: Revision) -> None:
    copies = list(mappings)
    for copy in copies:
        copy.pk, copy.objective_id, copy.copied_by, copy.flagged = None, objective, revision, True
    # Something that was mapped to both halves of a merge needs only one copy.
    mappings.model.objects.bulk_create(copies, batch_size=BATCH, ignore_conflicts=True)


def _same_content(mappings: QuerySet[Any]) -> Q:
    """Each kind of mapping is unique by its objective and the fields that name its content."""
    unique = next(each for each in mappings.model._meta.constraints if isinstance(each, UniqueConstraint))
    return Q(**{field: OuterRef(field) for field in unique.fields if field != "objective"})
