"""Making and dropping the tables, at today's migrations or at those of a backup."""

from collections.abc import Collection
from functools import cache

from django.db import connection
from django.db.migrations import Migration, RunSQL, SeparateDatabaseAndState
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.graph import MigrationGraph
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

Migrations = Collection[tuple[str, str]]

_LIBRARIES = ("django.", "allauth.")  # their migrations' own code only converts old rows


@cache
def known() -> Migrations:
    return tuple(MigrationLoader(None).graph.nodes)


def applied() -> Migrations:
    loader = MigrationLoader(connection)
    return [key for key in loader.applied_migrations if key in loader.graph.nodes]


def is_current() -> bool:
    """Cheap while it holds, since a load balancer asks often."""
    if set(known()) <= MigrationRecorder(connection).applied_migrations().keys():
        return True
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def models_at(migrations: Migrations) -> list[type[Model]]:
    """As those migrations left them, and not as today's code has them."""
    apps = MigrationLoader(None).project_state(list(migrations)).apps
    return [each for each in apps.get_models(include_auto_created=True) if each._meta.managed and not each._meta.proxy]


def create_at(migrations: Migrations) -> None:
    """In an empty database. Each table is made once, in its last shape, where migrating would rebuild it many times."""
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    stepwise = _stepwise(graph, migrations)
    at_once = [key for key in migrations if key not in stepwise]
    executor.recorder.ensure_schema()
    with connection.schema_editor() as editor:
        for model in models_at(at_once):
            if not model._meta.auto_created:
                editor.create_model(model)
        for key in at_once:
            executor.record_migration(graph.nodes[key])
    rest = [key for key in migrations if key in stepwise]
    last = [key for key in rest if not any(child.key in rest for child in graph.node_map[key].children)]
    if last:
        MigrationExecutor(connection).migrate(last)


def drop_all() -> None:
    """On PostgreSQL. It undoes `create_at`, so what is not a table goes too, and others' tables are left alone."""
    executor, migrations = MigrationExecutor(connection), applied()
    stepwise = _stepwise(executor.loader.graph, migrations)
    in_order = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    for migration, _ in reversed(in_order):
        if (key := (migration.app_label, migration.name)) in stepwise:
            executor.unapply_migration(executor.loader.project_state(key, at_end=False), migration)
    with connection.cursor() as cursor:
        for model in models_at([key for key in migrations if key not in stepwise]):
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(model._meta.db_table)} CASCADE")
    if migrations:
        executor.recorder.migration_qs.filter(app__in={app for app, _ in migrations}).delete()


def _stepwise(graph: MigrationGraph, migrations: Migrations) -> set[tuple[str, str]]:
    """Those with code of their own, and those that follow one."""
    coded = [key for key in migrations if (migration := graph.nodes[key]) and _has_code(migration)]
    return {later for key in coded for later in graph.backwards_plan(key) if later in migrations}


def _has_code(migration: Migration) -> bool:
    """Whether it does anything that the models don't describe."""
    return not migration.__module__.startswith(_LIBRARIES) and any(
        not step.reduces_to_sql or isinstance(step, RunSQL | SeparateDatabaseAndState) for step in migration.operations
    )
