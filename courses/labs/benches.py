"""Describing a bench, and finding what someone has to rehearse on."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from courses.labs.core.equipment import all_needs, distinct, key
from courses.labs.core.lab import Lab
from courses.labs.models import Bench
from courses.scenarios.models import Practical
from eightseats.accounts.models import Person, Team
from eightseats.foundation.queries import compiled


def describe_bench(*, owner: Person | Team, equipment: Iterable[str], notes: str = "") -> Bench:
    bench, _ = Bench.objects.update_or_create(
        **_owned_by(owner), defaults={"equipment": distinct(equipment), "notes": notes}
    )
    return bench


def forget_bench(*, owner: Person | Team) -> None:
    Bench.objects.filter(**_owned_by(owner)).delete()


def benches_of(owner: Person | Team) -> list[Bench]:
    """A person has their teams' benches as well as their own."""
    benches = Bench.objects.filter(team=owner) if isinstance(owner, Team) else Bench.objects.used_by(owner.pk)
    return list(benches.select_related("team"))


def pooled(benches: list[Bench]) -> list[str] | None:
    """None where no bench is described, which is not the same as an empty one."""
    return distinct(name for bench in benches for name in bench.equipment) if benches else None


def equipment_of(owner: Person | Team) -> list[str] | None:
    return pooled(benches_of(owner) if isinstance(owner, Team) else _used_by(owner.pk))


def equipment_in_use() -> list[str]:
    """All that any lab needs."""
    labs = Practical.objects.in_use().filter(kind=Lab.kind).select_related("published").defer("published__html")
    return sorted(distinct(name for each in labs for name in all_needs(each.version.content(Lab))), key=key)


@compiled
def _used_by(person: int) -> QuerySet[Bench]:
    return Bench.objects.used_by(person)


def _owned_by(owner: Person | Team) -> dict[str, Any]:
    return {"team" if isinstance(owner, Team) else "person": owner}
