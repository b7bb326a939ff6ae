"""A compiled query leans on Django's insides, so each shape of queryset is compared with its plain self."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import Count, Exists, OuterRef, Q

from eightseats.accounts.models import Membership, Person, Team
from eightseats.foundation.queries import compiled
from tests.support.cast import NOW

SHAPES = {
    "models": lambda pk, uuid, text, at: Person.objects.filter(uuid=uuid, joined_at__lt=at),
    "dates": lambda pk, uuid, text, at: Person.objects.filter(pk=pk, joined_at__gt=at),
    "flat": lambda pk, uuid, text, at: Person.objects.filter(email=text).values_list("uuid", flat=True),
    "dicts": lambda pk, uuid, text, at: Person.objects.exclude(pk=pk).values("name", "joined_at")[:4],
    "named": lambda pk, uuid, text, at: Membership.objects.filter(person=pk).values_list("team__name", named=True),
    "like": lambda pk, uuid, text, at: Person.objects.filter(email__startswith=text),
    "counts": lambda pk, uuid, text, at: (
        Team.objects.annotate(n=Count("memberships", filter=Q(memberships__person=pk)))
        .values_list("name", "n")
        .order_by("name")
    ),
    "subquery": lambda pk, uuid, text, at: Team.objects.filter(
        Exists(Membership.objects.filter(team=OuterRef("pk"), person__uuid=uuid))
    ),
}


@pytest.mark.parametrize("build", SHAPES.values(), ids=SHAPES)
def test_it_gives_what_the_queryset_gives(cast, build):
    run = compiled(build)
    calls = [(cast.learner, NOW), (cast.outsider, NOW), (cast.learner, NOW - timedelta(days=400))]
    arguments = [(person.pk, person.uuid, person.email, at) for person, at in calls]

    results = [run(*each) for each in arguments]

    assert results == [list(build(*each)) for each in arguments]
    assert any(result != results[0] for result in results)


def test_rows_are_read_afresh_with_what_they_point_at(cast, django_assert_num_queries):
    run = compiled(lambda pk: Membership.objects.filter(person=pk).select_related("team"))
    assert run(cast.learner.pk)[0].team.name == "Fabric"
    Team.objects.filter(pk=cast.team.pk).update(name="Optics")

    with django_assert_num_queries(1):
        assert run(cast.learner.pk)[0].team.name == "Optics"


def test_none_is_refused(db):
    with pytest.raises(TypeError, match="None"):
        compiled(lambda pk: Person.objects.filter(pk=pk))(None)


@pytest.mark.django_db(transaction=True)
def test_threads_get_their_own_rows(cast):
    run = compiled(lambda pk: Person.objects.filter(pk=pk))

    def look(person):
        try:
            return {found for _ in range(50) for found in run(person.pk)}
        finally:
            connection.close()

    people = [cast.learner, cast.lead, cast.outsider]
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(look, people)) == [{person} for person in people]


def test_postgresql_plans_it_once_and_other_queries_as_ever(cast):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite keeps its own statements")
    run = compiled(lambda pk: Team.objects.filter(pk=pk).values_list("slug", flat=True))

    for _ in range(3):
        assert run(cast.team.pk) == list(Team.objects.filter(name="Fabric").values_list("slug", flat=True))

    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT statement, custom_plans FROM pg_prepared_statements WHERE statement ~ %s",
            [".slug. FROM .accounts_team"],
        )
        assert [('"id" = ($1)' in statement, plans) for statement, plans in cursor.fetchall()] == [(True, 0)]
