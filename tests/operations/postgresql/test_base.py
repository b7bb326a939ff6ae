import psycopg
from django.db.utils import ConnectionHandler
from environ import Env


def test_pooled_connections_that_the_server_has_closed_are_passed_over(postgres_url, django_db_blocker):
    pooled = {"ENGINE": "eightseats.operations.postgresql", "OPTIONS": {"pool": {"min_size": 4}}}
    database = ConnectionHandler({"default": {}, "pooled": Env.db_url_config(postgres_url) | pooled})["pooled"]
    database.pool.open(wait=True)
    with psycopg.connect(postgres_url) as other:
        ended = other.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        assert ended.fetchall() == [(True,)] * 4

    try:
        with django_db_blocker.unblock(), database.cursor() as cursor:
            assert cursor.execute("SELECT 1").fetchone() == (1,)
    finally:
        database.close()
        database.close_pool()
