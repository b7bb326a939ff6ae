"""What each app is told about a revision that is not yet published, so that it can say whom it would touch."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.utils.translation import gettext as _

from blueprints.core.diff.changes import Diff, Kind
from blueprints.core.guide import Guide
from blueprints.models import Revision
from blueprints.names import CHANGES

# A new code or place alone changes nothing about what must be taught.
_MATERIAL = (Kind.REMOVED, Kind.SPLIT, Kind.MERGED, Kind.REWORDED)


@dataclass(frozen=True)
class Touched:
    title: str
    url: str
    why: str


@dataclass(frozen=True)
class Proposal:
    previous: Revision
    guide: Guide
    diff: Diff

    @cached_property
    def changed(self) -> dict[UUID, str]:
        """The objectives whose meaning changes, each with a phrase such as "2.4 is split"."""
        by_code = self.previous.blueprint.by_code
        return {
            by_code[change.old.code].id: _("{code} is {changed}").format(code=change.old.code, changed=CHANGES[kind])
            for change in self.diff.changes
            if change.old and (kind := next((kind for kind in _MATERIAL if kind in change.kinds), None))
        }

    def why(self, objectives: Collection[UUID]) -> str:
        return "; ".join(phrase for objective, phrase in self.changed.items() if objective in objectives)

    def successors(self, objectives: Collection[UUID]) -> set[str]:
        """The new codes that mappings to these objectives will have."""
        by_code = self.previous.blueprint.by_code
        return {link.new for link in self.diff.links if by_code[link.old].id in objectives}
