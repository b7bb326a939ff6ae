"""Django's PostgreSQL backend, which here passes over dead pooled connections and can prepare chosen statements.

The pool's own check costs each request a round trip, and after a restart it sleeps between one dead connection and
the next.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        while _is_closed(connection := super().get_new_connection(conn_params)) and self.pool:
            self.pool.putconn(connection)  # which replaces it
        return connection

    def _configure_connection(self, connection: Any) -> bool:
        """A plan made for one call's arguments scans everyone's rows for a large team, and is made again each time."""
        changed: bool = super()._configure_connection(connection)  # type: ignore[misc]  # the stubs lack it
        if connection.prepare_threshold is None:
            return changed
        connection.execute("SET plan_cache_mode = force_generic_plan")
        return True

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """For compiled queries, which take longer to plan than to run. Django's usual cursor never prepares one."""
        self.ensure_connection()
        raw = self.connection
        usual, raw.cursor_factory = raw.cursor_factory, base.ServerBindingCursor  # type: ignore[attr-defined]  # the stubs lack it
        try:
            yield
        finally:
            raw.cursor_factory = usual


def _is_closed(connection: psycopg.Connection[Any]) -> bool:
    """It only reads what has already arrived: first the server's farewell, then the end of the stream."""
    try:
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.OperationalError:
        connection.pgconn.finish()
        return True
    return False
