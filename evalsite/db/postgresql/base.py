import select
import time
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.types.datetime import TimestamptzLoader

LOCK_WAIT = "10s"
TRUSTED = 2.0  # seconds after its last use, for which a connection is not checked unless its server has spoken


class DatabaseWrapper(base.DatabaseWrapper):
    def _configure_connection(self, connection: Any) -> bool:
        """By a statement, since a pooler refuses the setting as an option of the connection."""
        super()._configure_connection(connection)  # type: ignore[misc]
        connection.execute(f"SET lock_timeout = '{LOCK_WAIT}'")
        connection.execute("SET jit = off")  # compiling a query of many joins takes longer than running it
        return True

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Django's own health check would cost every request one more round trip."""
        connection = super().get_new_connection(conn_params)
        while self.pool and not _works(connection):
            connection.close()
            self.pool.putconn(connection)  # which replaces it
            connection = super().get_new_connection(conn_params)
        return connection

    def cursor_for(self, sql: str) -> Any:
        """One that only ever runs this statement, so psycopg has it prepared and keeps its adapters."""
        self.ensure_connection()
        cursor: Any
        cursors = vars(self.connection).setdefault("cursors", {})
        if (cursor := cursors.get(sql)) is None:
            cursor = cursors[sql] = base.ServerBindingCursor(self.connection)  # type: ignore[call-arg]
            # Django's is written in Python. The connection is in UTC, so the two give the same.
            cursor.adapters.register_loader("timestamptz", TimestamptzLoader)
        return self._prepare_cursor(cursor)  # type: ignore[attr-defined]


def _works(connection: Any) -> bool:
    """A server that stops or ends a session says so, or closes the socket. A firewall drops idle ones silently."""
    now, news = time.monotonic(), select.poll()
    before, connection.taken_at = getattr(connection, "taken_at", now - TRUSTED), now
    try:
        news.register(connection, select.POLLIN)
        if now - before >= TRUSTED or news.poll(0):
            connection.execute("")
    except psycopg.Error:
        return False
    return True
