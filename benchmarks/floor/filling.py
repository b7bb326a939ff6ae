"""The floor's people and rows."""

from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection, transaction

from benchmarks.rig.browser import Visit
from benchmarks.rig.sessions import sign_in

PEOPLE, ROWS = 200, 20


def fill() -> list[Visit]:
    """A visit for each person."""
    from benchmarks.floor.models import Row  # only the floor's own settings can load it

    call_command("migrate", run_syncdb=True, verbosity=0)
    with transaction.atomic():
        people = User.objects.bulk_create(User(username=f"person-{n}") for n in range(PEOPLE))
        Row.objects.bulk_create(
            Row(owner=person.pk, title=f"Row {n + 1}", minutes=n) for person in people for n in range(ROWS)
        )
        visits = [Visit(sign_in(each), f"/rows/{each.pk}/", (each.username, f"Row {ROWS}:")) for each in people]
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return visits
