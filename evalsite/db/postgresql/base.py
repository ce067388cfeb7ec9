from typing import Any

from django.db.backends.postgresql import base

LOCK_WAIT = "10s"


class DatabaseWrapper(base.DatabaseWrapper):
    def _configure_connection(self, connection: Any) -> bool:
        """By a statement, since a pooler refuses the setting as an option of the connection."""
        super()._configure_connection(connection)  # type: ignore[misc]
        connection.execute(f"SET lock_timeout = '{LOCK_WAIT}'")
        connection.execute("SET jit = off")  # compiling a query of many joins takes longer than running it
        return True
